//! What a pack may hold. The size of a board is limited by [`pawgram_rules::Size`].

pub(crate) const MIB: usize = 1024 * 1024;

/// The newest `format` that can be read, and the one that is written.
pub const FORMAT: usize = 1;
pub const PACK_BYTES: usize = 2 * MIB;
pub const SCENARIO_BYTES: usize = 64 * MIB;
pub const LEVELS: usize = 1_000;
/// Lists and objects inside each other, the outermost included.
pub const NESTING: usize = 32;
/// For an `id` and an `author` too.
pub const TITLE_CHARACTERS: usize = 200;
pub const TIP_CHARACTERS: usize = 1_000;
