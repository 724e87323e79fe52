//! Builds the screen that a [`Route`] names.

use pawgram_words::msg;

use super::games::{ALL_GAMES, host_game, host_solo, level_screen, table_game, table_screen};
use super::host::{Hosted, host};
use super::resuming::place_of;
use super::school::{lesson_page, teaching_page};
use crate::play::Helper;
use crate::screens::editor::{DarePage, EditorScreen, OurBoardsPage, PackEditorPage};
use crate::screens::grown_ups::{
    AddPackPage, BackupPage, CataloguePage, CertificatesPage, CodePage, GatePage, GrownUpsPage,
    GuidePage, ManagePlayersPage, OpeningPage, PackListPage, PinPage, PreviewPage, PrivacyPage,
    SettingsPage,
};
use crate::screens::home::{AlreadyOpenPage, HomePage, PlayerChooser, PlayerEditor};
use crate::screens::library::{LevelPage, LibraryPage, PackPage, PlanPage};
use crate::screens::map::{MapScreen, WorldsScreen};
use crate::screens::mice::{CardCountScreen, MazeGame};
use crate::screens::results::{ByDevicePage, DeviceResultsPage, GridPage, HandOverPage, PupilPage};
use crate::screens::set_up::{EndlessPage, ResultsPage, RulesPage, SeatingPage, ShelfPage};
use crate::screens::story::{CourseEnding, DenScreen, WorldEnding};
use crate::screens::teaching::{AddPupilsPage, ClassesPage};
use crate::screens::turtles::{SoloGame, StartLayer};
use crate::state::{CollectedChange, Context, Course, Route, in_lesson, start_restore};
use crate::ui::Notice;

pub(super) struct Opened {
    pub(super) screen: Box<dyn Hosted>,
    pub(super) is_behind_gate: bool,
    pub(super) is_home: bool,
}

/// The home page stands in for a screen whose game or pack is gone.
pub(super) fn open(route: Route, cx: &mut Context) -> Opened {
    let route = in_lesson::settle_and_route(route, cx);
    cx.remember_place(place_of(&route));
    let (is_behind_gate, is_home) = (route.is_behind_gate(), matches!(route, Route::Home));
    match build(route, cx) {
        Some(screen) => Opened { screen, is_behind_gate, is_home },
        None => open(Route::Home, cx),
    }
}

