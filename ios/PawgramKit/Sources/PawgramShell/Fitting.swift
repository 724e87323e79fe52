import Foundation

/// The sums behind what iOS 15 cannot fit by itself.
public enum Fitting {
    /// Things in lines no wider than `room`. One that is wider still has a line to itself.
    public static func lines<Thing>(
        of things: [Thing], room: CGFloat, gap: CGFloat, width: (Thing) -> CGFloat
    ) -> [[Thing]] {
        var lines: [[Thing]] = []
        var used: CGFloat = 0
        for thing in things {
            let width = width(thing)
            if lines.isEmpty || used + width > room {
                lines.append([])
                used = 0
            }
            lines[lines.count - 1].append(thing)
            used += width + gap
        }
        return lines
    }

    /// The largest font size at which the text fits with no word broken, if any is legible.
    /// `measure` is given some text, a font size and the width at which to wrap.
    public static func fontSize(
        for text: String, upTo largest: CGFloat, in box: CGSize, measure: (String, CGFloat, CGFloat) -> CGSize
    ) -> CGFloat? {
        let oneWordToALine = text.split(separator: " ").joined(separator: "\n")
        return sequence(first: largest) { $0 * 0.9 }.prefix { $0 >= 5 && $0.isFinite }.first { size in
            measure(text, size, box.width).height <= box.height
                && measure(oneWordToALine, size, .greatestFiniteMagnitude).width <= box.width
        }
    }

    /// A photo's size in pixels once it is scaled down, never up. An empty one has none.
    public static func pixels(of photo: CGSize, longestSide: Int) -> (width: Int, height: Int)? {
        guard photo.width >= 1, photo.height >= 1, (photo.width + photo.height).isFinite else { return nil }
        let scale = min(1, CGFloat(longestSide) / max(photo.width, photo.height))
        return (max(1, Int((photo.width * scale).rounded())), max(1, Int((photo.height * scale).rounded())))
    }
}
