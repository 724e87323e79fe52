import Foundation
import PawgramCore
import PawgramShell
import SwiftUI
import UIKit

struct ItemView: View {
    let item: Item
    let width: CGFloat
    let context: PageContext

    var body: some View {
        content.frame(width: width)
    }

    @ViewBuilder private var content: some View {
        switch item {
        case .heading(_, let text): heading(text)
        case .paragraph(_, let text): paragraph(text)
        case .illustration(_, let figure, let label): illustration(figure, label: label)
        case .tiles(_, let figure, let tiles, let columns):
            row(of: tiles, after: figure, columns: Int(columns))
        case .showcase(_, let tiles): showcase(tiles)
        case .entry(_, let figure, let title, let detail, let isButton, let buttons):
            entry(summary(figure, title: title, detail: detail), isButton: isButton, buttons: buttons)
        case .toggle(_, let figure, let label, let isOn): toggle(figure, label: label, isOn: isOn)
        case .field(let id, let label, let text, let keyboard):
            FieldView(id: id, label: label, firstText: text, keyboard: keyboard, context: context)
        case .buttons(_, let buttons): ButtonRow(buttons: buttons, width: width, context: context)
        case .progress(_, let label, let fraction): progress(label, fraction: fraction)
        case .choice(_, let options): choice(options)
        case .textArea(let id, let label, let text):
            FieldView(id: id, label: label, firstText: text, keyboard: nil, context: context)
        case .table(_, let table): TableView(table: table, page: context).frame(height: CGFloat(table.height))
        }
    }

    private func heading(_ text: String) -> some View {
        Text(verbatim: text)
            .font(.headline)
            .accessibilityAddTraits(.isHeader)
            .padding(.horizontal, 16)
            .padding(.vertical, 6)
            .onPaper(context, corner: 16)
            .padding(.top, 6)
    }

    private func paragraph(_ text: String) -> some View {
        Text(verbatim: text).frame(maxWidth: .infinity, alignment: .leading).padding(16).onPaper(context)
    }

    private func illustration(_ figure: Figure, label: String) -> some View {
        FigureView(figure: figure, context: context)
            .accessibilityElement(children: .ignore)
            .accessibilityLabel(label)
            .accessibilityAddTraits(.isImage)
    }

    private func row(of tiles: [Tile], after figure: Figure?, columns: Int) -> some View {
        HStack(spacing: 0) {
            if let figure {
                FigureView(figure: figure, context: context)
                context.ink.opacity(0.4)
                    .frame(width: 1, height: CGFloat(figure.height) * 0.8)
                    .padding(.horizontal, 2)
            }
            ForEach(tiles, id: \.id) {
                // Under a large picture, a small caption looks lost.
                TileView(
                    tile: $0, font: $0.figure.width >= 76 ? .headline : .subheadline.weight(.bold),
                    context: context
                )
                .padding(.horizontal, 1)
            }
            ForEach(Array(0..<max(0, columns - tiles.count)), id: \.self) { _ in Color.clear.frame(height: 1)
            }
        }
        .fixedSize(horizontal: false, vertical: true)
        .padding(6)
        .onPaper(context)
    }

    private func showcase(_ tiles: [Tile]) -> some View {
        HStack(alignment: .top, spacing: 10) {
            ForEach(tiles, id: \.id) { tile in
                TileView(tile: tile, font: .headline, context: context)
                    .frame(width: CGFloat(tile.figure.width) + 12)
                    .frame(maxHeight: .infinity, alignment: .top)
                    .onPaper(context, corner: 24)
            }
        }
        .fixedSize(horizontal: false, vertical: true)
    }

    private func summary(_ figure: Figure?, title: String, detail: String?) -> some View {
        HStack(spacing: 10) {
            FigureView(figure: figure, context: context)
            VStack(alignment: .leading, spacing: 0) {
                Text(verbatim: title).font(.headline)
                if let detail { Text(verbatim: detail).font(.subheadline) }
            }
            .multilineTextAlignment(.leading)
        }
        .padding(.vertical, 6)
        .frame(maxWidth: .infinity, minHeight: 60, alignment: .leading)
    }

