//! Why a game is being played, which settles where it is saved and what comes after it.

use std::sync::Arc;

use pawgram_classroom::FirstSlip;
use pawgram_packs::Text;
use pawgram_packs::builtin::WORLDS;
use pawgram_saves::LevelResult;
use pawgram_words::{Argument, msg};

use super::coach::and_then;
use super::onward::{after_level, endless_set_up, map_of};
use crate::state::{
    Context, Course, GameId, LevelRef, Makers, PackId, Rival, Route, Scorecard, SheetCell,
    SheetRow, TeachingRoute, World, challenge_from, comma_list, fork_of, in_lesson, is_challenges,
};
use crate::ui::{Scenery, ViewContext};

#[derive(Default)]
pub(crate) enum PlaySource {
    Level {
        id: LevelRef,
        /// With the level's index. `None` if the pack no longer has it.
        scorecard: Option<(Scorecard, usize)>,
        title: Option<String>,
        /// The child who made it, if that is somebody else or she has set a score.
        rival: Option<Rival>,
    },
    Endless {
        course: Course,
        /// Whether this level has been added to those that she has solved.
        is_counted: bool,
    },
    #[default]
    Table,
    /// Nothing is kept, as when a board is tried out or a program is shown again.
    Trial {
        back: Box<Route>,
        /// With its index, if it is a pack's level.
        level: Option<(Arc<World>, usize)>,
    },
}

impl PlaySource {
    /// `is_playable` says whether the pack's level, by its index, is of this game.
    pub(crate) fn open_level(
        id: LevelRef,
        is_playable: fn(&World, usize) -> bool,
        cx: &mut Context,
    ) -> Self {
        let listing =
            cx.world(&id.pack).and_then(|world| Some((world.index_of(&id.level)?, world)));
        let Some((index, world)) = listing.filter(|(index, world)| is_playable(world, *index))
        else {
            return Self::Level { id, scorecard: None, title: None, rival: None };
        };
        let (id, makers) = (world.level_ref(index), Makers::of(&id.pack, cx));
        if !is_challenges(&id.pack) {
            cx.change_profile(|profile| {
                profile.last_level = Some(id.to_stored());
                Course::note_visit(&world_of(&id), profile);
            });
        }
        Self::Level {
            title: Some(makers.level_name(&world, index, cx)),
            rival: makers.rival(&id.level, cx).filter(|it| !it.is_player || it.score.is_some()),
            scorecard: Some((Scorecard::load(world, cx.player(), cx.store()), index)),
            id,
        }
    }

    pub(crate) fn trial(back: Box<Route>, cx: &Context) -> Self {
        let level = match &*back {
            Route::PackLevel { level, .. } => cx
                .world(&level.pack)
                .and_then(|world| Some((Arc::clone(&world), world.index_of(&level.level)?))),
            _ => None,
        };
        Self::Trial { back, level }
    }

    /// A win on an endless trail counts once.
    pub(crate) fn record_win(&mut self, had_hint: bool, cx: &mut Context) {
        if let Self::Endless { is_counted: is_counted @ false, .. } = self {
            *is_counted = true;
            cx.change_profile(|profile| {
                profile.endless_solved = profile.endless_solved.saturating_add(1);
                profile.endless_climb = profile.endless_climb.saturating_add(u8::from(!had_hint));
            });
        }
        self.record(cx, |result| result.won_unaided |= !had_hint && result.hints > 0);
    }

    /// Whether a try that is taken up again, or `is_begun`, has had a hint.
    pub(crate) fn had_hint(&self, is_begun: bool) -> bool {
        self.result().is_some_and(|result| result.hints > 0 && (!result.is_won() || is_begun))
    }

    pub(crate) fn rival(&self) -> Option<&Rival> {
        match self {
            Self::Level { rival, .. } => rival.as_ref(),
            _ => None,
        }
    }

