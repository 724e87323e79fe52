//! Seating the players of a table, before a game or in the middle of one.

use std::sync::Arc;

use pawgram_art::Art;
use pawgram_packs::AnyLevel;
use pawgram_rules::MAX_PLAYERS;
use pawgram_saves::{Chair, Obstacles, Seating};
use pawgram_sound::Noise;
use pawgram_words::{Message, msg};

use super::board_lines::{
    BoardChoice, add_boards, add_obstacles, add_quick_starts, first_game_choices,
};
use super::boards::TableBoard;
use super::carrying_over::remember_seating;
use super::company::Company;
use super::game_starter::GameStarter;
use super::player_lines::{
    add_chairs, add_changed_colours, add_help, add_house_rules, add_players, add_rule, add_sharing,
    add_who_moves, add_youngest,
};
use super::reseating::reseat;
use super::seating_action::Action;
use super::start_buttons::{ask_before_replacing, start_or_carry_on};
use super::starts::{facing_players, flat_sides};
use crate::play::TableGame;
use crate::state::{
    Context, Controller, EditedLevel, LevelRef, MadePack, Roster, Route, TableObstacle,
    remember_chair,
};
use crate::ui::{Control, Entry, Form, View, ViewContext};

pub(crate) struct SeatingPage {
    company: Company,
    /// Empty in mid-game, when only the players can change.
    boards: Vec<TableBoard>,
    /// How the stored game was seated.
    last: Option<Seating>,
    has_unfinished: bool,
    /// A lesson keeps the children out of the editor.
    may_lay_out: bool,
    question: Option<Question>,
    shows_more: bool,
    has_chosen_board: bool,
    has_changed_obstacles: bool,
    /// The animal of the chair whose way to play is explained.
    last_changed: u8,
    starter: Option<GameStarter>,
}

enum Question {
    /// Whether to start this game in place of the unfinished one.
    Replace(Seating),
    /// It only needs to have been seen.
    Problem(Message),
}

impl SeatingPage {
    pub(crate) fn new(
        game: &'static dyn TableGame,
        board: Option<LevelRef>,
        cx: &mut Context,
    ) -> Self {
        let last = game.last_seating(&mut cx.device.clone()).take();
        let is_first = last.is_none();
        let mut page = Self::with(Company::new(game, last, cx), cx);
        if !page.has_unfinished {
            page.company.recall_habits(cx);
        }
        let seating = &mut page.company.seating;
        seating.fresh_board |= is_first;
        // The editor names its board even if nothing was laid out on it.
        let exists = |id: &LevelRef| {
            cx.world(&id.pack).is_some_and(|world| world.index_of(&id.level).is_some())
        };
        if let Some(board) = board.filter(exists) {
            (seating.board, seating.fresh_board) = (Some(board.to_stored()), false);
        }
        page.offer_boards(cx);
        page.make_playable(cx);
        page
    }

    pub(crate) fn in_mid_game(game: &'static dyn TableGame, cx: &mut Context) -> Option<Self> {
        let seating = game.seating(cx.store())?;
        let mut page = Self::with(Company::new(game, Some(seating), cx), cx);
        page.make_playable(cx);
        Some(page)
    }

    fn with(company: Company, cx: &Context) -> Self {
        let (last, has_unfinished) =
            (company.game.seating(cx.store()), company.game.is_unfinished(cx.store()));
        Self {
            company,
            boards: Vec::new(),
            last,
            has_unfinished,
            may_lay_out: cx.joined.running().is_none(),
            question: None,
            shows_more: false,
            has_chosen_board: false,
            has_changed_obstacles: false,
            last_changed: 0,
            starter: None,
        }
    }

    fn is_in_mid_game(&self) -> bool {
        self.boards.is_empty()
    }

    fn route(&self) -> Route {
        let game = self.company.game.id();
        if self.is_in_mid_game() {
            Route::Reseat(game)
        } else {
            Route::Seating { game, board: None }
        }
    }

    /// Those that the obstacles allow.
    fn offer_boards(&mut self, cx: &mut Context) {
        let (game, seating) = (self.company.game, &mut self.company.seating);
        seating.fresh_board &=
            game.has_fresh_boards() && cx.device.table_obstacles != Obstacles::default();
        self.boards = TableBoard::on_offer(game, seating, cx);
        if self.boards.iter().all(|board| board.stored_id() != seating.board) {
            seating.board = None;
        }
    }

    fn flip_obstacle(&mut self, obstacle: TableObstacle, cx: &mut Context) {
        cx.change_device(|device| obstacle.flip(device));
        self.has_changed_obstacles = true;
        if obstacle.is_on(&cx.device) {
            (self.company.seating.fresh_board, self.company.seating.board) = (true, None);
        }
        self.offer_boards(cx);
    }

