//! A 2048 solver like a good contest solution: a depth-first search on a byte array of the tiles'
//! bit lengths. It skips moves that change nothing, repeats a direction only after a merge, and
//! stops where neither doubling on every move nor merging every tile would beat the best.

const SIDE: usize = 20;
/// The cells of a board, rounded up to a power of two so that a mask replaces a bounds check.
const CELLS: usize = 512;
const MOST_MOVES: usize = 17;

pub struct TileSolver {
    size: usize,
    /// One board for each number of moves left, so that nothing is copied or cleared.
    boards: [[u8; CELLS]; MOST_MOVES + 1],
    largest: u8,
    ceiling: u8,
}

impl TileSolver {
    /// Builds a solver for a `size` by `size` board. `tile_at(row, column)` gives each cell's tile.
    pub fn new(size: usize, tile_at: impl Fn(usize, usize) -> u32) -> Self {
        let mut solver = Self { size, boards: [[0; _]; _], largest: 0, ceiling: 0 };
        let mut sum = 0;
        for row in 0..size {
            for column in 0..size {
                let tile = tile_at(row, column);
                solver.boards[0][row * SIDE + column] = rank(tile);
                solver.largest = solver.largest.max(rank(tile));
                sum += tile;
            }
        }
        solver.ceiling = rank(sum);
        solver
    }

    pub fn solve(&mut self, moves: usize) -> u32 {
        let mut search = TileSearch { size: self.size, best: self.largest, ceiling: self.ceiling };
        search.descend(&mut self.boards[..=moves], self.largest, None);
        (1 << search.best) >> 1
    }
}

fn rank(tile: u32) -> u8 {
    (u32::BITS - tile.leading_zeros()) as u8
}

struct TileSearch {
    size: usize,
    best: u8,
    /// The rank (bit length) of the largest tile that all the tiles together could make.
    ceiling: u8,
}

impl TileSearch {
    /// Searches depth first from `boards[0]`, whose largest tile has the bit length `largest`.
    /// `spent` is the direction of the last move if that merged nothing, and is not tried again.
    fn descend(&mut self, boards: &mut [[u8; CELLS]], largest: u8, spent: Option<usize>) {
        self.best = self.best.max(largest);
        let [board, deeper @ ..] = boards else { return };
        let last = self.size - 1;
        let down = SIDE as isize;
        let directions = [(0, SIDE, 1), (last, SIDE, -1), (0, 1, down), (last * SIDE, 1, -down)];
        for (direction, (first, next_line, next_cell)) in directions.into_iter().enumerate() {
            if self.ceiling.min(largest + deeper.len() as u8) <= self.best {
                return;
            }
            if Some(direction) == spent {
                continue;
            }
            let Some(child) = deeper.first_mut() else { return };
            let mut moved = false;
            let mut merged = 0;
            for line in 0..self.size {
                let start = first + line * next_line;
                moved |= slide(board, child, start, next_cell, self.size, &mut merged);
            }
            if moved {
                self.descend(deeper, largest.max(merged), (merged == 0).then_some(direction));
            }
        }
    }
}

/// Slides one row or column from `board` into `child` in a single pass, and returns whether it
/// changed. It raises `merged` to the rank (bit length) of each tile that a merge makes.
#[inline(always)]
fn slide(
    board: &[u8; CELLS],
    child: &mut [u8; CELLS],
    start: usize,
    stride: isize,
    size: usize,
    merged: &mut u8,
) -> bool {
    let next = |index: usize| index.wrapping_add_signed(stride);
    let mut from = start;
    let mut to = start;
    let mut previous = 0;
    for _ in 0..size {
        let tile = board[from % CELLS];
        from = next(from);
        if tile == 0 {
            continue;
        }
        if tile == previous {
            child[to.wrapping_add_signed(-stride) % CELLS] = tile + 1;
            *merged = (*merged).max(tile + 1);
            previous = 0;
        } else {
            child[to % CELLS] = tile;
            to = next(to);
            previous = tile;
        }
    }
    // The line has changed exactly if a cell that is now empty was not.
    let mut vacated = 0;
    while to != from {
        vacated |= board[to % CELLS];
        child[to % CELLS] = 0;
        to = next(to);
    }
    vacated != 0
}
