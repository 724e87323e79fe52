//! A sheet over the stage: a picture and picture buttons, which words only add to.

use pawgram_art::{Art, palette};
use pawgram_words::{Argument, Message, msg};

use super::captions::caption_size;
use super::prop::Layer;
use super::scene::Scene;
use crate::boundary::KeyboardKey;
use crate::ui::geometry::{Point, Rect};
use crate::ui::view_context::ViewContext;

const MARGIN: f32 = 14.0;
const BUTTON: f32 = 64.0;
const CELL_WIDTH: f32 = 92.0;

pub(crate) struct Choice<A> {
    pub(crate) id: &'static str,
    pub(crate) art: Art,
    pub(crate) label: Message,
    pub(crate) action: A,
}

impl<A> Choice<A> {
    pub(crate) fn new(id: &'static str, art: Art, label: Message, action: A) -> Self {
        Self { id, art, label, action }
    }
}

pub(crate) struct Popup<A> {
    pub(crate) title: Option<String>,
    pub(crate) news: Option<(Art, Argument)>,
    /// The last is the one that Enter chooses.
    pub(crate) choices: Vec<Choice<A>>,
    /// The choice that a hand points at.
    pub(crate) suggested: Option<&'static str>,
}

impl<A> Popup<A> {
    pub(crate) fn of(choices: Vec<Choice<A>>) -> Self {
        Self { title: None, news: None, choices, suggested: None }
    }
}

impl<A: Clone> Popup<A> {
    /// A rule or a tip, which can be read aloud.
    pub(crate) fn advice(art: Art, words: Argument, read_aloud: A, close: A) -> Self {
        let choices = vec![
            Choice::new("read", Art::ButtonSpeak, msg::read_aloud(), read_aloud),
            Choice::new("close", Art::ButtonTick, msg::carry_on(), close),
        ];
        Self { news: Some((art, words)), ..Self::of(choices) }
    }

    pub(crate) fn draw(self, scene: &mut Scene<A>, cx: &ViewContext) {
        scene.cover();
        scene.mark_moment(("popup", self.news.as_ref().map(|(art, _)| *art)));
        scene.plate("scrim", Layer::Popup, palette::SCRIM, 0.0, cx.whole_window()).raised(-5);

        let (room, scale) = (cx.safe_area().inset(MARGIN + 4.0), cx.scale());
        let most_columns = ((room.width / (CELL_WIDTH * scale)) as usize).clamp(1, 5);
        let lines = self.choices.len().div_ceil(most_columns).max(1);
        let columns = self.choices.len().div_ceil(lines).max(1);
        let large = cx.window.font_scale.clamp(1.0, 1.5);
        let news_height =
            if self.news.is_some() { (190.0 * scale * large).min(room.height * 0.62) } else { 0.0 };
        let title_height = if self.title.is_some() { 36.0 * scale } else { 0.0 };
        let above = title_height + news_height;
        // Or large words would seem to belong to the line below.
        let gap = 16.0 * (cx.window.font_scale - 1.0).clamp(0.0, 1.0);
        let captioned = (BUTTON + 8.0 + 32.0 * cx.window.font_scale) * scale + gap;
        let line_height = captioned.min((room.height - above) / lines as f32);
        let width = (columns.max(3) as f32 * CELL_WIDTH * scale * 1.15 * large).min(room.width);
        let mut sheet = Rect::around(room.centre(), width, above + line_height * lines as f32);
        scene.panel("sheet", Layer::Popup, palette::WOOD, 24.0, sheet.inset(-MARGIN));

        if let Some(title) = self.title {
            scene.text(
                "sheet-title",
                Layer::Popup,
                title,
                17.0 * scale,
                sheet.cut_top(title_height).inset(3.0),
            );
        }
        if let Some((art, message)) = self.news {
            let mut news = sheet.cut_top(news_height);
            scene.target("news", msg::news(message.clone()), news);
            scene
                .picture(
                    "news",
                    Layer::Popup,
                    art,
                    news.cut_top(news_height * 0.48 / large).inner_square(),
                )
                .pops();
            scene.text(
                "news-text",
                Layer::Popup,
                cx.words.text(&message),
                17.0 * scale,
                news.inset(6.0),
            );
        }
        let last = self.choices.last().map(|choice| choice.id);
        let (cell_width, side) = (width / columns.max(3) as f32, (BUTTON * scale).min(line_height));
        let caption_height =
            (line_height - side - (gap - (captioned - line_height)).max(0.0)).max(0.0);
        let labels = self.choices.iter().map(|it| &it.label);
        let size = caption_size(
            labels,
            Point::new(cell_width - 4.0, caption_height - 4.0),
            13.0 * scale,
            cx,
        );
        for line in self.choices.chunks(columns) {
            let strip = sheet.cut_top(line_height);
            let mut cells =
                Rect::around(strip.centre(), cell_width * line.len() as f32, line_height);
            for choice in line {
                let mut cell = cells.cut_left(cell_width);
                let enter = (Some(choice.id) == last).then_some(KeyboardKey::Enter);
                scene
                    .target(choice.id, choice.label.clone(), cell)
                    .on_tap(Some(choice.action.clone()))
                    .shortcut(enter);
                let place = cell.cut_top(side).inner_square();
                scene.button_picture(choice.id, Layer::Popup, choice.art, place);
                if self.suggested == Some(choice.id) {
                    let hand = Rect::square(place.at(1.08, 0.8), place.width * 0.7);
                    let glow = place.scaled(1.18);
                    scene
                        .plate("suggested-glow", Layer::Popup, palette::GOLD, glow.width, glow)
                        .raised(-1);
                    scene.picture("suggested", Layer::Pointer, Art::BadgePointer, hand).pops();
                }
                scene.text(
                    ("caption", choice.id),
                    Layer::Popup,
                    cx.say(&choice.label),
                    size,
                    cell.cut_top(caption_height).inset(2.0),
                );
            }
        }
    }
}
