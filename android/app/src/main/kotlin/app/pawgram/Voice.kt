package app.pawgram

import android.content.Context
import android.speech.tts.TextToSpeech
import java.util.Locale

/** The system's voice, started when it is first wanted. With none for the language, it stays quiet. */
internal class Voice(private val context: Context) {
    private var engine: TextToSpeech? = null
    private var isReady = false
    private var waiting: Pair<String, String>? = null

    fun speak(text: String, language: String) {
        waiting = text to language
        if (engine == null) {
            engine = TextToSpeech(context) { status ->
                isReady = status == TextToSpeech.SUCCESS
                sayWhatWaits()
            }
        }
        sayWhatWaits()
    }

    fun stop() {
        waiting = null
        if (isReady) engine?.stop()
    }

    private fun sayWhatWaits() {
        val voice = engine?.takeIf { isReady } ?: return
        val (text, language) = waiting ?: return
        waiting = null
        if (voice.setLanguage(Locale.forLanguageTag(language)) >= TextToSpeech.LANG_AVAILABLE) {
            voice.speak(text, TextToSpeech.QUEUE_FLUSH, null, null)
        }
    }
}
