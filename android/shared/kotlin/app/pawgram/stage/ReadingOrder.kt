package app.pawgram.stage

/** Numbers the nodes for a screen reader. They keep their numbers, or one new card would recompose all after it. */
internal class ReadingOrder {
    private var ranks: Map<String, Int> = emptyMap()

    /** Rising, with one for each id. */
    fun ranksOf(ids: List<String>): List<Int> {
        val kept = ids.runningFold(0) { last, id -> ranks[id] ?: (last + 1) }.drop(1)
        val isRising = ranks.isNotEmpty() && kept.zipWithNext().all { (one, next) -> one < next }
        val now = if (isRising) kept else ids.indices.map { it * ROOM_BETWEEN }
        ranks = ids.zip(now).toMap()
        return now
    }

    private companion object {
        const val ROOM_BETWEEN: Int = 100
    }
}
