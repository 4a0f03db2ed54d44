//! The constants and plain structs of the header, and how the core's types become them.

use tilefall_core::bricks::Column;
use tilefall_core::tiles::Direction;
use tilefall_core::{Effect, Motion, Outcome, Puzzle, Solution};

/// The version of this header: 10000 * major + 100 * minor + patch.
pub const TILEFALL_VERSION: u32 = 300;

/// The move that slides a 2048 board left.
pub const TILEFALL_LEFT: u32 = 0;
/// The move that slides a 2048 board right.
pub const TILEFALL_RIGHT: u32 = 1;
/// The move that slides a 2048 board up.
pub const TILEFALL_UP: u32 = 2;
/// The move that slides a 2048 board down.
pub const TILEFALL_DOWN: u32 = 3;

/// The most moves in a solution or a game.
pub const TILEFALL_MAX_MOVES: usize = 32;
/// The most bytes in a saved game. A game on 4 by 4 tiles with three moves made takes 21 bytes.
pub const TILEFALL_MAX_SAVE_SIZE: usize = 268;

/// A game's outcome so far: the target is not reached, and there is a move to make.
pub const TILEFALL_PLAYING: u8 = 0;
/// A game's outcome: the player has reached the target tile or number of bricks.
pub const TILEFALL_SOLVED: u8 = 1;
/// A game's outcome: the target is not reached, and no move is left or none changes anything.
pub const TILEFALL_STUCK: u8 = 2;

/// A move's effect on a tile or brick: it slides or falls, or it stays where it is.
pub const TILEFALL_TRAVELS: u8 = 0;
/// A move's effect on a tile: it slides and merges with an equal tile.
pub const TILEFALL_MERGES: u8 = 1;
/// A move's effect on a brick: it breaks where it stands.
pub const TILEFALL_BREAKS: u8 = 2;

/// A search's result: the largest tile or the number of bricks left, and the moves that reach it.
#[repr(C)]
pub struct TilefallSolution {
    /// The largest tile, or the number of bricks left.
    pub value: u32,
    /// Whether the search has ended, so that `value` is the best and no fewer moves reach it.
    pub proven: bool,
    /// The number of moves in the line.
    pub length: u8,
    /// The moves of the line, each as `tilefall_play` takes it. Only the first `length` are used.
    pub moves: [u8; TILEFALL_MAX_MOVES],
    /// Whether `value` is known to be the best, even if fewer moves may reach it.
    pub optimal: bool,
}

/// A game in play.
#[repr(C)]
pub struct TilefallPlay {
    /// The tile to make, or the number of bricks that may be left.
    pub target: u32,
    /// How many moves have been made.
    pub moves_made: u8,
    /// How many more moves may be made.
    pub moves_left: u8,
    /// `TILEFALL_PLAYING`, `TILEFALL_SOLVED` or `TILEFALL_STUCK`.
    pub outcome: u8,
}

/// One tile or brick during a move.
#[repr(C)]
pub struct TilefallMotion {
    /// The value of the tile or brick before the move, or 0 if the cell was empty.
    pub value: u32,
    /// The row in which the tile or brick ends.
    pub to_row: u8,
    /// The column in which the tile or brick ends.
    pub to_column: u8,
    /// `TILEFALL_TRAVELS`, `TILEFALL_MERGES` or `TILEFALL_BREAKS`.
    pub effect: u8,
    /// The stage of the animation in which the effect happens, counted from 0.
    pub stage: u8,
}

impl TilefallSolution {
    pub(crate) fn new<P: Puzzle<Move: MoveCode>>(found: &Solution<P>) -> Self {
        const { assert!(tilefall_core::MAX_MOVES == TILEFALL_MAX_MOVES) };
        let mut moves = [0; TILEFALL_MAX_MOVES];
        for (code, mv) in moves.iter_mut().zip(found.moves()) {
            *code = mv.code();
        }
        let length = found.moves().len() as u8;
        Self {
            value: found.value(),
            proven: found.is_proven(),
            length,
            moves,
            optimal: found.is_optimal(),
        }
    }
}

impl TilefallPlay {
    pub(crate) fn new(play: &tilefall_core::Play<impl Puzzle>) -> Self {
        let outcome = match play.outcome() {
            Outcome::Playing => TILEFALL_PLAYING,
            Outcome::Solved => TILEFALL_SOLVED,
            Outcome::Stuck => TILEFALL_STUCK,
        };
        let moves_made = play.line().len() as u8;
        let moves_left = play.moves_left() as u8;
        Self { target: play.target(), moves_made, moves_left, outcome }
    }
}

impl TilefallMotion {
    pub(crate) const NONE: Self = Self { value: 0, to_row: 0, to_column: 0, effect: 0, stage: 0 };

    pub(crate) fn new(Motion { to, value, effect, stage, .. }: Motion) -> Self {
        let effect = match effect {
            Effect::Travels => TILEFALL_TRAVELS,
            Effect::Merges => TILEFALL_MERGES,
            Effect::Breaks => TILEFALL_BREAKS,
        };
        Self { value, to_row: to.row as u8, to_column: to.column as u8, effect, stage: stage as u8 }
    }
}

/// A move as the number that C uses for it.
pub(crate) trait MoveCode: Sized {
    fn from_code(code: u32) -> Option<Self>;
    fn code(self) -> u8;
}

impl MoveCode for Direction {
    fn from_code(code: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| u32::from(direction.code()) == code)
    }

    fn code(self) -> u8 {
        (match self {
            Self::Left => TILEFALL_LEFT,
            Self::Right => TILEFALL_RIGHT,
            Self::Up => TILEFALL_UP,
            Self::Down => TILEFALL_DOWN,
        }) as u8
    }
}

impl MoveCode for Column {
    fn from_code(code: u32) -> Option<Self> {
        code.try_into().ok().map(Self)
    }

    fn code(self) -> u8 {
        self.0
    }
}
