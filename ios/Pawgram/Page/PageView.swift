import Foundation
import PawgramCore
import PawgramShell
import SwiftUI

struct PageView: View {
    private static let end = "end of the page"

    let page: Page
    let context: PageContext
    @State private var idsInView: Set<String> = []
    @State private var isEndInView = false

    var body: some View {
        GeometryReader { window in
            ZStack {
                ScrollViewReader { scroller in
                    content(width: window.size.width, scroller: scroller)
                        .onAppear { if let item = page.opensAt { scroller.scrollTo(item) } }
                        .onChange(of: page.items.filter { page.news.contains($0.id) }) { news in
                            if let first = news.first { scroller.scrollTo(first.id, anchor: .top) }
                        }
                }
                .disabled(page.dialog != nil)
                if let dialog = page.dialog {
                    DialogView(
                        dialog: dialog, width: max(160, min(window.size.width - 48, 400)), context: context)
                }
            }
        }
        .background { backdrop }
        .foregroundStyle(context.ink)
        .tint(context.accent)
        .buttonStyle(.plain)
        .environment(\.layoutDirection, page.isRightToLeft ? .rightToLeft : .leftToRight)
        .id(page.id)
    }

    private func content(width: CGFloat, scroller: ScrollViewProxy) -> some View {
        VStack(spacing: 0) {
            titleBar
            Scroller(isCentred: page.isCentred) {
                LazyVStack(spacing: page.isPlain ? 0 : 8) {
                    ForEach(lines, id: \.element.id) { index, item in
                        view(of: item, at: index)
                            .onAppear { idsInView.insert(item.id) }
                            .onDisappear { idsInView.remove(item.id) }
                    }
                    Color.clear.frame(height: 1)
                        .id(Self.end)
                        .onAppear { isEndInView = true }
                        .onDisappear { isEndInView = false }
                }
            }
            if page.footer.isEmpty {
                moreBelow(scroller).frame(maxWidth: .infinity, alignment: .trailing)
            } else {
                // The rows slide under it, and a backdrop would clutter its buttons.
                Divider()
                ButtonRow(buttons: page.footer, width: width - 16, context: context).padding(8)
                    .frame(maxWidth: .infinity)
                    .background { context.paper.opacity(page.isPlain ? 0 : 0.85) }
                    .overlay(alignment: .topTrailing) { moreBelow(scroller) }
            }
        }
    }

    @ViewBuilder
    private func view(of item: Item, at index: Int) -> some View {
        if let pair = page.pairs.first(where: { Int($0.start) == index }) {
            halves(of: pair)
        } else {
            styled(item, at: index, width: CGFloat(page.contentWidth))
        }
    }

    @ViewBuilder
    private func styled(_ item: Item, at index: Int, width: CGFloat) -> some View {
        if page.isPlain {
            PlainItemView(page: page, index: index, width: width, context: context)
        } else {
            ItemView(item: item, width: width, context: context)
        }
    }

    /// The first item of each line. The rest of a pair comes with it.
    private var lines: [(offset: Int, element: Item)] {
        page.items.dropLast(Int(page.hiddenItems)).enumerated().filter { index, _ in
            !page.pairs.contains { Int($0.start) < index && index < Int($0.end) }
        }
    }

    private func halves(of pair: ItemPair) -> some View {
        let halves = [Int(pair.start)..<Int(pair.middle), Int(pair.middle)..<Int(pair.end)]
        return HStack(alignment: .top, spacing: CGFloat(page.contentWidth - 2 * pair.width)) {
            ForEach(halves.filter { !$0.isEmpty }, id: \.lowerBound) { half in
                VStack(spacing: page.isPlain ? 0 : 8) {
                    ForEach(Array(zip(half, page.items[half])), id: \.1.id) { index, item in
                        styled(item, at: index, width: CGFloat(pair.width))
                    }
                }
                .accessibilityElement(children: .contain)
            }
        }
        .frame(width: CGFloat(page.contentWidth), alignment: .leading)
    }

    /// VoiceOver scrolls by itself, so it is not told of this.
    @ViewBuilder
    private func moreBelow(_ scroller: ScrollViewProxy) -> some View {
        if !isEndInView && !page.isPlain {
            FigureView(figure: page.moreBelow, context: context)
                .padding(4)
                .contentShape(Rectangle())
                .onTapGesture {
                    let last = page.items.last { idsInView.contains($0.id) }
                    withAnimation { scroller.scrollTo(last?.id ?? Self.end, anchor: .top) }
                }
        }
    }

    private var backdrop: some View {
        context.ground
            .overlay {
                if let picture = page.backdrop {
                    PictureView(picture: picture, context: context).scaledToFill()
                }
            }
            .clipped()
            .ignoresSafeArea()
            .allowsHitTesting(false)
    }

    private var titleBar: some View {
        HStack(spacing: 6) {
            barEnd(page.leading, balancing: page.trailing, alignment: .leading)
            HStack(spacing: 8) {
                FigureView(figure: page.emblem, context: context)
                Text(verbatim: page.title)
                    .font(.title3.weight(page.isPlain ? .semibold : .heavy))
                    .lineLimit(1)
                    .minimumScaleFactor(0.3)
                    .padding(.vertical, 5)
                    .accessibilityAddTraits(.isHeader)
            }
            .padding(.horizontal, 16)
            .padding(.vertical, 4)
            .onPaper(context, corner: 22)
            .frame(maxWidth: .infinity)
            barEnd(page.trailing, balancing: page.leading, alignment: .trailing)
        }
        .padding(4)
    }

    /// Where there is room, it is as wide as the other end, so that the title is in the middle.
    private func barEnd(
        _ buttons: [PawgramCore.Button], balancing others: [PawgramCore.Button], alignment: Alignment
    ) -> some View {
        ZStack(alignment: alignment) {
            if !page.isPlain && page.contentWidth >= 400 {
                barButtons(others).hidden().accessibilityHidden(true)
            }
            barButtons(buttons)
        }
    }

    private func barButtons(_ buttons: [PawgramCore.Button]) -> some View {
        HStack(spacing: 6) { ForEach(buttons, id: \.id) { ButtonView(button: $0, context: context) } }
    }
}

/// Scrolls what is too tall, and can centre what is not.
private struct Scroller<Content: View>: View {
    let isCentred: Bool
    @ViewBuilder let content: Content

    var body: some View {
        GeometryReader { room in
            ScrollView {
                content
                    .padding(.vertical, 8)
                    .frame(
                        maxWidth: .infinity, minHeight: room.size.height,
                        alignment: isCentred ? .center : .top)
            }
        }
    }
}

private struct DialogView: View {
    let dialog: Dialog
    let width: CGFloat
    let context: PageContext

    var body: some View {
        Scroller(isCentred: true) {
            VStack(spacing: 14) {
                FigureView(figure: dialog.figure, context: context)
                Text(verbatim: dialog.text).font(.headline).multilineTextAlignment(.center)
                ButtonRow(buttons: dialog.buttons, width: width - 40, context: context)
            }
            .padding(20)
            .frame(width: width)
            .card(context.paper, outline: context.isPlain ? .clear : context.ink, corner: 20)
            // Only a tap beside the card dismisses it.
            .onTapGesture {}
        }
        .contentShape(Rectangle())
        .onTapGesture { context.shell.send(.back) }
        .background { Color.black.opacity(0.5).ignoresSafeArea() }
        .accessibilityElement(children: .contain)
        .accessibilityAddTraits(.isModal)
    }
}
