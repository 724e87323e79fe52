//! The family's shelf: the games that have been finished, and who won them.

use pawgram_art::{Art, Drawing, palette};
use pawgram_saves::{Key, Shelf, ShelvedGame};
use pawgram_words::msg;

use crate::play::TableGame;
use crate::state::{Context, Controller, Roster, Route};
use crate::ui::{Entry, Form, PictureRow, Portrait, Rect, View, ViewContext};

/// Beyond this many, the figures tell the rest.
const MOST_TROPHIES: usize = 24;

pub(crate) struct ShelfPage {
    games: Vec<&'static dyn TableGame>,
    shelf: Shelf,
    roster: Roster,
    back: Route,
}

impl ShelfPage {
    pub(crate) fn new(games: Vec<&'static dyn TableGame>, back: Route, cx: &Context) -> Self {
        let shelf = cx.store().load(&Key::shelf()).unwrap_or_default();
        Self { games, shelf, roster: Roster::load(cx.store()), back }
    }

    fn games_of(&self, game: &dyn TableGame) -> impl Iterator<Item = &ShelvedGame> + use<'_> {
        let slug = game.id().slug();
        self.shelf.games.iter().filter(move |shelved| shelved.game == slug)
    }
}

/// One for each game that was finished, whoever played it.
fn cups_on_shelves(count: usize) -> Drawing {
    let across = count.clamp(3, 6);
    let mut drawing = Drawing::new(across as f32, count.div_ceil(across) as f32 * 1.2);
    for index in 0..count {
        let top = (index / across) as f32 * 1.2;
        let in_line = across.min(count - index / across * across);
        if index % across == 0 {
            drawing.fill(palette::WOOD, Rect::new(0.0, top + 0.96, drawing.width, 0.12));
        }
        let left = (across - in_line) as f32 / 2.0 + (index % across) as f32;
        drawing.add(Art::BadgeTrophy, Rect::new(left, top, 1.0, 1.0));
    }
    drawing
}

impl Controller for ShelfPage {
    /// Going back.
    type Action = ();

    fn view(&self, cx: &ViewContext) -> View<()> {
        let mut form = Form::new("shelf", msg::family_shelf(), Art::BackdropKitchen, cx);
        form.back(());
        if self.shelf.games.is_empty() {
            form.entry(Entry::new("empty", msg::shelf_is_empty()).picture(Art::ButtonShelf));
            return form.finish();
        }
        let cups = self.shelf.games.len();
        let picture = cups_on_shelves(cups.min(MOST_TROPHIES));
        let height = picture.height * 280.0 / picture.width;
        form.illustration("cups", picture, height, msg::games_played(cups));
        for &game in &self.games {
            let (door, played) = (game.door(), msg::games_played(self.games_of(game).count()));
            form.entry(
                Entry::new(door.id, door.name)
                    .detail(played)
                    .picture(game.species().animal(0).face()),
            );
        }
        for (number, player) in (1..).zip(self.roster.present(cx)) {
            let (mut lines, mut trophies) = (Vec::new(), 0);
            for &game in &self.games {
                let hers = self
                    .games_of(game)
                    .flat_map(|shelved| &shelved.players)
                    .filter(|(who, _)| *who == player.identity());
                let (played, won) = hers.fold((0, 0), |(played, won), &(_, has_won)| {
                    (played + 1, won + usize::from(has_won))
                });
                trophies += won;
                lines.extend((played > 0).then(|| {
                    cx.say(&msg::played_and_won().game(game.door().name).played(played).won(won))
                }));
            }
            if !lines.is_empty() {
                let entry =
                    Entry::new(format!("player-{number}"), player.label).detail(lines.join("\n"));
                form.entry(entry.picture(Portrait::of(player.profile).drawing()));
                let cups = vec![(Art::BadgeTrophy, msg::trophy()); trophies.min(MOST_TROPHIES)];
                form.players_row(
                    Portrait::of(player.profile),
                    &PictureRow::new(format!("trophies-{number}"), cups),
                );
            }
        }
        form.paragraph("guests", msg::guests_keep_nothing());
        form.finish()
    }

    fn act(&mut self, (): (), cx: &mut Context) {
        self.back(cx);
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(self.back.clone());
    }
}
