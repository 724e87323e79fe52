package app.pawgram

import app.pawgram.stage.ReadingOrder
import org.junit.Assert.assertEquals
import org.junit.Test
import kotlin.random.Random

class ReadingOrderTest {
    @Test
    fun aNewCardLeavesTheOtherNodesTheirNumbers() {
        val order = ReadingOrder()
        val before = order.ranksOf(listOf("summary", "main-1", "run"))
        val after = order.ranksOf(listOf("summary", "main-1", "main-2", "run"))
        assertEquals(before, after - after[2])
    }

    @Test
    fun theNumbersRiseHoweverNodesComeGoAndChangePlaces() {
        val (order, random) = ReadingOrder() to Random(1)
        val ids = mutableListOf("summary", "run")
        repeat(2_000) { step ->
            when {
                step < 150 -> ids.add(ids.size - 1, "card-$step")
                random.nextBoolean() -> ids.add(random.nextInt(ids.size + 1), "new-$step")
                else -> ids.add(random.nextInt(ids.size - 1), ids.removeAt(random.nextInt(ids.size)))
            }
            if (ids.size > 200) ids.removeAt(random.nextInt(ids.size))
            val ranks = order.ranksOf(ids)
            assertEquals(ranks.distinct().sorted(), ranks)
            assertEquals(ids.size, ranks.size)
        }
    }
}
