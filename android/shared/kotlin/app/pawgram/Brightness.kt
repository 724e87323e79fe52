package app.pawgram

import app.pawgram.core.Delivery

/** From `0xAARRGGBB` colours. Green stands for brightness, and what is see-through lies on white. */
fun photoOf(width: Int, height: Int, colors: IntArray): Delivery {
    val brightness = ByteArray(colors.size) { if (colors[it] ushr 24 < 128) -1 else (colors[it] shr 8).toByte() }
    return Delivery.Photo(width.toUInt(), height.toUInt(), brightness)
}
