package app.pawgram

import android.graphics.Color
import androidx.core.graphics.createBitmap
import androidx.core.graphics.set
import app.pawgram.core.Bitmap
import java.nio.ByteBuffer
import android.graphics.Bitmap as AndroidBitmap

/** A device keeps red first, as the core does. Android's graphics built for a PC keep blue first. */
private val isBlueFirst: Boolean by lazy {
    val blue = createBitmap(1, 1).apply { this[0, 0] = Color.BLUE }
    val (first, _, third) = ByteBuffer.allocate(4).also(blue::copyPixelsToBuffer).array()
    first != 0.toByte() && third == 0.toByte()
}

internal fun Bitmap.toAndroid(): AndroidBitmap {
    if (isBlueFirst) {
        for (red in pixels.indices step 4) pixels[red] = pixels[red + 2].also { pixels[red + 2] = pixels[red] }
    }
    return createBitmap(width.toInt(), height.toInt()).apply {
        // Or it would be drawn at another size once the screen's density changes.
        density = AndroidBitmap.DENSITY_NONE
        copyPixelsFromBuffer(ByteBuffer.wrap(pixels))
    }
}
