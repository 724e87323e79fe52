//! Building boards, and collecting them into packs.

mod canvas;
mod dare;
mod our_boards;
mod pack_editor;
mod stage;
mod stones;
mod verdict;

pub(crate) use our_boards::OurBoardsPage;
pub(crate) use pack_editor::PackEditorPage;
pub(crate) use stage::EditorScreen;

pub(crate) use dare::DarePage;
