import Foundation
import PawgramCore

/// The bridge to the core. It lives as long as the process.
@MainActor
public final class Shell {
    public let core: Pawgram
    public weak var platform: (any Platform)?
    public private(set) var handlesBack = false

    private let folders: Folders
    /// A search must give way to touches.
    private let jobs = Lane(threads: 2, quality: .utility)
    private let files = Lane(threads: 1)
    private let sounds: Cache<UInt32, Data>
    private lazy var downloads = Downloads { [weak self] in self?.deliver($0) }

    private(set) var window: Window?
    private var sprites = SpriteTable()
    private var nodes: [Node] = []
    /// Laying nodes out again would make a drag stutter, and nobody reads them until it ends.
    private var isFingerMoving = false
    private var unshownScreen: Screen?
    private var drafts = Drafts()
    private var wantsFrames = false
    private var managed: Delivery?
    private var leftScreenAt: UInt64?
    private var alarm: Task<Void, Never>?

    public init(folders: Folders, seed: UInt64) throws {
        let core = try Pawgram(dataFolder: folders.data.path, seed: seed)
        try core.omitNodes()
        self.core = core
        self.folders = folders
        sounds = Cache(limit: 8 << 20, threads: 1, cost: { $1.count }, make: { try? core.sound(sound: $0) })
    }

    var isWorking: Bool { !jobs.isIdle || !files.isIdle || !sounds.isIdle }

    /// Call it as often as is handy: only a change reaches the core.
    public func configure(_ window: Window) {
        guard window != self.window else { return }
        self.window = window
        take { try core.configure(window: window) }
    }

    public func send(_ event: Event) {
        isFingerMoving = false
        take { try core.send(event: event) }
    }

    /// Returns when everything is on disk.
    public func leaveScreen(at seconds: UInt64 = steadySeconds()) {
        leftScreenAt = leftScreenAt ?? seconds
        send(.suspended)
    }

    public func returnToScreen(at seconds: UInt64 = steadySeconds()) {
        guard let left = leftScreenAt else { return }
        leftScreenAt = nil
        send(.resumed(secondsAway: max(seconds, left) - left))
    }

    public func touch(_ touch: Touch) {
        isFingerMoving = touch.phase == .moved
        take { try core.touch(touch: touch) }
    }

    public func frame(millis: UInt64) {
        if wantsFrames { take { try core.frame(millis: millis) } }
    }

    public func activate(_ id: String) {
        send(.activate(id: id))
    }

    public func type(_ text: String, into id: String) {
        drafts.texts[id] = text
        send(.typed(id: id, text: text))
    }

    /// What has been typed there, for a field that comes back into view.
    public func draft(in id: String) -> String? {
        drafts.texts[id]
    }

    public func deliver(_ delivery: Delivery) {
        send(.delivered(delivery: delivery))
    }

    /// Delivers what `work` makes on a background thread, or a failure.
    public func deliver(making work: @escaping @Sendable () -> Delivery?) {
        files.run(work) { [weak self] in self?.deliver($0 ?? .failed) }
    }

    /// A link or a file, from the picker or else from another app.
    /// `lend` may block, and calls back with where the file can be read, if it can.
    /// `done` is called, on any thread, once the file is no longer needed.
    public func open(
        _ address: URL, isPicked: Bool, done: @escaping @Sendable () -> Void = {},
        lend: @escaping @Sendable (URL, (URL) -> Void) -> Void = { $1($0) }
    ) {
        guard address.isFileURL else {
            deliver(.text(text: address.absoluteString))
            return done()
        }
        deliver(making: { [folders] in
            defer { done() }
            var bytes: Data?
            lend(address) { bytes = try? folders.takeIn($0, atMost: Int(largestFile()) + 1) }
            return bytes.map { isPicked ? .file(bytes: $0) : .sentFile(bytes: $0) }
        })
    }

