package app.pawgram.page

import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.text.KeyboardActions
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.text.input.ImeAction
import androidx.compose.ui.text.input.KeyboardType
import androidx.compose.ui.text.input.PasswordVisualTransformation
import androidx.compose.ui.text.input.VisualTransformation
import androidx.compose.ui.unit.dp
import app.pawgram.Shell
import app.pawgram.core.Event
import app.pawgram.core.Keyboard

/** With no [keyboard] it has several lines. */
@Composable
internal fun FieldView(id: String, label: String, firstText: String, keyboard: Keyboard?, shell: Shell) {
    var text by rememberSaveable { mutableStateOf(firstText) }
    val isSecret = keyboard == Keyboard.SECRET
    val focus = remember { FocusRequester() }
    if (LocalFocusedField.current == id) LaunchedEffect(id) { focus.requestFocus() }
    OutlinedTextField(
        value = text,
        onValueChange = {
            text = it
            shell.send(Event.Typed(id, it))
        },
        modifier = Modifier.fillMaxWidth().paper().padding(12.dp, 6.dp, 12.dp, 12.dp).focusRequester(focus).testTag(id),
        label = { Text(label) },
        visualTransformation = if (isSecret) PasswordVisualTransformation() else VisualTransformation.None,
        keyboardOptions = keyboard?.options ?: KeyboardOptions.Default,
        keyboardActions = KeyboardActions(
            onDone = {
                defaultKeyboardAction(ImeAction.Done)
                shell.activate(id)
            },
        ),
        singleLine = keyboard != null,
        minLines = if (keyboard == null) 5 else 1,
        maxLines = if (keyboard == null) 8 else 1,
    )
}

private val Keyboard.options: KeyboardOptions
    get() = KeyboardOptions(
        keyboardType = when (this) {
            Keyboard.TEXT -> KeyboardType.Text
            Keyboard.DIGITS -> KeyboardType.Number
            Keyboard.ADDRESS -> KeyboardType.Uri
            Keyboard.SECRET -> KeyboardType.NumberPassword
        },
        imeAction = ImeAction.Done,
    )