    pub(crate) fn record_hint(&mut self, is_last: bool, cx: &mut Context) {
        self.record(cx, |result| {
            result.won_unaided = result.is_own_work();
            result.hints = result.hints.saturating_add(1);
            result.had_last_hint |= is_last && !result.is_won();
        });
    }

    pub(crate) fn record_crown(&mut self, cx: &mut Context) {
        self.record(cx, |result| result.has_crown = true);
    }

    pub(crate) fn record(&mut self, cx: &mut Context, change: impl FnOnce(&mut LevelResult)) {
        let trouble = |source: &Self| source.result().map(|it| (it.failed_runs, it.had_last_hint));
        let before = trouble(self);
        if let Self::Level { scorecard: Some((scorecard, index)), .. } = self {
            scorecard.record(*index, cx.store(), change);
        }
        // Her teacher wants to see these cards, and a win would take their place.
        if self.is_stuck() && trouble(self) != before {
            in_lesson::note_progress(cx);
        }
    }

    /// The first words in a level, with whose turn it is where pupils share the tablet.
    pub(crate) fn addressed(&self, words: Argument, cx: &Context) -> Argument {
        let Self::Level { id, .. } = self else { return words };
        match in_lesson::layer_of_cards(id, cx) {
            Some(pupil) => and_then(msg::whose_turn(pupil.name.as_str()), words).into(),
            None => words,
        }
    }

    /// Who lays the cards, and with whom, if this is a lesson's level.
    pub(crate) fn pupils(&self, cx: &Context) -> Option<Argument> {
        let (Self::Level { id, .. }, (class, _)) = (self, cx.joined.running()?) else {
            return None;
        };
        let Some(layer) = in_lesson::layer_of_cards(id, cx) else {
            return Some(in_lesson::names_present(class));
        };
        let others = in_lesson::pupils_present(class)
            .filter(|it| it.id != layer.id)
            .map(|it| it.name.as_str());
        Some(msg::name_with_others().name(layer.name.as_str()).others(comma_list(others)).into())
    }

    pub(crate) fn listed(&self) -> Option<(&Scorecard, usize)> {
        match self {
            Self::Level { scorecard: Some((scorecard, index)), .. } => Some((scorecard, *index)),
            _ => None,
        }
    }

    pub(crate) fn result(&self) -> Option<&LevelResult> {
        self.listed().and_then(|(card, index)| card.result(index))
    }

    pub(crate) fn is_stuck(&self) -> bool {
        self.result().is_some_and(LevelResult::is_stuck)
    }

    pub(crate) fn is_challenge(&self) -> bool {
        self.listed().is_some_and(|(card, _)| is_challenges(&card.world.id))
    }

    /// The challenge to offer an older child who has just won one of the very first levels.
    pub(crate) fn way_ahead(&self, cx: &Context) -> Option<Route> {
        let (card, index) = self.listed()?;
        let is_early = index < 3 && !cx.profile.is_pupil && card.world.id.as_str() == WORLDS[0].id;
        is_early.then(|| challenge_from(&card.world.id, cx))?.map(Route::Level)
    }

    pub(crate) fn is_built_in_level(&self) -> bool {
        self.listed().is_some_and(|(card, _)| World::is_built_in(&card.world.id))
    }

    pub(crate) fn title(&self, cx: &ViewContext) -> String {
        match self {
            Self::Level { title: Some(title), .. } => title.clone(),
            Self::Trial { level: Some((world, index)), .. } => world.level_name(*index, cx),
            Self::Endless { .. } => cx.say(&msg::endless()),
            Self::Table => cx.say(&msg::turtles_together()),
            _ => cx.say(&msg::turtle_trails()),
        }
    }

    /// The title, or the number of an endless trail.
    pub(crate) fn heading(&self, cx: &ViewContext) -> String {
        match self {
            Self::Endless { is_counted, .. } => cx.say(&msg::trail_number(
                (cx.profile.endless_solved as usize).saturating_add((!is_counted).into()),
            )),
            _ => self.title(cx),
        }
    }

