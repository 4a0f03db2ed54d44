//! Wrong ways to break bricks and let them fall.

use std::collections::VecDeque;

use super::{Grid, LEFT, Order, PLAIN_ORDER, RIGHT, UP};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blast {
    Right,
    /// Nothing goes in this direction.
    Missing(usize),
    NoChain,
    TooLong,
    TipsOnly,
    /// An arm ends at a cell that was empty before the marble.
    StopsAtOldGap,
    /// An arm ends at any empty cell, so the order in which bricks break matters.
    StopsAtAnyGap(Spread, Order),
}

/// How a program follows a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spread {
    Recursion,
    Queue,
    Stack,
    /// A queue whose bricks stay in the wall until their turn.
    LateQueue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gravity {
    Right,
    Never,
    HitColumnOnly,
    TopRowStays,
    TopRowVanishes,
    /// The top brick falls, but its cell is not emptied.
    TopRowIsCopied,
    /// One pass of swaps from the bottom: whole stacks fall a step.
    OnePassUp,
    /// One pass of swaps from the top: one brick falls through each gap.
    OnePassDown,
    /// Only bricks directly above an empty cell fall, by a step.
    OneStepAtOnce,
}

#[derive(Clone, Copy, Debug)]
pub struct Physics {
    pub blast: Blast,
    pub gravity: Gravity,
}

impl Physics {
    pub const RIGHT: Self = Self { blast: Blast::Right, gravity: Gravity::Right };

    pub fn play(self, grid: &mut Grid, hit: usize) {
        if let Some(cell) = top_brick(grid, hit) {
            let brick = (cell, std::mem::take(&mut grid.cells[cell]));
            let before = grid.cells.clone();
            Chain { blast: self.blast, grid, before, hit: cell, waiting: [brick].into() }.finish();
        }
        let mut bricks = Vec::new();
        for column in 0..grid.width {
            if self.gravity != Gravity::HitColumnOnly || column == hit {
                bricks.clear();
                bricks.extend(grid.cells[column..].iter().step_by(grid.width));
                self.gravity.act(&mut bricks);
                for (row, &brick) in bricks.iter().enumerate() {
                    grid.cells[row * grid.width + column] = brick;
                }
            }
        }
    }
}

pub fn top_brick(grid: &Grid, column: usize) -> Option<usize> {
    (column..grid.cells.len()).step_by(grid.width).find(|&cell| grid.cells[cell] != 0)
}

struct Chain<'a> {
    blast: Blast,
    grid: &'a mut Grid,
    before: Vec<u8>,
    hit: usize,
    /// The cell and value of each brick that has yet to explode.
    waiting: VecDeque<(usize, u8)>,
}

impl Chain<'_> {
    fn style(&self) -> (Spread, Order) {
        match self.blast {
            Blast::StopsAtAnyGap(spread, order) => (spread, order),
            _ => (Spread::Queue, PLAIN_ORDER),
        }
    }

    fn finish(mut self) {
        while let Some((cell, value)) = self.waiting.pop_front() {
            // A late queue holds a brick once for each blast that reached it.
            let is_repeat = self.style().0 == Spread::LateQueue
                && cell != self.hit
                && self.grid.cells[cell] == 0;
            if !is_repeat {
                self.explode(cell, value);
            }
        }
    }

    fn explode(&mut self, origin: usize, value: u8) {
        self.grid.cells[origin] = 0;
        let (spread, order) = self.style();
        let reach = usize::from(value) - usize::from(self.blast != Blast::TooLong);
        for direction in order {
            for distance in 1..=reach {
                let Some(cell) = self.along(origin, direction, distance) else { break };
                let brick = self.grid.cells[cell];
                match self.blast {
                    Blast::Missing(missing) if missing == direction => break,
                    Blast::StopsAtOldGap if self.before[cell] == 0 && cell != self.hit => break,
                    Blast::StopsAtAnyGap(..) if brick == 0 => break,
                    Blast::TipsOnly if distance < reach => {}
                    Blast::NoChain => self.grid.cells[cell] = 0,
                    _ if brick == 0 => {}
                    _ => self.ignite(spread, cell, brick),
                }
            }
        }
    }

    fn ignite(&mut self, spread: Spread, cell: usize, brick: u8) {
        if spread != Spread::LateQueue {
            self.grid.cells[cell] = 0;
        }
        match spread {
            Spread::Recursion => self.explode(cell, brick),
            Spread::Stack => self.waiting.push_front((cell, brick)),
            Spread::Queue | Spread::LateQueue => self.waiting.push_back((cell, brick)),
        }
    }

    fn along(&self, origin: usize, direction: usize, distance: usize) -> Option<usize> {
        let width = self.grid.width;
        match direction {
            LEFT => (distance <= origin % width).then(|| origin - distance),
            RIGHT => (origin % width + distance < width).then_some(origin + distance),
            UP => origin.checked_sub(distance * width),
            _ => Some(origin + distance * width).filter(|&cell| cell < self.grid.cells.len()),
        }
    }
}

impl Gravity {
    /// Moves the bricks of one column, given from the top.
    fn act(self, column: &mut [u8]) {
        let top = column[0];
        let uppers = 0..column.len() - 1;
        match self {
            Self::Right | Self::HitColumnOnly => settle(column),
            Self::Never => {}
            Self::TopRowStays => settle(&mut column[1..]),
            Self::TopRowVanishes => {
                column[0] = 0;
                settle(column);
            }
            Self::TopRowIsCopied => {
                settle(column);
                column[0] = top;
            }
            Self::OnePassUp => uppers.rev().for_each(|row| step_down(column, row)),
            Self::OnePassDown => uppers.for_each(|row| step_down(column, row)),
            Self::OneStepAtOnce => {
                let loose = |&row: &usize| column[row] != 0 && column[row + 1] == 0;
                let rows: Vec<usize> = uppers.filter(loose).collect();
                rows.into_iter().for_each(|row| step_down(column, row));
            }
        }
    }
}

fn step_down(column: &mut [u8], row: usize) {
    if column[row + 1] == 0 {
        column.swap(row, row + 1);
    }
}

fn settle(column: &mut [u8]) {
    let mut floor = column.len();
    for row in (0..column.len()).rev() {
        if column[row] != 0 {
            floor -= 1;
            column.swap(row, floor);
        }
    }
}
