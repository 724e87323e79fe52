package app.pawgram

import android.graphics.Bitmap
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config
import org.robolectric.annotation.GraphicsMode
import java.io.File

const val PHONE = "w360dp-h640dp-port-xhdpi"
const val PHONE_SIDEWAYS = "w640dp-h360dp-land-xhdpi"
const val TABLET = "w1280dp-h800dp-land-mdpi"
const val TABLET_UPRIGHT = "w800dp-h1280dp-port-mdpi"

/** Saves the screen into the folder that `cargo xtask shots` names. */
fun Device.shoot(name: String) {
    File(System.getProperty("pawgram.shots"), "$name.png").outputStream().use {
        look().compress(Bitmap.CompressFormat.PNG, 100, it)
    }
}

fun Device.shoot(name: String, qualifiers: String) {
    reconfigure(qualifiers)
    settle()
    shoot(name)
}

/** Not tests: each walks through some screens and takes their pictures. */
@RunWith(RobolectricTestRunner::class)
@GraphicsMode(GraphicsMode.Mode.NATIVE)
@Config(qualifiers = PHONE)
class Shots {
    @get:Rule
    val device = Device()

    @Test
    fun firstSteps() = with(device) {
        shoot("home-sideways", PHONE_SIDEWAYS)
        shoot("home-tablet", TABLET)
        shoot("home", PHONE)
        tap("trails")
        shoot("map-first")
        press("level-1")
        repeat(20) { pass(48) }
        shoot("first-level")
        tap("hand-forward")
        shoot("level-won")
        tap("onward hand-forward menu")
        shoot("menu")
        tap("close tip")
        shoot("tip")
        tap("close back")
        shoot("map-tablet", TABLET)
        shoot("map-sideways", PHONE_SIDEWAYS)
    }

    @Test
    fun story() = with(device) {
        unlockEverything()
        tap("trails worlds")
        shoot("worlds-tablet", TABLET)
        shoot("worlds", PHONE)
        tap("world-pond level-10 hand-frog hand-forward")
        shoot("split-screen", "w393dp-h420dp-port-xhdpi")
        shoot("too-small", "w393dp-h220dp-land-xhdpi")
        reconfigure(PHONE)
        tap("back back den")
        shoot("den")
    }

    @Test
    fun beingStuck() = with(device) {
        openStarterLevel(3)
        tap("hand-left hand-forward hand-forward hand-forward hand-forward hand-forward")
        shoot("stuck")
        tap("stuck")
        shoot("stuck-paw")
        tap("grown-up")
        shoot("stuck-advice")
        shoot("stuck-advice-sideways", PHONE_SIDEWAYS)
        shoot("stuck-advice-tablet", TABLET)
    }

    @Test
    fun programs() = with(device) {
        openStarterLevel(7)
        tap("hand-laser hand-forward hand-left hand-forward")
        press("run")
        pass(350)
        shoot("laser")
        settle()
        shoot("program-failed")
        tap("bug")
        carry("main-3", centre("main-1") + centre("hand-right") / 20f)
        pass(400)
        shoot("dragging")
        touch { cancel() }
        tap("back level-12 hand-frog hand-frog function hand-forward hand-laser hand-right hint hint hint hint")
        shoot("function-hint")
        shoot("function-sideways", PHONE_SIDEWAYS)
        shoot("function-small-phone", "w320dp-h568dp-port-xhdpi")
        shoot("function-tablet", TABLET)
        shoot("function-tablet-upright", TABLET_UPRIGHT)
    }

    @Test
    fun worlds() = with(device) {
        unlockEverything()
        tap("trails")
        for (world in listOf("frost", "beam", "ruins", "harbour", "orchard", "hills", "fair", "pond")) {
            tap("later level-10")
            if (world == "hills") tap("hand-forward hand-right ".repeat(14))
            if (world == "orchard") tap("hand-forward hand-right hand-forward run hand-forward")
            shoot("world-$world")
            tap("back")
        }
        shoot("map-pond")
        tap("endless")
        shoot("endless")
    }

