package app.pawgram.page

import androidx.compose.foundation.Image
import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.selection.selectable
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.ButtonDefaults
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.draw.clip
import androidx.compose.ui.layout.ContentScale
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.em
import app.pawgram.Shell
import app.pawgram.core.Button
import app.pawgram.core.Figure
import app.pawgram.core.Tile
import androidx.compose.material3.Button as MaterialButton

private val controlShape = RoundedCornerShape(15.dp)

@Composable
internal fun FigureView(figure: Figure, shell: Shell, modifier: Modifier = Modifier) {
    Box(modifier.size(figure.width.dp, figure.height.dp)) {
        shell.pictures[figure.picture]?.let {
            Image(it, contentDescription = null, Modifier.fillMaxSize(), contentScale = ContentScale.FillBounds)
        }
    }
}

@Composable
internal fun ButtonView(button: Button, shell: Shell, modifier: Modifier = Modifier) {
    val tagged = modifier.testTag(button.id)
    if (button.figure != null) {
        val touchable = tagged.clip(controlShape).alpha(if (button.isEnabled) 1f else 0.35f)
            .clickable(button.isEnabled, role = Role.Button) { shell.activate(button.id) }
            .semantics { contentDescription = button.label }
        val content = @Composable {
            FigureView(button.figure, shell)
            button.caption?.let {
                Text(
                    it,
                    Modifier.clearAndSetSemantics {}.widthIn(max = 150.dp * LocalDensity.current.fontScale)
                        .then(if (button.isCaptionBeside) Modifier else Modifier.paper()).padding(10.dp, 2.dp),
                    textAlign = TextAlign.Center,
                    style = MaterialTheme.typography.labelLarge,
                )
            }
        }
        if (button.isCaptionBeside) {
            // On one sheet, or the words could belong to the next picture.
            Row(touchable.paper(CircleShape).padding(end = 12.dp), verticalAlignment = Alignment.CenterVertically) {
                content()
            }
        } else {
            Column(touchable, horizontalAlignment = Alignment.CenterHorizontally) { content() }
        }
    } else {
        val colors = when {
            button.isDestructive -> ButtonDefaults.buttonColors(MaterialTheme.colorScheme.error)
            button.isPrimary -> ButtonDefaults.buttonColors()
            LocalIsPlain.current -> with(MaterialTheme.colorScheme) { ButtonDefaults.buttonColors(surface, primary) }
            else -> ButtonDefaults.filledTonalButtonColors()
        }
        MaterialButton(
            onClick = { shell.activate(button.id) },
            modifier = tagged.heightIn(min = 48.dp).semantics { contentDescription = button.label },
            enabled = button.isEnabled,
            colors = colors.copy(
                disabledContainerColor = MaterialTheme.colorScheme.surface,
                disabledContentColor = MaterialTheme.colorScheme.onSurface.copy(alpha = 0.75f),
            ),
            border = ButtonDefaults.outlinedButtonBorder().copy(width = if (LocalIsPlain.current) 1.dp else 1.5.dp),
        ) {
            Text(
                button.caption ?: button.label,
                Modifier.clearAndSetSemantics {},
                textAlign = TextAlign.Center,
                style = MaterialTheme.typography.titleMedium,
            )
        }
    }
}

@Composable
internal fun ButtonRow(buttons: List<Button>, shell: Shell, modifier: Modifier = Modifier) {
    FlowRow(
        modifier,
        Arrangement.spacedBy(20.dp, Alignment.CenterHorizontally),
        Arrangement.spacedBy(8.dp),
        if (buttons.all { it.figure != null }) Alignment.Top else Alignment.CenterVertically,
    ) {
        // Captions wrap before their pictures do.
        val shrinking = Modifier.weight(1f, fill = false)
        buttons.forEach { ButtonView(it, shell, if (it.figure == null) Modifier else shrinking) }
    }
}

/**
 * A selected tile has an outline as well as a colour. They lie behind it, as high as its line, since an intrinsic
 * height would be that of captions before they shrink.
 */
@Composable
internal fun TileGround(tile: Tile, modifier: Modifier) {
    val colors = MaterialTheme.colorScheme
    val lit = Modifier.background(colors.secondaryContainer, controlShape).border(2.5.dp, colors.outline, controlShape)
    Spacer(modifier.fillMaxHeight().then(if (tile.isSelected == true) lit else Modifier))
}

@Composable
internal fun TileView(tile: Tile, captionStyle: TextStyle, shell: Shell, modifier: Modifier) {
    val shaped = modifier.testTag(tile.id).heightIn(min = 48.dp).clip(controlShape)
    val activate = { shell.activate(tile.id) }
    val touchable = when (val isSelected = tile.isSelected) {
        null -> shaped.clickable(role = Role.Button, onClick = activate)
        else -> shaped.selectable(isSelected, role = Role.Button, onClick = activate)
    }
    Column(
        touchable.semantics { contentDescription = tile.label }.padding(6.dp),
        Arrangement.Top,
        Alignment.CenterHorizontally,
    ) {
        FigureView(tile.figure, shell)
        tile.caption?.let { caption ->
            Text(
                caption,
                Modifier.clearAndSetSemantics {},
                autoSize = WholeWords(captionStyle.fontSize),
                textAlign = TextAlign.Center,
                lineHeight = 1.2.em,
                overflow = TextOverflow.Ellipsis,
                maxLines = 4,
                style = captionStyle,
            )
        }
    }
}
