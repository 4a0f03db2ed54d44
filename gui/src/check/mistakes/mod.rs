//! Common mistakes, each modelled as variants of the rules or of the search.
//!
//! One mistake has many variants because its effect depends on how the program is written: which
//! direction it tries first, say. Variants that are no known mistake are decoys. They are never
//! named, but a program must be told from them, like from any other, before it gets a name.

mod blast;
mod catalogue;
mod search;
mod slide;

use std::fmt;

pub use catalogue::variants;
use tilefall_core::Game;

use super::question::Question;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    MergesAgain,
    MergesFromFarSide,
    NoMergeAcrossGap,
    OneMergeALine,
    LargeTilesNeverMerge,
    MoveCount { made: usize, due: usize },
    StuckBoardScoresZero,
    PrunesRepeats,
    PrunesReversals,
    PrunesSameAxis,
    EarlyClearLost,
    EarlyClearPatched,
    GravitySkipsTopRow,
    GravityOneStep,
    GravityInHitColumn,
    BestStartsAt99,
    NoUpwardBlast,
    NoChain,
    BlastStopsAtGap,
    BlastTooLong,
    BlastHitsTips,
    ColumnNeverReused,
    ColumnsAscend,
    ColumnsStrictlyAscend,
    NotRestored,
    Greedy,
}

/// Reads on from "a solution in which".
impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::MergesAgain => "a merged tile merges again in the same move",
            Self::MergesFromFarSide => {
                "three equal tiles merge from the far side, not from the wall moved toward"
            }
            Self::NoMergeAcrossGap => "equal tiles do not merge across a gap",
            Self::OneMergeALine => "only one merge is made in a line in each move",
            Self::LargeTilesNeverMerge => {
                "tiles of 128 and up never merge, as when Java compares Integer objects with =="
            }
            Self::MoveCount { made, due } => {
                return write!(f, "the search makes {made} moves instead of {due}");
            }
            Self::StuckBoardScoresZero => {
                "only the leaves of the search are scored, so a stuck board gives 0"
            }
            Self::PrunesRepeats => "repeating the last direction is pruned, though it can help",
            Self::PrunesReversals => "reversing the last direction is pruned, though it can help",
            Self::PrunesSameAxis => {
                "repeating or reversing the last direction is pruned, though either can help"
            }
            Self::EarlyClearLost => "a wall cleared early, with marbles to spare, is not recorded",
            Self::EarlyClearPatched => {
                "a wall cleared early is not recorded, and 0 is printed only if nothing was recorded"
            }
            Self::GravitySkipsTopRow => "gravity skips the top row",
            Self::GravityOneStep => "bricks fall one step, not through every gap below them",
            Self::GravityInHitColumn => "gravity acts only on the column that the marble hit",
            Self::BestStartsAt99 => "the best starts at 99, though more bricks than that can remain",
            Self::NoUpwardBlast => "there is no upward blast",
            Self::NoChain => "there is no chain: bricks broken by a blast do not explode in turn",
            Self::BlastStopsAtGap => "a blast stops at a gap",
            Self::BlastTooLong => "the blast of a brick of value v reaches v cells, not v - 1",
            Self::BlastHitsTips => "a blast hits only its tips, not the cells on the way",
            Self::ColumnNeverReused => "a column is never reused for a later marble",
            Self::ColumnsAscend => "columns are tried in ascending order only",
            Self::ColumnsStrictlyAscend => {
                "columns are tried in ascending order only, and are never reused"
            }
            Self::NotRestored => "the board is not restored between branches of the search",
            Self::Greedy => "the search is greedy: it takes the move that looks best now",
        })
    }
}

/// One way to write a wrong solution.
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    /// `None` for a decoy.
    pub mistake: Option<Mistake>,
    rules: Rules,
    search: search::Search,
}

/// What a variant prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prediction {
    Value(u32),
    /// Whatever its best started at: a negative mark, or no fewer than the wall's bricks.
    Unrecorded {
        bricks: u32,
    },
}

impl Prediction {
    /// An answer that it allows.
    pub fn example(self) -> i64 {
        match self {
            Self::Value(value) => value.into(),
            Self::Unrecorded { .. } => i64::MAX,
        }
    }

    pub fn allows(self, answer: i64) -> bool {
        match self {
            Self::Value(value) => answer == i64::from(value),
            Self::Unrecorded { bricks } => !(0..bricks.into()).contains(&answer),
        }
    }
}

impl Variant {
    /// Its answer; `None` if that is too much work to find.
    pub fn predict(&self, question: &Question) -> Option<Prediction> {
        self.search.answer(self.rules, question)
    }
}

#[derive(Clone, Copy, Debug)]
enum Rules {
    Tiles(slide::Sliding),
    Bricks(blast::Physics),
}

impl Rules {
    /// The grid after a move: an index into the directions, or a column.
    fn play(self, grid: &Grid, step: usize) -> Grid {
        let mut next = grid.clone();
        match self {
            Self::Tiles(sliding) => sliding.play(&mut next, step),
            Self::Bricks(physics) => physics.play(&mut next, step),
        }
        next
    }
}

/// The directions, in the order in which they are numbered here.
const LEFT: usize = 0;
const RIGHT: usize = 1;
const UP: usize = 2;
const DOWN: usize = 3;

/// The order in which a program tries the directions.
type Order = [usize; 4];
const PLAIN_ORDER: Order = [LEFT, RIGHT, UP, DOWN];

/// A plain array of cells, row by row. A tile is held as its number of bits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Grid {
    cells: Vec<u8>,
    width: usize,
}

impl Grid {
    fn of(question: &Question) -> Self {
        let cell = |value: u32| match question.game() {
            Game::Tiles => (u32::BITS - value.leading_zeros()) as u8,
            Game::Bricks => value as u8,
        };
        let cells = question.puzzle.rows().into_iter().flatten().map(cell).collect();
        Self { cells, width: question.puzzle.width() }
    }

    fn filled(&self) -> u32 {
        self.cells.iter().filter(|&&cell| cell != 0).count() as u32
    }

    fn largest_tile(&self) -> u32 {
        self.cells.iter().max().map_or(0, |&bits| 1 << bits >> 1)
    }
}
