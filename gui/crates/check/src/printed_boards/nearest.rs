//! Finds the legal move that a program most likely meant, when it prints a board that no move
//! gives.

use tilefall_core::bricks::Event;
use tilefall_core::tiles::Direction;
use tilefall_core::{Cell, Game, Puzzle};
use tilefall_model::{AnyMove, AnyPuzzle, Either};

use crate::mistakes::{mistaken_slide, variants};
use crate::rows::{Rows, differing_cells, images, turned};

/// How many of the latest legal boards are considered as the board before the wrong move.
const MOST_PARENTS: usize = 64;

/// A printed board that no legal move explains. All three grids have the same size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadMove {
    pub before: AnyPuzzle,
    pub mv: AnyMove,
    /// The board as the program printed it, which may hold numbers that are not tiles or bricks.
    pub printed: Rows,
    /// The right result of the move. If the program printed a wall before its bricks fell, they
    /// have not fallen here either.
    pub expected: Rows,
    /// Whether `before` is a turned or mirrored image of the board that was printed earlier. Some
    /// programs turn the board in order to slide in one direction only.
    pub is_turned: bool,
}

impl BadMove {
    /// Where `printed` and `expected` differ.
    pub fn cells(&self) -> Vec<Cell> {
        differing_cells(&self.printed, &self.expected)
    }

    /// The legal move from one of the `known` boards whose result is closest to `printed`.
    pub(super) fn nearest(known: &[AnyPuzzle], printed: &Rows, moves: usize) -> Option<Self> {
        let mut candidates = Vec::new();
        // The first candidate wins a tie, so the latest boards go first.
        for parent in known.iter().rev().take(MOST_PARENTS) {
            let game = parent.game();
            let count = if game == Game::Tiles { 8 } else { 1 };
            for (image, rows) in images(&parent.rows()).iter().take(count).enumerate() {
                let before = AnyPuzzle::from_rows(game, rows).ok()?;
                for mv in before.moves() {
                    let results = [before.after(mv).ok().map(|p| p.rows()), unfallen(&before, mv)];
                    candidates.extend(results.into_iter().flatten().map(|expected| Self {
                        before: before.clone(),
                        mv,
                        printed: printed.clone(),
                        expected,
                        is_turned: image > 0,
                    }));
                }
            }
        }
        candidates.into_iter().min_by_key(|candidate| candidate.distance(moves))
    }

    /// How unlikely it is that the program meant this move.
    fn distance(&self, moves: usize) -> usize {
        // A move that changes nothing is a poor explanation of a change.
        let cells = self.cells().len() + 2 * usize::from(self.expected == self.before.rows());
        let AnyMove::Slide(direction) = self.mv else { return cells };
        let gives_it = |&variant: &_| {
            mistaken_slide(&self.before, direction, variant).is_some_and(|r| r == self.printed)
        };
        let is_known_mistake = variants(Game::Tiles, moves).iter().any(gives_it);
        // Even a wrong slide mostly keeps the sum of each row or column along it, and packs the
        // tiles toward the edge. A direction that breaks these rules is less likely to be the one
        // meant.
        let before = lines(&self.before.rows(), direction);
        let printed = lines(&self.printed, direction);
        let sum = |line: &[u32]| line.iter().copied().map(u64::from).sum::<u64>();
        let changed = before.iter().zip(&printed).filter(|(a, b)| sum(a) != sum(b)).count();
        let loose = printed.iter().filter(|line| !line.is_sorted_by_key(|&tile| tile == 0)).count();
        let distance = if is_known_mistake { 0 } else { cells + changed + loose };
        distance + 3 * usize::from(self.is_turned)
    }
}

/// The rows or columns along a slide, each starting at the edge that the tiles move toward.
fn lines(rows: &Rows, direction: Direction) -> Rows {
    let turns = match direction {
        Direction::Left => 0,
        Direction::Down => 1,
        Direction::Right => 2,
        Direction::Up => 3,
    };
    (0..turns).fold(rows.clone(), |rows, _| turned(&rows))
}

/// A wall after the blast, before anything falls.
pub fn unfallen(wall: &AnyPuzzle, mv: AnyMove) -> Option<Rows> {
    let (Either::Bricks(bricks), AnyMove::Drop(column)) = (&wall.0, mv) else { return None };
    let mut rows = wall.rows();
    for event in bricks.trace(column).ok()? {
        if let Event::Break { at, .. } = event {
            rows[at.row][at.column] = 0;
        }
    }
    Some(rows)
}
