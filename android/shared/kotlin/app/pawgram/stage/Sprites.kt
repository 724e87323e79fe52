package app.pawgram.stage

import androidx.compose.foundation.Canvas
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.scale
import androidx.compose.ui.graphics.drawscope.withTransform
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
        for (sprite in shell.sprites) {
            val box = Size(sprite.width * density, sprite.height * density)
            val centre = Offset(sprite.x, sprite.y) * density
            withTransform({
                translate(centre.x, centre.y)
                rotate(sprite.degrees, Offset.Zero)
                translate(-box.width / 2, -box.height / 2)
            }) {
                when (val look = sprite.look) {
                    is Look.Image -> shell.bitmapOf(sprite, look.picture)?.let {
                        drawStretched(it, box, sprite.opacity)
                    }

                    is Look.Plate -> drawPlate(look, box, sprite.opacity)

                    is Look.Label -> drawLabel(look, box, sprite.opacity, measurer)
                }
            }
        }
    }
}

private fun DrawScope.drawStretched(image: ImageBitmap, box: Size, opacity: Float) {
    scale(box.width / image.width, box.height / image.height, Offset.Zero) { drawImage(image, alpha = opacity) }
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
