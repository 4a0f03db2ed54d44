//! Seeded puzzles, made a cell at a time so that they take no memory of their own.

#![allow(dead_code, reason = "each program uses the samples of its own game")]

use core::hint::black_box;

use tilefall_core::{Cell, Puzzle};

/// A kind of puzzle: each cell is one of sixteen values, drawn at random.
#[derive(Clone, Copy)]
pub struct Kind {
    pub name: &'static str,
    values: [u16; 16],
}

pub const TILES: [Kind; 4] = [
    Kind { name: "full, 2 to 8", values: [2, 2, 2, 2, 2, 2, 4, 4, 4, 4, 4, 8, 8, 8, 8, 8] },
    Kind {
        name: "full, 2 to 1024",
        values: [2, 2, 4, 4, 8, 8, 16, 16, 32, 32, 64, 64, 128, 256, 512, 1024],
    },
    Kind { name: "half full", values: [0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 4, 4, 8, 16, 32, 64] },
    Kind { name: "a quarter full", values: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 4, 8, 16] },
];

pub const BRICKS: [Kind; 4] = [
    Kind { name: "mostly 1s", values: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3] },
    Kind { name: "1s and 2s", values: [1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2] },
    Kind { name: "long chains", values: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3] },
    Kind { name: "a few large", values: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 4, 7] },
];

/// Walls with gaps under some bricks. The search has separate code for such floating bricks.
pub const FLOATING: Kind =
    Kind { name: "floating", values: [0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 9] };

/// A xorshift generator.
pub struct Random(u32);

impl Random {
    /// The seed is hidden from the optimiser, so that no part of a solver is folded away.
    pub fn new() -> Self {
        Self(black_box(2048))
    }

    pub fn next(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }

    pub fn fill(&mut self, puzzle: &mut impl Puzzle, kind: &Kind) {
        for row in 0..puzzle.height() {
            for column in 0..puzzle.width() {
                let value = kind.values[(self.next() >> 28) as usize];
                puzzle.set(Cell::new(row, column), black_box(value.into())).ok();
            }
        }
    }
}
