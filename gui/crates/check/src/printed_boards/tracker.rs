//! Deciding which of the boards that a program prints can be reached by legal moves.

use std::collections::{HashMap, HashSet};

use tilefall_core::Game;
use tilefall_model::{AnyMove, AnyPuzzle, Question};

use super::nearest::{BadMove, unfallen};
use crate::rows::{Rows, images};

/// The most legal positions that are listed in advance. With more, the boards are not judged.
const MOST_POSITIONS: usize = 20_000;

/// Takes a program's printed boards in order, and keeps track of those that may legally follow.
pub struct BoardTracker {
    game: Game,
    moves: usize,
    /// The input and the legal boards printed so far, each once, in order of last appearance.
    pub known: Vec<AnyPuzzle>,
    /// The positions that may be printed next.
    legal: HashSet<AnyPuzzle>,
    /// The walls that may be printed after a blast but before their bricks fall, each with the wall
    /// and the move that it comes from.
    unfallen: HashMap<AnyPuzzle, (AnyPuzzle, AnyMove)>,
    /// The walls that the program printed with bricks still floating, and never with them fallen.
    hanging: Vec<AnyPuzzle>,
}

impl BoardTracker {
    /// Starts at the question's puzzle. `printed` is how many boards the program printed in all.
    /// `None` if there are too many positions to tell which are legal.
    pub fn new(Question { puzzle, moves }: &Question, printed: usize) -> Option<Self> {
        let mut tracker = Self {
            game: puzzle.game(),
            moves: *moves,
            known: vec![puzzle.clone()],
            legal: HashSet::from([puzzle.clone()]),
            unfallen: HashMap::new(),
            hanging: Vec::new(),
        };
        // A program may print only the final board of each sequence of moves, so every position
        // down to its depth must be allowed from the start. But if it printed more boards than
        // there are sequences, it must print after each move, and one move ahead is enough.
        let choices = puzzle.moves().len().max(2);
        let depth = (printed.ilog(choices) as usize).max(*moves);
        let prints_each_move = printed > choices.saturating_pow(depth as u32);
        let mut level = vec![puzzle.clone()];
        for _ in 0..if prints_each_move { 1 } else { depth } {
            level = level.iter().flat_map(|puzzle| tracker.allow_children(puzzle)).collect();
            if tracker.legal.len() > MOST_POSITIONS {
                return None;
            }
        }
        Some(tracker)
    }

    /// Returns whether a printed board is legal. If so, the boards one move after it become legal
    /// too.
    pub fn accept(&mut self, rows: &Rows) -> bool {
        let puzzle = |rows: &Rows| AnyPuzzle::from_rows(self.game, rows);
        let Ok(printed) = puzzle(rows) else { return false };
        let is_legal = |rows: &Rows| puzzle(rows).is_ok_and(|image| self.legal.contains(&image));
        if self.legal.contains(&printed)
            || self.game == Game::Tiles && images(rows).iter().any(is_legal)
        {
            self.hanging.retain(|wall| wall.clone().settled() != printed);
        } else if self.unfallen.contains_key(&printed) {
            self.hanging.retain(|wall| *wall != printed);
            self.hanging.push(printed.clone());
        } else {
            return false;
        }
        let position = printed.settled();
        match self.known.iter().position(|known| *known == position) {
            Some(index) => _ = self.known.remove(index),
            None => _ = self.allow_children(&position),
        }
        self.known.push(position);
        true
    }

    /// The move to blame for a board that is not legal.
    pub fn blame(&self, rows: &Rows) -> Option<BadMove> {
        self.never_fell(rows).or_else(|| BadMove::nearest(&self.known, rows, self.moves))
    }

    /// Blames a missing fall, if `rows` results from a move on a wall that was printed with
    /// floating bricks and never printed settled.
    fn never_fell(&self, rows: &Rows) -> Option<BadMove> {
        let result = Ok(AnyPuzzle::from_rows(self.game, rows).ok()?.settled());
        let leads_there =
            |wall: &&AnyPuzzle| wall.moves().into_iter().any(|mv| wall.after(mv) == result);
        let wall = self.hanging.iter().rfind(leads_there)?;
        let (before, mv) = self.unfallen.get(wall)?.clone();
        let expected = wall.clone().settled().rows();
        Some(BadMove { before, mv, printed: wall.rows(), expected, is_turned: false })
    }

    /// Marks the positions one move after `puzzle` as legal, and returns those that were not yet.
    fn allow_children(&mut self, puzzle: &AnyPuzzle) -> Vec<AnyPuzzle> {
        let mut children = Vec::new();
        for mv in puzzle.moves() {
            let wall =
                unfallen(puzzle, mv).and_then(|rows| AnyPuzzle::from_rows(self.game, &rows).ok());
            if let Some(wall) = wall.filter(AnyPuzzle::is_floating) {
                self.unfallen.entry(wall).or_insert((puzzle.clone(), mv));
            }
            children.extend(puzzle.after(mv).ok().filter(|child| self.legal.insert(child.clone())));
        }
        children
    }
}
