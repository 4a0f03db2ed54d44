//! Simulates dropping a marble on a wall of bricks, as a program with a known mistake would.

use tilefall_core::tiles::Direction;

use super::grid::{MOST_SIDE, SmallGrid};
use super::table::Mistake;

pub fn drop_marble(mut grid: SmallGrid, column: usize, mistake: Mistake) -> SmallGrid {
    let is_seen = |&cell: &usize| match mistake {
        Mistake::MarbleSkipsEdge(side) if is_on_edge(&grid, cell, side) => false,
        _ => grid.cells[cell] != 0,
    };
    if let Some(hit) = grid.column(column).find(is_seen) {
        let before = grid;
        let power = grid.cells[hit];
        MistakenBlast { grid: &mut grid, before, mistake }.explode(hit, power, 0);
        if mistake == Mistake::BombStays && power > 1 {
            grid.cells[hit] = power;
        }
    }
    let mut buffer = [0; MOST_SIDE];
    let bricks = &mut buffer[..grid.height];
    for index in 0..grid.width {
        if mistake != Mistake::GravityInHitColumn || index == column {
            grid.column(index).zip(&mut *bricks).for_each(|(cell, b)| *b = grid.cells[cell]);
            fall(bricks, mistake);
            grid.column(index).zip(&*bricks).for_each(|(cell, &b)| grid.cells[cell] = b);
        }
    }
    grid
}

fn is_on_edge(grid: &SmallGrid, cell: usize, side: Direction) -> bool {
    match side {
        Direction::Left => cell.is_multiple_of(grid.width),
        Direction::Right => (cell + 1).is_multiple_of(grid.width),
        Direction::Up => cell < grid.width,
        Direction::Down => cell / grid.width == grid.height - 1,
    }
}

struct MistakenBlast<'a> {
    grid: &'a mut SmallGrid,
    before: SmallGrid,
    mistake: Mistake,
}

impl MistakenBlast<'_> {
    /// Explodes the brick at `origin`. `link` counts the explosions that led to this one.
    fn explode(&mut self, origin: usize, power: u8, link: usize) {
        self.grid.cells[origin] = 0;
        let reach = match (self.mistake, usize::from(power)) {
            (Mistake::NoBlast, _) => 0,
            (Mistake::NoChain, _) if link > 0 => 0,
            (Mistake::ShortChain, _) if link > 1 => 0,
            (Mistake::BlastTooLong, power) => power,
            (Mistake::BlastTooShort, power) => power.saturating_sub(2),
            (Mistake::BlastOneCell, power) => (power - 1).min(1),
            (_, power) => power - 1,
        };
        for direction in Direction::ALL {
            for distance in 1..=reach {
                let Some(cell) = self.along(origin, direction, distance) else { break };
                let brick = self.grid.cells[cell];
                match self.mistake {
                    Mistake::NoArm(missing) if missing == direction => break,
                    Mistake::BlastStopsAtGap if self.before.cells[cell] == 0 => break,
                    Mistake::BlastStopsAtBroken if brick == 0 => break,
                    Mistake::BlastSkipsEdge(side) if is_on_edge(self.grid, cell, side) => {}
                    Mistake::BlastHitsTips if distance < reach => {}
                    _ if brick == 0 => {}
                    Mistake::ChainKeepsPower if brick > 1 => self.explode(cell, power, link + 1),
                    _ => self.explode(cell, brick, link + 1),
                }
                if self.mistake == Mistake::BlastStopsAtBomb && brick > 1 {
                    break;
                }
            }
        }
    }

    fn along(&self, origin: usize, direction: Direction, distance: usize) -> Option<usize> {
        let (width, height) = (self.grid.width, self.grid.height);
        let (row, column) = (origin / width, origin % width);
        // With `BlastWraps`, an index below 0 counts from the far end, as it does in Python.
        let back = |index: usize, length: usize| match index.checked_sub(distance) {
            None if self.mistake == Mistake::BlastWraps => (index + length).checked_sub(distance),
            index => index,
        };
        let (row, column) = match direction {
            Direction::Left => (row, back(column, width)?),
            Direction::Right => (row, column + distance),
            Direction::Up => (back(row, height)?, column),
            Direction::Down => (row + distance, column),
        };
        (row < height && column < width).then_some(row * width + column)
    }
}

/// Lets the bricks of one column fall, with the mistake. The column is listed from the top.
fn fall(column: &mut [u8], mistake: Mistake) {
    let settle = |column: &mut [u8]| column.sort_by_key(|&brick| brick != 0);
    let top = column[0];
    let uppers = 0..column.len() - 1;
    let step_down = |row: usize| {
        if column[row + 1] == 0 {
            column.swap(row, row + 1);
        }
    };
    match mistake {
        Mistake::NoGravity => {}
        // Both mistakes make a single pass of swaps. From the bottom up, that lowers whole stacks
        // by one cell. From the top down, it drops only one brick into each gap.
        Mistake::GravityOneStep => uppers.rev().for_each(step_down),
        Mistake::GravityOneBrick => uppers.for_each(step_down),
        Mistake::GravitySkipsTopRow => settle(&mut column[1..]),
        Mistake::GravityCopiesTopRow => {
            settle(column);
            column[0] = top;
        }
        Mistake::GravityReverses => {
            column.reverse();
            settle(column);
        }
        _ => settle(column),
    }
}
