package app.pawgram

import app.pawgram.core.Delivery
import app.pawgram.core.Errand
import app.pawgram.core.largestFile
import java.awt.FileDialog
import java.awt.Frame
import java.awt.Toolkit
import java.awt.datatransfer.StringSelection
import java.io.File
import javax.imageio.ImageIO

/** With no share sheet, printer or camera, a file or a page is saved, text is copied, and a photo is a file. */
internal class DesktopErrands(private val platform: Platform, private val deliver: (Delivery) -> Unit) {
    private val background = Background(platform, threads = 1)
    private val downloads = Downloads(platform, deliver)

    fun run(errand: Errand): Unit = when (errand) {
        is Errand.Download -> downloads.start(errand)

        is Errand.CancelDownload -> downloads.cancel(errand.request)

        is Errand.SaveFile -> save(errand.name, errand.bytes)

        is Errand.ShareFile -> save(errand.name, errand.bytes)

        Errand.CloseSheets -> Unit

        is Errand.Print -> save("${errand.name}.html", errand.html.toByteArray())

        is Errand.ShareText -> Toolkit.getDefaultToolkit().systemClipboard.setContents(
            StringSelection(errand.text),
            null,
        )

        is Errand.PickPhoto -> choose(saveAs = null) { readPhoto(it, errand.longestSide.toInt()) }

        Errand.PickFile -> choose(saveAs = null) { file ->
            Delivery.File(file.inputStream().use { it.readAtMost(largestFile() + 1u) })
        }
    }

    private fun save(name: String, bytes: ByteArray): Unit = choose(name) { file ->
        file.writeBytes(bytes)
        Delivery.Saved
    }

    /** Later, since the dialog blocks and the update that asked for it is still being applied. */
    private fun choose(saveAs: String?, use: (File) -> Delivery): Unit = platform.onMainThread {
        // The system's own dialog, which unlike Swing's asks before it replaces a file.
        val dialog = FileDialog(null as Frame?, "", if (saveAs == null) FileDialog.LOAD else FileDialog.SAVE)
        // With no folder GTK opens on recent files, and then reports a chosen one as cancelled.
        dialog.directory = System.getProperty("user.home")
        dialog.file = saveAs
        dialog.isVisible = true
        val file = dialog.file?.let { File(dialog.directory, it) }
        dialog.dispose()
        background.run({ file?.let(use) ?: Delivery.Cancelled }) { deliver(it ?: Delivery.Failed) }
    }

    private fun readPhoto(file: File, longestSide: Int): Delivery {
        val image = ImageIO.read(file) ?: return Delivery.Failed
        val stride = (maxOf(image.width, image.height) + longestSide - 1) / longestSide
        val (width, height) = image.width / stride to image.height / stride
        val colors = IntArray(width * height) { image.getRGB(it % width * stride, it / width * stride) }
        return photoOf(width, height, colors)
    }
}
