import Foundation
import PawgramCore
import XCTest

@testable import PawgramShell

final class FileTests: XCTestCase, @unchecked Sendable {
    private func write(_ text: String, to path: String, in folder: URL) throws -> URL {
        let file = folder.appendingPathComponent(path)
        try FileManager.default.createDirectory(
            at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(text.utf8).write(to: file)
        return file
    }

    func testOnlyTheAppsOwnCopyOfAFileIsRemovedOnceRead() throws {
        let (home, elsewhere) = (try newFolder(), try newFolder())
        let places = [
            (home, "Documents/Inbox/a", false), (home, "tmp/app.pawgram-Inbox/a", false),
            (home, "tmp/outbox/a", true), (elsewhere, "Inbox/a", true),
        ]
        for (folder, path, stays) in places {
            let file = try write("abcdef", to: path, in: folder)
            XCTAssertEqual(try Folders(home: home).takeIn(file, atMost: 4), Data("abcd".utf8))
            XCTAssertEqual(FileManager.default.fileExists(atPath: file.path), stays, path)
        }
    }

    func testAFileGoesOutUnderAPlainNameInPlaceOfTheLast() throws {
        let folders = Folders(home: try newFolder())
        let first = try folders.putOut(Data([1]), named: "first.csv")
        let second = try folders.putOut(Data([2]), named: "../3/4.pawgram")
        let outbox = try FileManager.default.contentsOfDirectory(
            atPath: first.deletingLastPathComponent().path)
        XCTAssertEqual(outbox, ["..-3-4.pawgram"])
        XCTAssertEqual(try Data(contentsOf: second), Data([2]))
    }

    @MainActor
    func testEachErrandReachesThePlatform() async throws {
        let home = try newFolder()
        let device = try await Device.launch(in: home)
        let errands: [Errand] = [
            .pickFile, .pickPhoto(fromCamera: true, longestSide: 900), .shareText(text: "code"),
            .saveFile(name: "a.csv", mimeType: "text/csv", bytes: Data()),
            .shareFile(name: "b.csv", mimeType: "text/csv", bytes: Data()),
        ]
        for errand in errands { device.shell.run(errand) }
        try await device.settle()
        XCTAssertEqual(
            device.requests,
            [
                .file, .photo(fromCamera: true, longestSide: 900), .shareText("code"),
                .save(home.appendingPathComponent("tmp/outbox/a.csv")),
                .shareFile(home.appendingPathComponent("tmp/outbox/b.csv")),
            ])
    }
}
