package app.pawgram.page

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.RowScope
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.selection.selectable
import androidx.compose.foundation.selection.selectableGroup
import androidx.compose.foundation.selection.toggleable
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.LinearProgressIndicator
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.RadioButton
import androidx.compose.material3.Switch
import androidx.compose.material3.Text
import androidx.compose.material3.VerticalDivider
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.draw.scale
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.unit.LayoutDirection
import androidx.compose.ui.unit.dp
import app.pawgram.Shell
import app.pawgram.core.Figure
import app.pawgram.core.Item
import app.pawgram.core.Tile

internal val Item.id: String
    get() = when (this) {
        is Item.Heading -> id
        is Item.Paragraph -> id
        is Item.Illustration -> id
        is Item.Tiles -> id
        is Item.Showcase -> id
        is Item.Entry -> id
        is Item.Toggle -> id
        is Item.Field -> id
        is Item.Buttons -> id
        is Item.Progress -> id
        is Item.Choice -> id
        is Item.TextArea -> id
        is Item.Table -> id
    }

/** Under a picture this wide, in dp, a small caption looks lost. */
private const val LARGE_TILE = 76

@Composable
internal fun ItemView(item: Item, shell: Shell): Unit = when (item) {
    is Item.Heading -> Text(
        item.text,
        Modifier.padding(top = 6.dp).testTag(item.id).paper().padding(16.dp, 6.dp).semantics { heading() },
        style = MaterialTheme.typography.titleMedium,
    )

    is Item.Paragraph -> Text(item.text, Modifier.testTag(item.id).fillMaxWidth().paper().padding(16.dp))

    is Item.Illustration -> FigureView(
        item.figure,
        shell,
        Modifier.testTag(item.id).semantics { contentDescription = item.label },
    )

    is Item.Tiles -> TilesView(item, shell)

    is Item.Showcase -> ShowcaseView(item, shell)

    is Item.Entry -> EntryView(item, shell)

    is Item.Toggle -> ToggleView(item, shell)

    is Item.Field -> FieldView(item.id, item.label, item.text, item.keyboard, shell)

    is Item.Buttons -> ButtonRow(item.buttons, shell)

    is Item.Progress -> ProgressView(item)

    is Item.Choice -> ChoiceView(item, shell)

    is Item.TextArea -> FieldView(item.id, item.label, item.text, keyboard = null, shell)

    is Item.Table -> TableView(item, shell)
}

@Composable
private fun TilesView(item: Item.Tiles, shell: Shell) {
    Row(Modifier.paper().padding(6.dp)) {
        item.figure?.let {
            val centred = Modifier.align(Alignment.CenterVertically)
            FigureView(it, shell, centred)
            VerticalDivider(centred.height(it.height.dp * 0.8f).padding(horizontal = 2.dp))
        }
        Box(Modifier.weight(1f)) {
            val spare = item.columns.toInt() - item.tiles.size
            Row(Modifier.matchParentSize()) {
                item.tiles.forEach { TileGround(it, Modifier.weight(1f).padding(horizontal = 1.dp)) }
                repeat(spare) { Spacer(Modifier.weight(1f)) }
            }
            Row {
                item.tiles.forEach { TileView(it, captionStyle(it), shell, Modifier.weight(1f)) }
                repeat(spare) { Spacer(Modifier.weight(1f)) }
            }
        }
    }
}

@Composable
private fun captionStyle(tile: Tile): TextStyle =
    with(MaterialTheme.typography) { if (tile.figure.width >= LARGE_TILE) titleMedium else titleSmall }

@Composable
private fun ShowcaseView(item: Item.Showcase, shell: Shell) {
    val (gap, shape) = Arrangement.spacedBy(10.dp) to RoundedCornerShape(24.dp)
    val widths = item.tiles.map { Modifier.width(it.figure.width.dp + 12.dp) }
    Box {
        Row(Modifier.matchParentSize(), gap) {
            for ((tile, width) in item.tiles.zip(widths)) TileGround(tile, width.paper(shape))
        }
        Row(horizontalArrangement = gap) {
            for ((tile, width) in item.tiles.zip(widths)) {
                TileView(tile, MaterialTheme.typography.titleMedium, shell, width.clip(shape))
            }
        }
    }
}