    fn make_playable(&mut self, cx: &mut Context) {
        let board =
            self.boards.iter().find(|board| board.stored_id() == self.company.seating.board);
        let most = board.map_or(MAX_PLAYERS, |board| board.seats);
        if self.company.seating.chairs.len() > most {
            self.report(msg::board_has_few_seats(most), cx);
        }
        // A game can go on with one mouse.
        let fewest = if self.is_in_mid_game() { 1 } else { self.company.game.fewest_players() };
        self.company.make_playable(fewest, most);
    }

    fn report(&mut self, problem: Message, cx: &mut Context) {
        cx.call_out(problem.clone());
        self.question = Some(Question::Problem(problem));
    }

    /// The last chair stays.
    fn flip(&mut self, change: impl FnOnce(&mut Company, &ViewContext) -> bool, cx: &mut Context) {
        let before = self.company.seating.chairs.clone();
        if !change(&mut self.company, cx) {
            self.report(msg::table_is_full(), cx);
        }
        match self.company.seating.chairs.iter().find(|chair| !before.contains(chair)) {
            Some(chair) => {
                cx.play_as(Noise::Hop, chair.animal, false);
                cx.call_out(self.company.sitter(chair, cx).name);
            }
            None => cx.play(Noise::Tap),
        }
        if self.company.seating.chairs.is_empty() {
            self.company.seating.chairs = before;
        }
    }

    /// Takes the chairs into the unfinished game and goes to `route`, or else says why not.
    fn reseat_and_go(&mut self, route: Route, cx: &mut Context) {
        let Company { game, seating, .. } = &self.company;
        match reseat(*game, seating, cx) {
            Ok(()) => {
                remember_seating(*game, seating, cx);
                cx.go(route);
            }
            Err(chair) => {
                let name = self.company.sitter(&chair, cx).name;
                if self.is_in_mid_game() {
                    self.company
                        .seating
                        .chairs
                        .retain(|it| (it.animal, it.player) != (chair.animal, chair.player));
                }
                // A stand-in would be refused too, and there would be no way out of this page.
                if self.company.seating.chairs.is_empty() {
                    let game = self.company.game;
                    self.company = Company::new(game, game.seating(cx.store()), cx);
                }
                self.report(msg::no_seat_in_game(name), cx);
            }
        }
    }

    /// The editor, on the standard board with this table's animals.
    fn own_board(&self, cx: &mut Context) -> Option<Route> {
        let chairs = &self.company.seating.chairs;
        let sides = flat_sides(&self.company.seating, cx);
        let board = match facing_players(self.company.game.standard_board()?, sides.as_deref()) {
            AnyLevel::Turtles(level) => AnyLevel::Turtles(level.for_players(chairs.len()).ok()?),
            AnyLevel::Mice(level) => AnyLevel::Mice(level.for_players(chairs.len()).ok()?),
        };

        let table = Some(Arc::new((board, chairs.iter().map(|chair| chair.animal).collect())));
        Some(Route::edit(EditedLevel {
            id: MadePack::new_level_for_children(cx),
            is_behind_gate: false,
            table,
        }))
    }
}

