package app.pawgram

import androidx.compose.ui.test.assertIsDisplayed
import app.pawgram.core.Item
import app.pawgram.page.id
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config
import java.io.File

@RunWith(RobolectricTestRunner::class)
@Config(qualifiers = "w1280dp-h800dp-land")
class TableTest {
    @get:Rule
    val device = Device()

    @Test
    fun `four turtles in four modes play a whole game`() = with(device) {
        tap("turtle-table animal-3 animal-4 chair-2 chair-2-mode-2 chair-3 chair-3-mode-3")
        tap("chair-4 chair-4-mode-4 youngest youngest-3 start")
        lay("forward forward forward left forward forward forward")
        tap("run next-turn")
        lay("frog left frog")
        lay("forward forward forward", row = "function")
        tap("run next-turn")
        for (three in listOf("forward forward forward", "left forward forward", "forward")) {
            tap("hand-forward next-turn")
            lay(three)
            tap("run next-turn")
        }
        tap("portrait-2 hand-left hand-forward hand-forward hand-forward")
        assertEquals("Everybody wins!", label("finale"))
        tap("onward")
        assertEquals("Frog, Turn left, Frog", label("line-4-0"))
    }

    @Test
    @Config(qualifiers = "w320dp-h568dp-port")
    fun `the seating page comes back to the row that was opened and shows no hidden tile`() = with(device) {
        tap("turtle-table animal-3 animal-4 who-moves move-yourself")
        node("who-moves").assertIsDisplayed()
        assertTrue(runCatching { scrollTo("board-0") }.exceptionOrNull() is AssertionError)
    }

    /** The script holds a wall, a warp, a jump and a race home: the core's journeys check that. */
    @Test
    @Config(qualifiers = "w360dp-h640dp-port")
    fun `four mice play a whole game`() = with(device) {
        val script = File("../../tests/scenarios/mouse-journey.txt").readLines().filterNot { it.startsWith("#") }
        tap(script.first())
        tap("menu speed close")
        script.drop(1).forEach(::tap)
        assertTrue(checkNotNull(page).items.filterIsInstance<Item.Heading>().single().text.endsWith(" wins!"))
    }

    @Test
    fun `named turtles play a whole game while one leaves and one joins, across a restart`() = with(device) {
        seatAdaAndBen("turtle-table")
        tap("start menu speed close hand-forward next-turn hand-forward next-turn")
        swapAdaForCem()
        followTheHand()
        assertEquals(listOf("Ben: 7 cards", "Cem: 7 cards", "Ada is sitting out"), results())
    }

    @Test
    fun `named mice play a whole game while one leaves and one joins, across a restart`() = with(device) {
        seatAdaAndBen("cheese-chase")
        tap("little-ones menu speed close die")
        swapAdaForCem()
        followTheHand()
        assertEquals(setOf("Ada", "Ben", "Cem"), results().map { it.substringAfter(". ").substringBefore(":") }.toSet())
        assertEquals("3. Ada: 0 cheeses", results().last())
    }

    private fun Device.seatAdaAndBen(game: String) {
        tap(game)
        listOf("Ada", "Ben").forEach { addPlayer(it) }
    }

    private fun Device.addPlayer(name: String) {
        tap("add")
        type("name", name)
        tap("done")
    }

    private fun Device.swapAdaForCem() {
        tap("menu players")
        addPlayer("Cem")
        tap("player-1 carry-on")
        dieAndRestart()
        assertTrue(label("portrait-1").endsWith("Ada is sitting out"))
        assertTrue(label("portrait-3").startsWith("Cem"))
    }

    private fun Device.followTheHand() {
        repeat(400) {
            when {
                has("onward") -> return tap("onward")
                has("hand-to") -> drag("hand-at", "hand-to")
                has("hand-at") -> tap("hand-at")
                has("next-turn") -> tap("next-turn")
                else -> tap("menu show-me")
            }
        }
    }

    private fun Device.results() = checkNotNull(page).items.filter { it.id.startsWith("seat-") }
        .map { if (it is Item.Entry) it.title else (it as Item.Heading).text }

    @Test
    fun `two seats drag at once on a tablet that lies flat`() = with(device) {
        tap("turtle-table chair-1 chair-1-mode-3 chair-2 chair-2-mode-3 lay-flat start")
        carry("seat1-hand-left", centre("seat1-main-1"), pointer = 0)
        carry("seat2-hand-right", centre("seat2-main-1"), pointer = 1)
        touch {
            up(0)
            up(1)
        }
        settle()
        assertEquals(listOf("Turn left"), row("seat1-main"))
        assertEquals(listOf("Turn right"), row("seat2-main"))
    }
}
