//! Seating the players of a table, before a game or in the middle of one.

use std::sync::Arc;

use pawgram_art::Art;
use pawgram_packs::AnyLevel;
use pawgram_rules::MAX_PLAYERS;
use pawgram_saves::{Chair, Difficulty, Seating};
use pawgram_sound::Noise;
use pawgram_words::{Message, msg};

use super::board_choice::{BOARD_ROW, BoardChoice, can_make_boards};
use super::boards::TableBoard;
use super::carrying_over::{find_big_ones, find_little_ones, remember_seating};
use super::company::Company;
use super::game_starter::GameStarter;
use super::player_lines::{
    add_changed_colours, add_help, add_house_rules, add_players, add_sharing,
};
use super::questions::Question;
use super::quick_starts::{
    add_invitation, add_quick_starts, add_start_for_one, ask_if_alone, first_game_choices,
};
use super::reseating::reseat;
use super::seating_action::{Action, Topic};
use super::start_buttons::{ask_before_replacing, start_or_carry_on};
use super::starts::{facing_players, flat_sides};
use crate::play::{QuickStart, TableGame};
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
    opened: Option<Opened>,
    /// The row that was last opened, for the page to come back to.
    last_row: Option<String>,
    shows_more: bool,
    /// Nothing shows yet that more than one child plays on this device.
    seems_alone: bool,
    has_chosen_board: bool,
    has_changed_obstacles: bool,
    starter: Option<GameStarter>,
}

/// What stands in front of the seating page.
enum Opened {
    Topic(Topic),
    Boards,
    AloneOrTogether,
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
        if let Some(turtles) = cx.device.turtle_seating.as_ref().filter(|_| is_first) {
            find_little_ones(&mut page.company.seating, turtles);
        }
        if let Some(mice) = cx.device.mouse_seating.as_ref().filter(|_| is_first) {
            find_big_ones(&mut page.company.seating, mice);
        }
        page.seems_alone =
            is_first && cx.device.turtle_seating.is_none() && page.company.players(cx).count() < 2;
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
            opened: None,
            last_row: None,
            shows_more: false,
            seems_alone: false,
            has_chosen_board: false,
            has_changed_obstacles: false,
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
        seating.fresh_board &= can_make_boards(game, cx);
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
        self.opened = Some(Opened::Problem(problem));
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

    fn board_choice(&self, is_open: bool) -> BoardChoice<'_> {
        BoardChoice {
            company: &self.company,
            boards: &self.boards,
            is_open,
            may_lay_out: self.may_lay_out,
        }
    }

    /// The footer of a game that nobody here has played, until a board is chosen.
    fn first_choices(
        &self,
        quick_starts: &[QuickStart],
        cx: &ViewContext,
    ) -> Option<[Control<Action>; 2]> {
        let is_first_game = !self.is_in_mid_game() && self.last.is_none() && !self.has_chosen_board;
        first_game_choices(
            &self.company,
            quick_starts.iter().find(|it| is_first_game && !it.is_for_one)?,
            (self.seems_alone, matches!(self.opened, Some(Opened::AloneOrTogether))),
            &self.boards,
            cx,
        )
    }

    /// One for each of the `questions`, and then for the board and for who moves.
    fn add_rows(
        &self,
        questions: &[Question],
        board_choice: &BoardChoice,
        form: &mut Form<Action>,
        cx: &ViewContext,
    ) {
        questions.iter().for_each(|it| it.add_row(form));
        if !self.is_in_mid_game() {
            board_choice.add_row(form, cx);
            if self.has_unfinished && self.has_changed_obstacles {
                form.paragraph("for-new-game", msg::obstacles_need_new_game(msg::new_game()));
            }
            board_choice.add_warning(form, cx);
        }
        Question::about(Topic::WhoMoves, &self.company, cx).iter().for_each(|it| it.add_row(form));
    }

    fn seating_page(&self, cx: &ViewContext) -> View<Action> {
        let (company, is_before_game) = (&self.company, !self.is_in_mid_game());
        let mut form = Form::new("seating", msg::who_is_playing(), company.game.backdrop(), cx);
        match is_before_game {
            true => form.home(Action::Go(Route::Home)),
            false => form.back(Action::CarryOn),
        }
        if self.starter.as_ref().is_some_and(GameStarter::is_making_board) {
            form.progress("making", msg::making_board(), None);
            return form.finish();
        }
        form.widen();
        form.open_at(self.last_row.clone());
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
        let quick_starts = company.game.quick_starts(&company.seating);
        let first_choices = self.first_choices(&quick_starts, cx);

        let board_choice = self.board_choice(first_choices.is_some());
        let question = |topic: Topic| Question::about(topic, company, cx);
        let animals = company.animals_as_listed(cx).into_iter();
        let youngest = is_before_game.then_some(Topic::Youngest);

        if is_before_game && first_choices.is_none() {
            add_quick_starts(company, self.last.as_ref(), &quick_starts, &self.boards, &mut form);
        }
        form.new_line();
        let personal = animals.flat_map(|animal| [Topic::Way(animal), Topic::Side(animal)]);
        let questions: Vec<_> = personal.chain(youngest).filter_map(question).collect();
        // One who is alone may not read, so she meets a picture and not the questions.
        // With large text the picture would push the way to them out of sight.
        let is_folded =
            first_choices.is_some() && self.seems_alone && !self.shows_more && !cx.has_large_text();
        match is_folded {
            true => add_invitation(company, &mut form, cx),
            false => self.add_rows(&questions, &board_choice, &mut form, cx),
        }
        if first_choices.is_some() && !self.seems_alone {
            add_start_for_one(&quick_starts, company, &self.boards, &mut form);
        }
        if self.shows_more {
            add_help(company, &mut form, cx);
        }
        if self.shows_more && is_before_game {
            add_house_rules(company, &mut form);
        }
        // Last, so that what it opens appears where it was, and not below the edge.
        let more =
            if is_folded { msg::ages_board_and_rules() } else { msg::help_and_house_rules() };
        let more = Entry::new("more", more).picture(Art::ButtonSettings);
        form.half(|form| form.entry(more.on_tap(Action::ShowMore)));
        form.hidden(|form| {
            if is_folded {
                self.add_rows(&questions, &board_choice, form, cx);
            }
            questions.into_iter().for_each(|it| it.add_released_tiles(form));
            if is_before_game {
                board_choice.add_boards(form, cx);
            }
        });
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
        match &self.opened {
            Some(Opened::Replace(seating)) => {
                ask_before_replacing(&mut form, Action::CarryOn, Action::Replace(seating.clone()))
            }
            Some(Opened::AloneOrTogether) => ask_if_alone(quick_starts, &mut form),
            Some(Opened::Problem(problem)) => {
                let seen = Control::new("understood", msg::understood(), Action::Dismiss)
                    .picture(Art::ButtonTick);
                form.dialog(Art::BadgeThinking, problem.clone(), vec![seen]);
            }
            Some(Opened::Topic(_) | Opened::Boards) | None => {}
        }
        form.finish()
    }
}

