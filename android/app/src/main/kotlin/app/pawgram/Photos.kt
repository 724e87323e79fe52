package app.pawgram

import android.content.Context
import android.graphics.Bitmap
import android.graphics.BitmapFactory
import android.net.Uri
import androidx.core.graphics.scale
import app.pawgram.core.Delivery

/** Decodes a photo no larger than it need be, since a camera's own would not fit in memory. */
internal fun Context.readPhoto(address: Uri, longestSide: Int): Delivery {
    fun decode(options: BitmapFactory.Options): Bitmap? =
        contentResolver.openInputStream(address).use { BitmapFactory.decodeStream(it, null, options) }

    val bounds = BitmapFactory.Options().apply { inJustDecodeBounds = true }.also(::decode)
    val sampling = BitmapFactory.Options().apply {
        inSampleSize = maxOf(bounds.outWidth, bounds.outHeight) / longestSide
    }
    val decoded = decode(sampling) ?: return Delivery.Failed
    val scale = minOf(1f, longestSide.toFloat() / maxOf(decoded.width, decoded.height))
    val (width, height) = listOf(decoded.width, decoded.height).map { maxOf(1, (it * scale).toInt()) }
    val colors = IntArray(width * height).also {
        decoded.scale(width, height).getPixels(it, 0, width, 0, 0, width, height)
    }
    return photoOf(width, height, colors)
}
