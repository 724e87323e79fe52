use std::collections::HashMap;
use std::sync::Arc;

use pawgram_art::{Art, Drawing, palette};
use pawgram_words::{Argument, Message, msg};

use super::finished::FinishedPage;
use super::halves::Halves;
use super::parts::{Control, Entry, Image};
use super::picture_row::{FACE_WIDTH, PictureRow, on_panel, on_players_panel};
use crate::boundary::{
    Alternative, Button, DataCell, DataTable, Dialog, Figure, Item, Keyboard, Page, Palette,
    Picture, Tile,
};
use crate::ui::geometry::SMALLEST_CONTROL;
use crate::ui::portrait::Portrait;
use crate::ui::view_context::{Notice, ViewContext};

/// What the shells put round a line of tiles, and round each tile's picture, in all.
const LINE_PADDING: f32 = 12.0;
const TILE_PADDING: f32 = 12.0;
const SMALL_PICTURE: f32 = 38.0;

/// Lays a page out from the top down. It knows each action only by its number.
pub(crate) struct Layout<'a> {
    cx: &'a ViewContext,
    pub(super) halves: Option<Halves>,
    pub(super) finished: FinishedPage<()>,
}

impl<'a> Layout<'a> {
    pub(super) fn new(id: &str, title: Argument, backdrop: Art, cx: &'a ViewContext) -> Self {
        let (cover, side) = (cx.window.width.max(cx.window.height), SMALLEST_CONTROL);
        let page = Page {
            id: id.to_owned(),
            title: cx.words.text(&title),
            backdrop: (!cx.high_contrast())
                .then(|| backdrop.raster(cover, cover, cx.window.density).into()),
            emblem: None,
            leading: Vec::new(),
            trailing: Vec::new(),
            items: Vec::new(),
            footer: Vec::new(),
            dialog: None,
            more_below: Figure {
                picture: Art::ButtonDown.raster(side, side, cx.window.density).into(),
                width: side,
                height: side,
            },
            content_width: (cx.safe_area().width - 24.0).min(680.0),
            is_centred: false,
            is_right_to_left: cx.words.is_right_to_left(),
            palette: page_palette(cx.high_contrast()),
            is_plain: false,
            news: Vec::new(),
            good_news: Vec::new(),
            pairs: Vec::new(),
            hidden_items: 0,
            opens_at: None,
            focused_field: None,
        };
        let (drawings, numbers) = (HashMap::new(), HashMap::new());
        let finished =
            FinishedPage { page, drawings, shows_notices: false, numbers, actions: Vec::new() };
        let mut layout = Self { cx, halves: None, finished };
        if cx.health.failing {
            layout.entry(
                Entry::new("saving-failed", msg::saving_failed()).picture(Art::BadgeWarning),
            );
        }
        layout
    }

    /// A grown-up's page, which begins with a way back.
    pub(super) fn plain(id: &str, title: Argument, back: usize, cx: &'a ViewContext) -> Self {
        let mut layout = Self::new(id, title, Art::BackdropHills, cx);
        let page = &mut layout.finished.page;
        (page.is_plain, page.backdrop) = (true, None);
        page.content_width = cx.safe_area().width - 24.0 * cx.scale();
        page.palette = Palette {
            paper: palette::WHITE,
            highlight: palette::SUNLIGHT,
            ground: palette::LINEN,
            ..page.palette
        };
        layout.back(back);
        layout
    }

    pub(crate) fn notices(&mut self, notices: &[Notice]) {
        let (mut done, mut problems) = (Vec::new(), Vec::new());
        for notice in notices {
            match notice {
                Notice::Done(message) => done.push(self.cx.say(message)),
                Notice::Problem(message) => problems.push(self.cx.say(message)),
            }
        }
        self.finished.page.good_news.extend((!done.is_empty()).then(|| "done".to_owned()));
        for (id, mut lines) in [("done", done), ("problem", problems)] {
            lines.dedup();
            if !lines.is_empty() {
                self.news(id, lines.join("\n"));
            }
        }
    }

    /// For a page of a few big pictures, which may take the window's whole width.
    pub(crate) fn centre(&mut self) {
        self.finished.page.is_centred = true;
        self.finished.page.content_width = (self.cx.safe_area().width - 24.0).min(1100.0);
    }

