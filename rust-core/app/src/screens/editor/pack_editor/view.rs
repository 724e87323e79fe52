//! The list of a pack's levels, and the page of one level.

use pawgram_art::Art;
use pawgram_packs::{AnyLevel, PackLevel, Text};
use pawgram_words::{Message, msg};

use super::page::{Action, PackEditorPage};
use crate::boundary::Keyboard;
use crate::play::thumbnail;
use crate::screens::editor::canvas::Canvas;
use crate::state::LevelId;
use crate::ui::{Control, Entry, Form, View, ViewContext};

impl PackEditorPage {
    pub(super) fn list_page(&self, cx: &ViewContext) -> View<Action> {
        let mut form = self.form("made-pack", cx.say(&msg::editor_make_pack()), cx);
        let share = Control::new("share", msg::editor_share(), Action::Share);
        form.trailing(share.caption(msg::word_share()).enabled(!self.pack.levels.is_empty()));
        let title = written(self.pack.title.as_ref(), cx);
        form.field("title", msg::editor_pack_title(), &title, Keyboard::Text, None);
        self.offer_undo(&mut form, cx);
        if self.pack.levels.is_empty() {
            form.paragraph("empty", msg::editor_pack_empty());
        }
        for index in 0..self.pack.levels.len() {
            form.entry(self.level_entry(index, cx));
        }
        self.list_drafts(&mut form, cx);
        self.list_childrens_boards(&mut form);
        form.footer(Control::new("add", msg::editor_add_level(), Action::Add).primary());
        form.footer(Control::new("done", msg::done(), Action::Back));
        form.finish()
    }

    pub(super) fn level_page(&self, index: usize, cx: &ViewContext) -> View<Action> {
        let level = &self.pack.levels[index];
        let number = msg::level_number(index + 1);
        let mut form = self.form("made-level", cx.say(&number), cx);
        let remove = msg::editor_remove(level_name(index, level, cx));
        form.trailing(
            Control::new("remove", remove, Action::Remove(index)).caption(msg::remove_it()),
        );
        let (name, tip) = (written(level.title.as_ref(), cx), written(level.tip.as_ref(), cx));
        form.field("name", msg::editor_level_name(), &name, Keyboard::Text, None);
        form.field("tip", msg::editor_level_tip(), &tip, Keyboard::Text, None);
        form.illustration("board", thumbnail(&level.board), 200.0, self.summary(level));
        let edit = Action::Edit(self.pack.level_ref(index));
        form.footer(Control::new("edit", msg::editor_edit_board(), edit));
        form.footer(Control::new("done", msg::done(), Action::Back).primary());
        form.finish()
    }

    fn form<'a>(&self, id: &str, title: String, cx: &'a ViewContext) -> Form<'a, Action> {
        let mut form = Form::plain(id, title, Action::Back, cx);
        if self.is_full {
            let full = Entry::new("full", msg::editor_pack_full());
            form.entry(full.picture(Art::BadgeWarning));
        }
        form
    }

    fn offer_undo(&self, form: &mut Form<Action>, cx: &ViewContext) {
        let Some(removed) = self.removed.last() else { return };
        let name = match &removed.level {
            Some((index, level)) => level_name(*index, level, cx),
            None => cx.say(&msg::editor_draft()),
        };
        let undo = msg::bring_back(name.as_str());
        form.entry(
            Entry::new("removed", msg::editor_removed(name))
                .button(Control::new("undo", undo, Action::Undo).caption(msg::word_undo())),
        );
    }

    fn level_entry(&self, index: usize, cx: &ViewContext) -> Entry<Action> {
        let level = &self.pack.levels[index];
        let (id, name) = (format!("level-{}", index + 1), level_name(index, level, cx));
        let mover = |way: &str, label: Message, caption: Message, upper: usize| {
            Control::new(format!("{id}-{way}"), label, Action::Swap(upper)).caption(caption)
        };
        let up =
            mover("up", msg::editor_up(name.as_str()), msg::word_up(), index.saturating_sub(1));
        let down = mover("down", msg::editor_down(name.as_str()), msg::word_down(), index);
        let entry = Entry::new(&id, name.as_str())
            .picture(thumbnail(&level.board))
            .detail(self.summary(level))
            .on_tap(Action::Choose(index));
        if self.pack.levels.len() == 1 {
            // Two dead buttons would only swallow taps that are meant for the row.
            return entry;
        }
        entry.button(up.enabled(index > 0)).button(down.enabled(index + 1 < self.pack.levels.len()))
    }

    fn summary(&self, level: &PackLevel) -> Message {
        match (&level.board, self.pack.pars.get(&level.id)) {
            (AnyLevel::Mice(maze), Some(&par)) if maze.maze().is_some() => msg::editor_par(par),
            (AnyLevel::Mice(_), _) => msg::cheese_chase(),
            (AnyLevel::Turtles(board), _) if board.stops_at().is_some() => msg::task_predict(),
            (AnyLevel::Turtles(board), _) if board.task().is_some() => msg::task_mend(),
            (AnyLevel::Turtles(board), Some(&par)) if board.players().len() == 1 => {
                msg::editor_par(par)
            }
            (AnyLevel::Turtles(_), _) => msg::turtles_together(),
        }
    }

    fn list_drafts(&self, form: &mut Form<Action>, cx: &ViewContext) {
        for (place, level) in self.drafts.levels_of(&self.pack.id).enumerate() {
            let Some(canvas) = self.drafts.get(&level).cloned().map(Canvas) else { continue };
            if place == 0 {
                form.heading("drafts", msg::editor_drafts());
            }
            let name = match self.pack.index_of(&level.level) {
                Some(index) => {
                    msg::editor_draft_of(level_name(index, &self.pack.levels[index], cx))
                }
                None => msg::editor_draft(),
            };
            let id = format!("draft-{}", place + 1);
            let discard = Control::new(
                format!("{id}-remove"),
                msg::editor_remove(name.clone()),
                Action::DiscardDraft(level.clone()),
            );
            let entry = Entry::new(id, name).picture(canvas.draft_thumbnail());
            let entry = entry.on_tap(Action::Edit(level.clone()));
            form.entry(entry.button(discard.caption(msg::remove_it())));
        }
    }

    fn list_childrens_boards(&self, form: &mut Form<Action>) {
        let boards = self.childrens.iter().map(|(level, _)| level).enumerate();
        let tile = |(index, level): (usize, &PackLevel)| {
            let label = msg::editor_take_in(index + 1);
            Control::new(format!("take-{}", index + 1), label, Action::TakeIn(index))
                .picture(thumbnail(&level.board))
        };
        let tiles: Vec<_> = boards
            .filter(|(_, level)| self.pack.index_of(&LevelId::of(level)).is_none())
            .map(tile)
            .collect();
        if !tiles.is_empty() {
            form.heading("childrens", msg::editor_childrens_boards());
            form.tiles("childrens", None, 84.0, tiles);
        }
    }
}

fn written(text: Option<&Text>, cx: &ViewContext) -> String {
    text.map(|text| cx.translate(text)).unwrap_or_default()
}

fn level_name(index: usize, level: &PackLevel, cx: &ViewContext) -> String {
    match &level.title {
        Some(title) => cx.translate(title),
        None => cx.say(&msg::level_number(index + 1)),
    }
}
