package app.pawgram

import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.lerp
import androidx.compose.ui.input.pointer.PointerEventType
import androidx.compose.ui.unit.IntSize
import app.pawgram.core.Screen
import org.jetbrains.skia.Paint
import java.io.File
import java.util.Locale
import kotlin.system.exitProcess

private const val DENSITY: Float = 0.75f

/** Of the app's 60 frames in a second, the film has 15. */
private const val FRAMES_PER_PICTURE: Int = 4

/** Plays with a finger that can be seen, and saves what the shell draws as numbered pictures. */
private class Film(private val rig: Rig, private val glass: Glass, private val folder: File) {
    private val fingertip = Paint().apply { color = 0x66_20_20_40 }
    private var pictures = folder.list().orEmpty().count { it.endsWith(".png") }

    /** Goes on unseen. */
    fun cut(ids: String) {
        for (id in ids.split(' ')) {
            rig.shell.activate(id)
            glass.settle(rig)
        }
    }

    fun roll(count: Int, finger: Offset? = null): Unit = repeat(count) {
        rig.finishWork()
        repeat(FRAMES_PER_PICTURE - 1) { glass.draw() }
        glass.draw(filling = Timings())
        finger?.let { glass.surface.canvas.drawCircle(it.x * DENSITY, it.y * DENSITY, 16f, fingertip) }
        val png = glass.surface.makeImageSnapshot().use { checkNotNull(it.encodeToData()).bytes }
        folder.resolve("%04d.png".format(Locale.ROOT, pictures++)).writeBytes(png)
    }

    fun drag(from: String, to: String) {
        val (start, end) = place(from) to place(to)
        glass.finger(PointerEventType.Press, start)
        for (step in 0..5) {
            val at = lerp(start, end, step / 5f)
            glass.finger(PointerEventType.Move, at)
            roll(1, at)
        }
        glass.finger(PointerEventType.Release, end)
        roll(3)
    }

    fun tap(ids: String): Unit = ids.split(' ').map(::place).forEach { at ->
        glass.finger(PointerEventType.Press, at)
        roll(2, at)
        glass.finger(PointerEventType.Release, at)
        roll(3)
    }

    /** Until [id] can be pressed, and [more] pictures after. */
    fun watchFor(id: String, more: Int = 20) {
        val limit = pictures + 300
        while ((rig.shell.screen as Screen.ShowStage).stage.nodes.none { it.id == id }) {
            check(pictures < limit) { "$id has not come" }
            roll(1)
        }
        roll(more)
    }

    private fun place(id: String): Offset = rig.centre(id).run { Offset(first, second) }
}

private fun Film.playTurtles() {
    roll(18)
    cut("trails worlds world-orchard")
    roll(18)
    cut("level-3")
    roll(8)
    for ((slot, card) in listOf("forward", "forward", "left").withIndex()) drag("hand-$card", "main-${slot + 1}")
    tap("run")
    roll(28)
    tap("hand-laser hand-forward hand-forward run")
    watchFor("onward")

    cut("back worlds world-pawgram-fair level-7")
    roll(8)
    tap("hand-repeat hand-forward hand-forward hand-right")
    tap("main-1")
    tap("run")
    watchFor("onward")
}

private fun Film.playMice() {
    cut("cheese-chase animal-3 animal-4 start")
    for (pad in listOf("0-1", "6-0", "7-6", "1-7")) cut("square-$pad confirm")
    roll(8)
    tap("die")
    watchFor("hand-forward", 7)
    for (id in "hand-forward square-7-6 hand-back hand-back hand-back run".split(' ')) {
        watchFor(id, 3)
        if (id.startsWith("square")) cut(id) else tap(id)
    }
    watchFor("next-turn")
}

private fun film(rig: Rig, folder: File, play: Film.() -> Unit) {
    Glass(IntSize(720, 450), DENSITY) { PawgramView(rig.shell, Preferences("en"), WindowInsets(0)) }.use { glass ->
        glass.settle(rig)
        Film(rig, glass, folder).play()
    }
}

/** The argument is an empty folder for the pictures. */
fun main(arguments: Array<String>) {
    val folder = File(arguments.single())
    Rig(folder.resolve("turtles")).use { film(it.apply { unlockEverything() }, folder, Film::playTurtles) }
    // A new install, whose first roll is known.
    Rig(folder.resolve("mice")).use { film(it, folder, Film::playMice) }
    exitProcess(0)
}