fn build(route: Route, cx: &mut Context) -> Option<Box<dyn Hosted>> {
    Some(match route {
        Route::Home => host(HomePage::new(ALL_GAMES.map(table_game).into(), cx)),
        Route::AlreadyOpen => host(AlreadyOpenPage),
        Route::Players => host(PlayerChooser::new(cx.store())),
        Route::PlayerEditor { is_new } => host(PlayerEditor::new(is_new, cx)),
        Route::Map { pack } => {
            host(MapScreen::new(pack.as_ref().map_or(Course::Trails, Course::of), pack, cx)?)
        }
        Route::Mazes => host(MapScreen::new(Course::Mazes, None, cx)?),
        Route::Worlds => host(WorldsScreen::new(Course::Trails, cx)),
        Route::MazeWorlds => host(WorldsScreen::new(Course::Mazes, cx)),
        Route::Den => host(DenScreen::new(cx)),
        Route::Ending { world, then } => host(WorldEnding::new(&world, *then, cx)?),
        Route::CourseEnding => host(CourseEnding::new(cx)),
        Route::Level(id) => level_screen(id, Helper::Absent, cx)?,
        Route::LevelWithHelper(id) => level_screen(id, Helper::Present, cx)?,
        Route::EndlessSetUp { make_at_once } => {
            host(EndlessPage::new(Course::Trails, make_at_once, cx))
        }
        Route::EndlessMazeSetUp { make_at_once } => {
            host(EndlessPage::new(Course::Mazes, make_at_once, cx))
        }
        Route::Endless => host_solo(SoloGame::endless(cx)?, cx),
        Route::EndlessMaze => host_game(MazeGame::endless(cx)?, cx),
        Route::Seating { game, board } => host(SeatingPage::new(table_game(game), board, cx)),
        Route::Table(game) => table_screen(game, cx)?,
        Route::TableResults(game) => host(ResultsPage::new(table_game(game), cx)?),
        Route::Reseat(game) => host(SeatingPage::in_mid_game(table_game(game), cx)?),
        Route::Newcomer { back } => host(PlayerEditor::for_table(*back, cx)),
        Route::Rules(game) => host(RulesPage::new(table_game(game))),
        Route::CardCount => host(CardCountScreen::new(cx)?),
        Route::Shelf { back } => host(ShelfPage::new(ALL_GAMES.map(table_game).into(), *back, cx)),
        Route::Trial { save, back } => host_solo(SoloGame::trial(*save, back, cx), cx),
        Route::MazeTrial { save, back } => host_game(MazeGame::trial(*save, back, cx)?, cx),
        Route::LayStart { level, task, cards, back } => {
            host_game(StartLayer::new(*level, task, cards, *back, cx), cx)
        }
        Route::Dare { dare, back } => host(DarePage::new(*dare, *back, cx)?),
        Route::NewBoard => host(EditorScreen::for_new_board(cx)?),

        Route::OurBoards => host(OurBoardsPage::new(cx)),
        Route::BoardEditor { edited, history, laid } => {
            host(EditorScreen::new(edited, history, laid, cx)?)
        }
        Route::PackEditor { pack } => host(PackEditorPage::new(pack, cx)?),

        Route::Gate { beyond, back } => host(GatePage::new(*beyond, *back, cx)),
        Route::Interrupted => return None,
        Route::GrownUps => host(GrownUpsPage::new(cx)),
        Route::SetPin { back } => host(PinPage::new(*back, cx)),
        Route::Settings => host(SettingsPage),
        Route::ManagePlayers => host(ManagePlayersPage::new(cx.store())),
        Route::Guide => host(GuidePage::new(cx)),
        Route::Privacy => host(PrivacyPage::new(cx.store())),
        Route::Backup => host(BackupPage::new(cx)),
        Route::Restore(bytes) => {
            start_restore(bytes, cx);
            host(BackupPage::new(cx))
        }

        Route::Packs => host(PackListPage::new(cx)),
        Route::Pack(id) => host(PackPage::new(id, cx)),
        Route::PackLevel { level, back, shows_answer } => {
            host(LevelPage::new(&level, *back, shows_answer, cx)?)
        }
        Route::Library => host(LibraryPage::new(cx)),
        Route::Plan { unit, plan, back } => host(PlanPage::new(unit, plan, *back, cx)?),
        Route::NewClass { back } => host(AddPupilsPage::new(None, Some(*back))),
        Route::Certificates => host(CertificatesPage::new(cx.store())),
        Route::AddPack { typed } => host(AddPackPage { typed }),
        Route::ErrandFailed => {
            cx.notify(Notice::Problem(msg::errand_failed()));
            build(Route::add_pack(), cx)?
        }
        Route::Catalogue { typed } => host(CataloguePage::new(typed, cx)),
        Route::Open { source, from } => host(OpeningPage::new(source, *from, cx)),
        Route::Preview { candidate, from } => host(PreviewPage::new(candidate, *from, cx)),
        Route::Code { poster, back } => host(CodePage::new(poster, *back)),

        Route::DeviceResults => host(DeviceResultsPage::new(cx)),
        Route::HandOver { pack } => host(HandOverPage::new(pack, cx)),
        Route::Classes => host(ClassesPage::new(CollectedChange::None, cx)),
        Route::TakeIn(hand_overs) => host(ClassesPage::new(CollectedChange::Add(hand_overs), cx)),
        Route::ByDevice => host(ByDevicePage::new(CollectedChange::None, cx)),
        Route::Teaching(route) => teaching_page(route, cx).or_else(|| build(Route::Classes, cx))?,
        Route::Lesson(route) => lesson_page(route, cx)?,
        Route::Grid { scope, pack } => host(GridPage::new(scope, pack, cx)),
        Route::Pupil { sheet, row, attempt } => host(PupilPage::new(sheet, row, attempt)?),
    })
}