    /// Buttons with words go below the text on a phone.
    private func entry(_ summary: some View, isButton: Bool, buttons: [PawgramCore.Button]) -> some View {
        let areBelow = context.isPlain && width < 560 && !buttons.isEmpty
        return VStack(spacing: 0) {
            HStack(spacing: 10) {
                if isButton {
                    Tappable(id: item.id, context: context) {
                        HStack(spacing: 10) {
                            summary
                            Image(systemName: "chevron.forward").accessibilityHidden(true)
                        }
                    }
                } else {
                    summary.accessibilityElement(children: .combine)
                }
                ForEach(areBelow ? [] : buttons, id: \.id) {
                    ButtonView(button: $0, context: context).padding(.vertical, 6)
                }
            }
            if areBelow {
                ButtonRow(buttons: buttons, width: width - 24, context: context).padding(.vertical, 6)
            }
        }
        .padding(.horizontal, 12)
        .onPaper(context)
    }

    private func choice(_ options: [Alternative]) -> some View {
        VStack(spacing: 0) {
            ForEach(options, id: \.id) { option in
                Tappable(id: option.id, context: context) {
                    HStack(spacing: 10) {
                        summary(option.figure, title: option.label, detail: option.detail)
                        if option.isSelected { Image(systemName: "checkmark").accessibilityHidden(true) }
                    }
                }
                .accessibilityAddTraits(option.isSelected ? .isSelected : [])
            }
        }
        .padding(.horizontal, 12)
        .onPaper(context)
    }

    private func toggle(_ figure: Figure?, label: String, isOn: Bool) -> some View {
        let state = Binding.onMainThread(
            get: { isOn }, set: { if $0 != isOn { context.shell.activate(item.id) } })
        return Toggle(isOn: state) { summary(figure, title: label, detail: nil) }
            .padding(.horizontal, 12)
            .onPaper(context)
    }

    /// With no fraction it is a spinner.
    private func progress(_ label: String, fraction: Float?) -> some View {
        VStack(spacing: 12) {
            Text(verbatim: label).font(.headline).frame(maxWidth: .infinity, alignment: .leading)
            if let fraction { ProgressView(value: fraction) } else { ProgressView() }
        }
        .accessibilityElement(children: .combine)
        .padding(16)
        .onPaper(context)
    }
}

private struct FieldView: View {
    let id: String
    let label: String
    let firstText: String
    /// With none it has several lines.
    let keyboard: Keyboard?
    let context: PageContext
    @State private var edited: String?
    @FocusState private var isFocused: Bool

    var body: some View {
        VStack(alignment: .leading, spacing: 4) {
            Text(verbatim: label).font(.subheadline).accessibilityHidden(true)
            editor
                .focused($isFocused)
                .onAppear { if context.focusedField == id { isFocused = true } }
                .autocorrectionDisabled()
                .accessibilityLabel(label)
                .padding(12)
                .card(context.paper, outline: context.ink, corner: 8, line: 1)
        }
        .padding(12)
        .onPaper(context)
    }

    @ViewBuilder private var editor: some View {
        if keyboard == nil {
            TextEditor(text: binding).frame(height: 180)
        } else if keyboard == .secret {
            SecureField(text: binding, prompt: Text(verbatim: "")) { Text(verbatim: label) }
                .keyboardType(keyboardType)
                .onSubmit { context.shell.activate(id) }
        } else {
            TextField(text: binding, prompt: Text(verbatim: "")) { Text(verbatim: label) }
                .keyboardType(keyboardType)
                .textInputAutocapitalization(keyboard == .text ? .sentences : .never)
                .submitLabel(.done)
                .onSubmit { context.shell.activate(id) }
        }
    }

    private var text: String { edited ?? context.shell.draft(in: id) ?? firstText }

    private var binding: Binding<String> {
        .onMainThread(get: { text }, set: { edit($0) })
    }

    private var keyboardType: UIKeyboardType {
        switch keyboard {
        case .text, nil: .default
        case .digits, .secret: .asciiCapableNumberPad
        case .address: .URL
        }
    }

    /// SwiftUI also sets the text when the field only gains or loses the keyboard.
    private func edit(_ newText: String) {
        guard newText != text else { return }
        edited = newText
        context.shell.type(newText, into: id)
    }
}