@Composable
private fun Line(figure: Figure?, shell: Shell, modifier: Modifier, content: @Composable RowScope.() -> Unit) {
    Row(
        Modifier.fillMaxWidth().paper().then(
            modifier,
        ).heightIn(min = if (LocalIsPlain.current) 56.dp else 60.dp).padding(12.dp, 6.dp),
        Arrangement.spacedBy(10.dp),
        Alignment.CenterVertically,
    ) {
        figure?.let { FigureView(it, shell) }
        content()
    }
}

@Composable
private fun EntryView(item: Item.Entry, shell: Shell) {
    val tagged = Modifier.testTag(item.id).semantics(mergeDescendants = true) {}
    val touchable = if (item.isButton) tagged.clickable(role = Role.Button) { shell.activate(item.id) } else tagged
    Line(item.figure, shell, touchable) {
        // Buttons with words go below the text where there is no room beside it.
        FlowRow(
            Modifier.weight(1f),
            Arrangement.spacedBy(8.dp),
            Arrangement.spacedBy(4.dp),
            Alignment.CenterVertically,
        ) {
            Summary(
                item.title,
                item.detail,
                Modifier.weight(1f).widthIn(min = if (LocalIsPlain.current) 120.dp else 0.dp),
            )
            if (item.buttons.isNotEmpty()) {
                FlowRow(horizontalArrangement = Arrangement.spacedBy(8.dp)) {
                    item.buttons.forEach { ButtonView(it, shell) }
                }
            }
        }
        if (item.isButton) Chevron()
    }
}

@Composable
private fun Summary(title: String, detail: String?, modifier: Modifier) {
    Column(modifier) {
        Text(title, style = MaterialTheme.typography.titleMedium)
        detail?.let { Text(it, style = MaterialTheme.typography.bodyMedium) }
    }
}

@Composable
private fun Chevron() {
    val ink = MaterialTheme.colorScheme.outline.copy(alpha = 0.6f)
    val scale = LocalDensity.current.fontScale
    Canvas(Modifier.size(7.dp * scale, 14.dp * scale)) {
        val (from, to) = if (layoutDirection == LayoutDirection.Ltr) 0f to size.width else size.width to 0f
        for (y in listOf(0f, size.height)) {
            drawLine(ink, Offset(from, y), Offset(to, center.y), 2.dp.toPx() * scale, StrokeCap.Round)
        }
    }
}

@Composable
private fun ChoiceView(item: Item.Choice, shell: Shell) {
    val gap = Arrangement.spacedBy(if (LocalIsPlain.current) 0.dp else 8.dp)
    Column(Modifier.testTag(item.id).selectableGroup(), gap) {
        for (option in item.options) {
            val touchable = Modifier.testTag(option.id)
                .selectable(option.isSelected, role = Role.RadioButton) { shell.activate(option.id) }
            Line(option.figure, shell, touchable) {
                Summary(option.label, option.detail, Modifier.weight(1f))
                val scale = LocalDensity.current.fontScale
                RadioButton(option.isSelected, onClick = null, Modifier.size(24.dp * scale).scale(scale))
            }
        }
    }
}

@Composable
private fun ToggleView(item: Item.Toggle, shell: Shell) {
    val touchable = Modifier.testTag(item.id).toggleable(item.isOn, role = Role.Switch) { shell.activate(item.id) }
    Line(item.figure, shell, touchable) {
        Text(item.label, Modifier.weight(1f), style = MaterialTheme.typography.titleMedium)
        Switch(item.isOn, onCheckedChange = null)
    }
}

@Composable
private fun ProgressView(item: Item.Progress) {
    Column(Modifier.testTag(item.id).paper().padding(16.dp), Arrangement.spacedBy(12.dp)) {
        Text(item.label, style = MaterialTheme.typography.titleMedium)
        when (val fraction = item.fraction) {
            null -> LinearProgressIndicator(Modifier.fillMaxWidth())
            else -> LinearProgressIndicator({ fraction }, Modifier.fillMaxWidth())
        }
    }
}
