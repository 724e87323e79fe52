package app.pawgram

import app.pawgram.core.Delivery
import app.pawgram.core.Event
import app.pawgram.core.Item
import app.pawgram.core.Look
import app.pawgram.core.Screen
import app.pawgram.core.TouchPhase
import java.io.File
import kotlin.system.exitProcess

private const val FOUR_SEATS: String = "animal-3 animal-4 chair-1-mode-4 chair-2-mode-4 chair-3-mode-4 chair-4-mode-4"

private const val LONGEST_ROLL: Int = 5
private const val TURNS_IN_A_LONG_GAME: Int = 75
private val PADS_BY_A_HOME: List<String> = listOf("1-0", "0-1", "1-1", "2-0")

/** Usage: `Bench FOLDER`, where the `footprint` example has prepared the folder. */
fun main(arguments: Array<String>) {
    val folder = File(arguments.single())
    Rig(folder.resolve("table")).use(::busiestStage)
    teachingHand(folder)
    Rig(folder.resolve("import")).use { whileImporting(it, folder.resolve("large.pawgram").readBytes()) }
    starting(folder)
    Rig(folder.resolve("memory")).use { memory(it, folder) }
    drawing(folder)
    exitProcess(if (hasMissed) 1 else 0)
}

internal fun Rig.unlockEverything() {
    activate("grown-ups")
    passGate()
    activate("settings unlock ice laser stone crates back back")
}

/** Four function seats round a flat tablet, each with full rows, on the most crowded board. */
internal fun Rig.openBusiestStage() {
    unlockEverything()
    activate("turtle-table $FOUR_SEATS lay-flat board-12 start")
    for (seat in 1..4) {
        repeat(4) { activate("left frog forward".split(' ').joinToString(" ") { "seat$seat-hand-$it" }) }
        repeat(5) { activate("seat$seat-hand-right/to-function seat$seat-hand-laser/to-function") }
    }
    settle()
    check(shell.screen is Screen.ShowStage)
}

/** A newcomer's first press only tells her that the cards stop short. */
internal fun Rig.runCards(seat: Int) {
    fun isRunning() = "seat$seat-skip" in ids()
    repeat(2) { if (!isRunning()) shell.activate("seat$seat-run") }
    check(isRunning()) { "nothing runs" }
}

private fun busiestStage(rig: Rig): Unit = with(rig) {
    openBusiestStage()
    fun drags(count: Int, touches: Timings, frames: Timings) = repeat(count) {
        val (from, to) = centre("seat1-hand-left") to centre("seat1-bug")
        touches.time { touch(TouchPhase.DOWN, from) }
        for (step in 1..30) {
            val at =
                from.first + (to.first - from.first) * step / 30 to from.second + (to.second - from.second) * step / 30
            touches.time { touch(TouchPhase.MOVED, at) }
            frames.time(::frame)
        }
        touches.time { touch(TouchPhase.CANCELLED, to) }
        // A tap that lays a card and one that takes it back: each is saved, and changes the nodes.
        for (button in listOf(from, to)) {
            touches.time { touch(TouchPhase.DOWN, button) }
            touches.time { touch(TouchPhase.UP, button) }
        }
    }
    // Lets the JVM compile its side first.
    drags(400, Timings(), Timings())
    val (touches, frames) = Timings() to Timings()
    drags(200, touches, frames)

    val (hintTouches, hintFrames) = Timings() to Timings()
    repeat(200) {
        shell.activate("seat1-hint")
        drags(1, hintTouches, hintFrames)
        finishWork()
    }
    settle()
    runCards(1)
    while (shell.wantsFrames) frames.time(::frame)

    touches.report("Touch, ${shell.sprites.size} sprites")
    frames.report("Frame")
    hintTouches.report("Touch after asking for a hint")
    hintFrames.report("Frame after asking for a hint")
    settle()
    report("Frames wanted while the screen is still", if (shell.wantsFrames) 1.0 else 0.0, 0.0, "")
}

