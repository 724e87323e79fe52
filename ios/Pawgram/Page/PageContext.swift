import Foundation
import PawgramCore
import PawgramShell
import SwiftUI
import UIKit

/// What every part of a page needs.
@MainActor
struct PageContext {
    let shell: Shell
    let pictures: Pictures
    let palette: Palette
    /// The headline font at the user's text size, for measuring buttons.
    let buttonFont: UIFont
    let isPlain: Bool
    let isRightToLeft: Bool
    let focusedField: String?

    var ink: Color { Color(uiColor: .of(palette.ink)) }
    var paper: Color { Color(uiColor: .of(palette.paper)) }
    var ground: Color { Color(uiColor: .of(palette.ground)) }
    var accent: Color { Color(uiColor: .of(palette.accent)) }
    var danger: Color { Color(uiColor: .of(palette.danger)) }
    var highlight: Color { Color(uiColor: .of(palette.highlight)) }
}

extension View {
    @MainActor
    func card(_ fill: Color, outline: Color, corner: CGFloat, line: CGFloat = 1.5) -> some View {
        let shape = RoundedRectangle(cornerRadius: corner)
        return background(fill, in: shape).overlay { shape.strokeBorder(outline, lineWidth: line) }
    }

    /// A child's page has all its text on paper; a plain page has sheets instead.
    @MainActor
    func onPaper(_ context: PageContext, corner: CGFloat = 20) -> some View {
        card(
            context.isPlain ? .clear : context.paper, outline: context.isPlain ? .clear : context.ink,
            corner: corner)
    }
}

extension Binding where Value: Sendable {
    /// Handing `Binding` a closure of the main actor's crashes some versions of the compiler.
    static func onMainThread(get: @escaping @MainActor () -> Value, set: @escaping @MainActor (Value) -> Void)
        -> Self
    {
        Binding(
            get: { MainActor.assumeIsolated { get() } },
            set: { value in MainActor.assumeIsolated { set(value) } })
    }
}
