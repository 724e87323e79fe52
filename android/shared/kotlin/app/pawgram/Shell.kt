package app.pawgram

import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.graphics.ImageBitmap
import app.pawgram.core.CoreException
import app.pawgram.core.Delivery
import app.pawgram.core.Effect
import app.pawgram.core.Event
import app.pawgram.core.InternalException
import app.pawgram.core.Look
import app.pawgram.core.Node
import app.pawgram.core.NodeRun
import app.pawgram.core.Pawgram
import app.pawgram.core.Picture
import app.pawgram.core.Screen
import app.pawgram.core.Sprite
import app.pawgram.core.Touch
import app.pawgram.core.TouchPhase
import app.pawgram.core.Update
import app.pawgram.core.Window

/** The bridge to the core. It lives as long as the process, and is used on the main thread. */
class Shell(val core: Pawgram, private val platform: Platform) : AutoCloseable {
    // A search must give way to touches.
    private val jobs = Background(platform, threads = 2, priority = Thread.MIN_PRIORITY)
    private val painter = Background(platform, threads = 2)
    private val speaker = Background(platform, threads = 1)
    private val alarm = Alarm(platform) { send(Event.WokeUp) }
    private val spritesById = HashMap<UInt, Sprite>()
    private val formerPictures = HashMap<UInt, Picture>()
    private var latestScreen: Screen? = null

    /** Laying nodes out again would make a drag stutter, and nobody reads them until it ends. */
    private var isFingerMoving = false

    val pictures: Pictures = Pictures(painter, ::picturesOnStage) { platform.imageOf(core.picture(it)) }

    var screen: Screen? by mutableStateOf(null)
        private set

    /** In the order in which they are drawn. */
    var sprites: List<Sprite> by mutableStateOf(emptyList())
        private set
    var wantsFrames: Boolean by mutableStateOf(false)
        private set
    var handlesBack: Boolean by mutableStateOf(false)
        private set
    var announcement: String by mutableStateOf("")
        private set

    val isWorking: Boolean get() = !jobs.isIdle || !painter.isIdle

    init {
        core.omitNodes()
    }

    fun configure(window: Window): Unit = update { configure(window) }

    fun touch(touch: Touch) {
        isFingerMoving = touch.phase == TouchPhase.MOVED
        update { touch(touch) }
    }

    fun send(event: Event) {
        isFingerMoving = false
        update { send(event) }
    }

    fun activate(id: String): Unit = send(Event.Activate(id))

    fun deliver(delivery: Delivery): Unit = send(Event.Delivered(delivery))

    fun frame(millis: Long): Unit = update { frame(millis.toULong()) }

    override fun close() {
        listOf(alarm, jobs, painter, speaker, core).forEach(AutoCloseable::close)
    }

    private fun update(call: Pawgram.() -> Update) {
        val update = try {
            core.call().also { it.screen?.let(::show) }
        } catch (error: CoreException) {
            // The core has already tried to recover; the next call tries again.
            return note(error)
        } catch (error: InternalException) {
            return note(error)
        }
        if (!isFingerMoving || update.clearsSprites) screen = latestScreen
        takeSprites(update)
        wantsFrames = update.wantsFrames
        handlesBack = update.handlesBack
        alarm.set(update.wakeAfterMillis?.toLong())
        update.effects.forEach(::carryOut)
    }

    private fun note(error: Throwable) {
        platform.log(error.stackTraceToString())
        runCatching { core.noteMishap(error.stackTraceToString()) }
    }

    private fun show(next: Screen) {
        pictures.noteNewScreen()
        latestScreen = when (next) {
            is Screen.ShowPage -> next
            is Screen.ShowStage -> Screen.ShowStage(next.stage.copy(nodes = core.nodeRuns().flatMap(::nodesOf)))
        }
    }

    private fun nodesOf(run: NodeRun): List<Node> = when (run) {
        is NodeRun.Kept -> (latestScreen as Screen.ShowStage).stage.nodes.subList(run.start.toInt(), run.end.toInt())
        is NodeRun.Fresh -> run.nodes
    }

    private fun takeSprites(update: Update) {
        if (!update.clearsSprites && update.changedSprites.isEmpty() && update.removedSprites.isEmpty()) return
        if (update.clearsSprites) spritesById.clear()
        update.removedSprites.forEach(spritesById::remove)
        formerPictures.keys.retainAll(spritesById.keys)
        for (sprite in update.changedSprites) {
            val former = spritesById.put(sprite.id, sprite)?.look
            if (former is Look.Image && former != sprite.look) formerPictures[sprite.id] = former.picture
        }
        sprites = spritesById.values.sortedWith(drawingOrder)
    }

    /** The sprite's last picture stands in until its new one is ready, or it would blink. */
    fun bitmapOf(sprite: Sprite, picture: Picture): ImageBitmap? =
        pictures[picture] ?: formerPictures[sprite.id]?.let(pictures::ifReady)

    private fun picturesOnStage(): Set<Picture> = sprites.mapNotNullTo(HashSet()) { (it.look as? Look.Image)?.picture }

    private fun carryOut(effect: Effect): Unit = when (effect) {
        is Effect.Play -> speaker.run({ platform.play(effect.sound) { core.sound(effect.sound) } })

        is Effect.Speak -> platform.speak(effect.text, effect.language)

        // A live region is read only when it changes, so a repeat gets a space after it.
        is Effect.Announce -> announcement = if (announcement == effect.text) "${effect.text} " else effect.text

        is Effect.Run -> platform.run(effect.errand)

        is Effect.Log -> platform.log(effect.text)

        Effect.Vibrate -> platform.vibrate()

        Effect.Work -> jobs.run(core::work) { send(Event.JobDone) }
    }

    private companion object {
        val drawingOrder = Comparator<Sprite> { one, other ->
            if (one.order == other.order) one.id.compareTo(other.id) else one.order.compareTo(other.order)
        }
    }
}
