package app.pawgram.stage

import androidx.compose.foundation.Canvas
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Canvas
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.text.TextLayoutResult
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.drawText
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.text.style.TextDirection
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.sp
import app.pawgram.Shell
import app.pawgram.core.Look

/** The sprites are read while drawing, so a frame costs no composition and no layout. */
@Composable
internal fun Sprites(shell: Shell, modifier: Modifier) {
    val measurer = rememberTextMeasurer(cacheSize = 256)
    Canvas(modifier.graphicsLayer()) {
        // Straight on the canvas, since each helper of a draw scope costs several more native calls.
        val canvas = drawContext.canvas
        for (sprite in shell.sprites) {
            val box = Size(sprite.width * density, sprite.height * density)
            canvas.save()
            canvas.moveToCorner(Offset(sprite.x, sprite.y) * density, sprite.degrees, box)
            when (val look = sprite.look) {
                is Look.Image -> shell.bitmapOf(sprite, look.picture)?.let {
                    canvas.scale(box.width / it.width, box.height / it.height)
                    drawImage(it, alpha = sprite.opacity)
                }

                is Look.Plate -> drawPlate(look, box, sprite.opacity)

                is Look.Label -> drawLabel(look, box, sprite.opacity, measurer)
            }
            canvas.restore()
        }
    }
}

private fun Canvas.moveToCorner(centre: Offset, degrees: Float, box: Size) {
    if (degrees == 0f) return translate(centre.x - box.width / 2, centre.y - box.height / 2)
    translate(centre.x, centre.y)
    rotate(degrees)
    translate(-box.width / 2, -box.height / 2)
}

private fun DrawScope.drawPlate(plate: Look.Plate, box: Size, opacity: Float) {
    val corner = CornerRadius(minOf(plate.corner * density, box.minDimension / 2))
    drawRoundRect(Color(plate.color.toInt()), size = box, cornerRadius = corner, alpha = opacity)
}

private fun DrawScope.drawLabel(label: Look.Label, box: Size, opacity: Float, measurer: TextMeasurer) {
    val width = box.width.toInt()
    fun measure(size: Float): TextLayoutResult = measurer.measure(
        label.text,
        TextStyle(
            fontSize = size.sp,
            fontWeight = FontWeight.Bold,
            textAlign = TextAlign.Center,
            textDirection = TextDirection.Content,
        ),
        constraints = Constraints.fixedWidth(width),
        // The core has already applied the font scale.
        density = Density(density, fontScale = 1f),
    )

    val text = generateSequence(label.size) { it * SHRINK }.takeWhile { it >= SMALLEST_TEXT }.map(::measure)
        .firstOrNull { it.size.height <= box.height && it.multiParagraph.minIntrinsicWidth <= width } ?: return
    drawText(text, Color(label.color.toInt()), Offset(0f, (box.height - text.size.height) / 2), opacity)
}

private const val SHRINK: Float = 0.9f
private const val SMALLEST_TEXT: Float = 5f
