use embedded_graphics_core::pixelcolor::{BinaryColor, Rgb888};
use tilefall_core::Game;

/// The colours of one tile or brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colors<C> {
    /// Its outline, a pixel wide.
    pub edge: C,
    /// Its inside.
    pub fill: C,
    /// Its number.
    pub text: C,
}

/// Gives the colours for a tile or a brick of some value. The `edge` of the value 0 is that of the
/// dot in an empty cell.
#[derive(Clone, Copy, Debug)]
pub struct Palette<C>(pub fn(Game, u32) -> Colors<C>);

impl Palette<BinaryColor> {
    /// Outlines, with solid bricks for those that blast others.
    pub const MONO: Self = Self(|game, value| {
        let fill = BinaryColor::from(game == Game::Bricks && value > 1);
        Colors { edge: BinaryColor::On, fill, text: fill.invert() }
    });
}

impl<C: From<Rgb888> + Copy> Palette<C> {
    /// A colour for each value, for RGB and grey displays with a dark background.
    pub const COLOR: Self = Self(|game, value| {
        const FILLS: [u32; 8] =
            [0xc8ccd4, 0xffd75e, 0xffa24d, 0xff7a70, 0xf08ce0, 0xa99cff, 0x62c4ff, 0x6cdc9c];
        let rank = if game == Game::Tiles { value.trailing_zeros() } else { value };
        let rgb = if value == 0 { 0x808080 } else { FILLS[rank.wrapping_sub(1) as usize % 8] };
        let [_, red, green, blue] = rgb.to_be_bytes();
        let fill = Rgb888::new(red, green, blue).into();
        Colors { edge: fill, fill, text: Rgb888::new(0, 0, 0).into() }
    });
}
