//! The colours of a board, as `0xRRGGBB`.

use tilefall_core::Game;

#[derive(Debug)]
pub struct Colours {
    /// The backdrop behind the board.
    pub desk: u32,
    /// Text.
    pub ink: u32,
    /// Less important text, such as the coordinates.
    pub faint: u32,
    /// The highlight for whatever is best, proven or chosen.
    pub accent: u32,
    /// The board itself, which shows between and around the cells.
    pub tray: u32,
    /// An empty cell.
    pub hollow: u32,
    /// A brick that is breaking, or about to break.
    pub blast: u32,
    /// The tiles 1, 2 and 4, and the brick 1: the commonest pieces stay near the background.
    quiet: [u32; 4],
}

pub static LIGHT: Colours = Colours {
    desk: 0xF5F3EE,
    ink: 0x23262D,
    faint: 0x666A73,
    accent: 0x0E7568,
    tray: 0xDCD7CB,
    hollow: 0xE7E3D9,
    blast: 0xF58A1F,
    quiet: [0xFFFFFF, 0xFFFBF1, 0xFAEBC4, 0xFDFCF8],
};

pub static DARK: Colours = Colours {
    desk: 0x14161B,
    ink: 0xE9EBEF,
    faint: 0x9BA2B0,
    accent: 0x56CDB9,
    tray: 0x20242C,
    hollow: 0x282C36,
    blast: 0xFFA53D,
    quiet: [0x3A404D, 0x474E5E, 0x667088, 0x474E5E],
};

/// The colours of the tiles from 8 upward. Tiles beyond the last colour start again at the first.
const TILES: [u32; 13] = [
    0xF5CE7A, 0xF2AC63, 0xEC8A62, 0xC94F4F, 0xB04377, 0x8849A0, 0x5F55B8, 0x3A69BD, 0x1F7A9C,
    0x1B7F70, 0x5FB56F, 0x9CC765, 0xD0D36A,
];
/// The colours of the bricks from 2 upward. They are cool colours, so that a blast stands out.
const BRICKS: [u32; 8] =
    [0xA9DFD8, 0x7CC6DC, 0x64A5E3, 0x3F72C4, 0x5559BD, 0x7750B3, 0x9846A3, 0xB53F83];

impl Colours {
    pub fn piece(&self, game: Game, value: u32) -> u32 {
        match (game, value.max(1).ilog2() as usize) {
            (Game::Tiles, rank @ 0..3) => self.quiet[rank],
            (Game::Tiles, rank) => TILES[(rank - 3) % TILES.len()],
            (Game::Bricks, 0) => self.quiet[3],
            (Game::Bricks, _) => BRICKS[(value as usize - 2) % BRICKS.len()],
        }
    }
}

/// Whichever of dark and white text has more contrast on this colour.
pub fn ink_on(fill: u32) -> u32 {
    let [_, red, green, blue] = fill.to_be_bytes().map(|part| (f32::from(part) / 255.0).powf(2.2));
    let luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    if luminance > 0.22 { LIGHT.ink } else { 0xFFFFFF }
}
