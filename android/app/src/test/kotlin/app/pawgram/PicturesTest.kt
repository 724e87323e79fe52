package app.pawgram

import androidx.compose.runtime.snapshots.Snapshot
import androidx.compose.runtime.snapshots.SnapshotStateObserver
import app.pawgram.core.Event
import app.pawgram.core.Insets
import app.pawgram.core.Look
import app.pawgram.core.Pawgram
import app.pawgram.core.Picture
import app.pawgram.core.Screen
import app.pawgram.core.Window
import org.junit.After
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertSame
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.annotation.GraphicsMode
import java.util.concurrent.LinkedBlockingQueue
import java.util.concurrent.TimeUnit

/** The real shell and core, with results from the background taken up only when a test says so. */
@RunWith(RobolectricTestRunner::class)
@GraphicsMode(GraphicsMode.Mode.NATIVE)
class PicturesTest {
    @get:Rule
    val folder: TemporaryFolder = TemporaryFolder()

    private val results: LinkedBlockingQueue<Runnable> = LinkedBlockingQueue()
    private val observer: SnapshotStateObserver = SnapshotStateObserver { it() }
    private lateinit var shell: Shell
    private var frames: Int = 0

    /** Reads as Compose does: once, and again only when told that something it read has changed. */
    private inner class Reader(private val pictures: List<Picture>) {
        var isStale: Boolean = false
        var missing: List<Picture> = emptyList()

        init {
            read()
        }

        private fun read() {
            isStale = false
            observer.observeReads(this, { it.isStale = true }) {
                missing = pictures.filter { shell.pictures[it]?.width != it.width.toInt() }
            }
        }

        fun settle() {
            repeat(20) {
                while (shell.isWorking) nextResult().run()
                Snapshot.sendApplyNotifications()
                if (isStale) read() else return
            }
            error("the pictures never come to rest")
        }
    }

    private fun nextResult(): Runnable = checkNotNull(results.poll(60, TimeUnit.SECONDS))

    private fun configure(density: Float): Unit =
        shell.configure(Window(1280f, 800f, Insets(0f, 0f, 0f, 0f), density, 1f, true, false, "en"))

    /** A screen takes no taps until it has settled. */
    private fun tap(id: String) {
        while (shell.wantsFrames) shell.frame(16L * ++frames)
        shell.activate(id)
    }

    private fun homePicture(): Picture =
        checkNotNull((shell.screen as Screen.ShowPage).page.leading.single().figure).picture

    /** In a snapshot of its own, as a page is composed. */
    private fun compose(picture: Picture): Reader = Snapshot.withMutableSnapshot { Reader(listOf(picture)) }

    @Before
    fun start() {
        val android = (RuntimeEnvironment.getApplication() as PawgramApplication).platform
        val platform = object : Platform by android {
            override fun onMainThread(task: Runnable): Unit = results.put(task)

            override fun play(sound: UInt, wav: () -> ByteArray): Unit = Unit
        }
        shell = Shell(Pawgram(folder.root.path, 1u), platform)
        configure(density = 1f)
        observer.start()
    }

    @After
    fun stop() {
        observer.stop()
        shell.close()
    }

    @Test
    fun `a drawing that failed while its page was away comes when the page is back`() {
        val drawing = homePicture()
        tap("grown-ups")
        shell.pictures[drawing]
        // The failure, and the sound of the tap.
        val late = List(2) { nextResult() }
        shell.send(Event.Back)
        val reader = compose(drawing)
        late.forEach(Runnable::run)
        reader.settle()
        assertEquals(emptyList<Picture>(), reader.missing)
    }

    @Test
    fun `a picture that cannot be made is not asked for without end`() {
        val unknown = Picture(UInt.MAX_VALUE, 8u, 8u)
        val reader = compose(unknown).apply { settle() }
        assertEquals(listOf(unknown), reader.missing)
        assertFalse(shell.isWorking)
    }

    @Test
    fun `a stage too large for the cache still comes whole, and gives the room back`() {
        tap("builder")
        tap("new")
        configure(density = 6f)
        val pictures = shell.sprites.mapNotNull { (it.look as? Look.Image)?.picture }.distinct()
        assertTrue(pictures.sumOf { it.bytes } > Pictures.LIMIT_BYTES)
        val reader = Snapshot.withMutableSnapshot { Reader(pictures) }.apply { settle() }
        assertEquals(emptyList<Picture>(), reader.missing)

        configure(density = 1f)
        compose(pictures.first().copy(width = 8u, height = 8u)).settle()
        assertTrue(shell.pictures.bytes <= Pictures.LIMIT_BYTES)
    }

    @Test
    fun `a sprite keeps its last picture until its new one has come`() {
        listOf("trails", "level-1", "menu").forEach(::tap)
        val before = shell.sprites.associate { it.id to (it.look as? Look.Image)?.picture }
        Snapshot.withMutableSnapshot { Reader(before.values.filterNotNull()) }.settle()
        tap("ghost")
        val (sprite, picture) = shell.sprites
            .mapNotNull { sprite -> (sprite.look as? Look.Image)?.let { sprite to it.picture } }
            .first { (sprite, picture) -> before[sprite.id]?.let { it.id != picture.id } == true }
        assertSame(checkNotNull(shell.pictures[checkNotNull(before[sprite.id])]), shell.bitmapOf(sprite, picture))
        compose(picture).settle()
        assertSame(shell.pictures[picture], shell.bitmapOf(sprite, picture))
    }

    @Test
    fun `a picture that has come is not read again for the sake of another`() {
        val first = compose(homePicture()).apply { settle() }
        compose(homePicture().copy(width = 8u, height = 8u)).settle()
        assertFalse(first.isStale)
    }
}
