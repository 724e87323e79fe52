package app.pawgram.page

import androidx.compose.foundation.text.TextAutoSize
import androidx.compose.foundation.text.modifiers.TextAutoSizeLayoutScope
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.TextUnit

/** Shrinks text until it fits its lines with no word broken. */
internal data class WholeWords(private val largest: TextUnit) : TextAutoSize {
    override fun TextAutoSizeLayoutScope.getFontSize(constraints: Constraints, text: AnnotatedString): TextUnit {
        val sizes = generateSequence(largest) { it * 0.9f }.take(10).toList()
        return sizes.firstOrNull { size ->
            val layout = performLayout(constraints, text, size)
            val isCut = layout.multiParagraph.didExceedMaxLines || layout.isLineEllipsized(layout.lineCount - 1)
            !isCut && layout.multiParagraph.minIntrinsicWidth <= constraints.maxWidth
        } ?: sizes.last()
    }
}
