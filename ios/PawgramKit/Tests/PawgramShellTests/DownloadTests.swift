import Foundation
import PawgramCore
import XCTest

@testable import PawgramShell

final class DownloadTests: XCTestCase, @unchecked Sendable {
    @MainActor
    private final class Client {
        private(set) var news: [Delivery] = []
        lazy var downloads = Downloads { self.news.append($0) }

        private var hasEnded: Bool {
            if case .downloadProgress = news.last { false } else { !news.isEmpty }
        }

        func get(_ address: String, limit: UInt64 = 100_000, timeout: TimeInterval = 30) async throws
            -> Delivery?
        {
            news = []
            downloads.start(7, address: address, limit: limit, timeout: timeout)
            try await waitFor("the download's end") { hasEnded }
            return news.last
        }
    }

    private static func answer(_ status: String, _ headers: String..., body: String = "") -> String {
        (["HTTP/1.1 \(status)", "Connection: close", "Content-Type: application/json"] + headers + ["", body])
            .joined(separator: "\r\n")
    }

    private static let half = answer(
        "200 OK", "Content-Length: 2000", body: String(repeating: "x", count: 1000))

    @MainActor
    func testABodyOfExactlyTheLimitArrivesWithProgressAndNothingIsRemembered() async throws {
        let headers = "Content-Length: 4\r\nSet-Cookie: seen=1\r\nCache-Control: max-age=600"
        let (server, client) = (try Server(answer: Self.answer("200 OK", headers, body: "pack")), Client())
        for _ in 0..<2 {
            let end = try await client.get(server.address, limit: 4)
            XCTAssertEqual(end, .downloaded(request: 7, status: 200, location: nil, body: Data("pack".utf8)))
            XCTAssertEqual(client.news.first, .downloadProgress(request: 7, received: 4, total: 4))
        }
        XCTAssertEqual(server.requests.map { $0.contains("seen") }, [false, false])
    }

    @MainActor
    func testARedirectIsReportedAsItCameAndNotFollowed() async throws {
        let server = try Server(answer: Self.answer("302 Found", "Location: ../next", "Content-Length: 0"))
        let end = try await Client().get(server.address)
        XCTAssertEqual(end, .downloaded(request: 7, status: 302, location: "../next", body: Data()))
        XCTAssertEqual(server.requests.count, 1)
    }

    @MainActor
    func testTheBodyOfARefusalIsNotRead() async throws {
        let server = try Server(answer: Self.answer("404 Not Found", "Content-Length: 5", body: "sorry"))
        let end = try await Client().get(server.address, limit: 1)
        XCTAssertEqual(end, .downloaded(request: 7, status: 404, location: nil, body: Data()))
    }

    @MainActor
    func testTooBigABodyIsRefusedWhetherOrNotItsLengthIsStated() async throws {
        for answer in [Self.half, Self.answer("200 OK", body: String(repeating: "x", count: 1501))] {
            let server = try Server(answer: answer, stalls: true)
            let end = try await Client().get(server.address, limit: 1500)
            XCTAssertEqual(end, .downloadFailed(request: 7, failure: .tooBig))
            try await waitFor("the client to hang up") { server.departures == 1 }
        }
    }

    @MainActor
    func testHalfABodyIsCutOffOrTimesOut() async throws {
        for (stalls, failure) in [(false, DownloadFailure.cutOff), (true, .timedOut)] {
            let server = try Server(answer: Self.half, stalls: stalls)
            let end = try await Client().get(server.address, timeout: stalls ? 1 : 30)
            XCTAssertEqual(end, .downloadFailed(request: 7, failure: failure))
        }
    }

    @MainActor
    func testACancelledDownloadHangsUpAndSaysNoMore() async throws {
        let (server, client) = (try Server(answer: Self.half, stalls: true), Client())
        client.downloads.start(7, address: server.address, limit: 5000, timeout: 300)
        try await waitFor("progress") { !client.news.isEmpty }
        client.downloads.cancel(7)
        try await waitFor("the client to hang up") { server.departures == 1 }
        try await Task.sleep(nanoseconds: 100_000_000)
        XCTAssertEqual(client.news.count, 1)
    }

    @MainActor
    func testTheCoresErrandsStartAndCancelADownload() async throws {
        let server = try Server(answer: Self.half, stalls: true)
        let device = try await Device.launch(in: newFolder())
        device.shell.run(.download(request: 3, address: server.address, limit: 5000, timeoutSeconds: 300))
        try await waitFor("the request") { server.requests.count == 1 }
        device.shell.run(.cancelDownload(request: 3))
        try await waitFor("the client to hang up") { server.departures == 1 }
    }

    @MainActor
    func testAFileIsNotADownload() async throws {
        let file = try newFolder().appendingPathComponent("pack")
        try Data("pack".utf8).write(to: file)
        let end = try await Client().get(file.absoluteString)
        XCTAssertEqual(end, .downloadFailed(request: 7, failure: .noNetwork))
    }

    func testTheSystemsErrorsAreToldApart() {
        XCTAssertEqual(Transfer.failure(.serverCertificateUntrusted, hasAnswered: false), .badCertificate)
        XCTAssertEqual(Transfer.failure(.notConnectedToInternet, hasAnswered: false), .noNetwork)
        XCTAssertEqual(Transfer.failure(.notConnectedToInternet, hasAnswered: true), .cutOff)
        XCTAssertEqual(Transfer.failure(.networkConnectionLost, hasAnswered: false), .cutOff)
    }
}