impl Controller for SeatingPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let in_front = match self.opened {
            Some(Opened::Topic(topic)) => Question::about(topic, &self.company, cx)
                .map(|it| it.page(self.company.game.backdrop(), cx)),
            Some(Opened::Boards) => {
                let quick_starts = self.company.game.quick_starts(&self.company.seating);
                Some(self.board_choice(self.first_choices(&quick_starts, cx).is_some()).page(cx))
            }
            _ => None,
        };
        in_front.unwrap_or_else(|| self.seating_page(cx))
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let game = self.company.game;
        // A new board has obstacles and a difficulty still to choose. Any other answer is the last.
        let has_more = matches!(
            action,
            Action::FlipObstacle(_) | Action::Board(Seating { fresh_board: true, .. })
        );
        let answered = self.opened.take_if(|_| !has_more);
        self.seems_alone &= match action {
            // She may only be sending the second animal away.
            Action::FlipGuest(animal) => {
                self.company.seating.chairs.iter().any(|it| it.animal == animal)
            }
            Action::FlipPlayer(_) | Action::Chair(_) | Action::Table(_) => false,
            _ => true,
        };
        match action {
            Action::Open(topic) => {
                self.opened = Some(Opened::Topic(topic));

                if let Some(question) = Question::about(topic, &self.company, cx) {
                    cx.call_out(question.title);
                    self.last_row = Some(question.id);
                }
            }
            Action::OpenBoards => {
                (self.opened, self.last_row) = (Some(Opened::Boards), Some(BOARD_ROW.to_owned()));
                cx.call_out(self.board_choice(false).title());
            }
            // She has answered by sending the second animal away.
            Action::AskIfAlone if self.company.has_computer() => {
                let starts = game.quick_starts(&self.company.seating);
                if let Some(start) = starts.into_iter().find(|it| it.is_for_one) {
                    self.act(Action::Start(start.seating), cx);
                }
            }
            Action::AskIfAlone => {
                self.opened = Some(Opened::AloneOrTogether);
                cx.call_out(msg::alone_or_together());
            }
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
                let is_as_before = |chair: &Chair| {
                    chair.animal == changed.animal && game.explain(*chair) == game.explain(changed)
                };
                if !self.company.seating.chairs.iter().any(is_as_before) {
                    cx.call_out(game.explain(changed));
                }
                let chairs = self.company.seating.chairs.iter_mut();
                chairs
                    .filter(|chair| chair.animal == changed.animal)
                    .for_each(|chair| *chair = changed);
                let is_settled = self.company.seating.is_youngest_named || self.is_in_mid_game();
                if matches!(answered, Some(Opened::Topic(Topic::Way(_)))) && !is_settled {
                    self.company.guess_youngest();
                }
                remember_chair(changed, game.species(), cx);
                self.company.roster = Roster::load(cx.store());
                cx.play_as(Noise::Hop, changed.voice.unwrap_or(changed.animal), false);
            }
            Action::Table(seating) => self.company.seating = seating,
            Action::Board(seating) => {
                (self.company.seating, self.has_chosen_board) = (seating, true)
            }
            Action::FlipObstacle(obstacle) => self.flip_obstacle(obstacle, cx),
            Action::AddIce => {
                // An easy board keeps it out of the way.
                self.company.seating.difficulty = Difficulty::Medium;
                self.flip_obstacle(TableObstacle::Ice, cx);
                self.act(Action::OpenBoards, cx);
            }
            Action::LayOut => {
                remember_seating(game, &self.company.seating, cx);
                if let Some(editor) = self.own_board(cx) {
                    cx.go(editor);
                }
            }

            Action::ShowMore => self.shows_more ^= true,
            Action::Start(seating) if self.has_unfinished && game.is_begun(cx.store()) => {
                self.opened = Some(Opened::Replace(seating))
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
        if self.opened.take().is_none() {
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
