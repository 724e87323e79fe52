package app.pawgram.page

import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Typography
import androidx.compose.material3.lightColorScheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.compositionLocalOf
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Shape
import androidx.compose.ui.platform.LocalLayoutDirection
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.LayoutDirection
import androidx.compose.ui.unit.dp
import app.pawgram.core.Page

private val typography: Typography = Typography().run {
    copy(
        titleLarge = titleLarge.copy(fontWeight = FontWeight.ExtraBold),
        titleMedium = titleMedium.copy(fontWeight = FontWeight.Bold),
        titleSmall = titleSmall.copy(fontWeight = FontWeight.Bold),
    )
}

internal val LocalIsPlain: ProvidableCompositionLocal<Boolean> = compositionLocalOf { false }
internal val LocalFocusedField: ProvidableCompositionLocal<String?> = compositionLocalOf { null }

/** Material's controls in the core's colours and direction of reading. */
@Composable
internal fun PageTheme(page: Page, content: @Composable () -> Unit) {
    val (ink, paper, accent, highlight) = with(page.palette) { listOf(ink, paper, accent, highlight) }
        .map { Color(it.toInt()) }
    val colors = lightColorScheme(
        primary = accent,
        onPrimary = paper,
        error = Color(page.palette.danger.toInt()),
        secondaryContainer = highlight,
        onSecondaryContainer = ink,
        background = Color(page.palette.ground.toInt()),
        surface = paper,
        onSurface = ink,
        onSurfaceVariant = ink,
        surfaceContainerHighest = paper,
        outline = ink,
        outlineVariant = ink.copy(alpha = 0.4f),
    )
    MaterialTheme(colors, typography = if (page.isPlain) Typography() else typography) {
        CompositionLocalProvider(
            LocalContentColor provides ink,
            LocalIsPlain provides page.isPlain,
            LocalFocusedField provides page.focusedField,
            LocalLayoutDirection provides if (page.isRightToLeft) LayoutDirection.Rtl else LayoutDirection.Ltr,
            content = content,
        )
    }
}

/** An outlined card. A child's page has all its text on these; a plain page has sheets instead. */
@Composable
internal fun Modifier.paper(shape: Shape = RoundedCornerShape(20.dp)): Modifier {
    val colors = MaterialTheme.colorScheme
    return if (LocalIsPlain.current) {
        this
    } else {
        border(
            1.5.dp,
            colors.outline,
            shape,
        ).clip(shape).background(colors.surface)
    }
}
