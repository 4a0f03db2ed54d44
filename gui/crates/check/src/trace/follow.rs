//! Which printed boards are legal.

use std::collections::{HashMap, HashSet};

use tilefall_core::Game;
use tilefall_model::{AnyMove, AnyPuzzle, Question};

use super::nearest::{BadMove, unfallen};
use crate::rows::{Rows, images};

/// How many positions are listed in search of those that legal moves can reach.
const MOST_POSITIONS: usize = 20_000;

pub struct Follower {
    game: Game,
    moves: usize,
    /// The input and the legal boards printed so far, each once, in order of last appearance.
    pub known: Vec<AnyPuzzle>,
    /// The positions that may be printed next.
    legal: HashSet<AnyPuzzle>,
    /// The walls that may be printed before they fall, each with the move that makes it.
    unfallen: HashMap<AnyPuzzle, (AnyPuzzle, AnyMove)>,
    /// The walls that were printed before they fell, and not after.
    hanging: Vec<AnyPuzzle>,
}

impl Follower {
    /// `None` if there are too many positions to tell which are legal.
    pub fn new(Question { puzzle, moves }: &Question, printed: usize) -> Option<Self> {
        let mut follower = Self {
            game: puzzle.game(),
            moves: *moves,
            known: vec![puzzle.clone()],
            legal: HashSet::from([puzzle.clone()]),
            unfallen: HashMap::new(),
            hanging: Vec::new(),
        };
        // A program may print only where each of its lines ends, several moves from the last board.
        // That is ruled out if it prints more boards than it has lines, at this depth or any other.
        let choices = puzzle.moves().len().max(2);
        let depth = (printed.ilog(choices) as usize).max(*moves);
        let prints_each_move = printed > choices.saturating_pow(depth as u32);
        let mut level = vec![puzzle.clone()];
        for _ in 0..if prints_each_move { 1 } else { depth } {
            level = level.iter().flat_map(|puzzle| follower.allow_children(puzzle)).collect();
            if follower.legal.len() > MOST_POSITIONS {
                return None;
            }
        }
        Some(follower)
    }

    /// Whether the board is legal. If so, it may be played on from now on.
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

    /// If the board comes from playing on a wall that had not fallen, that wall was the mistake.
    fn never_fell(&self, rows: &Rows) -> Option<BadMove> {
        let result = Ok(AnyPuzzle::from_rows(self.game, rows).ok()?.settled());
        let leads_there =
            |wall: &&AnyPuzzle| wall.moves().into_iter().any(|step| wall.after(step) == result);
        let wall = self.hanging.iter().rfind(leads_there)?;
        let (before, step) = self.unfallen.get(wall)?.clone();
        let expected = wall.clone().settled().rows();
        Some(BadMove { before, step, printed: wall.rows(), expected, is_turned: false })
    }

    /// Returns those that are new.
    fn allow_children(&mut self, puzzle: &AnyPuzzle) -> Vec<AnyPuzzle> {
        let mut children = Vec::new();
        for step in puzzle.moves() {
            let wall =
                unfallen(puzzle, step).and_then(|rows| AnyPuzzle::from_rows(self.game, &rows).ok());
            if let Some(wall) = wall.filter(AnyPuzzle::is_floating) {
                self.unfallen.entry(wall).or_insert((puzzle.clone(), step));
            }
            children
                .extend(puzzle.after(step).ok().filter(|child| self.legal.insert(child.clone())));
        }
        children
    }
}
