import Foundation
import PawgramShell
import QuartzCore

/// A display link that exists only while something moves.
@MainActor
final class Frames: NSObject {
    private let shell: Shell
    private var link: CADisplayLink?

    init(shell: Shell) {
        self.shell = shell
        super.init()
    }

    func setRunning(_ isRunning: Bool) {
        link?.invalidate()
        link = isRunning ? CADisplayLink(target: self, selector: #selector(step(_:))) : nil
        link?.preferredFrameRateRange = CAFrameRateRange(minimum: 60, maximum: 120, preferred: 120)
        link?.add(to: .main, forMode: .common)
    }

    @objc private func step(_ link: CADisplayLink) {
        shell.frame(millis: UInt64(link.targetTimestamp * 1000))
    }
}
