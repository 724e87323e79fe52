import CoreGraphics
import Foundation
import PawgramCore
import PawgramShell
import UIKit

/// One sprite. Moving it only moves its layer; nothing is drawn again.
final class SpriteView: UIImageView {
    private let pictures: Pictures
    private var look: Look?
    private var label: UILabel?

    init(pictures: Pictures) {
        self.pictures = pictures
        super.init(frame: .zero)
        isUserInteractionEnabled = false
        layer.allowsEdgeAntialiasing = true
    }

    required init?(coder: NSCoder) { nil }

    func show(_ sprite: Sprite) {
        let size = CGSize(width: CGFloat(sprite.width), height: CGFloat(sprite.height))
        let (isNewLook, isNewSize) = (sprite.look != look, size != bounds.size)
        bounds = CGRect(origin: .zero, size: size)
        center = CGPoint(x: CGFloat(sprite.x), y: CGFloat(sprite.y))
        transform = CGAffineTransform(rotationAngle: CGFloat(sprite.degrees) * .pi / 180)
        alpha = CGFloat(sprite.opacity)

        if isNewLook {
            look = sprite.look
            layer.cornerRadius = 0
            backgroundColor = nil
            label?.isHidden = true
        }
        switch sprite.look {
        case .image(let picture):
            if isNewLook { showImage(picture) }
        case .plate(let color, let corner):
            image = nil
            backgroundColor = .of(color)
            layer.cornerRadius = min(CGFloat(corner), size.width / 2, size.height / 2)
        case .label(let text, let largest, let color):
            image = nil
            if isNewLook || isNewSize { showLabel(text, largest: CGFloat(largest), color: .of(color)) }
        }
    }

    private func showImage(_ picture: PawgramCore.Picture) {
        // The last picture stays until the new one is ready, or the sprite would blink.
        image = pictures.nearest(to: picture) ?? image
        pictures.fetch(picture) { [weak self] fetched in
            guard let self, let fetched, self.look == .image(picture: picture) else { return }
            self.image = fetched
        }
    }

    private func showLabel(_ text: String, largest: CGFloat, color: UIColor) {
        let fontSize = Fitting.fontSize(for: text, upTo: largest, in: bounds.size) { text, size, width in
            UILabel.measure(text, font: .boldSystemFont(ofSize: size), width: width)
        }
        let label = self.label ?? UILabel(frame: .zero)
        self.label = label
        addSubview(label)
        label.frame = bounds
        label.isHidden = fontSize == nil
        label.numberOfLines = 0
        label.textAlignment = .center
        label.textColor = color
        label.font = .boldSystemFont(ofSize: fontSize ?? largest)
        label.text = text
    }
}