impl Controller for SeatingPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let (company, is_before_game) = (&self.company, !self.is_in_mid_game());
        let mut form = Form::new("seating", msg::who_is_playing(), company.game.backdrop(), cx);
        form.back(if is_before_game { Action::Go(Route::Home) } else { Action::CarryOn });
        if self.starter.as_ref().is_some_and(GameStarter::is_making_board) {
            form.progress("making", msg::making_board(), None);
            return form.finish();
        }
        form.widen();
        if is_before_game {
            let shelf = Action::Go(Route::Shelf { back: Box::new(self.route()) });
            form.trailing(
                Control::new("shelf", msg::family_shelf(), shelf).picture(Art::ButtonShelf),
            );
        } else {
            form.paragraph("how-to-change", msg::tap_to_sit_out());
        }
        form.half(|form| add_players(company, self.route(), form, cx));
        form.half(|form| add_sharing(company, form, cx));
        add_changed_colours(company, &mut form, cx);
        let mut quick_starts = company.game.quick_starts(&company.seating);
        let is_first_game = is_before_game && self.last.is_none() && !self.has_chosen_board;
        let gentlest = quick_starts.first().filter(|_| is_first_game);
        let first_choices =
            gentlest.and_then(|it| first_game_choices(company, it, &self.boards, cx));
        if first_choices.is_some() {
            quick_starts.remove(0);
        }
        if is_before_game {
            form.half(|form| {
                add_quick_starts(company, self.last.as_ref(), quick_starts, &self.boards, form)
            });
            form.half(|form| add_youngest(company, form, cx));
        }
        // Beside the youngest if there is room, or else last: either way, nothing moves when it changes.
        let is_rule_beside =
            is_before_game && company.seating.chairs.len() > 1 && form.has_half_free();
        if is_rule_beside {
            form.half(|form| {
                form.heading("how-it-goes", msg::how_it_goes());
                add_rule(company, self.last_changed, form, cx);
            });
        }
        add_chairs(company, &mut form, cx);
        if !is_rule_beside {
            add_rule(company, self.last_changed, &mut form, cx);
        }
        if is_before_game && company.game.has_fresh_boards() {
            add_obstacles(&mut form, cx);
        }
        if self.has_unfinished && self.has_changed_obstacles {
            form.paragraph("for-new-game", msg::obstacles_need_new_game(msg::new_game()));
        }
        if is_before_game {
            let ways =
                BoardChoice { is_open: first_choices.is_some(), may_lay_out: self.may_lay_out };
            add_boards(company, &self.boards, ways, &mut form, cx);
        }
        form.half(|form| add_who_moves(company, form));

        if self.shows_more {
            add_help(company, &mut form, cx);
        }
        if self.shows_more && is_before_game {
            add_house_rules(company, &mut form);
        }
        // Last, so that what it opens appears where it was, and not below the edge.
        let more = Entry::new("more", msg::help_and_house_rules()).picture(Art::ButtonSettings);
        form.half(|form| form.entry(more.on_tap(Action::ShowMore)));
        if let Some(choices) = first_choices {
            choices.into_iter().for_each(|choice| form.footer(choice));
        } else if is_before_game {
            start_or_carry_on(
                &mut form,
                Action::Start(company.seating.clone()),
                self.has_unfinished.then_some(Action::CarryOn),
            );
        } else {
            form.footer(
                Control::new("carry-on", msg::carry_on(), Action::CarryOn)
                    .picture(Art::ButtonRun)
                    .captioned(),
            );
        }
        match &self.question {
            Some(Question::Replace(seating)) => {
                ask_before_replacing(&mut form, Action::CarryOn, Action::Replace(seating.clone()))
            }
            Some(Question::Problem(problem)) => {
                let seen = Control::new("understood", msg::understood(), Action::Dismiss)
                    .picture(Art::ButtonTick);
                form.dialog(Art::BadgeThinking, problem.clone(), vec![seen]);
            }
            None => {}
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let game = self.company.game;
        self.question = None;
        match action {
            Action::FlipPlayer(player) => {
                self.flip(|company, cx| company.flip_player(player, cx), cx)
            }
            Action::FlipGuest(animal) => self.flip(
                |company, _| {
                    company.flip_guest(animal);
                    true
                },
                cx,
            ),
            Action::Chair(changed) => {
                self.last_changed = changed.animal;
                let is_as_before = |chair: &Chair| {
                    chair.animal == changed.animal && game.explain(*chair) == game.explain(changed)
                };
                if !self.company.seating.chairs.iter().any(is_as_before) {
                    // With four at the table, its line may be below the edge.
                    cx.call_out(game.explain(changed));
                }
                let chairs = self.company.seating.chairs.iter_mut();
                chairs
                    .filter(|chair| chair.animal == changed.animal)
                    .for_each(|chair| *chair = changed);
                remember_chair(changed, game.species(), cx);
                self.company.roster = Roster::load(cx.store());
                cx.play_as(Noise::Hop, changed.voice.unwrap_or(changed.animal), false);
            }
            Action::Table(seating) => self.company.seating = seating,
            Action::Board(seating) => {
                (self.company.seating, self.has_chosen_board) = (seating, true)
            }
            Action::FlipObstacle(obstacle) => self.flip_obstacle(obstacle, cx),
            Action::LayOut => {
                remember_seating(game, &self.company.seating, cx);
                if let Some(editor) = self.own_board(cx) {
                    cx.go(editor);
                }
            }

            Action::ShowMore => self.shows_more ^= true,
            Action::Start(seating) if self.has_unfinished && game.is_begun(cx.store()) => {
                self.question = Some(Question::Replace(seating))
            }
            Action::Start(seating) | Action::Replace(seating) => {
                self.starter = Some(GameStarter::new(game, seating, cx))
            }
            Action::CarryOn => self.reseat_and_go(Route::Table(game.id()), cx),
            Action::Dismiss => {}
            Action::Go(route) if self.is_in_mid_game() => self.reseat_and_go(route, cx),
            Action::Go(route) => {
                remember_seating(game, &self.company.seating, cx);
                cx.go(route);
            }
        }
        self.make_playable(cx);
    }

    fn back(&mut self, cx: &mut Context) {
        if self.question.take().is_none() {
            self.act(
                if self.is_in_mid_game() { Action::CarryOn } else { Action::Go(Route::Home) },
                cx,
            );
        }
    }

    fn collect(&mut self, cx: &mut Context) {
        self.starter.take_if(|starter| !starter.collect(cx));
    }
}
