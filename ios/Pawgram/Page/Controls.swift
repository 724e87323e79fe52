import Foundation
import PawgramCore
import PawgramShell
import SwiftUI
import UIKit

struct PictureView: View {
    let picture: PawgramCore.Picture
    let context: PageContext
    @State private var wanted: PawgramCore.Picture?
    /// Held here too, since the cache may drop a picture that is still in view.
    @State private var loaded: (picture: PawgramCore.Picture, image: UIImage?)?

    var body: some View {
        let own = loaded?.picture == picture ? loaded?.image : nil
        ZStack {
            if let image = own ?? context.pictures.nearest(to: picture) {
                Image(uiImage: image).resizable()
            } else {
                Color.clear
            }
        }
        .accessibilityHidden(true)
        // Not `task(id:)`, which some versions of Xcode fail to link for iOS 15.
        .onAppear { load(picture) }
        .onChange(of: picture) { load($0) }
    }

    private func load(_ picture: PawgramCore.Picture) {
        wanted = picture
        context.pictures.fetch(picture) { if wanted == picture { loaded = (picture, $0) } }
    }
}

struct FigureView: View {
    let figure: Figure?
    let context: PageContext

    var body: some View {
        if let figure {
            PictureView(picture: figure.picture, context: context)
                .frame(width: CGFloat(figure.width), height: CGFloat(figure.height))
        }
    }
}

/// Sends `id` when any part of it is tapped, even a transparent one.
struct Tappable<Content: View>: View {
    let id: String
    let context: PageContext
    @ViewBuilder let content: Content

    var body: some View {
        SwiftUI.Button(action: { context.shell.activate(id) }, label: { content.contentShape(Rectangle()) })
    }
}

struct ButtonView: View {
    static let margin: CGFloat = 24

    let button: PawgramCore.Button
    let context: PageContext

    var body: some View {
        Tappable(id: button.id, context: context) {
            if button.figure == nil {
                words
            } else if button.isCaptionBeside {
                // On one sheet, or the words could belong to the next picture.
                HStack(spacing: 0) {
                    FigureView(figure: button.figure, context: context)
                    caption.padding(.horizontal, 6)
                }
                .onPaper(context, corner: CGFloat(button.figure?.height ?? 0) / 2)
            } else {
                VStack(spacing: 0) {
                    FigureView(figure: button.figure, context: context)
                    caption.onPaper(context).frame(maxWidth: UIFontMetrics.default.scaledValue(for: 150))
                }
            }
        }
        .disabled(!button.isEnabled)
        .accessibilityLabel(button.label)
    }

    @ViewBuilder private var caption: some View {
        if let caption = button.caption {
            Text(verbatim: caption)
                .font(.subheadline.weight(.semibold))
                .multilineTextAlignment(.center)
                .padding(.horizontal, 10)
                .padding(.vertical, 2)
        }
    }

    private var words: some View {
        let strong = button.isDestructive ? context.danger : button.isPrimary ? context.accent : nil
        let fill = strong ?? (context.isPlain ? context.paper : context.highlight)
        return Text(verbatim: button.caption ?? button.label)
            .font(.headline)
            .multilineTextAlignment(.center)
            .foregroundStyle(strong != nil && button.isEnabled ? context.paper : context.ink)
            .padding(.horizontal, Self.margin)
            .padding(.vertical, 8)
            .frame(minHeight: 48)
            .card(
                button.isEnabled ? fill : context.paper, outline: context.ink, corner: 24,
                line: context.isPlain ? 1 : 1.5)
    }
}

/// Side by side, wrapping as needed.
struct ButtonRow: View {
    let buttons: [PawgramCore.Button]
    let width: CGFloat
    let context: PageContext

    var body: some View {
        let lines = Fitting.lines(of: buttons, room: width, gap: 20) { button in
            if let figure = button.figure { return CGFloat(figure.width) }
            return UILabel.measure(button.caption ?? button.label, font: context.buttonFont).width + 2
                * ButtonView.margin
        }
        VStack(spacing: 8) {
            ForEach(lines, id: \.first?.id) { line in
                HStack(alignment: line.allSatisfy { $0.figure != nil } ? .top : .center, spacing: 20) {
                    ForEach(line, id: \.id) { ButtonView(button: $0, context: context) }
                }
            }
        }
    }
}

/// A selected tile has an outline as well as a colour.
struct TileView: View {
    let tile: Tile
    let font: Font
    let context: PageContext

    var body: some View {
        let isSelected = tile.isSelected == true
        Tappable(id: tile.id, context: context) {
            VStack(spacing: 0) {
                FigureView(figure: tile.figure, context: context)
                if let caption = tile.caption {
                    // One line for each word at most, so that a long word shrinks and does not break.
                    Text(verbatim: caption)
                        .font(font)
                        .multilineTextAlignment(.center)
                        .lineLimit(min(caption.split(separator: " ").count, 4))
                        .minimumScaleFactor(0.4)
                }
            }
            .padding(6)
            .frame(minWidth: 0, maxWidth: .infinity, minHeight: 48, maxHeight: .infinity, alignment: .top)
            .card(
                isSelected ? context.highlight : .clear, outline: isSelected ? context.ink : .clear,
                corner: 15,
                line: 2.5)
        }
        .accessibilityLabel(tile.label)
        .accessibilityIdentifier(tile.id)
        .accessibilityAddTraits(isSelected ? .isSelected : [])
    }
}
