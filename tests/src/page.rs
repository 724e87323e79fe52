//! Reading a page.

use pawgram_app::{Button, Item, Page};

/// The id and label of each control that can be used. A dialog hides the rest.
pub fn controls(page: &Page) -> Vec<(String, String)> {
    let usable = |buttons: &[Button]| -> Vec<(String, String)> {
        let enabled = buttons.iter().filter(|button| button.is_enabled);
        enabled.map(|button| (button.id.clone(), button.label.clone())).collect()
    };
    if let Some(dialog) = &page.dialog {
        return usable(&dialog.buttons);
    }
    let mut found = [usable(&page.leading), usable(&page.trailing), usable(&page.footer)].concat();
    for item in shown_items(page) {
        match item {
            Item::Tiles { tiles, .. } | Item::Showcase { tiles, .. } => {
                found.extend(tiles.iter().map(|tile| (tile.id.clone(), tile.label.clone())));
            }
            Item::Entry { id, title, is_button, buttons, .. } => {
                found.extend(is_button.then(|| (id.clone(), title.clone())));
                found.extend(usable(buttons));
            }
            Item::Choice { options, .. } => {
                found.extend(options.iter().map(|it| (it.id.clone(), it.label.clone())))
            }
            Item::Table { table, .. } => {
                let buttons = table.rows.iter().flatten().filter(|cell| cell.is_button);
                found.extend(buttons.map(|cell| (cell.id.clone(), cell.label.clone())));
            }
            Item::Toggle { id, label, .. }
            | Item::Field { id, label, .. }
            | Item::TextArea { id, label, .. } => found.push((id.clone(), label.clone())),
            Item::Buttons { buttons, .. } => found.extend(usable(buttons)),
            Item::Heading { .. }
            | Item::Paragraph { .. }
            | Item::Illustration { .. }
            | Item::Progress { .. } => {}
        }
    }
    found
}

pub(crate) fn words_on(page: &Page) -> Vec<String> {
    let mut words = vec![page.title.clone()];
    for item in shown_items(page) {
        match item {
            Item::Heading { text, .. } | Item::Paragraph { text, .. } => words.push(text.clone()),
            Item::Illustration { label, .. } | Item::Progress { label, .. } => {
                words.push(label.clone())
            }
            Item::Entry { title, detail, .. } => {
                words.extend([title].into_iter().chain(detail).cloned())
            }
            Item::Choice { options, .. } => {
                words.extend(options.iter().filter_map(|it| it.detail.clone()))
            }
            _ => {}
        }
    }
    words.extend(page.dialog.iter().map(|dialog| dialog.text.clone()));
    words.extend(controls(page).into_iter().map(|(_, label)| label));
    words
}

fn shown_items(page: &Page) -> &[Item] {
    &page.items[..page.items.len() - page.hidden_items as usize]
}
