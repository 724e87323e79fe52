import CoreGraphics
import Foundation
import PawgramCore
import PawgramShell
import UIKit

typealias Pictures = Cache<PawgramCore.Picture, UIImage>

extension Bitmap {
    func makeImage() -> UIImage? {
        let (columns, rows) = (Int(width), Int(height))
        guard pixels.count == 4 * columns * rows, let space = CGColorSpace(name: CGColorSpace.sRGB) else {
            return nil
        }
        var bytes = pixels
        let image = bytes.withUnsafeMutableBytes { (buffer: UnsafeMutableRawBufferPointer) in
            CGContext(
                data: buffer.baseAddress, width: columns, height: rows, bitsPerComponent: 8,
                bytesPerRow: 4 * columns, space: space,
                bitmapInfo: CGImageAlphaInfo.premultipliedLast.rawValue
            )?.makeImage()
        }
        return image.map { UIImage(cgImage: $0) }
    }
}

extension UIImage {
    /// Upright, and on white where it is transparent.
    func asPhoto(longestSide: Int) -> Delivery? {
        guard let (columns, rows) = Fitting.pixels(of: size, longestSide: longestSide) else { return nil }
        var brightness = Data(repeating: 255, count: columns * rows)
        let isDrawn = brightness.withUnsafeMutableBytes { (buffer: UnsafeMutableRawBufferPointer) -> Bool in
            let context = CGContext(
                data: buffer.baseAddress, width: columns, height: rows, bitsPerComponent: 8,
                bytesPerRow: columns,
                space: CGColorSpaceCreateDeviceGray(), bitmapInfo: CGImageAlphaInfo.none.rawValue)
            guard let context else { return false }
            // UIKit draws from the top, and Core Graphics from the bottom.
            context.translateBy(x: 0, y: CGFloat(rows))
            context.scaleBy(x: 1, y: -1)
            UIGraphicsPushContext(context)
            draw(in: CGRect(x: 0, y: 0, width: columns, height: rows))
            UIGraphicsPopContext()
            return true
        }
        return isDrawn ? .photo(width: UInt32(columns), height: UInt32(rows), brightness: brightness) : nil
    }
}

extension UIColor {
    static func of(_ color: UInt32) -> UIColor {
        let parts = Channels(color)
        return UIColor(red: parts.red, green: parts.green, blue: parts.blue, alpha: parts.alpha)
    }
}

extension UILabel {
    private static let ruler = UILabel(frame: .zero)

    static func measure(_ text: String, font: UIFont, width: CGFloat = .greatestFiniteMagnitude) -> CGSize {
        ruler.numberOfLines = 0
        ruler.font = font
        ruler.text = text
        return ruler.sizeThatFits(CGSize(width: width, height: .greatestFiniteMagnitude))
    }
}
