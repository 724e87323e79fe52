//! The colours of everything that is not an SVG file, as `0xAARRGGBB`.

use crate::boundary::Palette;

pub(crate) const INK: u32 = 0xFF4A_3728;
pub(crate) const CREAM: u32 = 0xFFFF_F6E0;
pub(crate) const SAND: u32 = 0xFFF3_DFB2;
pub(crate) const WOOD: u32 = 0xFFC9_8F52;
pub(crate) const GOLD: u32 = 0xFFFF_D966;
/// The tray whose turn it is.
pub(crate) const SUNLIGHT: u32 = 0xFFFF_EB99;
pub(crate) const SCRIM: u32 = 0x992B_1F15;
pub(crate) const BLACK: u32 = 0xFF00_0000;
pub(crate) const WHITE: u32 = 0xFFFF_FFFF;

/// In the order of the animals.
pub(crate) const PLAYERS: [u32; 4] = [0xFF2F_A58B, 0xFFE8_604C, 0xFF8E_6BC8, 0xFFF2_B233];

pub(crate) fn for_pages(high_contrast: bool) -> Palette {
    match high_contrast {
        true => Palette { ink: BLACK, paper: WHITE, accent: 0xFF0B_3D14, highlight: GOLD },
        false => Palette { ink: INK, paper: CREAM, accent: 0xFF2C_6E2A, highlight: GOLD },
    }
}
