package app.pawgram.page

import androidx.compose.foundation.Image
import androidx.compose.foundation.background
import androidx.compose.foundation.gestures.animateScrollBy
import androidx.compose.foundation.gestures.detectTapGestures
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.ime
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.union
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.LazyListState
import androidx.compose.foundation.lazy.items
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.SideEffect
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberCoroutineScope
import androidx.compose.runtime.snapshotFlow
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.layout.ContentScale
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import androidx.compose.ui.window.Dialog
import app.pawgram.Shell
import app.pawgram.core.Event
import app.pawgram.core.Figure
import app.pawgram.core.ItemPair
import app.pawgram.core.Page
import app.pawgram.core.Picture
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.launch
import app.pawgram.core.Dialog as Question

@Composable
fun PageView(page: Page, shell: Shell, covered: WindowInsets, scrolls: MutableMap<String, LazyListState>) {
    val scroll = remember { scrolls[page.id].takeIf { page.opensAt != null } ?: LazyListState() }
    SideEffect { scrolls[page.id] = scroll }
    val news = page.items.filter { it.id in page.news }
    // What was news when she left is not so when she comes back.
    val known = remember { news.takeIf { page.opensAt != null } }
    LaunchedEffect(news) { if (news.isNotEmpty() && news != known) scroll.scrollToItem(0) }
    PageTheme(page) {
        Box(
            Modifier.fillMaxSize().background(MaterialTheme.colorScheme.background).semantics {
                paneTitle = page.title
            },
        ) {
            page.backdrop?.let { Backdrop(it, shell) }
            Column(Modifier.windowInsetsPadding(covered.union(WindowInsets.ime))) {
                TitleBar(page, shell)
                // A grown-up knows to scroll. The arrow is below the rows, so it covers none.
                val arrow: @Composable () -> Unit = { if (!page.isPlain) MoreBelow(page.moreBelow, scroll, shell) }
                Box(Modifier.weight(1f)) { Items(page, scroll, shell) }
                // The rows slide under it, and a backdrop would clutter its buttons.
                val hasStrip = page.footer.isNotEmpty()
                if (hasStrip) HorizontalDivider()
                val strip = MaterialTheme.colorScheme.surface.copy(if (hasStrip && !page.isPlain) 0.85f else 0f)
                Box(Modifier.fillMaxWidth().background(strip), Alignment.TopEnd) {
                    if (page.footer.isNotEmpty()) ButtonRow(page.footer, shell, Modifier.fillMaxWidth().padding(8.dp))
                    arrow()
                }
            }
        }
        page.dialog?.let { DialogView(it, shell) }
    }
}

@Composable
private fun Items(page: Page, scroll: LazyListState, shell: Shell) {
    val starts = page.items.dropLast(page.hiddenItems.toInt()).indices.filter { index ->
        page.pairs.none { index > it.start.toInt() && index < it.end.toInt() }
    }
    LaunchedEffect(Unit) {
        val wanted = page.items.indexOfFirst { it.id == page.opensAt }
        val line = starts.indexOfLast { it <= wanted }
        if (line >= 0) scroll.reveal(line)
    }
    LazyColumn(
        Modifier.fillMaxSize().testTag("items"),
        scroll,
        contentPadding = PaddingValues(vertical = 8.dp),
        verticalArrangement = Arrangement.spacedBy(
            if (page.isPlain) 0.dp else 8.dp,
            if (page.isCentred) Alignment.CenterVertically else Alignment.Top,
        ),
        horizontalAlignment = Alignment.CenterHorizontally,
    ) {
        items(starts, key = { page.items[it].id }) { index ->
            Box(Modifier.width(page.contentWidth.dp), Alignment.Center) {
                val pair = page.pairs.find { it.start.toInt() == index }
                if (pair != null) PairView(page, pair, shell) else StyledItemView(page, index, shell)
            }
        }
    }
}

private suspend fun LazyListState.reveal(line: Int) {
    val laidOut = snapshotFlow { layoutInfo }.first { it.visibleItemsInfo.isNotEmpty() }
    if (laidOut.visibleItemsInfo.none { it.index == line }) scrollToItem(line)
}

@Composable
private fun StyledItemView(page: Page, index: Int, shell: Shell) {
    if (page.isPlain) PlainItemView(page, index, shell) else ItemView(page.items[index], shell)
}

@Composable
private fun PairView(page: Page, pair: ItemPair, shell: Shell) {
    val halves = listOf(pair.start, pair.middle, pair.end).map(UInt::toInt).zipWithNext(Int::until)
    val gap = Arrangement.spacedBy((page.contentWidth - 2 * pair.width).dp)
    Row(Modifier.width(page.contentWidth.dp), gap, Alignment.Top) {
        for (half in halves.filterNot { it.isEmpty() }) {
            Column(
                Modifier.width(pair.width.dp).semantics { isTraversalGroup = true },
                Arrangement.spacedBy(if (page.isPlain) 0.dp else 8.dp),
                Alignment.CenterHorizontally,
            ) {
                for (index in half) key(page.items[index].id) { StyledItemView(page, index, shell) }
            }
        }
    }
}

/** A screen reader scrolls by itself, so it is not told of this. */
@Composable
private fun MoreBelow(arrow: Figure, scroll: LazyListState, shell: Shell) {
    val scope = rememberCoroutineScope()
    if (scroll.canScrollForward) {
        val scrolling = Modifier.testTag("more-below").pointerInput(scroll) {
            detectTapGestures { scope.launch { scroll.animateScrollBy(scroll.layoutInfo.viewportSize.height * 0.7f) } }
        }
        FigureView(arrow, shell, Modifier.padding(4.dp).then(scrolling))
    }
}

/** Apart from the page, which would otherwise be composed again while this waits for its picture. */
@Composable
private fun Backdrop(picture: Picture, shell: Shell) {
    shell.pictures[picture]?.let {
        Image(it, contentDescription = null, Modifier.fillMaxSize(), contentScale = ContentScale.Crop)
    }
}

@Composable
private fun DialogView(dialog: Question, shell: Shell) {
    Dialog(onDismissRequest = { shell.send(Event.Back) }) {
        val sheet = Modifier.padding(8.dp).background(MaterialTheme.colorScheme.surface, RoundedCornerShape(20.dp))
        Column(sheet.paper().padding(20.dp), Arrangement.spacedBy(16.dp), Alignment.CenterHorizontally) {
            Column(
                Modifier.weight(1f, fill = false).verticalScroll(rememberScrollState()),
                Arrangement.spacedBy(12.dp),
                Alignment.CenterHorizontally,
            ) {
                FigureView(dialog.figure, shell)
                Text(dialog.text, textAlign = TextAlign.Center, style = MaterialTheme.typography.titleMedium)
            }
            ButtonRow(dialog.buttons, shell)
        }
    }
}
