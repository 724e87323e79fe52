package app.pawgram

import app.pawgram.core.Errand
import app.pawgram.core.Event
import app.pawgram.core.Insets
import app.pawgram.core.Item
import app.pawgram.core.Look
import app.pawgram.core.Pawgram
import app.pawgram.core.Picture
import app.pawgram.core.Screen
import app.pawgram.core.Touch
import app.pawgram.core.TouchPhase
import app.pawgram.core.Window
import java.io.File
import java.util.concurrent.LinkedBlockingQueue

/** The real [Shell] on a 2560x1600 tablet with no window. The calling thread is its main thread. */
internal class Rig(folder: File, seed: ULong = 1u) : AutoCloseable {
    private val mainThread = LinkedBlockingQueue<Runnable>()
    private val platform = object : Platform by DesktopPlatform({}) {
        override fun onMainThread(task: Runnable) {
            mainThread += task
        }

        override fun play(sound: UInt, wav: () -> ByteArray): Unit = Unit

        override fun run(errand: Errand): Unit = Unit
    }
    private var millis = 0L

    val shell: Shell = Shell(Pawgram(folder.path, seed), platform)

    init {
        shell.configure(Window(1280f, 800f, Insets(0f, 0f, 0f, 0f), 2f, 1f, false, false, "en"))
    }

    fun takeUpResults(): Unit = generateSequence(mainThread::poll).forEach(Runnable::run)

    fun finishWork() {
        while (shell.isWorking) mainThread.take().run()
    }

    /** Those of the stage, or else a page's large ones. */
    fun picturesInView(): Set<Picture> {
        val page = (shell.screen as? Screen.ShowPage)?.page
        val tiles = page?.items.orEmpty().filterIsInstance<Item.Showcase>().flatMap { it.tiles }
        val onStage = shell.sprites.mapNotNull { (it.look as? Look.Image)?.picture }
        return (onStage + tiles.map { it.figure.picture } + listOfNotNull(page?.backdrop)).toSet()
    }

    /** Asks for the pictures, as drawing would, and waits for them. */
    fun rasterise() {
        picturesInView().forEach { shell.pictures[it] }
        finishWork()
    }

    fun frame() {
        millis += 16
        shell.frame(millis)
    }

    fun settle() {
        do {
            finishWork()
            frame()
        } while (shell.wantsFrames || shell.isWorking)
    }

    fun activate(ids: String): Unit = ids.split(' ').forEach {
        settle()
        val (offered, before) = ids() to shell.sprites
        shell.activate(it)
        // On a full stage the cards of those who wait have no nodes.
        check(it in offered || shell.sprites != before) { "no $it among $offered" }
    }

    fun ids(): List<String> = when (val screen = checkNotNull(shell.screen)) {
        is Screen.ShowStage -> screen.stage.nodes.flatMap { node -> node.actions.map { it.id } + node.id }

        is Screen.ShowPage -> with(screen.page) {
            (leading + trailing + footer + dialog?.buttons.orEmpty()).map { it.id } + items.flatMap(::idsOf)
        }
    }

    private fun idsOf(item: Item): List<String> = when (item) {
        is Item.Tiles -> item.tiles.map { it.id }
        is Item.Showcase -> item.tiles.map { it.id }
        is Item.Buttons -> item.buttons.map { it.id }
        is Item.Entry -> item.buttons.map { it.id } + item.id
        is Item.Toggle -> listOf(item.id)
        else -> emptyList()
    }

    fun isOn(id: String): Boolean = (shell.screen as Screen.ShowStage).stage.nodes.any { it.id == id && it.isEnabled }

    fun centre(id: String): Pair<Float, Float> {
        val node = (shell.screen as Screen.ShowStage).stage.nodes.single { it.id == id }
        return node.left + node.width / 2 to node.top + node.height / 2
    }

    fun touch(phase: TouchPhase, at: Pair<Float, Float>): Unit =
        shell.touch(Touch(0u, phase, at.first, at.second, millis.toULong()))

    fun passGate() {
        val items = (shell.screen as Screen.ShowPage).page.items
        val numbers = Regex("[0-9]+").findAll(items.filterIsInstance<Item.Heading>().single().text)
        val product = numbers.fold(1) { product, number -> product * number.value.toInt() }
        shell.send(Event.Typed(items.filterIsInstance<Item.Field>().single().id, "$product"))
        activate("enter")
    }

    override fun close(): Unit = shell.close()
}
