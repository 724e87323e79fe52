import Foundation

/// A server on the loopback interface that gives every request the same bytes.
final class Server: @unchecked Sendable {
    let address: String
    private let listener: Int32
    private let lock = NSLock()
    private var heard: [String] = []
    private var hangUps = 0

    var requests: [String] { lock.withLock { heard } }
    /// How often a client has left a stalled answer.
    var departures: Int { lock.withLock { hangUps } }

    /// If it `stalls`, it stays on the line after answering.
    init(answer: String, stalls: Bool = false) throws {
        signal(SIGPIPE, SIG_IGN)
        #if os(Linux)
            let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
        #else
            let listener = socket(AF_INET, SOCK_STREAM, 0)
        #endif
        var place = sockaddr_in()
        place.sin_family = sa_family_t(AF_INET)
        place.sin_addr.s_addr = inet_addr("127.0.0.1")
        var size = socklen_t(MemoryLayout<sockaddr_in>.size)
        let isListening = withUnsafeMutablePointer(to: &place) {
            $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                bind(listener, $0, size) == 0 && listen(listener, 4) == 0
                    && getsockname(listener, $0, &size) == 0
            }
        }
        guard isListening else { throw Missing(what: "a loopback port") }
        self.listener = listener
        address = "http://127.0.0.1:\(UInt16(bigEndian: place.sin_port))/pack"
        Thread.detachNewThread { self.serve(Data(answer.utf8), stalls: stalls) }
    }

    private func serve(_ answer: Data, stalls: Bool) {
        var buffer = [UInt8](repeating: 0, count: 4096)
        while case let client = accept(listener, nil, nil), client >= 0 {
            let count = max(0, read(client, &buffer, 4096))
            let request = String(decoding: buffer.prefix(count), as: UTF8.self)
            lock.withLock { heard.append(request) }
            try? FileHandle(fileDescriptor: client).write(contentsOf: answer)
            if stalls, read(client, &buffer, 1) <= 0 { lock.withLock { hangUps += 1 } }
            close(client)
        }
    }
}
