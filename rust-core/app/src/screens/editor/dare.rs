//! Passing the device on: the next player sees who dares her and the score to beat, and taps her own face.

use pawgram_art::{Art, Drawing, palette};
use pawgram_packs::{AnyLevel, Verdict};
use pawgram_rules::turtles::{Level, Mode, Setup, Task};
use pawgram_saves::{Maker, PlayerId};
use pawgram_sound::Noise;
use pawgram_words::msg;

use super::verdict::check_board;
use crate::play::{and_then, dare_in_words, thumbnail};
use crate::state::{
    Context, Controller, Dare, DraftBook, Job, Labelled, MOST_PLAYERS, MadePack, Rival, Roster,
    Route,
};
use crate::ui::{Control, Entry, Form, Image, Notice, Portrait, Rect, View, ViewContext};

pub(crate) struct DarePage {
    dare: Dare,
    back: Route,
    maker: Rival,
    roster: Roster,
    search: Option<Job<Option<usize>>>,
    par: Option<usize>,
    /// Who has tapped her face before the search has ended.
    waiting: Option<PlayerId>,
}

#[derive(Clone)]
pub(crate) enum Action {
    Back,
    PlantBug,
    AddPlayer,
    Choose(PlayerId),
}

impl DarePage {
    pub(crate) fn new(dare: Dare, back: Route, cx: &mut Context) -> Option<Self> {
        // Whoever has just been added is among the faces, and takes no chair.
        cx.newcomer = None;
        let roster = Roster::load(cx.store());
        let maker = Rival::of(
            &roster,
            Maker { player: cx.profile.identity_as(cx.player()), score: Some(dare.score) },
            cx,
        )?;
        let board = dare.board.clone();
        let search = cx.jobs.solve(move |budget| match check_board(board, budget) {
            Verdict::Sound { par, .. } => par,
            _ => None,
        });
        let page =
            Self { dare, back, maker, roster, search: Some(search), par: None, waiting: None };
        cx.call_out(match page.dare.id {
            None if page.dare.program.is_some() => msg::plant_or_pass(),
            _ => and_then(dare_in_words(&page.maker, page.task()), msg::pass_it_on()),
        });
        Some(page)
    }

    fn task(&self) -> Option<Task> {
        match &self.dare.board {
            AnyLevel::Turtles(level) => level.task(),
            AnyLevel::Mice(_) => None,
        }
    }

    fn here(&self) -> Box<Route> {
        Box::new(Route::Dare {
            dare: Box::new(self.dare.clone()),
            back: Box::new(self.back.clone()),
        })
    }

    /// Cards that were played in turns become one program.
    fn planting(&self) -> Option<Route> {
        let (AnyLevel::Turtles(level), cards) = (&self.dare.board, self.dare.program.clone()?)
        else {
            return None;
        };
        let level = match level.mode().is_whole_program() {
            true => level.clone(),
            false => Level::new(Setup {
                mode: Mode::Program,
                cards: Some(level.cards_for(level.mode())),
                ..level.setup().clone()
            })
            .ok()?,
        };
        Some(Route::LayStart { level: Box::new(level), task: Task::Mend, cards, back: self.here() })
    }

    /// The level joins the children's boards, so that others can try it later.
    fn hand_to(&self, player: PlayerId, cx: &mut Context) {
        let id = self.dare.id.clone().unwrap_or_else(|| MadePack::new_level_for_children(cx));
        let (mut drafts, board) =
            (DraftBook::load(cx.store()), (self.dare.board.clone(), self.par));
        let pack = MadePack::load(&id.pack, &drafts, cx);
        if !pack
            .is_some_and(|pack| pack.keep(&id.level, board, Some(self.dare.score), &mut drafts, cx))
        {
            return cx.notify(Notice::Problem(msg::editor_pack_full()));
        }
        cx.change_device(|device| device.player = player);
        cx.go(Route::Level(id));
    }
}

/// In wood, as on the stage, or it is lost against the backdrop.
fn framed(board: &Drawing) -> Drawing {
    let rim = board.width.max(board.height) * 0.04;
    let mut picture = Drawing::new(board.width + 2.0 * rim, board.height + 2.0 * rim);
    let whole = Rect::new(0.0, 0.0, picture.width, picture.height);
    picture.fill(palette::INK, whole);
    picture.fill(palette::WOOD, whole.inset(rim * 0.25));
    picture.fit(board, whole.inset(rim));
    picture
}

impl Controller for DarePage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form = Form::new("dare", msg::dare(), Art::BackdropPicnic, cx);
        form.back(Action::Back);
        form.notices(&cx.notices);
        form.illustration(
            "board",
            framed(&thumbnail(&self.dare.board)),
            150.0 * cx.scale(),
            msg::editor_board(1),
        );
        let maker = Entry::new("maker", dare_in_words(&self.maker, self.task()));
        form.entry(maker.detail(msg::pass_it_on()).picture(self.maker.face.drawing()));
        let players: Vec<Labelled> = self.roster.present(cx).collect();
        let is_alone = players.len() == 1;
        let tile = |(index, player): (usize, Labelled)| {
            let art = if player.is_guest() {
                Image::from(Art::ChoiceChallenge)
            } else {
                Portrait::of(player.profile).drawing().into()
            };
            // With nobody else to choose, the hand shows the way.
            let art = if is_alone { art.with_badge(Art::BadgePointer) } else { art };
            Control::new(format!("player-{index}"), player.label, Action::Choose(player.id))
                .picture(art)
                .captioned()
        };
        // Guests share one player, so a guest may dare another.
        let others = players
            .into_iter()
            .enumerate()
            .filter(|(_, it)| it.id != cx.player() || it.is_guest() || is_alone);
        let add = Control::new("add", msg::new_player(), Action::AddPlayer)
            .picture(Image::Square(Art::ChoicePerson).with_badge(Art::ButtonAdd))
            .captioned();
        form.tiles(
            "roster",
            None,
            if is_alone { 140.0 } else { 84.0 },
            others.map(tile).chain(self.roster.has_room_for(MOST_PLAYERS).then_some(add)).collect(),
        );

        if self.planting().is_some() {
            let plant = Control::new("plant", msg::plant_a_bug(), Action::PlantBug);
            form.footer(plant.picture(Art::ChoiceMend).captioned());
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        cx.play(Noise::Tap);
        match action {
            Action::Back => self.back(cx),
            Action::AddPlayer => cx.go(Route::Newcomer { back: self.here() }),
            Action::PlantBug => {
                if let Some(route) = self.planting() {
                    cx.go(route);
                }
            }
            Action::Choose(player) if self.search.is_some() => self.waiting = Some(player),
            Action::Choose(player) => self.hand_to(player, cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(self.back.clone());
    }

    fn collect(&mut self, cx: &mut Context) {
        self.par = self.par.or(Job::collect(&mut self.search).flatten());
        if let Some(player) = self.waiting.take_if(|_| self.search.is_none()) {
            self.hand_to(player, cx);
        }
    }
}
