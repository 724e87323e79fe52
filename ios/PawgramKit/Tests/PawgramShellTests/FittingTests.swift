import Foundation
import PawgramShell
import XCTest

final class FittingTests: XCTestCase {
    func testButtonsWrapAndAnOversizedOneStandsAlone() {
        let lines = Fitting.lines(of: [40, 50, 30, 200, 10], room: 100, gap: 10) { CGFloat($0) }
        XCTAssertEqual(lines, [[40, 50], [30], [200], [10]])
    }

    func testTextShrinksUntilItFitsWithNoWordBroken() {
        func size(_ text: String, _ width: CGFloat, _ height: CGFloat) -> CGFloat? {
            Fitting.fontSize(for: text, upTo: 10, in: CGSize(width: width, height: height)) {
                text, size, room in
                let widths = text.split(separator: "\n").map { CGFloat($0.count) * size }
                let lines = widths.map { max(1, ($0 / room).rounded(.up)) }.reduce(0, +)
                return CGSize(width: min(room, widths.max() ?? 0), height: lines * size)
            }
        }
        XCTAssertEqual(size("two words", 50, 20), 10)
        XCTAssertEqual(size("two words", 50, 19), 9)
        XCTAssertEqual(size("overlong", 75, 100), 9)
        XCTAssertNil(size("overlong", 10, 100))
    }

    func testAPhotoIsScaledDownButNeverUpOrToNothing() {
        func pixels(_ width: CGFloat, _ height: CGFloat) -> [Int]? {
            Fitting.pixels(of: CGSize(width: width, height: height), longestSide: 1000).map {
                [$0.width, $0.height]
            }
        }
        XCTAssertEqual(pixels(3000, 4000), [750, 1000])
        XCTAssertEqual(pixels(300, 200), [300, 200])
        XCTAssertEqual(pixels(9000, 1), [1000, 1])
        XCTAssertNil(pixels(0, 0))
    }

    func testAColourHasItsAlphaFirst() {
        let color = Channels(0x33FF_6600)
        XCTAssertEqual([color.alpha, color.red, color.green, color.blue], [0.2, 1, 0.4, 0])
    }
}
