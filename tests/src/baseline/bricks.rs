//! A brick solver like a good contest solution, for the benchmarks to compare against. It keeps
//! columns as bytes with their heights, has a shortcut for a top brick of 1, applies gravity only
//! where bricks broke and not after the last marble, and stops once no brick is left.

const SIDE: usize = 16;

/// A wall whose bricks have all fallen, stored as columns from the floor up. It is aligned so that
/// it is copied a word at a time.
#[derive(Clone)]
#[repr(align(4))]
struct Stacks {
    columns: [[u8; SIDE]; SIDE],
    heights: [u8; SIDE],
}

pub struct BrickSolver {
    wall: Stacks,
    bricks: u32,
    search: BrickSearch,
}

struct BrickSearch {
    width: usize,
    best: u32,
    /// The column, height above the floor and value of each broken brick whose blast is still to
    /// spread.
    pending: [(u8, u8, u8); SIDE * SIDE],
}

impl BrickSolver {
    /// `brick_at` takes a row, counted from the top, and a column.
    pub fn new(width: usize, height: usize, brick_at: impl Fn(usize, usize) -> u32) -> Self {
        let mut wall = Stacks { columns: [[0; SIDE]; SIDE], heights: [0; SIDE] };
        for column in 0..width {
            for (level, row) in (0..height).rev().enumerate() {
                let brick = brick_at(row, column) as u8;
                wall.columns[column][level] = brick;
                wall.heights[column] += u8::from(brick != 0);
            }
        }
        let search = BrickSearch { width, best: 0, pending: [(0, 0, 0); SIDE * SIDE] };
        let bricks = wall.heights.iter().copied().map(u32::from).sum();
        Self { wall, bricks, search }
    }

    pub fn solve(&mut self, marbles: usize) -> u32 {
        self.search.best = self.bricks;
        if marbles > 0 {
            self.search.descend(&mut self.wall, self.bricks, marbles);
        }
        self.search.best
    }
}

impl BrickSearch {
    fn descend(&mut self, wall: &mut Stacks, left: u32, marbles: usize) {
        for column in 0..self.width.min(SIDE) {
            if self.best == 0 {
                return;
            }
            let Some(top) = wall.heights[column].checked_sub(1) else { continue };
            let level = usize::from(top) % SIDE;
            if wall.columns[column][level] == 1 {
                self.best = self.best.min(left - 1);
                if marbles > 1 {
                    wall.columns[column][level] = 0;
                    wall.heights[column] = top;
                    self.descend(wall, left - 1, marbles - 1);
                    wall.columns[column][level] = 1;
                    wall.heights[column] = top + 1;
                }
                continue;
            }
            let mut child = wall.clone();
            let (broken, touched) = self.explode(&mut child, column, level);
            self.best = self.best.min(left - broken);
            if marbles > 1 {
                child.settle(touched);
                self.descend(&mut child, left - broken, marbles - 1);
            }
        }
    }

    /// Returns the number of bricks broken, and a bit for each column that lost one.
    fn explode(&mut self, wall: &mut Stacks, column: usize, level: usize) -> (u32, u32) {
        self.pending[0] = (column as u8, level as u8, wall.columns[column][level]);
        wall.columns[column][level] = 0;
        let mut count = 1;
        let mut broken = 1;
        let mut touched = 1 << column;
        while count > 0 {
            count -= 1;
            let (x, y, value) = self.pending[count % (SIDE * SIDE)];
            let x = usize::from(x) % SIDE;
            let y = usize::from(y) % SIDE;
            let value = usize::from(value);
            let mut hit = |x: usize, y: usize| {
                let cell = &mut wall.columns[x % SIDE][y % SIDE];
                if *cell != 0 {
                    if *cell > 1 {
                        self.pending[count % (SIDE * SIDE)] = (x as u8, y as u8, *cell);
                        count += 1;
                    }
                    *cell = 0;
                    broken += 1;
                    touched |= 1 << x;
                }
            };
            for other in (x + 1).saturating_sub(value)..self.width.min(x + value) {
                hit(other, y);
            }
            for other in (y + 1).saturating_sub(value)..usize::from(wall.heights[x]).min(y + value)
            {
                hit(x, other);
            }
        }
        (broken, touched)
    }
}

impl Stacks {
    fn settle(&mut self, mut touched: u32) {
        while touched != 0 {
            let index = touched.trailing_zeros() as usize % SIDE;
            touched &= touched - 1;
            let column = &mut self.columns[index];
            let mut kept = 0;
            for level in 0..usize::from(self.heights[index]).min(SIDE) {
                let brick = core::mem::take(&mut column[level]);
                column[kept % SIDE] = brick;
                kept += usize::from(brick != 0);
            }
            self.heights[index] = kept as u8;
        }
    }
}
