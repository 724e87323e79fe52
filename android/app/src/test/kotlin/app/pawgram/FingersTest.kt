package app.pawgram

import app.pawgram.core.Event
import org.junit.Assert.assertEquals
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config

@RunWith(RobolectricTestRunner::class)
@Config(sdk = [26, 35])
class FingersTest {
    @get:Rule
    val device = Device()

    @Before
    fun layThreeCards() = with(device) {
        openStarterLevel(7)
        tap("hand-forward hand-left hand-laser")
    }

    @Test
    fun `dragging within the row reorders it, and dragging out removes`() = with(device) {
        drag("main-1", "main-3")
        assertEquals(listOf("Turn left", "Laser", "Forward"), row("main"))
        drag("main-2", "square-0-0")
        assertEquals(listOf("Turn left", "Forward"), row("main"))
    }

    @Test
    fun `a second finger does not disturb a drag`() = with(device) {
        val bug = centre("bug")
        carry("hand-right", centre("main-1"))
        touch {
            down(1, bug)
            up(1)
        }
        carry("hand-left", centre("main-2"), pointer = 1)
        touch {
            up(1)
            up(0)
        }
        settle()
        assertEquals(listOf("Turn right", "Forward", "Turn left", "Laser"), row("main"))
    }

    @Test
    fun `a cancelled drag puts the card back`() = with(device) {
        carry("main-2", centre("square-0-0"))
        // Any event brings the nodes up to date in mid-drag.
        shell.send(Event.JobDone)
        pass(48)
        assertEquals(listOf("Forward", "Laser"), row("main"))
        touch { cancel() }
        settle()
        assertEquals(listOf("Forward", "Turn left", "Laser"), row("main"))
    }
}
