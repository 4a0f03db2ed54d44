//! Wrong ways to slide 2048 tiles.

use tilefall_core::Puzzle;
use tilefall_core::tiles::Board;

use super::{Grid, LEFT, RIGHT, UP};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merge {
    Right,
    /// A merged tile merges with the next to arrive.
    Again,
    /// A merged tile also goes on to merge with the one ahead of it.
    Cascade,
    /// The slide is repeated until nothing changes.
    UntilStill,
    FromFarSide,
    /// Tiles merge before they slide.
    NeighboursOnly,
    FirstPairOnly,
    /// Only tiles below this one merge.
    Below(u32),
}

/// A way to merge, and the directions that use it, as a set of bits. The others are right.
#[derive(Clone, Copy, Debug)]
pub struct Sliding {
    pub merge: Merge,
    pub directions: u8,
}

impl Sliding {
    pub const RIGHT: Self = Self { merge: Merge::Right, directions: 0 };

    pub fn play(self, grid: &mut Grid, direction: usize) {
        let merge = if self.directions >> direction & 1 == 1 { self.merge } else { Merge::Right };
        let size = grid.width;
        let cells = grid.cells.as_mut_slice();
        let mut buffer = [0; Board::MAX_SIDE];
        let line = &mut buffer[..size];
        for index in 0..size {
            let cell = |offset: usize| match direction {
                LEFT => index * size + offset,
                RIGHT => index * size + size - 1 - offset,
                UP => offset * size + index,
                _ => (size - 1 - offset) * size + index,
            };
            for offset in 0..size {
                line[offset] = cells[cell(offset)];
            }
            merge.slide(line);
            for offset in 0..size {
                cells[cell(offset)] = line[offset];
            }
        }
    }
}

impl Merge {
    /// Slides a line toward its start.
    fn slide(self, line: &mut [u8]) {
        match self {
            Self::UntilStill => while Self::Right.sweep(line) > 0 {},
            Self::FromFarSide => {
                line.reverse();
                Self::Right.sweep(line);
                line.reverse();
                Self::Below(0).sweep(line);
            }
            _ => drop(self.sweep(line)),
        }
    }

    /// Stacks the tiles one by one against the start, and counts the merges.
    fn sweep(self, line: &mut [u8]) -> usize {
        let (mut stacked, mut merges) = (0, 0);
        // Whether the top of the stack may merge.
        let mut open = false;
        for offset in 0..line.len() {
            let tile = line[offset];
            line[offset] = 0;
            if tile == 0 {
                open &= !matches!(self, Self::NeighboursOnly);
                continue;
            }
            let allowed = match self {
                Self::FirstPairOnly => merges == 0,
                Self::Below(limit) => 1 << (tile - 1) < limit,
                _ => true,
            };
            if open && allowed && line[stacked - 1] == tile {
                line[stacked - 1] += 1;
                merges += 1;
                open = matches!(self, Self::Again | Self::Cascade);
                while self == Self::Cascade && stacked > 1 && line[stacked - 2] == line[stacked - 1]
                {
                    stacked -= 1;
                    line[stacked] = 0;
                    line[stacked - 1] += 1;
                }
            } else {
                line[stacked] = tile;
                stacked += 1;
                open = true;
            }
        }
        merges
    }
}