    @Test
    @Config(qualifiers = TABLET)
    fun turtlesTogether() = with(device) {
        tap("grown-ups")
        passGate()
        tap("settings laser stone crates back back")
        tap(
            "turtle-table animal-3 animal-4 chair-2 chair-2-mode-2 chair-3 chair-3-mode-3 chair-4 chair-4-mode-4 lay-flat",
        )
        shoot("seating-tablet")
        tap("board")
        shoot("seating-boards-tablet")
        tap("board-9 start seat1-hand-forward seat3-hand-forward seat3-hand-left seat4-hand-frog")
        shoot("turtles-flat")
        shoot("turtles-flat-upright", TABLET_UPRIGHT)
        shoot("turtles-next-player", PHONE)
        tap("menu new-game")
        shoot("seating")
        tap("chair-2")
        shoot("seating-way")
        tap("back board")
        shoot("seating-boards")
        tap("done")
        tap("animal-3 animal-4 chair-1 chair-1-mode-3 chair-2 chair-2-mode-3 board board-0 start")
        shoot("seating-unfinished")
        tap("replace hand-forward hand-forward hand-forward hand-left hand-forward hand-forward hand-forward run")
        tap("next-turn hand-forward hand-forward hand-forward hand-left hand-forward hand-forward hand-forward run")
        shoot("turtles-all-arrived")
        tap("onward")
        shoot("turtles-results")
    }

    @Test
    fun cheeseChase() = with(device) {
        val script = File("../../tests/scenarios/mouse-journey.txt").readLines().filterNot { it.startsWith("#") }
        val wanted = mutableMapOf(
            "start" to "mice-seating",
            "confirm" to "mice-pad",
            "die" to "mice-die",
            "run" to "mice-cards",
            "race" to "mice-tie",
        )
        var last = ""
        for (id in script.flatMap { it.split(' ') }) {
            wanted.remove(id)?.let { shoot(it) }
            if (last.startsWith("line-") && has("rolled")) shoot("mice-wall")
            if (last.startsWith("square-") && has("main-1")) shoot("mice-warp")
            tap(id)
            if (id == "start") tap("menu speed close")
            last = id
        }
        shoot("mice-results")
        reconfigure(TABLET)
        settle()
        tap("new-game lay-flat board board-1 start")
        repeat(4) { seat -> if (has("seat${seat + 1}-confirm")) tap("square-${seat + 2}-1 seat${seat + 1}-confirm") }
        tap("seat1-die")
        shoot("mice-flat")
    }

    @Test
    fun family() = with(device) {
        for (name in listOf("Ada", "Benjamin", "Cem")) {
            tap("players add")
            type("name", name)
            tap("done")
        }
        tap("cheese-chase")
        shoot("family-seating")
        tap("who-moves move-yourself")
        shoot("family-seating-end")
        tap("little-ones")
        shoot("family-first-turn")
        tap("menu")
        shoot("family-menu")
        tap("rules")
        shoot("family-rules")
        tap("close menu players")
        shoot("family-players")
        tap("carry-on menu speed close")
        val wanted = mutableMapOf("piece" to "family-moving", "next-turn" to "family-hand-over")
        while (!has("onward")) {
            wanted.keys.filter(::has).forEach { shoot(checkNotNull(wanted.remove(it))) }
            when {
                has("hand-to") -> drag("hand-at", "hand-to")
                has("hand-at") -> tap("hand-at")
                has("piece") -> tap("skip")
                has("next-turn") -> tap("next-turn")
                else -> tap("menu show-me")
            }
        }
        shoot("family-winner")
        tap("count-cards card-1")
        shoot("family-counting")
        tap("back onward")
        shoot("family-results")
        tap("shelf")
        shoot("family-shelf")
    }

    @Test
    fun brackets() = with(device) {
        unlockEverything()
        tap("trails worlds world-pawgram-fair level-1")
        shoot("brackets-first")
        tap("hand-repeat")
        shoot("brackets-empty")
        tap("back worlds world-pawgram-tower")
        shoot("map-tower")
        tap("level-8 hand-repeat hand-repeat hand-forward main-5 hand-left main-1")
        shoot("brackets-nested")
        tap("main-4 main-4")
        shoot("brackets-end")
        tap("back worlds world-pawgram-cave level-12 hand-until hand-forward hand-if-blocked hand-right")
        press("run")
        pass(1000)
        shoot("brackets-test")
        settle()
        tap("back worlds world-pawgram-garden level-14 hand-until hand-forward run")
        shoot("brackets-boards")
        shoot("brackets-boards-sideways", PHONE_SIDEWAYS)
        shoot("brackets-boards-tablet", TABLET)
    }

