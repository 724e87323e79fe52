package app.pawgram

import androidx.compose.runtime.MutableIntState
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.ui.graphics.ImageBitmap
import app.pawgram.core.Picture

/**
 * The bitmaps that the core has rasterised. Those used longest ago make room for new ones, unless they are [onStage]:
 * a page holds its own, but a stage asks for them all each time that it is drawn.
 */
class Pictures(
    private val background: Background,
    private val onStage: () -> Set<Picture>,
    private val rasterise: (Picture) -> ImageBitmap,
) {
    private val ready: MutableMap<Picture, ImageBitmap> = LinkedHashMap(64, 0.75f, true)

    /** Each with what stands in for it. */
    private val underWay: MutableMap<Picture, ImageBitmap?> = HashMap()
    private val failedOnThisScreen: MutableSet<Picture> = HashSet()

    /**
     * Read by all who wait for a picture. A state for each picture would be made while drawing, and Compose tells
     * nobody of a write to a state in the snapshot that made it.
     */
    private val news: MutableIntState = mutableIntStateOf(0)

    var bytes: Long = 0
        private set

    /** Null, or another size of it, until it is ready. Whatever reads it is then drawn again. */
    operator fun get(picture: Picture): ImageBitmap? = ready[picture] ?: waitFor(picture)

    /** Without asking for it to be drawn. */
    fun ifReady(picture: Picture): ImageBitmap? = ready[picture]

    fun noteNewScreen(): Unit = failedOnThisScreen.clear()

    private fun waitFor(picture: Picture): ImageBitmap? {
        // Reading it subscribes the caller.
        news.intValue
        if (picture !in underWay) {
            underWay[picture] = ready.entries.lastOrNull { it.key.id == picture.id }?.value
            background.run({ rasterise(picture) }) { finish(picture, it) }
        }
        return underWay[picture]
    }

    private fun finish(picture: Picture, image: ImageBitmap?) {
        underWay.remove(picture)
        if (image != null) {
            makeRoom(picture.bytes)
            ready[picture] = image
            bytes += picture.bytes
        }
        // A drawing fails while its page is away, and the page may be back. Once a screen, lest it go on for ever.
        if (image != null || failedOnThisScreen.add(picture)) news.intValue++
    }

    private fun makeRoom(wanted: Long) {
        if (bytes + wanted <= LIMIT_BYTES) return
        for (oldest in ready.keys - onStage()) {
            ready.remove(oldest)
            bytes -= oldest.bytes
            if (bytes + wanted <= LIMIT_BYTES) return
        }
    }

    companion object {
        /** What the memory budget leaves beside the core. Only a stage that needs more by itself goes over it. */
        const val LIMIT_BYTES: Long = 24L * 1024 * 1024
    }
}

val Picture.bytes: Long get() = 4L * width.toLong() * height.toLong()
