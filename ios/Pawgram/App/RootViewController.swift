import Foundation
import PawgramCore
import PawgramShell
import SwiftUI
import UIKit

/// Shows either the stage or a page, and tells the core about the window.
final class RootViewController: UIViewController {
    let shell: Shell
    private let pictures: Pictures
    private let stageView: StageView
    private let pages = UIHostingController<PageView?>(rootView: nil)
    private let audio = Audio()
    private let haptics = UISelectionFeedbackGenerator()
    private lazy var frames = Frames(shell: shell)
    private lazy var sheets = Sheets(shell: shell, presenter: self)
    private lazy var printer = Printer(shell: shell, presenter: self)
    private var shown: Screen?

    init(shell: Shell) {
        let pictures = Pictures.pictures(of: shell.core) { $0.makeImage() }
        self.shell = shell
        self.pictures = pictures
        stageView = StageView(shell: shell, pictures: pictures)
        super.init(nibName: nil, bundle: nil)
        shell.platform = self
    }

    required init?(coder: NSCoder) { nil }

    // Small hands rest on the edges of the screen.
    override var prefersStatusBarHidden: Bool { true }
    override var preferredScreenEdgesDeferringSystemGestures: UIRectEdge { .all }

    override var canBecomeFirstResponder: Bool { true }

    override var keyCommands: [UIKeyCommand]? {
        [UIKeyCommand(input: UIKeyCommand.inputEscape, modifierFlags: [], action: #selector(goBack))]
    }

    override func viewDidLoad() {
        super.viewDidLoad()
        view.backgroundColor = UIColor(named: "Launch")
        view.addSubview(stageView)
        addChild(pages)
        view.addSubview(pages.view)
        pages.didMove(toParent: self)

        let changes = [
            UIAccessibility.reduceMotionStatusDidChangeNotification,
            UIAccessibility.darkerSystemColorsStatusDidChangeNotification,
            UIContentSizeCategory.didChangeNotification,
            UserDefaults.didChangeNotification,
        ]
        for name in changes {
            _ = NotificationCenter.default.addObserver(forName: name, object: nil, queue: nil) {
                @Sendable _ in
                Task { @MainActor in self.readSettings() }
            }
        }
    }

    override func viewDidAppear(_ animated: Bool) {
        super.viewDidAppear(animated)
        takeKeys()
    }

    override func viewSafeAreaInsetsDidChange() {
        super.viewSafeAreaInsetsDidChange()
        view.setNeedsLayout()
    }

    override func viewDidLayoutSubviews() {
        super.viewDidLayoutSubviews()
        stageView.frame = view.bounds
        pages.view.frame = view.bounds
        let (size, safe) = (view.bounds.size, view.safeAreaInsets)
        let window = PawgramCore.Window(
            width: Float(size.width),
            height: Float(size.height),
            insets: Insets(
                left: Float(safe.left), top: Float(safe.top), right: Float(safe.right),
                bottom: Float(safe.bottom)),
            density: Float(traitCollection.displayScale),
            fontScale: Float(UIFontMetrics.default.scaledValue(for: 100) / 100),
            reducedMotion: UIAccessibility.isReduceMotionEnabled,
            highContrast: UIAccessibility.isDarkerSystemColorsEnabled,
            locale: Locale.preferredLanguages.first ?? "en",
            languages: Locale.preferredLanguages,
            utcOffsetMinutes: Int32(TimeZone.current.secondsFromGMT() / 60)
        )
        shell.configure(window)
    }

    override func didReceiveMemoryWarning() {
        super.didReceiveMemoryWarning()
        pictures.empty()
    }

    /// VoiceOver's two-finger scrub.
    override func accessibilityPerformEscape() -> Bool {
        let handlesBack = shell.handlesBack
        goBack()
        return handlesBack
    }

    /// Takes up what the user or the school may have changed.
    func readSettings() {
        view.setNeedsLayout()
        shell.manage(UserDefaults.standard.dictionary(forKey: "com.apple.configuration.managed"))
    }

    func leaveScreen() {
        shell.leaveScreen()
        audio.stopSpeaking()
    }

    @objc private func goBack() {
        if shell.handlesBack { shell.send(.back) }
    }

    private func takeKeys() {
        _ = stageView.isHidden ? becomeFirstResponder() : stageView.becomeFirstResponder()
    }
}

extension RootViewController: Platform {
    func show(_ screen: Screen) {
        let isAnotherPlace = screen.isAnotherPlace(than: shown)
        shown = screen
        switch screen {
        case .showPage(let page):
            let font = UIFont.preferredFont(forTextStyle: .headline)
            let context = PageContext(
                shell: shell, pictures: pictures, palette: page.palette, buttonFont: font,
                isPlain: page.isPlain, isRightToLeft: page.isRightToLeft, focusedField: page.focusedField)
            pages.rootView = PageView(page: page, context: context)
        case .showStage(let stage):
            if isAnotherPlace { pages.rootView = nil }
            stageView.show(stage.nodes)
        }
        pages.view.isHidden = screen.page == nil
        stageView.isHidden = screen.stage == nil
        if isAnotherPlace {
            // Later, since a text field that loses the keyboard may call the core in mid-update.
            Task { takeKeys() }
            UIAccessibility.post(notification: .screenChanged, argument: screen.stage?.title)
        }
    }

    func draw(_ changes: SpriteChanges) { stageView.apply(changes) }
    func setWantsFrames(_ wantsFrames: Bool) { frames.setRunning(wantsFrames) }
    func play(wav: Data) { audio.play(wav: wav) }
    func speak(_ text: String, language: String) { audio.speak(text, language: language) }
    func vibrate() { haptics.selectionChanged() }

    func announce(_ text: String) {
        let queued = NSAttributedString(
            string: text, attributes: [.accessibilitySpeechQueueAnnouncement: true])
        UIAccessibility.post(notification: .announcement, argument: queued)
    }

    func pickFile() { sheets.pickFile() }
    func save(file: URL) { sheets.save(file) }
    func share(file: URL) { sheets.share(file) }
    func share(text: String) { sheets.share(text) }
    func log(_ text: String) { NSLog("%@", text) }

    func closeSheets() {
        sheets.closeShareSheet()
        printer.close()
    }

    func print(html: String, named name: String) { printer.print(html, named: name) }

    func pickPhoto(fromCamera: Bool, longestSide: Int) {
        sheets.pickPhoto(fromCamera: fromCamera, longestSide: longestSide)
    }
}
