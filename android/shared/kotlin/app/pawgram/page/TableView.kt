package app.pawgram.page

import androidx.compose.foundation.ScrollState
import androidx.compose.foundation.background
import androidx.compose.foundation.clickable
import androidx.compose.foundation.horizontalScroll
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.CollectionInfo
import androidx.compose.ui.semantics.CollectionItemInfo
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.collectionInfo
import androidx.compose.ui.semantics.collectionItemInfo
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.em
import app.pawgram.Shell
import app.pawgram.core.DataTable
import app.pawgram.core.Item

/** The rows share one sideways position, so they move as one beside their first cells. */
@Composable
internal fun TableView(item: Item.Table, shell: Shell) {
    val (table, across) = item.table to rememberScrollState()
    val size = CollectionInfo(table.rows.size, table.rows.first().size)
    LazyColumn(Modifier.height(table.height.dp).testTag(item.id).semantics { collectionInfo = size }) {
        stickyHeader { RowView(table, 0, across, shell) }
        items(table.rows.size - 1) { RowView(table, it + 1, across, shell) }
    }
}

@Composable
private fun RowView(table: DataTable, row: Int, across: ScrollState, shell: Shell) {
    Box(Modifier.background(MaterialTheme.colorScheme.surface), Alignment.BottomStart) {
        Row(Modifier.height(table.rowHeight.dp)) {
            CellView(table, row, 0, shell)
            Row(Modifier.horizontalScroll(across)) {
                for (column in 1 until table.rows[row].size) CellView(table, row, column, shell)
            }
        }
        Rule()
    }
}

@Composable
private fun CellView(table: DataTable, row: Int, column: Int, shell: Shell) {
    val cell = table.rows[row][column]
    val (width, side) = when (column) {
        0 -> table.firstColumnWidth to Alignment.Start
        else -> table.columnWidth to Alignment.CenterHorizontally
    }
    val fill = if (cell.isHighlighted) MaterialTheme.colorScheme.secondaryContainer else Color.Transparent
    val sized = Modifier.width(width.dp).fillMaxHeight().background(fill).testTag(cell.id)
    val touchable = if (cell.isButton) sized.clickable(role = Role.Button) { shell.activate(cell.id) } else sized
    Row(
        touchable.semantics(mergeDescendants = true) {
            contentDescription = cell.label
            collectionItemInfo = CollectionItemInfo(row, 1, column, 1)
        }.padding(horizontal = if (column == 0 || (row == 0 && width > 96)) 8.dp else 2.dp),
        Arrangement.spacedBy(if (column == 0) 8.dp else 2.dp, side),
        Alignment.CenterVertically,
    ) {
        cell.figure?.let { FigureView(it, shell) }
        if (cell.text.isNotEmpty()) {
            Text(
                cell.text,
                Modifier.clearAndSetSemantics {},
                autoSize = WholeWords(MaterialTheme.typography.bodyMedium.fontSize),
                fontWeight = if (row == 0) FontWeight.Bold else null,
                textAlign = if (column == 0) null else TextAlign.Center,
                lineHeight = 1.15.em,
                overflow = TextOverflow.Ellipsis,
                maxLines = 2,
            )
        }
    }
}
