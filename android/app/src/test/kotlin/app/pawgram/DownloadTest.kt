package app.pawgram

import app.pawgram.core.Delivery
import app.pawgram.core.DownloadFailure
import app.pawgram.core.Errand
import app.pawgram.core.Item
import okhttp3.mockwebserver.MockResponse
import okhttp3.mockwebserver.MockWebServer
import okhttp3.mockwebserver.SocketPolicy
import okhttp3.tls.HandshakeCertificates
import okhttp3.tls.HeldCertificate
import org.junit.After
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.ConscryptMode
import java.net.InetAddress
import java.util.concurrent.TimeUnit
import javax.net.ssl.HttpsURLConnection

const val PACK = """{"id": "spring", "title": "Spring mazes", "levels": [{"rows": [">I*"]}]}"""

/** The app's own download code against a real HTTPS server on loopback. */
@RunWith(RobolectricTestRunner::class)
@ConscryptMode(ConscryptMode.Mode.OFF)
class DownloadTest {
    @get:Rule
    val device = Device()

    private val server = MockWebServer()
    private val usualTrust = HttpsURLConnection.getDefaultSSLSocketFactory()
    private lateinit var address: String

    private fun certificate() = HeldCertificate.Builder().addSubjectAlternativeName("127.0.0.1").build()

    private fun trust(certificate: HeldCertificate) = HttpsURLConnection.setDefaultSSLSocketFactory(
        HandshakeCertificates.Builder().addTrustedCertificate(certificate.certificate).build().sslSocketFactory(),
    )

    @Before
    fun startServer() {
        val own = certificate().also(::trust)
        server.useHttps(HandshakeCertificates.Builder().heldCertificate(own).build().sslSocketFactory(), false)
        server.start(InetAddress.getByName("127.0.0.1"), 0)
        address = "https://127.0.0.1:${server.port}/spring.pawgram"
    }

    @After
    fun stopServer() {
        server.shutdown()
        HttpsURLConnection.setDefaultSSLSocketFactory(usualTrust)
    }

    private fun startFetching(vararg answers: MockResponse) = with(device) {
        answers.forEach(server::enqueue)
        tap("grown-ups")
        passGate()
        tap("packs add")
        type("address", address)
        press("fetch")
    }

    private fun assertProblem(words: String, vararg answers: MockResponse) {
        startFetching(*answers)
        device.finishErrands()
        val problem = checkNotNull(device.page).items.filterIsInstance<Item.Paragraph>().single { it.id == "problem" }
        assertTrue(problem.text, words in problem.text)
    }

    private fun redirect(to: String) = MockResponse().setResponseCode(302).setHeader("Location", to)

    @Test
    fun `a pack is downloaded through a redirect, taken and played`() = with(device) {
        startFetching(redirect("/moved"), MockResponse().setChunkedBody(PACK, 16))
        finishErrands()
        tap("take")
        assertEquals(listOf("/spring.pawgram", "/moved"), List(2) { server.takeRequest().path })
        dieAndRestart()
        tap("trails")
        while (!label("world").startsWith("Spring mazes")) tap("later")
        tap("level-1 hand-laser hand-forward hand-forward run")
        assertEquals("3 stars! 3 cards", label("finale"))
    }

    @Test
    fun `a redirect to plain http is not followed`() {
        assertProblem("not secure", redirect("http://127.0.0.1:${server.port}/plain"))
        assertEquals(1, server.requestCount)
    }

    @Test
    fun `a missing file has its own message`() =
        assertProblem("no file at this address", MockResponse().setResponseCode(404))

    @Test
    fun `a sign-in page has its own message`() =
        assertProblem("perhaps one for signing in", MockResponse().setBody("<!doctype html><title>Sign in</title>"))

    @Test
    fun `a cut-off body has its own message`() = assertProblem(
        "broke off before the end",
        MockResponse().setBody(PACK).setSocketPolicy(SocketPolicy.DISCONNECT_DURING_RESPONSE_BODY),
    )

    @Test
    fun `a bad certificate has its own message`() {
        trust(certificate())
        assertProblem("certificate is not trusted", MockResponse().setBody(PACK))
    }

    @Test
    fun `no network has its own message`() {
        server.shutdown()
        assertProblem("cannot be reached")
    }

    @Test
    fun `a body of unstated length is dropped once it passes the limit`() =
        assertProblem("2 MiB", MockResponse().setChunkedBody(" ".repeat(3 shl 20), 1 shl 16))

    @Test
    fun `a slow download shows its progress and can be cancelled`() = with(device) {
        startFetching(MockResponse().setBody(PACK.padEnd(1_000_000)).throttleBody(2_000, 100, TimeUnit.MILLISECONDS))
        fun fraction() = checkNotNull(page).items.filterIsInstance<Item.Progress>().singleOrNull()?.fraction ?: 0f
        do pass(48) while (fraction() == 0f && !application.platform.errands.isIdle)
        assertTrue(fraction() > 0f && fraction() < 1f)
        pass(400)
        press("cancel")
        finishErrands()
        assertFalse(has("take"))
    }

    @Test
    fun `a server that says nothing is given up on`() {
        server.enqueue(MockResponse().setSocketPolicy(SocketPolicy.NO_RESPONSE))
        val delivered = mutableListOf<Delivery>()
        Downloads(device.application.platform, delivered::add).use { downloads ->
            downloads.start(Errand.Download(request = 7u, address, limit = 100u, timeoutSeconds = 1u))
            while (!downloads.isIdle) device.pass(16)
        }
        assertEquals(listOf(Delivery.DownloadFailed(7u, DownloadFailure.TIMED_OUT)), delivered)
    }
}
