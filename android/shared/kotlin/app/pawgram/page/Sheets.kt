package app.pawgram.page

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.dp
import app.pawgram.Shell
import app.pawgram.core.Item
import app.pawgram.core.Page

private val Item?.isOnSheet: Boolean
    get() = when (this) {
        null, is Item.Heading, is Item.Paragraph, is Item.Illustration, is Item.Showcase, is Item.Buttons -> false
        else -> true
    }

/** One item of a plain page, where neighbouring rows share a sheet. */
@Composable
internal fun PlainItemView(page: Page, index: Int, shell: Shell) {
    val (item, colors) = page.items[index] to MaterialTheme.colorScheme
    val tagged = Modifier.fillMaxWidth().testTag(item.id)
    when {
        item is Item.Heading -> Text(
            item.text,
            tagged.padding(16.dp, 20.dp, 16.dp, 8.dp).semantics { heading() },
            colors.primary,
            fontWeight = FontWeight.Bold,
            style = MaterialTheme.typography.titleMedium,
        )

        item is Item.Paragraph && item.id in page.news -> {
            val tint = if (item.id in page.goodNews) colors.primary.copy(alpha = 0.18f) else colors.secondaryContainer
            Text(item.text, tagged.padding(vertical = 6.dp).background(tint, RoundedCornerShape(12.dp)).padding(16.dp))
        }

        item is Item.Paragraph -> Text(item.text, tagged.padding(16.dp, 8.dp))

        item.isOnSheet -> {
            val (follows, goesOn) = listOf(index - 1, index + 1).map { page.items.getOrNull(it).isOnSheet }
            val (top, bottom) = listOf(follows, goesOn).map { if (it) 0.dp else 12.dp }
            val shape = RoundedCornerShape(top, top, bottom, bottom)
            Column(Modifier.fillMaxWidth().padding(bottom = bottom / 2).clip(shape).background(colors.surface)) {
                if (follows) Rule(Modifier.padding(start = 12.dp))
                ItemView(item, shell)
            }
        }

        else -> Column(Modifier.padding(vertical = 6.dp), horizontalAlignment = Alignment.CenterHorizontally) {
            ItemView(item, shell)
        }
    }
}

@Composable
internal fun Rule(modifier: Modifier = Modifier) {
    HorizontalDivider(modifier, color = MaterialTheme.colorScheme.outline.copy(alpha = 0.15f))
}