    /// For a page of a few short things, which should line up.
    pub(crate) fn narrow(&mut self) {
        let page = &mut self.finished.page;
        page.content_width = page.content_width.min(480.0 * self.cx.window.font_scale.max(1.0));
    }

    /// For a long page. In a wide window, its [`super::Form::half`]s then stand side by side, or
    /// else it is as much wider as its text is larger.
    pub(crate) fn widen(&mut self) {
        self.widen_for_halves_of(460.0);
    }

    /// The same, where a half needs only this `width`.
    pub(crate) fn widen_for_halves_of(&mut self, width: f32) {
        let (page, cx) = (&mut self.finished.page, self.cx);
        page.content_width =
            (page.content_width * cx.window.font_scale.max(1.0)).min(cx.safe_area().width - 24.0);
        self.halves = Halves::if_room(width, page, cx);
    }

    pub(crate) fn has_halves(&self) -> bool {
        self.halves.is_some()
    }

    pub(crate) fn open_at(&mut self, item: Option<String>) {
        self.finished.page.opens_at = item;
    }

    pub(crate) fn focus(&mut self, field: Option<String>) {
        self.finished.page.focused_field = field;
    }

    pub(crate) fn emblem(&mut self, image: impl Into<Image>) {
        self.finished.page.emblem = Some(self.figure(image.into(), 40.0 * self.cx.scale()));
    }

    pub(super) fn back(&mut self, action: usize) {
        let art = if self.finished.page.is_plain {
            self.cx.back_arrow()
        } else {
            self.cx.childs_way_back()
        };
        let back = Control::new("back", msg::back(), action).picture(art);
        self.leading(back.wordless());
    }

    pub(super) fn leading(&mut self, control: Control<usize>) {
        let button = self.button(control, SMALLEST_CONTROL * self.cx.scale());
        self.finished.page.leading.push(button);
    }

    pub(super) fn trailing(&mut self, control: Control<usize>) {
        let button = self.button(control, SMALLEST_CONTROL * self.cx.scale());
        self.finished.page.trailing.push(button);
    }

    pub(super) fn footer(&mut self, mut control: Control<usize>) {
        // In a low window, large words under the picture would leave the page itself no room.
        let (area, text) = (self.cx.safe_area(), self.cx.window.font_scale);
        let is_cramped = area.height / text < 260.0;
        control
            .caption
            .take_if(|_| is_cramped && control.image.is_some() && !self.finished.page.is_plain);
        let aspect = control.image.as_ref().map_or(1.0, Image::aspect);
        let button = self.button(control, 64.0 * self.cx.scale() * aspect.max(1.0));
        let is_caption_beside =
            button.caption.is_some() && area.height / text < 450.0 && area.width / text >= 600.0;
        self.finished.page.footer.push(Button { is_caption_beside, ..button });
    }

    pub(crate) fn heading(&mut self, id: &str, text: impl Into<Argument>) {
        self.add(Item::Heading { id: id.to_owned(), text: self.text(text) });
    }

    pub(crate) fn paragraph(&mut self, id: &str, text: impl Into<Argument>) {
        self.add(Item::Paragraph { id: id.to_owned(), text: self.text(text) });
    }

    /// A paragraph that stands out.
    pub(crate) fn news(&mut self, id: &str, text: impl Into<Argument>) {
        self.finished.page.news.push(id.to_owned());
        self.paragraph(id, text);
    }

    pub(crate) fn news_count(&self) -> usize {
        self.finished.page.news.len()
    }

    /// At most `height` dp high.
    pub(crate) fn illustration(
        &mut self,
        id: &str,
        image: impl Into<Image>,
        height: f32,
        label: impl Into<Argument>,
    ) {
        let image = image.into();
        let width =
            (height * image.aspect()).min(self.finished.page.content_width - 2.0 * LINE_PADDING);
        let longest = width.max(width / image.aspect());
        let figure = self.figure(image, longest);
        self.add(Item::Illustration { id: id.to_owned(), figure, label: self.text(label) });
    }

