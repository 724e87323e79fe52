//! The colours of everything that is not an SVG file, as `0xAARRGGBB`.

pub const INK: u32 = 0xFF4A_3728;
pub const CREAM: u32 = 0xFFFF_F6E0;
pub const SAND: u32 = 0xFFF3_DFB2;
pub const WOOD: u32 = 0xFFC9_8F52;
pub const GOLD: u32 = 0xFFFF_D966;
/// The tray whose turn it is.
pub const SUNLIGHT: u32 = 0xFFFF_EB99;
pub const SCRIM: u32 = 0x992B_1F15;
/// Buttons on pages, and the same in high contrast.
pub const LEAF: u32 = 0xFF2C_6E2A;
pub const DARK_LEAF: u32 = 0xFF0B_3D14;
/// Behind white words, on a button that erases.
pub const BRICK: u32 = 0xFF9E_1F14;
/// Behind the grown-ups' pages.
pub const LINEN: u32 = 0xFFF3_F1EC;
pub const BLACK: u32 = 0xFF00_0000;
pub const WHITE: u32 = 0xFFFF_FFFF;

/// In the order of the animals.
pub const PLAYERS: [u32; 4] = [0xFF2F_A58B, 0xFFE8_604C, 0xFF8E_6BC8, 0xFFF2_B233];