    /// The managed app configuration, if the device has one. Only a change reaches the core.
    public func manage(_ settings: [String: Any]?) {
        func text(_ key: String) -> String {
            (settings?[key] as? [String])?.joined(separator: " ") ?? settings?[key] as? String ?? ""
        }
        let now = Delivery.managed(packs: text("packs"), catalogue: text("catalogue"), label: text("label"))
        guard now != managed else { return }
        managed = now
        deliver(now)
    }

    /// With no update the core has already tried to recover, and the next call tries again.
    private func take(_ call: () throws -> Update) {
        let update: Update
        do {
            update = try call()
        } catch {
            platform?.log("\(error)")
            try? core.noteMishap(report: "\(error)")
            return
        }
        handlesBack = update.handlesBack
        if wantsFrames != update.wantsFrames {
            wantsFrames = update.wantsFrames
            platform?.setWantsFrames(wantsFrames)
        }
        if let changes = sprites.take(update) { platform?.draw(changes) }
        unshownScreen = update.screen.map(withNodes) ?? unshownScreen
        if let screen = unshownScreen, !isFingerMoving || update.clearsSprites {
            unshownScreen = nil
            drafts.keepThose(on: screen)
            platform?.show(screen)
        }
        wake(after: update.wakeAfterMillis)
        for effect in update.effects { carryOut(effect) }
    }

    /// In place of any wake-up that was asked for before.
    private func wake(after millis: UInt32?) {
        alarm?.cancel()
        alarm = millis.map { millis in
            Task { [weak self] in
                try? await Task.sleep(nanoseconds: UInt64(millis) * 1_000_000)
                if !Task.isCancelled { self?.send(.wokeUp) }
            }
        }
    }

    private func withNodes(_ screen: Screen) -> Screen {
        guard let stage = screen.stage, let runs = try? core.nodeRuns() else { return screen }
        nodes = runs.flatMap { run -> [Node] in
            switch run {
            case .kept(let start, let end): Array(nodes[Int(start)..<Int(end)])
            case .fresh(let fresh): fresh
            }
        }
        return .showStage(stage: Stage(title: stage.title, nodes: nodes))
    }

    private func carryOut(_ effect: Effect) {
        switch effect {
        case .play(let sound):
            sounds.fetch(sound) { [weak self] wav in
                if let wav { self?.platform?.play(wav: wav) }
            }
        case .speak(let text, let language): platform?.speak(text, language: language)
        case .vibrate: platform?.vibrate()
        case .log(let text): platform?.log(text)
        case .announce(let text): platform?.announce(text)
        case .work: jobs.run({ [core] in try? core.work() }, then: { [weak self] _ in self?.send(.jobDone) })
        case .run(let errand): run(errand)
        }
    }

    /// iOS tells a file's type by its name, and has no use for the MIME type.
    func run(_ errand: Errand) {
        switch errand {
        case .pickFile: platform?.pickFile()
        case .pickPhoto(let fromCamera, let longestSide):
            platform?.pickPhoto(fromCamera: fromCamera, longestSide: Int(longestSide))
        case .saveFile(let name, _, let bytes): putOut(bytes, named: name) { $0.save(file: $1) }
        case .shareFile(let name, _, let bytes): putOut(bytes, named: name) { $0.share(file: $1) }
        case .shareText(let text): platform?.share(text: text)
        case .closeSheets: platform?.closeSheets()
        case .print(let name, let html): platform?.print(html: html, named: name)
        case .download(let request, let address, let limit, let timeoutSeconds):
            downloads.start(request, address: address, limit: limit, timeout: TimeInterval(timeoutSeconds))
        case .cancelDownload(let request): downloads.cancel(request)
        }
    }

    private func putOut(
        _ bytes: Data, named name: String, then hand: @escaping @MainActor (any Platform, URL) -> Void
    ) {
        files.run({ [folders] in try? folders.putOut(bytes, named: name) }) { [weak self] file in
            if let file, let platform = self?.platform {
                hand(platform, file)
            } else {
                self?.deliver(.failed)
            }
        }
    }
}
