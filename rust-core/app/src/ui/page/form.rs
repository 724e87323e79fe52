//! A page and its screen's actions. The rest is left to [`Layout`], which is compiled once and not
//! for each screen.

use std::ops::{Deref, DerefMut};

use pawgram_art::Art;
use pawgram_words::{Argument, Message, msg};

use super::halves::Halves;
use super::layout::Layout;
use super::parts::{Control, Entry, Image};
use crate::boundary::Keyboard;
use crate::ui::view::View;
use crate::ui::view_context::ViewContext;

pub(crate) struct Form<'a, A> {
    layout: Layout<'a>,
    actions: Vec<A>,
}

impl<'a, A> Form<'a, A> {
    pub(crate) fn new(
        id: &str,
        title: impl Into<Argument>,
        backdrop: Art,
        cx: &'a ViewContext,
    ) -> Self {
        Self { layout: Layout::new(id, title.into(), backdrop, cx), actions: Vec::new() }
    }

    /// A grown-up's page, which begins with a way back.
    pub(crate) fn plain(
        id: &str,
        title: impl Into<Argument>,
        back: A,
        cx: &'a ViewContext,
    ) -> Self {
        Self { layout: Layout::plain(id, title.into(), 0, cx), actions: vec![back] }
    }

    /// A grown-up's page, with the news of what has just happened.
    pub(crate) fn with_notices(
        id: &str,
        title: impl Into<Argument>,
        back: A,
        cx: &'a ViewContext,
    ) -> Self {
        let mut form = Self::plain(id, title, back, cx);
        form.layout.finished.shows_notices = true;
        form.notices(&cx.notices);
        form
    }

    pub(crate) fn finish(self) -> View<A> {
        View::Page(self.layout.finished.with_actions(self.actions))
    }

    /// On a wide page, what `fill` adds shares its line with a half that comes next to it.
    pub(crate) fn half(&mut self, fill: impl FnOnce(&mut Self)) {
        let start = self.layout.finished.page.items.len();
        if let Some(halves) = &self.layout.halves {
            halves.begin(&mut self.layout.finished.page);
        }
        fill(self);
        if let Some(halves) = &mut self.layout.halves {
            halves.end(start, &mut self.layout.finished.page);
        }
    }

    /// What `fill` adds is answered, but not shown. Add it after all other items.
    pub(crate) fn hidden(&mut self, fill: impl FnOnce(&mut Self)) {
        let shown = self.layout.finished.page.items.len();
        // Or one of them could share a line with an item that is shown.
        self.layout.halves = None;
        fill(self);
        let page = &mut self.layout.finished.page;
        page.hidden_items = (page.items.len() - shown) as u32;
    }

    /// The next half is the first of its line.
    pub(crate) fn new_line(&mut self) {
        self.layout.halves.iter_mut().for_each(Halves::end_line);
    }

    pub(crate) fn back(&mut self, action: A) {
        let number = self.number(action);
        self.layout.back(number);
    }

    /// In place of [`Self::back`], whose arrow a child who cannot read may take for the way on.
    pub(crate) fn home(&mut self, action: A) {
        self.leading(Control::new("back", msg::home(), action).picture(Art::ButtonHome).wordless());
    }

    pub(crate) fn leading(&mut self, control: Control<A>) {
        let control = self.numbered(control);
        self.layout.leading(control);
    }

    pub(crate) fn trailing(&mut self, control: Control<A>) {
        let control = self.numbered(control);
        self.layout.trailing(control);
    }

    pub(crate) fn footer(&mut self, control: Control<A>) {
        let control = self.numbered(control);
        self.layout.footer(control);
    }

    pub(crate) fn buttons(&mut self, id: &str, controls: Vec<Control<A>>) {
        let controls = self.all_numbered(controls);
        self.layout.buttons(id, controls);
    }

    pub(crate) fn choice(&mut self, id: &str, controls: Vec<Control<A>>) {
        let controls = self.all_numbered(controls);
        self.layout.choice(id, controls);
    }

    pub(crate) fn big_tiles(&mut self, id: &str, size: f32, controls: Vec<Control<A>>) {
        let controls = self.all_numbered(controls);
        self.layout.big_tiles(id, size, controls);
    }

    pub(crate) fn tiles(
        &mut self,
        id: &str,
        about: Option<Art>,
        size: f32,
        controls: Vec<Control<A>>,
    ) {
        self.tiles_about(id, about.map(Image::from), size, controls);
    }

    pub(crate) fn tiles_about(
        &mut self,
        id: &str,
        about: Option<Image>,
        size: f32,
        controls: Vec<Control<A>>,
    ) {
        let controls = self.all_numbered(controls);
        self.layout.tiles_about(id, about, size, controls);
    }

    pub(crate) fn entry(&mut self, entry: Entry<A>) {
        let Entry { id, title, detail, image, action, buttons } = entry;
        let (action, buttons) = (action.map(|it| self.number(it)), self.all_numbered(buttons));
        self.layout.entry(Entry { id, title, detail, image, action, buttons });
    }

    pub(crate) fn toggle(&mut self, control: Control<A>, is_on: bool) {
        let control = self.numbered(control);
        self.layout.toggle(control, is_on);
    }

    pub(crate) fn field(
        &mut self,
        id: &str,
        label: Message,
        text: &str,
        keyboard: Keyboard,
        on_done: Option<A>,
    ) {
        let on_done = on_done.map(|action| self.number(action));
        self.layout.field(id, label, text, keyboard, on_done);
    }

    pub(crate) fn table(&mut self, id: &str, rows: Vec<Vec<Control<A>>>) {
        let rows = rows.into_iter().map(|row| self.all_numbered(row)).collect();
        self.layout.table(id, rows);
    }

    pub(crate) fn dialog(
        &mut self,
        image: impl Into<Image>,
        text: impl Into<Argument>,
        controls: Vec<Control<A>>,
    ) {
        let controls = self.all_numbered(controls);
        self.layout.dialog(image.into(), text.into(), controls);
    }

    fn number(&mut self, action: A) -> usize {
        self.actions.push(action);
        self.actions.len() - 1
    }

    fn numbered(&mut self, control: Control<A>) -> Control<usize> {
        let Control {
            id,
            label,
            image,
            action,
            is_primary,
            is_destructive,
            caption,
            is_selected,
            is_wordless,
        } = control;
        let action = action.map(|action| self.number(action));
        Control {
            id,
            label,
            image,
            action,
            is_primary,
            is_destructive,
            caption,
            is_selected,
            is_wordless,
        }
    }

    fn all_numbered(&mut self, controls: Vec<Control<A>>) -> Vec<Control<usize>> {
        controls.into_iter().map(|control| self.numbered(control)).collect()
    }
}

impl<'a, A> Deref for Form<'a, A> {
    type Target = Layout<'a>;

    fn deref(&self) -> &Layout<'a> {
        &self.layout
    }
}

impl<A> DerefMut for Form<'_, A> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.layout
    }
}
