//! The children's own boards, finished or not. Nothing here deletes or shares.

use pawgram_art::Art;
use pawgram_packs::AnyLevel;
use pawgram_sound::Noise;
use pawgram_words::msg;

use super::canvas::Canvas;
use crate::play::{thumbnail, with_badge};
use crate::state::{
    Context, Controller, DraftBook, EditedLevel, LevelRef, MadePack, Makers, Rival, Route,
};
use crate::ui::{Control, Form, Image, Rect, View, ViewContext};

const THUMBNAIL: f32 = 120.0;
/// Of a thumbnail's side.
const BADGE: f32 = 0.3;

pub(crate) struct OurBoardsPage {
    packs: Vec<MadePack>,
    drafts: DraftBook,
    boards: Vec<ListedBoard>,
}

struct ListedBoard {
    edited: EditedLevel,
    picture: Image,
    is_draft: bool,
    /// For a draft or a dare that is on the map: that board, and the way to play it.
    on_map: Option<(Image, Route)>,
    /// Another child's board, or a planted bug, is only played, since the editor would show its way.
    rival: Option<Rival>,
}

impl OurBoardsPage {
    pub(crate) fn new(cx: &Context) -> Self {
        let drafts = DraftBook::load(cx.store());
        let packs = MadePack::of_children(&drafts, cx);
        let mut boards = Vec::new();
        for pack in &packs {
            let makers = Makers::of(&pack.id, cx);
            let kept = (0..pack.levels.len())
                .map(|index| (pack.level_ref(index), Some(&pack.levels[index].board)));
            let new = drafts.levels_of(&pack.id).filter(|id| pack.index_of(&id.level).is_none());
            for (id, board) in kept.chain(new.map(|id| (id, None))) {
                let draft = drafts.get(&id).map(|sketch| Canvas(sketch.clone()).draft_thumbnail());
                let is_draft = draft.is_some();
                let maker =
                    makers.rival(&id.level, cx).filter(|it| !it.is_player || it.score.is_some());
                let on_map = board
                    .filter(|_| is_draft || maker.is_some())
                    .map(|board| on_map(board, &id, maker.as_ref()));
                let is_bug = match board {
                    Some(AnyLevel::Turtles(level)) => level.task().is_some() && !is_draft,
                    _ => false,
                };
                let rival = maker.filter(|it| (!it.is_player || is_bug) && on_map.is_some());
                // Beside its twin that is played, it must look like the one that is changed.
                let to_change = |board| match on_map {
                    Some(_) => with_badge(thumbnail(board), Art::ButtonEdit, BADGE),
                    None => thumbnail(board),
                };
                let picture = draft.or_else(|| board.map(to_change)).map(Image::from);
                boards.extend(picture.map(|picture| ListedBoard {
                    edited: by_a_child(id),
                    picture,
                    is_draft,
                    on_map,
                    rival,
                }));
            }
        }
        Self { packs, drafts, boards }
    }

    /// The board that a child had open, if anything was made of it.
    pub(crate) fn last_open(&self) -> Option<EditedLevel> {
        let mut levels =
            self.boards.iter().filter(|board| board.rival.is_none()).map(|board| &board.edited);
        levels.find(|edited| self.drafts.was_last_open(&edited.id.level)).cloned()
    }
}

/// With Run in one corner, and its maker's face or else the map's button in another.
fn on_map(board: &AnyLevel, id: &LevelRef, maker: Option<&Rival>) -> (Image, Route) {
    let mut picture = thumbnail(board);
    let side = picture.width.min(picture.height) * BADGE;
    match maker {
        Some(maker) => maker.face.add_to(&mut picture, Rect::new(0.0, 0.0, side, side)),
        None => picture = with_badge(picture, Art::ButtonMap, BADGE),
    }
    let corner = Rect::new(picture.width - side, picture.height - side, side, side);
    picture.add(Art::ButtonRun, corner);
    (picture.into(), Route::to_play(id.clone(), board))
}

fn by_a_child(id: LevelRef) -> EditedLevel {
    EditedLevel { id, is_behind_gate: false, table: None }
}

impl Controller for OurBoardsPage {
    type Action = Route;

    fn view(&self, cx: &ViewContext) -> View<Route> {
        let mut form = Form::new("our-boards", msg::editor_our_boards(), Art::BackdropPicnic, cx);
        form.home(Route::Home);
        if let Some(pack) = self.packs.iter().find(|pack| !pack.levels.is_empty()) {
            let map = Route::Map { pack: Some(pack.id.clone()) };
            form.trailing(Control::new("map", msg::to_map(), map).picture(Art::ButtonMap));
        }
        let new = Control::new("new", msg::editor_new_board(), Route::NewBoard);
        if self.boards.is_empty() {
            form.centre();
            let size = cx.safe_area().height * 0.3;
            form.big_tiles("first", size, vec![new.picture(Art::ButtonAdd).captioned()]);
            return form.finish();
        }
        let tile = |(index, board): (usize, &ListedBoard)| {
            let name = match board.is_draft {
                true => msg::editor_board_unfinished(index + 1),
                false => msg::editor_board(index + 1),
            };
            let open = Route::edit(board.edited.clone());
            let id = format!("board-{}", index + 1);
            let on_map = board.on_map.clone().map(|(picture, route)| {
                let name = match &board.rival {
                    Some(rival) => msg::board_by().name(rival.name.as_str()).number(index + 1),
                    None => msg::editor_board_on_map(index + 1),
                };
                Control::new(format!("{id}-on-map"), name, route).picture(picture)
            });
            board
                .rival
                .is_none()
                .then(|| Control::new(id, name, open).picture(board.picture.clone()))
                .into_iter()
                .chain(on_map)
        };
        let newest_first = self.boards.iter().enumerate().rev().flat_map(tile);
        let tiles: Vec<_> = [new.picture(Art::ButtonAdd)].into_iter().chain(newest_first).collect();
        if tiles.len() <= 4 {
            form.centre();
        }
        let growth = if tiles.len() <= 2 { 1.4 } else { 1.0 };
        form.tiles("boards", None, THUMBNAIL * cx.scale() * growth, tiles);
        form.finish()
    }

    fn act(&mut self, route: Route, cx: &mut Context) {
        cx.play(Noise::Tap);
        cx.go(route);
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Home);
    }
}
