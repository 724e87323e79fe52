//! The family's shelf: the games that have been finished, and who won them.

use pawgram_art::Art;
use pawgram_saves::{Key, Shelf, ShelvedGame};
use pawgram_words::msg;

use crate::play::TableGame;
use crate::state::{Context, Controller, Roster, Route};
use crate::ui::{Entry, Form, PictureRow, Portrait, View, ViewContext};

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
                form.picture_row(&PictureRow::new(format!("trophies-{number}"), cups));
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
