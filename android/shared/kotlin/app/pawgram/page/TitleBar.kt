package app.pawgram.page

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextDirection
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.dp
import app.pawgram.Shell
import app.pawgram.core.Button
import app.pawgram.core.Page

/** A child's page has its title in the middle of the window, as far as the buttons allow. */
@Composable
internal fun TitleBar(page: Page, shell: Shell) {
    val parts = @Composable {
        BarButtons(page.leading, shell)
        Title(page, shell)
        BarButtons(page.trailing, shell)
    }
    Layout(parts, Modifier.padding(4.dp)) { (first, middle, last), bar ->
        val (width, gap) = bar.maxWidth to 6.dp.roundToPx()
        val (leading, trailing) = listOf(first, last).map { it.measure(Constraints(maxWidth = width)) }
        val (start, end) = leading.width + gap to width - trailing.width - gap
        val title = middle.measure(Constraints(maxWidth = (end - start).coerceAtLeast(0)))
        val centred = ((width - title.width) / 2).coerceAtMost(end - title.width).coerceAtLeast(start)
        val height = maxOf(leading.height, title.height, trailing.height)
        layout(width, height) {
            val places = listOf(0, if (page.isPlain) start else centred, width - trailing.width)
            for ((part, x) in listOf(leading, title, trailing).zip(places)) {
                part.placeRelative(x, (height - part.height) / 2)
            }
        }
    }
}

@Composable
private fun BarButtons(buttons: List<Button>, shell: Shell) {
    Row(Modifier, Arrangement.spacedBy(6.dp), Alignment.CenterVertically) { buttons.forEach { ButtonView(it, shell) } }
}

@Composable
private fun Title(page: Page, shell: Shell) {
    Row(
        Modifier.paper(CircleShape).padding(if (page.isPlain) 4.dp else 16.dp, 4.dp),
        Arrangement.spacedBy(8.dp),
        Alignment.CenterVertically,
    ) {
        page.emblem?.let { FigureView(it, shell) }
        Text(
            page.title,
            Modifier.padding(vertical = 5.dp).semantics { heading() },
            autoSize = WholeWords(MaterialTheme.typography.titleLarge.fontSize),
            overflow = TextOverflow.Ellipsis,
            maxLines = 1,
            // A pack's title may be in another script than the page.
            style = MaterialTheme.typography.titleLarge.copy(textDirection = TextDirection.Content),
        )
    }
}