    /// A square drawing, at most `side` dp each way, with a whole number of pixels to each of its
    /// units. Scanners misread a QR code whose small modules are uneven or blurred.
    pub(crate) fn pixel_grid(
        &mut self,
        id: &str,
        drawing: &Arc<Drawing>,
        side: f32,
        label: Message,
    ) {
        let (units, density) = (drawing.width as u32, self.cx.window.density);
        let whole = |pixels: u32| (pixels - pixels % units).max(units);
        let shown = whole((side.min(self.finished.page.content_width) * density) as u32);
        let mut figure = self.figure(Image::Drawn(Arc::clone(drawing)), shown as f32 / density);
        // Fewer only beyond the largest picture, where a unit is too big for stretching to matter.
        let drawn = whole(shown.min(figure.picture.width));
        (figure.picture.width, figure.picture.height) = (drawn, drawn);
        self.add(Item::Illustration { id: id.to_owned(), figure, label: self.text(label) });
    }

    /// On as many lines as it takes.
    pub(crate) fn picture_row(&mut self, row: &PictureRow) {
        self.add_row(row, None);
    }

    /// In the middle, on a panel of her colour that begins with her face.
    pub(crate) fn players_row(&mut self, player: Portrait, row: &PictureRow) {
        self.add_row(row, Some(player));
    }

    fn add_row(&mut self, row: &PictureRow, player: Option<Portrait>) {
        let size = SMALL_PICTURE * self.cx.window.font_scale.max(self.cx.scale()).clamp(1.0, 1.6);
        let room = (self.finished.page.content_width - 2.0 * LINE_PADDING) / size
            - player.map_or(0.0, |_| FACE_WIDTH);
        // A few on a line of their own would look like another row, unless numbers show that they go on.
        let is_squeezed = !row.is_numbered && row.things.len() as f32 <= room * 1.4;
        let columns = (room as usize).max(if is_squeezed { row.things.len() } else { 1 }).max(1);
        let columns = if player.is_some() { columns.min(row.things.len().max(1)) } else { columns };
        for (line, things) in row.things.chunks(columns).enumerate() {
            // Their order never mirrors, but they stand on the side where the words begin, unless
            // they are to line up with another row's numbers, or with a line of their own.
            let is_at_right =
                self.cx.words.is_right_to_left() && !row.is_numbered && row.things.len() <= columns;
            let first = if is_at_right { columns - things.len() } else { 0 };
            let drawing = row.draw(line * columns..line * columns + things.len(), first, columns);
            let names: Vec<String> = things.iter().map(|(_, name)| self.cx.say(name)).collect();
            // A backdrop is busy.
            let drawing = match player {
                Some(player) => on_players_panel(&drawing, player, line == 0),
                None if self.finished.page.is_plain => drawing,
                None => on_panel(&drawing, first, things.len()),
            };
            let height = size * drawing.height;
            self.illustration(&format!("{}-{line}", row.id), drawing, height, names.join(", "));
        }
    }

    /// One line of tiles that stand alone, with pictures of at most `size` dp.
    pub(super) fn big_tiles(&mut self, id: &str, size: f32, controls: Vec<Control<usize>>) {
        let size = size.min(self.widest_big_tile(controls.len()));
        let tiles = controls.into_iter().map(|control| self.tile(control, size)).collect();
        self.add(Item::Showcase { id: id.to_owned(), tiles });
    }

    pub(crate) fn widest_big_tile(&self, columns: usize) -> f32 {
        (self.finished.page.content_width - LINE_PADDING) / columns.max(1) as f32
            - 2.0 * TILE_PADDING
    }