    /// One that names no language is taken to be in the device's, in which it was most likely typed.
    pub(crate) fn own_tip(&self, cx: &ViewContext) -> Option<Argument> {
        if let Some((row, _)) = self.shown_work() {
            return Some(msg::replay_of(row.name.as_str()).into());
        }
        let (world, index) = match self {
            Self::Trial { level: Some((world, index)), .. } => (world, *index),
            _ => self.listed().map(|(card, index)| (&card.world, index))?,
        };
        Some(match world.levels[index].tip.as_ref()? {
            Text::Plain(tip) => {
                Argument::Translated(vec![(cx.locale().split(',').next()?.to_owned(), tip.clone())])
            }
            translated => translated.into(),
        })
    }

    /// The child whose cards a teacher is looking at, and which of her attempts that is.
    fn shown_work(&self) -> Option<(&SheetRow, usize)> {
        let Self::Trial { back, .. } = self else { return None };
        match &**back {
            Route::Pupil { sheet, row, attempt } => Some((sheet.rows.get(*row)?, *attempt)),
            Route::Teaching(TeachingRoute::Cell(_, sheet, attempt)) => {
                Some((sheet.rows.first()?, *attempt))
            }
            _ => None,
        }
    }

    /// What her teacher has been told is wrong, while the cards of the replay `are_hers`.
    pub(crate) fn pupils_slip(&self, are_hers: impl Fn(&SheetCell) -> bool) -> Option<&FirstSlip> {
        let (row, attempt) = self.shown_work()?;
        row.cells.get(attempt).filter(|cell| are_hers(cell))?.slip.as_ref()
    }

    /// Of a pupil's cards, for her teacher.
    pub(crate) fn is_replay(&self) -> bool {
        self.shown_work().is_some()
    }

    pub(crate) fn is_trial(&self) -> bool {
        matches!(self, Self::Trial { .. })
    }

    /// A challenge looks like the world that it opens.
    pub(crate) fn scenery(&self) -> &'static Scenery {
        match self.listed() {
            Some((card, index)) if self.is_challenge() => Scenery::of(&card.world.levels[index].id),
            Some((card, index)) => Scenery::of(world_of(&card.world.level_ref(index)).as_str()),
            None => Scenery::PICNIC,
        }
    }

    pub(crate) fn parent(&self) -> Route {
        match self {
            // Their map has no pictures to know it by.
            Self::Level { rival: Some(Rival { score: Some(_), .. }), .. } => Route::OurBoards,
            Self::Level { id, .. } => {
                Route::Map { pack: Some(world_of(id)).filter(|pack| !is_challenges(pack)) }
            }
            Self::Endless { course, .. } => map_of(*course),
            Self::Table => Route::Home,
            Self::Trial { back, .. } => (**back).clone(),
        }
    }

    /// Where a different game is chosen, if that is not simply the screen before.
    pub(crate) fn new_game(&self) -> Option<Route> {
        match self {
            Self::Endless { course, .. } => Some(endless_set_up(*course, false)),
            Self::Table => Some(Route::Seating { game: GameId::TurtleTrails, board: None }),
            Self::Level { .. } | Self::Trial { .. } => None,
        }
    }

    /// Where the game leads once it is won.
    pub(crate) fn onward(&self, cx: &Context) -> Route {
        if let Some(route) = self
            .listed()
            .and_then(|(card, index)| in_lesson::onward(&card.world.level_ref(index), cx))
        {
            return route;
        }
        match (self.listed(), self) {
            (Some(_), Self::Level { rival: Some(Rival { score: Some(_), .. }), .. }) => {
                self.parent()
            }
            (Some((card, index)), _) => after_level(card, index, cx),
            (None, Self::Endless { course, .. }) => endless_set_up(*course, true),
            (None, Self::Table) => Route::TableResults(GameId::TurtleTrails),
            (None, _) => self.parent(),
        }
    }
}

/// On whose map the level lies.
fn world_of(id: &LevelRef) -> PackId {
    fork_of(id).map_or_else(|| id.pack.clone(), |(world, _)| world)
}
