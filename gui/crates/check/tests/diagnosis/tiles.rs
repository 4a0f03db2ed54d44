//! A 2048 solution as a learner writes it, with flaws to switch on.

use std::collections::HashSet;

use crate::mock::Flaws;

type TileRows = Vec<Vec<usize>>;

/// The row and column offsets of the four directions: up, right, down, left.
const OFFSETS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

pub fn solve(flaws: &Flaws, moves: usize, number: &mut dyn FnMut() -> usize) -> String {
    let size = number();
    let mut board: TileRows = (0..size).map(|_| (0..size).map(|_| number()).collect()).collect();
    if flaws.has("drops-row-20") && size == 20 {
        board[19].fill(0);
    }
    let moves = moves + usize::from(flaws.has("extra-move"))
        - usize::from(flaws.has("missing-move"))
        - 2 * usize::from(flaws.has("two-moves-short"));
    let mut solver = FlawedTileSolver { flaws, best: 0, seen: HashSet::new(), best_with: [0; 12] };
    if flaws.has("greedy") {
        for _ in 0..moves {
            let children = (0..4).map(|direction| solver.slid(&board, direction));
            board = children.max_by_key(largest).unwrap();
        }
        solver.best = largest(&board);
    } else if flaws.has("overwrites-best") {
        let end = (0..moves).fold(board, |board, _| solver.slid(&board, 2));
        solver.best = largest(&end);
    } else if !flaws.has("never-searches") {
        solver.search(&mut board, moves, None);
    }
    solver.best.to_string()
}

fn turned(board: &TileRows) -> TileRows {
    (0..board.len()).map(|column| board.iter().rev().map(|row| row[column]).collect()).collect()
}

fn largest(board: &TileRows) -> usize {
    *board.iter().flatten().max().unwrap()
}

struct FlawedTileSolver<'a> {
    flaws: &'a Flaws,
    best: usize,
    seen: HashSet<TileRows>,
    /// The largest tile seen so far, indexed by the number of moves left.
    best_with: [usize; 12],
}

impl FlawedTileSolver<'_> {
    fn search(&mut self, board: &mut TileRows, moves: usize, last: Option<usize>) {
        let flaws = self.flaws;
        if !flaws.has("scores-merges") && (moves == 0 || !flaws.has("scores-leaves")) {
            self.best = self.best.max(largest(board));
        }
        let is_behind = largest(board) < self.best_with[moves];
        self.best_with[moves] = self.best_with[moves].max(largest(board));
        if moves == 0
            || flaws.has("hard") && largest(board) << moves <= self.best
            || flaws.has("seen-once") && !self.seen.insert(board.clone())
            || flaws.has("drops-behind") && is_behind
        {
            return;
        }
        for direction in 0..if flaws.has("never-left") { 3 } else { 4 } {
            if flaws.has("no-repeat") && last == Some(direction)
                || flaws.has("no-reverse") && last == Some((direction + 2) % 4)
            {
                continue;
            }
            let mut child = self.slid(board, direction);
            if flaws.has("idle-after-merge")
                && last == Some(direction)
                && largest(board) == self.best
            {
                continue;
            }
            if flaws.has("prints-doubled") {
                flaws.print(&vec![vec![4 * largest(&child); child.len()]; child.len()]);
            } else if flaws.has("prints-right-moves") {
                let right = Flaws { names: Vec::new(), printed: Default::default() };
                let mut solver = FlawedTileSolver {
                    flaws: &right,
                    best: 0,
                    seen: HashSet::new(),
                    best_with: [0; 12],
                };
                if last.is_none() {
                    flaws.print(&solver.slid(board, direction));
                }
            } else if flaws.has("prints") || flaws.has("prints-leaves") && moves == 1 {
                flaws.print(&child);
            } else if flaws.has("prints-turned") {
                flaws.print(&(0..direction).fold(child.clone(), |board, _| turned(&board)));
            }
            if flaws.has("breaks-when-idle") && child == *board {
                break;
            }
            if flaws.has("unrestored") {
                *board = child;
                self.search(board, moves - 1, Some(direction));
            } else if child != *board || flaws.has("prints-leaves") {
                self.search(&mut child, moves - 1, Some(direction));
            }
        }
    }

    fn slid(&mut self, board: &TileRows, direction: usize) -> TileRows {
        let (down, right) = OFFSETS[direction];
        if self.flaws.has("always-far-side") {
            // This flaw merges tiles as the opposite move would, then pushes them the right way.
            return pushed(self.walked(board, (direction + 2) % 4), down != 0, down + right > 0);
        }
        let mut next = self.walked(board, direction);
        if self.flaws.has("right-keeps-old-tiles") && right == 1 {
            let cells = next.iter_mut().flatten().zip(board.iter().flatten());
            cells.filter(|(new, _)| **new == 0).for_each(|(new, old)| *new = *old);
        } else if self.flaws.has("down-erases-top-row") && down == 1 {
            next =
                self.walked(&[vec![vec![0; board.len()]], board[1..].into()].concat(), direction);
        }
        next
    }

    /// Slides the board by walking each tile toward the edge, starting with the tile nearest to it.
    fn walked(&mut self, board: &TileRows, direction: usize) -> TileRows {
        let [again, gap, once, boxed] =
            ["merges-again", "no-gap", "one-merge", "boxed"].map(|flaw| self.flaws.has(flaw));
        let size = board.len();
        let (down, right) = OFFSETS[direction];
        let gap = gap || self.flaws.has("no-gap-upward") && down < 0;
        let mut next = board.clone();
        for line in 0..size {
            let place = |far: usize| {
                let along = if down + right > 0 { size - 1 - far } else { far };
                if down == 0 { (line, along) } else { (along, line) }
            };
            let mut merged = [false; 20];
            for start in 1..size {
                let (row, column) = place(start);
                let tile = std::mem::take(&mut next[row][column]);
                let at = |grid: &TileRows, far| grid[place(far).0][place(far).1];
                let mut far = start;
                while far > 0 && at(&next, far - 1) == 0 {
                    far -= 1;
                }
                let refused = tile == 0
                    || far == 0
                    || merged[far - 1] && !again
                    || gap && at(board, start - 1) == 0
                    || once && merged.contains(&true)
                    || boxed && tile > 127;
                if !refused && at(&next, far - 1) == tile {
                    far -= 1;
                    merged[far] = true;
                    self.best = self.best.max(2 * tile);
                }
                next[place(far).0][place(far).1] += tile;
            }
        }
        next
    }
}

fn pushed(mut board: TileRows, vertically: bool, to_end: bool) -> TileRows {
    for line in 0..board.len() {
        let place = |along| if vertically { (along, line) } else { (line, along) };
        let mut tiles: Vec<_> = (0..board.len()).map(place).map(|(r, c)| board[r][c]).collect();
        tiles.sort_by_key(|&tile| (tile > 0) == to_end);
        for (along, tile) in tiles.into_iter().enumerate() {
            board[place(along).0][place(along).1] = tile;
        }
    }
    board
}