    pub(super) fn tiles_about(
        &mut self,
        id: &str,
        about: Option<Image>,
        size: f32,
        controls: Vec<Control<usize>>,
    ) {
        let scale = self.cx.scale().min(1.25);
        let (size, figure) =
            (size * scale, about.map(|image| self.figure(image, SMALLEST_CONTROL * scale)));
        let room = self.finished.page.content_width
            - LINE_PADDING
            - figure.map_or(0.0, |figure| figure.width);
        let is_captioned = controls.iter().any(|control| control.caption.is_some());
        let for_words = if is_captioned {
            (size * 1.3).min(84.0).max(size * 0.6) * self.cx.window.font_scale
        } else {
            0.0
        };
        let narrowest = (size * 0.75 + TILE_PADDING).max(for_words).max(SMALLEST_CONTROL + 4.0);
        let lines = controls.len().div_ceil(((room / narrowest) as usize).max(1)).max(1);
        let columns = controls.len().div_ceil(lines).max(1);
        let size = size.min(room / columns as f32 - TILE_PADDING);
        let tiles: Vec<Tile> =
            controls.into_iter().map(|control| self.tile(control, size)).collect();
        for (line, tiles) in tiles.chunks(columns).enumerate() {
            let id = format!("{id}-line-{line}");
            self.add(Item::Tiles { id, figure, tiles: tiles.to_vec(), columns: columns as u32 });
        }
    }

    pub(super) fn entry(&mut self, entry: Entry<usize>) {
        let item = Item::Entry {
            figure: entry.image.map(|image| self.row_figure(image)),
            title: self.text(entry.title),
            detail: entry.detail.map(|detail| self.text(detail)),
            is_button: self.bind(&entry.id, entry.action),
            buttons: self.button_list(entry.buttons, SMALLEST_CONTROL),
            id: entry.id,
        };
        self.add(item);
    }

    pub(super) fn toggle(&mut self, control: Control<usize>, is_on: bool) {
        self.bind(&control.id, control.action);
        let figure = control.image.map(|image| self.row_figure(image));
        self.add(Item::Toggle { id: control.id, figure, label: self.text(control.label), is_on });
    }

    /// What is typed goes to the screen's `typed`.
    pub(super) fn field(
        &mut self,
        id: &str,
        label: Message,
        text: &str,
        keyboard: Keyboard,
        on_done: Option<usize>,
    ) {
        self.bind(id, on_done);
        self.add(Item::Field {
            id: id.to_owned(),
            label: self.text(label),
            text: text.to_owned(),
            keyboard,
        });
    }

    pub(crate) fn text_area(&mut self, id: &str, label: Message, text: &str) {
        self.add(Item::TextArea {
            id: id.to_owned(),
            label: self.text(label),
            text: text.to_owned(),
        });
    }

    pub(super) fn choice(&mut self, id: &str, controls: Vec<Control<usize>>) {
        let alternative = |control: Control<usize>| {
            self.bind(&control.id, control.action);
            Alternative {
                id: control.id,
                label: self.text(control.label),
                is_selected: control.is_selected == Some(true),
                figure: control.image.map(|image| self.row_figure(image)),
                detail: control.caption.map(|caption| self.text(caption)),
            }
        };
        let options = controls.into_iter().map(alternative).collect();
        self.add(Item::Choice { id: id.to_owned(), options });
    }

    /// The first row and the first column are its headings. A cell shows its picture and caption.
    pub(super) fn table(&mut self, id: &str, rows: Vec<Vec<Control<usize>>>) {
        let (width, text) = (self.finished.page.content_width, self.cx.window.font_scale.max(1.0));
        let first_column_width = (170.0 * text).min(width * 0.42);
        let columns = rows.first().map_or(1, |row| row.len().max(2) - 1) as f32;
        let row_height = SMALLEST_CONTROL.max(36.0 * text);
        let column_width = ((width - first_column_width) / columns).clamp(row_height + 12.0, 200.0);
        let in_view = self.cx.safe_area().height - 96.0 * self.cx.scale();
        let height = (row_height * rows.len() as f32).min(in_view.max(3.0 * row_height));
        let mut cell = |control: Control<usize>| DataCell {
            is_button: self.bind(&control.id, control.action),
            figure: control.image.map(|image| self.figure(image, 28.0 * text.min(1.6))),
            text: control.caption.map(|caption| self.text(caption)).unwrap_or_default(),
            label: self.text(control.label),
            is_highlighted: control.is_selected == Some(true),
            id: control.id,
        };
        let rows = rows.into_iter().map(|row| row.into_iter().map(&mut cell).collect()).collect();
        let table = DataTable { rows, first_column_width, column_width, row_height, height };
        self.add(Item::Table { id: id.to_owned(), table });
    }

