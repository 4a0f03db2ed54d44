//! Simulates sliding 2048 tiles, as a program with a known mistake would.

use tilefall_core::tiles::Direction;
use tilefall_model::AnyPuzzle;

use super::grid::{MOST_SIDE, SmallGrid};
use super::table::{Mistake, Variant};
use crate::rows::Rows;

/// The board after one slide by a program with the mistake `variant`, if it is small enough to
/// simulate.
pub fn mistaken_slide(board: &AnyPuzzle, direction: Direction, variant: Variant) -> Option<Rows> {
    Some(slide(SmallGrid::of(board)?, direction, variant).tiles())
}

pub fn slide(
    mut grid: SmallGrid,
    direction: Direction,
    Variant { mistake, only }: Variant,
) -> SmallGrid {
    let mistake = (only.is_empty() || only.contains(&direction)).then_some(mistake);
    let size = grid.width;
    let last = grid.width - 1;
    let mut buffer = [0; MOST_SIDE];
    let line = &mut buffer[..size];
    for index in 0..size {
        match mistake {
            Some(Mistake::EdgeLineStays(Direction::Up)) if index == 0 => continue,
            Some(Mistake::EdgeLineStays(Direction::Down)) if index == last => continue,
            _ => {}
        }
        let (first, stride) = match direction {
            Direction::Left => (index * size, 1),
            Direction::Right => (index * size + last, -1),
            Direction::Up => (index, size as isize),
            Direction::Down => (last * size + index, -(size as isize)),
        };
        let mut cell = first;
        for tile in &mut *line {
            *tile = grid.cells[cell];
            cell = cell.wrapping_add_signed(stride);
        }
        slide_line(line, mistake);
        let mut cell = first;
        for &tile in &*line {
            grid.cells[cell] = tile;
            cell = cell.wrapping_add_signed(stride);
        }
    }
    grid
}

/// Slides one row or column toward its index 0.
fn slide_line(line: &mut [u8], mistake: Option<Mistake>) {
    match mistake {
        Some(Mistake::MergesFromFarSide) => {
            line.reverse();
            stack(line, None);
            line.reverse();
            line.sort_by_key(|&tile| tile == 0);
        }
        Some(Mistake::SlidesOneCell) => {
            for offset in 1..line.len() {
                let ahead = line[offset - 1];
                let tile = line[offset];
                if ahead == 0 || ahead == tile {
                    line[offset - 1] = tile + u8::from(ahead != 0);
                    line[offset] = 0;
                }
            }
        }
        Some(Mistake::NeverSlides | Mistake::MergeLeavesGap) => {
            if mistake == Some(Mistake::MergeLeavesGap) {
                line.sort_by_key(|&tile| tile == 0);
            }
            for offset in 1..line.len() {
                if line[offset] != 0 && line[offset] == line[offset - 1] {
                    line[offset - 1] = line[offset] + 1;
                    line[offset] = 0;
                }
            }
        }
        Some(Mistake::MergesOverTile) => {
            for first in 0..line.len() {
                let is_partner = |&other: &usize| line[first] != 0 && line[other] == line[first];
                if let Some(partner) = (first + 1..line.len()).find(is_partner) {
                    line[first] += 1;
                    line[partner] = 0;
                }
            }
            line.sort_by_key(|&tile| tile == 0);
        }
        Some(Mistake::OldTilesStay) => {
            let old = line.to_vec();
            stack(line, None);
            let filled = line.iter().take_while(|&&tile| tile != 0).count();
            line[filled..].copy_from_slice(&old[filled..]);
        }
        Some(Mistake::MergedTileStays) => {
            line.sort_by_key(|&tile| tile == 0);
            for offset in 1..line.len() {
                if line[offset] != 0 && line[offset] == line[offset - 1] {
                    line[offset - 1] += 1;
                }
            }
        }
        _ => stack(line, mistake),
    }
}

/// Stacks the tiles of a row or column one by one against index 0, merging equal ones.
fn stack(line: &mut [u8], mistake: Option<Mistake>) {
    let mut stacked = 0;
    let mut merges = 0;
    // Whether the top of the stack may merge.
    let mut open = false;
    for offset in 0..line.len() {
        let tile = std::mem::take(&mut line[offset]);
        if tile == 0 {
            if mistake == Some(Mistake::NoMergeAcrossGap) {
                open = false;
            }
            continue;
        }
        let allowed = match mistake {
            Some(Mistake::OneMergeALine) => merges == 0,
            Some(Mistake::FixedPairs) => (stacked + merges) % 2 == 1,
            Some(Mistake::LastPairNeverMerges) => stacked + 1 < line.len(),
            // Tiles are held as their exponent plus 1, so 8 is the tile 128.
            Some(Mistake::LargeTilesNeverMerge) => tile < 8,
            _ => true,
        };
        if open && allowed && line[stacked - 1] == tile {
            line[stacked - 1] += 1;
            merges += 1;
            open = mistake == Some(Mistake::MergesAgain);
        } else {
            line[stacked] = tile;
            stacked += 1;
            open = true;
        }
    }
    if open && mistake == Some(Mistake::LastTileLost) {
        line[stacked - 1] = 0;
    }
}
