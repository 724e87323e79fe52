package app.pawgram

import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.performScrollToIndex
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.ParameterizedRobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.annotation.GraphicsMode

/** Every page at one size: no control too small, overlapping, unlabelled or off the screen. */
@RunWith(ParameterizedRobolectricTestRunner::class)
@GraphicsMode(GraphicsMode.Mode.NATIVE)
class PagesTest(private val width: Int, private val height: Int, private val fontScale: Float) {
    @get:Rule
    val device = Device()

    private val SemanticsNode.tag get() = config.getOrNull(SemanticsProperties.TestTag)

    private fun faultsOf(control: SemanticsNode, others: List<SemanticsNode>): List<String> {
        val words = listOf(
            control.config.getOrNull(SemanticsProperties.ContentDescription),
            control.config.getOrNull(SemanticsProperties.Text),
        ).flatMap { it.orEmpty() }
        val (left, shown) = control.positionInRoot.x to control.boundsInRoot
        val isInList = generateSequence(control, SemanticsNode::parent).any { SemanticsActions.ScrollBy in it.config }
        // A table's cells scroll sideways.
        val isInTable = SemanticsProperties.CollectionItemInfo in control.config
        fun covers(other: SemanticsNode) = other !== control && other.root == control.root &&
            other.parent?.id != control.id && control.parent?.id != other.id &&
            other.boundsInRoot.deflate(0.5f).overlaps(shown.deflate(0.5f)) && !shown.isEmpty
        return listOfNotNull(
            "is ${control.size}".takeIf { minOf(control.size.width, control.size.height) < 48 },
            "has no label".takeIf { words.all { it.isBlank() } },
            "is off the side".takeIf { !isInTable && (left < 0 || left + control.size.width > width) },
            "is cut off".takeIf { !isInList && shown.height < control.size.height },
            others.find(::covers)?.let { "overlaps ${it.tag}" },
        ).map { "${control.tag} $it" }
    }

    private fun check() = with(device) {
        val page = checkNotNull(page)
        val lines = page.items.size - page.hiddenItems.toInt() - page.pairs.sumOf { (it.end - it.start).toInt() - 1 }
        val step = if (page.pairs.isEmpty()) 2 else 1
        val stops = if (page.dialog == null) (0 until lines step step).toList() else emptyList()
        for (index in listOf(null) + stops) {
            index?.let { whileScrolling { node("items").performScrollToIndex(it) } }
            val controls = compose.onAllNodes(hasClickAction()).fetchSemanticsNodes()
            assertTrue(controls.isNotEmpty())
            assertEquals(page.id, emptyList<String>(), controls.flatMap { faultsOf(it, controls) })
        }
    }

    /** Checks each page that the taps lead to. */
    private fun walk(ids: String) = ids.split(' ').forEach {
        device.tap(it)
        if (device.page != null && it != "back") check()
    }

    @Test
    fun `every page fits`() = with(device) {
        RuntimeEnvironment.setFontScale(fontScale)
        reconfigure("w${width}dp-h${height}dp-${if (width > height) "land" else "port"}")
        settle()
        check()
        walk("players add done trails level-1 hand-forward map endless back back builder new options done back back")
        walk("grown-ups")
        passGate()
        check()
        walk("settings back guide back privacy notice-0 back back players back backup back pin back")
        walk("library ages-5-7-1 level-1 solve back back back class new-class")
        type("names-0", "Ada\nBartholomew Featherstonehaugh")
        walk("add start-lesson pack-meadow start back collect table back pupils pupil-1 erase keep back back back back")
        walk("results pack-meadow player-1 back back hand-over back back")
        walk("packs make add square-2-2 keep level-1 done share show-code back back")
        walk("add letter-trails take catalogue back back back")
        tap("turtle-table animal-2 start")
        tap("forward forward forward left forward forward forward".split(' ').joinToString(" ") { "hand-$it" })
        walk("onward back")
        tap("turtle-table animal-2 animal-3 animal-4")
        walk("chair-1 chair-1-mode-1 youngest back board ice laser ice done who-moves back")
        walk("more start hand-left menu new-game start keep back")
        tap("cheese-chase animal-3 animal-4")
        walk("more")
    }

    companion object {
        @JvmStatic
        @ParameterizedRobolectricTestRunner.Parameters(name = "{0}x{1}, font {2}")
        fun windows() = listOf(320 to 568, 360 to 640, 412 to 915, 640 to 360, 800 to 1280, 1280 to 800)
            .flatMap { (width, height) -> listOf(1f, 2f).map { arrayOf<Any>(width, height, it) } }
    }
}
