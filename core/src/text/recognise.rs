//! Tells which game a text holds, from the shape of its first lines.
//!
//! Both formats open with a lone number. If the second line has three numbers, it is a wall's
//! header `N W H`, unless the lone number was 3: then it may be a 3×3 board's first row. In that
//! case the text is a wall if W is 3, which is not a tile, or if the header is valid and the third
//! line does not have three numbers.

use super::Case;
use super::lexer::Token;
use crate::Game;
use crate::bricks::Wall;

/// The most tokens that a decision takes: three lines of 1, 3 and 3 numbers.
pub const LOOKAHEAD: usize = 10;

/// The game of a text that starts with these tokens, once it is certain. A text of neither game
/// gets the one whose grammar will explain the fault better.
pub fn game(tokens: &[Token]) -> Option<Game> {
    let number = |index: usize| tokens.get(index).map(|token| token.number);
    let (Some(first), None) = (number(0)?, number(1)?) else { return Some(Game::Tiles) };
    let mut header = [0; 3];
    for (slot, index) in header.iter_mut().zip(2..) {
        let Some(value) = number(index)? else { return Some(Game::Tiles) };
        *slot = value;
    }
    if number(5)?.is_some() {
        return Some(Game::Tiles);
    }
    let [_, width, _] = header;
    if first != 3 || width == 3 {
        return Some(Game::Bricks);
    }
    if Case::<Wall>::from_header(&header).is_err() {
        return Some(Game::Tiles);
    }
    for index in 6..9 {
        if number(index)?.is_none() {
            return Some(Game::Bricks);
        }
    }
    Some(if number(9)?.is_none() { Game::Tiles } else { Game::Bricks })
}
