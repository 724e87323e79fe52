import AVFoundation
import Foundation

/// The core's noises and the system's voice. Starting either can block, so all is done on `queue`.
final class Audio: @unchecked Sendable {
    private static let mostAtOnce = 4

    private let queue = DispatchQueue(label: "app.pawgram.audio", qos: .userInitiated)
    private var players: [AVAudioPlayer] = []
    private lazy var synthesizer = AVSpeechSynthesizer()

    init() {
        // This category obeys the silent switch, and lets other apps' music go on.
        queue.async { try? AVAudioSession.sharedInstance().setCategory(.ambient) }
    }

    func play(wav: Data) {
        queue.async { [self] in
            guard let player = try? AVAudioPlayer(data: wav), player.play() else { return }
            players = Array(players.filter(\.isPlaying).suffix(Self.mostAtOnce - 1)) + [player]
        }
    }

    func speak(_ text: String, language: String) {
        stopSpeaking()
        queue.async { [self] in
            guard let voice = AVSpeechSynthesisVoice(language: language) else { return }
            let utterance = AVSpeechUtterance(string: text)
            utterance.voice = voice
            synthesizer.speak(utterance)
        }
    }

    func stopSpeaking() {
        queue.async { [self] in _ = synthesizer.stopSpeaking(at: .immediate) }
    }
}
