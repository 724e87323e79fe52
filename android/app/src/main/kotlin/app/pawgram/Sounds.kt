package app.pawgram

import android.media.AudioAttributes
import android.media.SoundPool
import java.io.File

/** Plays the core's noises. A sound pool loads only files, so each passes through [folder]. */
internal class Sounds(private val folder: File) {
    private val pool = SoundPool.Builder()
        .setMaxStreams(4)
        .setAudioAttributes(AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).build())
        .build()
    private val samples = LinkedHashMap<UInt, Int>(64, 0.75f, true)

    init {
        pool.setOnLoadCompleteListener { _, sample, status -> if (status == 0) start(sample) }
    }

    fun play(sound: UInt, wav: () -> ByteArray) {
        samples[sound]?.let { return start(it) }
        if (samples.size >= MOST_SAMPLES) samples.remove(samples.keys.first())?.let(pool::unload)
        folder.mkdirs()
        samples[sound] = pool.load(folder.resolve("$sound.wav").apply { writeBytes(wav()) }.path, 1)
    }

    private fun start(sample: Int) {
        pool.play(sample, 1f, 1f, 1, 0, 1f)
    }

    private companion object {
        const val MOST_SAMPLES: Int = 128
    }
}
