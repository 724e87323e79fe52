package app.pawgram

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.mutableLongStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.withFrameMillis
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.input.pointer.PointerEventType
import java.io.File

private const val IDLE_SECONDS: Int = 60
private const val DROPS: Int = 10

@Composable
private fun EmptyCanvas() {
    val time = remember { mutableLongStateOf(0) }
    LaunchedEffect(time) { while (true) withFrameMillis { time.longValue = it } }
    Canvas(Modifier.fillMaxSize()) { drawRect(if (time.longValue % 2 == 0L) Color.White else Color.Gray) }
}

private fun glassOf(rig: Rig): Glass = Glass { PawgramView(rig.shell, Preferences("en"), WindowInsets(0)) }

/** [frames] is run to warm the JVM up, then timed, and then once more with every pixel filled in. */
private fun measure(what: String, frames: (Timings, Timings?) -> Unit) {
    val (recording, filling) = Timings() to Timings()
    repeat(20) { frames(Timings(), null) }
    repeat(30) { frames(recording, null) }
    frames(Timings(), filling)
    val note = "median %.2f; filled in by the processor, %.1f more"
        .format(recording.percentile(0.5) / 1e3, filling.percentile(0.5) / 1e3)
    report("$what, 99th percentile", recording.percentile(0.99) / 1e3, FRAME_MICROS / 2e3, "ms", note)
}

internal fun drawing(folder: File) {
    Glass { EmptyCanvas() }.use { glass ->
        measure("Empty canvas, a frame") { recording, filling -> repeat(30) { glass.draw(recording, filling) } }
        measure("Empty canvas, a drag") { recording, filling ->
            glass.drag(Offset(100f, 100f), Offset(300f, 100f), recording, filling) {}
        }
    }
    Rig(folder.resolve("drawn")).use(::drawBusiestStage)
    Rig(folder.resolve("idle")).use(::leaveALevelAlone)
}

private fun drawBusiestStage(rig: Rig) {
    rig.openBusiestStage()
    glassOf(rig).use { glass ->
        glass.settle(rig)
        val (from, to) = listOf("seat1-hand-left", "seat1-bug").map { rig.centre(it).run { Offset(first, second) } }
        measure("Drawn drag") { recording, filling ->
            val before = rig.shell.sprites
            var hasMoved = false
            glass.drag(from, to, recording, filling) {
                rig.takeUpResults()
                hasMoved = hasMoved || rig.shell.sprites != before
            }
            check(hasMoved) { "the finger does not reach the stage" }
            glass.settle(rig)
        }
        val slot = rig.centre("seat1-main-5").run { Offset(first, second) }
        measure("Drawn frame of a drop") { recording, filling ->
            // Several, since a drag has thirty frames and a drop one.
            repeat(DROPS) {
                val before = rig.shell.screen
                glass.finger(PointerEventType.Press, from)
                glass.draw { glass.finger(PointerEventType.Move, slot) }
                glass.draw(recording, filling) { glass.finger(PointerEventType.Release, slot) }
                check(rig.shell.screen != before) { "no card was laid" }
                glass.settle(rig)
                rig.shell.activate("seat1-bug")
                glass.settle(rig)
            }
        }
        var turns = 0
        measure("Drawn frame of a run") { recording, filling ->
            val seat = turns++ % 4 + 1
            rig.runCards(seat)
            while (rig.shell.wantsFrames) glass.draw(recording, filling).also { rig.takeUpResults() }
            rig.shell.activate("seat$seat-bug")
            glass.settle(rig)
        }
    }
}

/** In real time, since the animals blink by the shell's alarm. */
private fun leaveALevelAlone(rig: Rig) {
    rig.unlockEverything()
    rig.activate("trails level-2 hand-forward")
    glassOf(rig).use { glass ->
        glass.settle(rig)
        val (start, ticks) = System.nanoTime() to IDLE_SECONDS * 60
        val drawn = (1..ticks).count { tick ->
            Thread.sleep(maxOf(0, start + (tick * FRAME_MICROS * 1e3).toLong() - System.nanoTime()) / 1_000_000)
            rig.takeUpResults()
            glass.needsFrame.also { if (it) glass.draw() }
        }
        report("Frames drawn in an idle minute of a level", 100.0 * drawn / ticks, 20.0, "%", "$drawn of $ticks")
    }
}
