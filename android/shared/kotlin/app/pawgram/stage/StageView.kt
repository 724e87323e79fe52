package app.pawgram.stage

import androidx.compose.foundation.focusable
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.absoluteOffset
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.ui.AbsoluteAlignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.CustomAccessibilityAction
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.customActions
import androidx.compose.ui.semantics.disabled
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.onClick
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.role
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.traversalIndex
import androidx.compose.ui.unit.dp
import app.pawgram.Shell
import app.pawgram.core.Key
import app.pawgram.core.Node
import app.pawgram.core.Stage

/** Draws the core's sprites, hands it every touch and key, and lays its nodes over them. */
@Composable
fun StageView(stage: Stage, shell: Shell) {
    val focus = remember { FocusRequester() }
    val held = remember { HashSet<Key>() }
    val order = remember { ReadingOrder() }
    LaunchedEffect(focus) { focus.requestFocus() }
    Box(
        Modifier.fillMaxSize().testTag("stage").forwardTouches(shell).semantics {
            paneTitle = stage.title
            isTraversalGroup = true
        },
        contentAlignment = AbsoluteAlignment.TopLeft,
    ) {
        // It takes the keys, but has nothing to say to a screen reader.
        val unspoken = Modifier.fillMaxSize().clearAndSetSemantics {}
        Sprites(shell, unspoken.forwardKeys(shell, held).focusRequester(focus).focusable())
        for ((node, rank) in stage.nodes.zip(order.ranksOf(stage.nodes.map(Node::id)))) {
            key(node.id) { NodeView(node, rank, shell) }
        }
        Announcer(shell)
    }
}

@Composable
private fun NodeView(node: Node, rank: Int, shell: Shell) {
    fun activating(id: String): () -> Boolean = {
        shell.activate(id)
        true
    }
    Box(
        Modifier.absoluteOffset(node.left.dp, node.top.dp).size(node.width.dp, node.height.dp).testTag(node.id)
            .semantics {
                contentDescription = node.label
                traversalIndex = rank.toFloat()
                if (node.isButton) role = Role.Button
                if (node.isSelected) selected = true
                if (node.isEnabled) onClick(action = activating(node.id))
                if (node.isButton && !node.isEnabled) disabled()
                customActions = node.actions.map { CustomAccessibilityAction(it.label, activating(it.id)) }
            },
    )
}

@Composable
private fun Announcer(shell: Shell) {
    val text = shell.announcement
    Box(
        Modifier.size(1.dp).testTag("announcer").semantics {
            liveRegion = LiveRegionMode.Polite
            traversalIndex = Float.MAX_VALUE
            if (text.isNotEmpty()) contentDescription = text
        },
    )
}