private fun teachingHand(folder: File) {
    val (warmUp, touches) = Timings() to Timings()
    repeat(20) { game ->
        Rig(folder.resolve("mice-$game"), game.toULong()).use { it.askForEveryCard(if (game < 10) warmUp else touches) }
    }
    touches.report("Touch while the hand shows a mouse's cards")
}

/** The hand searches the rows of a roll again after each card. Pads in a clump by a home give it the most rows. */
private fun Rig.askForEveryCard(touches: Timings) {
    fun tap(id: String) {
        settle()
        val at = centre(id)
        listOf(TouchPhase.DOWN, TouchPhase.UP).forEach { touches.time { touch(it, at) } }
    }
    activate("cheese-chase start " + PADS_BY_A_HOME.joinToString(" ") { "square-$it confirm" })
    repeat(TURNS_IN_A_LONG_GAME) {
        activate("die")
        settle()
        if ("hint" in ids()) {
            // The mice only turn, so they stay by the pads and the game goes on.
            repeat(LONGEST_ROLL) { if (!isOn("run")) listOf("hint", "hand-left").forEach(::tap) }
            activate("run next-turn")
        } else {
            passOnWall()
        }
    }
}

/** Puts it in the corner that is farthest from the pads. */
private fun Rig.passOnWall() {
    if ("leave-walls" in ids()) return activate("leave-walls next-turn")
    val corner = centre("square-7-7")
    listOf(TouchPhase.DOWN, TouchPhase.UP).forEach { touch(it, corner) }
    activate("confirm next-turn")
}

private fun whileImporting(rig: Rig, pack: ByteArray): Unit = with(rig) {
    activate("grown-ups")
    passGate()
    val calls = Timings()
    repeat(3) {
        activate("packs add import-file")
        shell.deliver(Delivery.File(pack))
        while (shell.isWorking) {
            calls.time(::frame)
            calls.time { shell.send(Event.Typed("nothing", "")) }
            Thread.sleep(1)
            takeUpResults()
        }
        activate("back back back")
    }
    calls.report("Call while 1,000 levels are checked")
}

private fun starting(folder: File) {
    val folders = listOf("empty", "full").map(folder::resolve)
    folders.forEach { data -> Rig(data).use { it.activate("trails level-1") } }
    val (empty, full) = Timings() to Timings()
    repeat(21) {
        for ((data, timings) in folders.zip(listOf(empty, full))) {
            lateinit var rig: Rig
            timings.time { rig = Rig(data).apply { rasterise() } }
            check(rig.shell.sprites.any { it.look is Look.Image })
            rig.close()
        }
    }
    val (emptyMillis, fullMillis) = listOf(empty, full).map { it.percentile(0.5) / 1e3 }
    report("Opening to a rasterised stage", emptyMillis, 10 * FRAME_MICROS / 1e3, "ms", "median of 21")
    report("The same with 40 players and 50 packs", fullMillis, 2 * emptyMillis, "ms", "median of 21")
}

private fun memory(rig: Rig, folder: File): Unit = with(rig) {
    unlockEverything()
    val worlds = List(8) { "level-1 back level-12 back later" }.joinToString(" ")
    val tables = "turtle-table $FOUR_SEATS lay-flat board-12 start back cheese-chase animal-3 animal-4 lay-flat start"
    var (mostCached, mostInView) = 0L to 0L
    for (id in "trails $worlds back $tables back builder new".split(' ')) {
        activate(id)
        settle()
        rasterise()
        mostCached = maxOf(mostCached, shell.pictures.bytes)
        mostInView = maxOf(mostInView, picturesInView().sumOf { it.bytes })
    }
    for (task in listOf("playing", "scanning", "restoring")) {
        val core = folder.resolve("$task-megabytes").readText().toDouble()
        val note = "core %.1f, pictures %.1f".format(core, mostCached / 1e6)
        report("Peak with the picture cache, $task", core + mostCached / 1e6, 64.0, "MB", note)
    }
    report("Pictures of the fullest screen", mostInView / 1e6, Pictures.LIMIT_BYTES / 1e6, "MB")
}
