package app.pawgram

/** The real application, with dice that are the same on every run. */
class SeededApplication : PawgramApplication() {
    override fun seed() = 1uL
}
