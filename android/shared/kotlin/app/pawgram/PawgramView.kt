package app.pawgram

import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.asPaddingValues
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.lazy.LazyListState
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.runtime.withFrameMillis
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.unit.LayoutDirection
import app.pawgram.core.Insets
import app.pawgram.core.Screen
import app.pawgram.core.Window
import app.pawgram.page.PageView
import app.pawgram.stage.StageView
import java.util.TimeZone

/** What the user has asked of the system. */
data class Preferences(
    val locale: String,
    val reducedMotion: Boolean = false,
    val highContrast: Boolean = false,
    val languages: List<String> = emptyList(),
    val utcOffsetMinutes: Int = TimeZone.getDefault().getOffset(System.currentTimeMillis()) /
        60_000,
)

/** The whole app. [covered] is what notches and system bars hide. */
@Composable
fun PawgramView(shell: Shell, preferences: Preferences, covered: WindowInsets) {
    BoxWithConstraints(Modifier.fillMaxSize()) {
        val padding = covered.asPaddingValues()
        val window = Window(
            width = maxWidth.value,
            height = maxHeight.value,
            insets = Insets(
                left = padding.calculateLeftPadding(LayoutDirection.Ltr).value,
                top = padding.calculateTopPadding().value,
                right = padding.calculateRightPadding(LayoutDirection.Ltr).value,
                bottom = padding.calculateBottomPadding().value,
            ),
            density = LocalDensity.current.density,
            fontScale = LocalDensity.current.fontScale,
            reducedMotion = preferences.reducedMotion,
            highContrast = preferences.highContrast,
            locale = preferences.locale,
            languages = preferences.languages,
            utcOffsetMinutes = preferences.utcOffsetMinutes,
        )
        DisposableEffect(shell, window) {
            shell.configure(window)
            onDispose {}
        }
        Frames(shell)
        val scrolls = remember { mutableMapOf<String, LazyListState>() }
        when (val screen = shell.screen) {
            is Screen.ShowPage -> key(screen.page.id) { PageView(screen.page, shell, covered, scrolls) }
            is Screen.ShowStage -> StageView(screen.stage, shell)
            null -> Unit
        }
    }
}

@Composable
private fun Frames(shell: Shell) {
    if (shell.wantsFrames) {
        LaunchedEffect(shell) {
            while (true) withFrameMillis { if (shell.wantsFrames) shell.frame(it) }
        }
    }
}
