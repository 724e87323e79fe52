import Foundation
import PawgramCore
import PawgramShell
import SwiftUI

/// One item of a plain page, where neighbouring rows share a sheet.
struct PlainItemView: View {
    let page: Page
    let index: Int
    let width: CGFloat
    let context: PageContext

    var body: some View {
        content.frame(width: width)
    }

    private var item: Item { page.items[index] }

    @ViewBuilder private var content: some View {
        switch item {
        case .heading(_, let text):
            line(text).font(.headline).foregroundStyle(context.accent).accessibilityAddTraits(.isHeader)
                .padding(.top, 12)
        case .paragraph(let id, let text) where page.news.contains(id):
            let tint = page.goodNews.contains(id) ? context.accent.opacity(0.18) : context.highlight
            line(text).padding(.vertical, 8).card(tint, outline: .clear, corner: 12)
                .padding(.vertical, 6)
        case .paragraph(_, let text): line(text)
        default:
            if item.isOnSheet { sheet } else { ordinary.padding(.vertical, 6) }
        }
    }

    private var ordinary: some View {
        ItemView(item: item, width: width, context: context)
    }

    private func line(_ text: String) -> some View {
        Text(verbatim: text).frame(maxWidth: .infinity, alignment: .leading).padding(.horizontal, 16)
            .padding(.vertical, 8)
    }

    private var sheet: some View {
        let follows = index > 0 && page.items[index - 1].isOnSheet
        let goesOn = index + 1 < page.items.count && page.items[index + 1].isOnSheet
        return VStack(spacing: 0) {
            if follows { context.ink.opacity(0.15).frame(height: 1) }
            ordinary
        }
        .background {
            // Square where it meets a neighbour.
            VStack(spacing: 0) {
                follows ? context.paper : Color.clear
                goesOn ? context.paper : Color.clear
            }
            .background(context.paper, in: RoundedRectangle(cornerRadius: 12))
        }
    }
}
