import CoreGraphics
import Foundation
import PawgramCore
import PawgramShell
import SwiftUI
import UIKit

/// In UIKit, since SwiftUI can neither hold a row and a column in place nor tell VoiceOver of a table.
struct TableView: UIViewRepresentable {
    let table: DataTable
    let page: PageContext

    func makeUIView(context: UIViewRepresentableContext<TableView>) -> TableScroller {
        TableScroller(frame: .zero)
    }

    func updateUIView(_ view: TableScroller, context: UIViewRepresentableContext<TableView>) {
        view.show(table, context: page)
    }
}

final class TableScroller: UIScrollView {
    private var table: DataTable?
    private var palette: Palette?
    private var cells: [[CellView]] = []
    private var isMirrored = false
    private var isAtStart = true

    func show(_ table: DataTable, context: PageContext) {
        guard table != self.table || context.palette != palette || context.isRightToLeft != isMirrored else {
            return
        }
        palette = context.palette
        (self.table, isMirrored) = (table, context.isRightToLeft)
        for cell in cells.joined() { cell.removeFromSuperview() }
        cells = table.rows.enumerated().map { row, cells in
            cells.enumerated().map { CellView($1, row: row, column: $0, context: context) }
        }
        // Backwards, so that the headings lie over the cells that pass them.
        for cell in cells.joined().reversed() { addSubview(cell) }
        accessibilityElements = Array(cells.joined())
        accessibilityContainerType = .dataTable
        setNeedsLayout()
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        guard let table, bounds.width > 0 else { return }
        let (width, height) = (max(CGFloat(table.width), bounds.width), CGFloat(table.rowHeight))
        contentSize = CGSize(width: width, height: height * CGFloat(cells.count))
        if isAtStart && isMirrored { contentOffset = CGPoint(x: width - bounds.width, y: 0) }
        isAtStart = false
        let scrolled = (x: Double(isMirrored ? width - bounds.maxX : bounds.minX), y: Double(bounds.minY))
        for cell in cells.joined() {
            let place = table.place(row: cell.row, column: cell.column, scrolledBy: scrolled)
            let own = CGFloat(cell.column == 0 ? table.firstColumnWidth : table.columnWidth)
            let x = isMirrored ? width - CGFloat(place.x) - own : CGFloat(place.x)
            cell.frame = CGRect(x: x, y: CGFloat(place.y), width: own, height: height)
        }
    }
}

extension TableScroller: UIAccessibilityContainerDataTable {
    func accessibilityRowCount() -> Int { cells.count }
    func accessibilityColumnCount() -> Int { cells.first?.count ?? 0 }

    func accessibilityHeaderElements(forRow row: Int) -> [any UIAccessibilityContainerDataTableCell]? {
        accessibilityDataTableCellElement(forRow: row, column: 0).map { [$0] }
    }

    func accessibilityHeaderElements(forColumn column: Int) -> [any UIAccessibilityContainerDataTableCell]? {
        accessibilityDataTableCellElement(forRow: 0, column: column).map { [$0] }
    }

    func accessibilityDataTableCellElement(forRow row: Int, column: Int) -> (
        any UIAccessibilityContainerDataTableCell
    )? {
        cells.indices.contains(row) && cells[row].indices.contains(column) ? cells[row][column] : nil
    }
}

private final class CellView: UIView, UIAccessibilityContainerDataTableCell {
    let row: Int
    let column: Int
    private let cell: DataCell
    private let context: PageContext
    private let picture = UIImageView(frame: .zero)
    private let words = UILabel(frame: .zero)

    init(_ cell: DataCell, row: Int, column: Int, context: PageContext) {
        (self.cell, self.row, self.column, self.context) = (cell, row, column, context)
        super.init(frame: .zero)
        backgroundColor = .of(cell.isHighlighted ? context.palette.highlight : context.palette.paper)
        words.text = cell.text
        words.textColor = .of(context.palette.ink)
        words.font = .preferredFont(forTextStyle: row == 0 ? .headline : .subheadline)
        words.numberOfLines = 2
        if column > 0 { words.textAlignment = .center }
        addSubview(picture)
        addSubview(words)
        if let figure = cell.figure {
            context.pictures.fetch(figure.picture) { [picture] in picture.image = $0 }
        }
        isAccessibilityElement = true
        accessibilityLabel = cell.label
        if cell.isButton {
            accessibilityTraits = .button
            addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(tap)))
        }
    }

    required init?(coder: NSCoder) { nil }

    func accessibilityRowRange() -> NSRange { NSRange(location: row, length: 1) }
    func accessibilityColumnRange() -> NSRange { NSRange(location: column, length: 1) }

    override func layoutSubviews() {
        super.layoutSubviews()
        let isRoomy = column == 0 || (row == 0 && bounds.width > 96)
        let (side, gap) = (CGFloat(cell.figure?.width ?? 0), CGFloat(isRoomy ? 8 : 2))
        let room = CGSize(width: bounds.width - side - 3 * gap, height: bounds.height)
        let text = min(words.sizeThatFits(room).width, room.width)
        let start = column == 0 ? gap : (bounds.width - side - gap - text) / 2
        func frame(at x: CGFloat, width: CGFloat, height: CGFloat) -> CGRect {
            let left = context.isRightToLeft ? bounds.width - x - width : x
            return CGRect(x: left, y: (bounds.height - height) / 2, width: width, height: height)
        }
        picture.frame = frame(at: start, width: side, height: CGFloat(cell.figure?.height ?? 0))
        words.frame = frame(at: start + side + gap, width: text, height: bounds.height)
    }

    @objc private func tap() { context.shell.activate(cell.id) }
}
