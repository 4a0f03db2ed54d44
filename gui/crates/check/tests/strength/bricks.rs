//! A bricks solver that goes wrong only in one rare situation.

use tilefall_model::{Generator, Question};

/// A wall as its columns, each from the bottom. A broken brick is 0 until the column falls.
type ColumnsFromBottom = Vec<Vec<u32>>;

const ARMS: [(isize, isize); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

#[derive(Clone, Copy, PartialEq)]
pub enum RareFault {
    ShortArm {
        value: u32,
        arm: usize,
    },
    LongArm {
        value: u32,
        arm: usize,
    },
    /// One arm of the blast of a brick of `value` stops at a brick of the value `obstacle`.
    StopsAt {
        value: u32,
        obstacle: u32,
        arm: usize,
    },
    /// A brick of `value` that is hit from `distance` cells away breaks without exploding.
    Dud {
        value: u32,
        distance: isize,
        arm: usize,
    },
    /// A column that loses `lost` bricks and keeps `kept` is turned upside down.
    Flips {
        lost: usize,
        kept: usize,
    },
    /// The search never drops a marble in column `second` straight after one in column `first`.
    Skips {
        first: usize,
        second: usize,
    },
}

impl RareFault {
    pub fn new(random: &mut Generator) -> Self {
        let value = random.between(3..=9) as u32;
        let arm = random.between(0..=3);
        match random.between(0..=5) {
            0 => Self::ShortArm { value, arm },
            1 => Self::LongArm { value, arm },
            2 => Self::StopsAt { value, obstacle: random.between(1..=3) as u32, arm },
            3 => Self::Dud { value, distance: random.between(1..=4) as isize, arm },
            4 => Self::Flips { lost: random.between(1..=5), kept: random.between(2..=9) },
            _ => Self::Skips { first: random.between(0..=7), second: random.between(0..=7) },
        }
    }

    pub fn answer(&self, question: &Question) -> u32 {
        let rows = question.puzzle.rows();
        let column = |x: usize| rows.iter().rev().map(|row| row[x]).filter(|&it| it > 0).collect();
        self.fewest(&(0..rows[0].len()).map(column).collect(), question.moves, None)
    }

    fn fewest(&self, wall: &ColumnsFromBottom, marbles: usize, last: Option<usize>) -> u32 {
        let mut fewest = wall.iter().map(Vec::len).sum::<usize>() as u32;
        for second in 0..wall.len() {
            let is_skipped = last.is_some_and(|first| *self == Self::Skips { first, second });
            if marbles > 0 && !wall[second].is_empty() && !is_skipped {
                let mut next = wall.clone();
                self.explode(&mut next, second, wall[second].len() - 1);
                next.iter_mut().for_each(|column| self.fall(column));
                fewest = fewest.min(self.fewest(&next, marbles - 1, Some(second)));
            }
        }
        fewest
    }

    fn explode(&self, wall: &mut ColumnsFromBottom, x: usize, y: usize) {
        let value = std::mem::take(&mut wall[x][y]);
        for (arm, (right, up)) in ARMS.into_iter().enumerate() {
            let reach = value as isize - 1 + isize::from(*self == Self::LongArm { value, arm })
                - isize::from(*self == Self::ShortArm { value, arm });
            for distance in 1..=reach {
                let x = x.wrapping_add_signed(right * distance);
                let y = y.wrapping_add_signed(up * distance);
                let Some(&hit @ 1..) = wall.get(x).and_then(|column| column.get(y)) else {
                    continue;
                };
                if *self == (Self::Dud { value: hit, distance, arm }) {
                    wall[x][y] = 1;
                }
                self.explode(wall, x, y);
                if *self == (Self::StopsAt { value, obstacle: hit, arm }) {
                    break;
                }
            }
        }
    }

    fn fall(&self, column: &mut Vec<u32>) {
        let height = column.len();
        column.retain(|&brick| brick > 0);
        if *self == (Self::Flips { lost: height - column.len(), kept: column.len() }) {
            column.reverse();
        }
    }
}
