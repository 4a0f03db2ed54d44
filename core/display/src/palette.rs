//! The colours of tiles and bricks.

use embedded_graphics_core::pixelcolor::{BinaryColor, Rgb888};
use tilefall_core::Game;

/// The colours of one tile or brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colors<C> {
    /// The colour of the outline, which is a pixel wide.
    pub edge: C,
    /// The colour inside the outline.
    pub fill: C,
    /// The colour of the number.
    pub text: C,
}

/// Gives the colours for a tile or a brick of some value. For the value 0, `fill` is the
/// background and `edge` the dot in an empty cell.
#[derive(Clone, Copy, Debug)]
pub struct Palette<C>(pub fn(Game, u32) -> Colors<C>);

impl Palette<BinaryColor> {
    /// For one-bit displays: tiles and bricks are outlined, and bombs (bricks above 1) are solid.
    pub const MONO: Self = Self(|game, value| {
        let fill = BinaryColor::from(game == Game::Bricks && value > 1);
        Colors { edge: BinaryColor::On, fill, text: fill.invert() }
    });
}

impl<C: From<Rgb888> + Copy> Palette<C> {
    /// For RGB and grey displays: each value of tile or brick has a colour of its own, on black.
    pub const COLOR: Self = Self(|game, value| {
        let black = Rgb888::new(0, 0, 0).into();
        if value == 0 {
            return Colors { edge: Rgb888::new(128, 128, 128).into(), fill: black, text: black };
        }
        let fill = shade(if game == Game::Tiles { value.trailing_zeros() } else { value }).into();
        Colors { edge: fill, fill, text: black }
    });
}

/// The colour for a brick's value or a tile's exponent. The numbers 1 to 10 have ten hues, and 11
/// to 20 and 21 to 30 have the same hues in two darker shades. 0 has the colour of 30.
fn shade(number: u32) -> Rgb888 {
    const HUES: [u32; 10] = [
        0xc8ccd4, 0xffd75e, 0xffa24d, 0xff7a70, 0xf08ce0, 0xa99cff, 0x62c4ff, 0x6cdc9c, 0xc4f04a,
        0x40f0f0,
    ];
    let index = number.checked_sub(1).unwrap_or(29);
    let [_, red, green, blue] = HUES[index as usize % HUES.len()].to_be_bytes();
    let eighths = 8 - 2 * (index / 10).min(2);
    let dim = |channel: u8| (u32::from(channel) * eighths / 8) as u8;
    Rgb888::new(dim(red), dim(green), dim(blue))
}