    pub(super) fn buttons(&mut self, id: &str, controls: Vec<Control<usize>>) {
        let buttons = self.button_list(controls, 56.0);
        self.add(Item::Buttons { id: id.to_owned(), buttons });
    }

    pub(crate) fn progress(&mut self, id: &str, label: Message, fraction: Option<f32>) {
        self.add(Item::Progress { id: id.to_owned(), label: self.text(label), fraction });
    }

    /// Add it last: it puts the rest of the page out of reach.
    pub(super) fn dialog(&mut self, image: Image, text: Argument, controls: Vec<Control<usize>>) {
        self.finished.numbers.clear();
        let (figure, text) = (self.figure(image, 96.0), self.text(text));
        // Of two answers, neither should be smaller than the question's picture.
        let has_room =
            controls.len() == 2 && self.cx.safe_area().height / self.cx.window.font_scale >= 400.0;
        let buttons = self.button_list(controls, if has_room { 96.0 } else { 64.0 });
        self.finished.page.dialog = Some(Dialog { figure, text, buttons });
    }

    fn add(&mut self, item: Item) {
        self.finished.page.items.push(item);
    }

    fn text(&self, text: impl Into<Argument>) -> String {
        self.cx.words.text(&text.into())
    }

    fn bind(&mut self, id: &str, action: Option<usize>) -> bool {
        action.map(|action| self.finished.numbers.insert(id.to_owned(), action)).is_some()
    }

    fn figure(&mut self, image: Image, longest_side: f32) -> Figure {
        let width = longest_side * image.aspect().min(1.0);
        let (height, density) = (width / image.aspect(), self.cx.window.density);
        let picture = match &image {
            Image::Square(art) | Image::Wide(art) => art.raster(width, height, density).into(),
            Image::Drawn(drawing) => {
                let picture: Picture = drawing.raster(width, height, density).into();
                self.finished.drawings.insert(picture.id, Arc::clone(drawing));
                picture
            }
        };
        Figure { picture, width, height }
    }

    /// A grown-up's rows have small icons, though not small boards.
    fn row_figure(&mut self, image: Image) -> Figure {
        let is_icon = self.finished.page.is_plain && matches!(image, Image::Square(_));
        // Squared, so that the words beside boards of all shapes line up.
        let image = match image {
            Image::Drawn(drawing) => drawing.squared().into(),
            art => art,
        };
        // Beside large text it grows too, unless the words need the room.
        let growth = (self.finished.page.content_width / 480.0)
            .min(self.cx.window.font_scale)
            .clamp(1.0, 1.6);
        self.figure(image, growth * if is_icon { 32.0 } else { SMALLEST_CONTROL })
    }

    fn button_list(&mut self, controls: Vec<Control<usize>>, size: f32) -> Vec<Button> {
        controls.into_iter().map(|control| self.button(control, size)).collect()
    }

    fn button(&mut self, mut control: Control<usize>, size: f32) -> Button {
        // A grown-up reads, and should not have to guess at a picture.
        control.image.take_if(|_| self.finished.page.is_plain && !control.is_wordless);
        Button {
            label: self.text(control.label),
            caption: control.caption.map(|caption| self.text(caption)),
            figure: control.image.map(|image| self.figure(image, size)),
            is_primary: control.is_primary,
            is_destructive: control.is_destructive,
            is_caption_beside: false,
            is_enabled: self.bind(&control.id, control.action),
            id: control.id,
        }
    }

    fn tile(&mut self, control: Control<usize>, size: f32) -> Tile {
        self.bind(&control.id, control.action);
        let label = self.text(control.label);
        Tile {
            id: control.id,
            figure: self.figure(control.image.unwrap_or(Art::CardSlot.into()), size),
            caption: control.caption.map(|caption| self.text(caption)),
            label,
            is_selected: control.is_selected,
        }
    }
}

fn page_palette(high_contrast: bool) -> Palette {
    let (ink, paper, accent) = match high_contrast {
        true => (palette::BLACK, palette::WHITE, palette::DARK_LEAF),
        false => (palette::INK, palette::CREAM, palette::LEAF),
    };
    Palette { ink, paper, accent, highlight: palette::GOLD, ground: paper, danger: palette::BRICK }
}