    @Test
    fun sidePaths() = with(device) {
        unlockEverything()
        tap("trails")
        shoot("map-side-paths")
        tap("side-1")
        shoot("predict-first")
        tap("back worlds world-hills side-1")
        shoot("side-path-hills")
        tap("back side-2")
        shoot("side-path-sideways", PHONE_SIDEWAYS)
    }

    @Test
    fun mazes() = with(device) {
        unlockEverything()
        tap("mazes")
        shoot("map-pantry")
        tap("level-15 hand-forward hand-forward hand-right")
        shoot("maze")
        tap("back later level-21")
        shoot("maze-attic")
        shoot("maze-tablet", TABLET)
    }

    @Test
    fun mats() = with(device) {
        tap("mazes worlds world-pawgram-playroom level-1")
        shoot("mat-shapes")
        tap("back level-14")
        shoot("mat-letters")
        tap("back back builder new options maze in-order")
        shoot("editor-maze-options")
        tap("done square-0-2 label square-0-2")
        shoot("editor-label")
        tap("letter")
        shoot("editor-mat")
    }

    @Test
    fun dare() = with(device) {
        tap("builder new try" + " hand-forward".repeat(4))
        shoot("dare-offered")
        tap("dare")
        shoot("dare")
        tap("plant")
        shoot("dare-planting")
        tap("main-4 bin confirm player-0")
        shoot("dare-taken")
    }

    @Test
    fun editor() = with(device) {
        tap("builder new square-2-1 square-2-2 square-1-4 crate square-3-0 puddle square-1-1 ice square-2-3 square-2-0")
        shoot("editor")
        shoot("editor-tablet", TABLET)
        reconfigure(PHONE)
        settle()
        tap("options")
        shoot("editor-options")
        tap("done keep")
        shoot("editor-boards")
    }

    @Test
    fun teacher() = with(device) {
        tap("trails level-1 hand-forward onward hint hint back back grown-ups")
        passGate()
        tap("packs make add square-2-2 keep add options mice done keep")
        shoot("pack-making")
        tap("share")
        shoot("pack-sharing")
        tap("show-code")
        shoot("pack-code")
        tap("back back add")
        shoot("pack-adding")
        tap("letter-trails")
        shoot("pack-preview")
        tap("take")
        shoot("packs")
        tap("back results")
        shoot("results-here")
        tap("pack-meadow")
        shoot("results-grid")
        tap("back back backup")
        shoot("backup")
    }

    @Test
    @Config(qualifiers = TABLET)
    fun classroom() = with(device) {
        tap("grown-ups")
        passGate()
        tap("library")
        shoot("library")
        tap("back class new-class")
        type("names-0", "Ada\nBenjamin\nCem\nDalia")
        shoot("class-new")
        tap("add")
        shoot("class")
        tap("start-lesson")
        shoot("class-packs")
        tap("pack-meadow")
        shoot("class-levels")
        tap("start")
        shoot("class-lesson-code")
        tap("back collect")
        shoot("class-collect")
        tap("table")
        shoot("class-table")
    }

    private fun inAnotherLanguage(name: String) = with(device) {
        shoot("$name-home")
        tap("trails level-1 menu")
        shoot("$name-menu")
        tap("close tip")
        shoot("$name-tip")
        tap("close back back cheese-chase")
        shoot("$name-seating")
        tap("back grown-ups")
        passGate()
        shoot("$name-grown-ups")
    }

    @Test
    @Config(qualifiers = "de-$PHONE", fontScale = 2f)
    fun germanInLargeText() = inAnotherLanguage("german-large")

    @Test
    @Config(qualifiers = "ar-ldrtl-$PHONE")
    fun arabic() = inAnotherLanguage("arabic")

    @Test
    fun playersAndGrownUps() = with(device) {
        tap("players add")
        type("name", "Ada")
        shoot("new-player")
        tap("done players")
        shoot("players")
        tap("back grown-ups")
        shoot("gate")
        passGate()
        shoot("grown-ups")
        tap("guide")
        shoot("guide")
        tap("back privacy notice-2")
        shoot("licence")
        tap("back")
        shoot("privacy")
        tap("back settings")
        shoot("settings")
        tap("contrast back back trails level-1")
        shoot("high-contrast")
    }
}
