//! *Strong* test puzzles, whose answer almost any fault in a program changes. They are chosen with
//! the solver, and for no fault in particular. A *line* here is a sequence of moves.
//!
//! On most boards a wrong slide changes nothing, as many lines reach the answer and none comes
//! close to a larger tile. A *near miss* is a board whose answer one more move would double, along
//! many lines. A slide that is wrong in any way is then likely to save that move somewhere.
//!
//! A fault in the search skips lines, so it shows on a *tight* board, whose answer takes every move
//! and has few lines. Small ones are best, as the faults are often about moves that change nothing
//! and boards that are met twice.
//!
//! A wall's answer counts bricks, so any fault on its best line shows, unless another line is as
//! good. The strong walls are those that lose many bricks, by few lines, and are not cleared.

use tilefall_core::Game;
use tilefall_engine::{Engine, Goal};
use tilefall_model::{Question, Shape};

use super::batch::into_inputs;
use super::random::{RandomInputs, SMALL_SIDE};
use crate::limits::Limits;
use crate::rows::question;

/// The side of the largest near miss: a 2048 test board whose answer one more move would double.
pub const NEAR_MISS_SIDE: usize = 8;

/// A test puzzle is the one most likely to expose a fault among this many random ones. On the
/// faults planted in `tests/strength`, a third as many let about twice as many faults pass.
const BOARD_DRAWS: usize = 150;
const WALL_DRAWS: usize = 30;
/// A test board is scored by how many move sequences double its answer, given one more move.
/// Sequences count as different only if they differ within this many first moves.
const OPENING: usize = 3;
/// The most moves for which test boards are picked with the solver, and not just at random. Beyond
/// the judges' ten, picking them would take longer than the runs that they save.
const MOST_MOVES: usize = 10;

impl RandomInputs {
    /// An input that almost any fault gets wrong: a board whose answer one more move would double,
    /// or as many walls as a run holds, each losing many bricks by few move sequences.
    pub fn strong_input(&mut self) -> Vec<Question> {
        let count = Limits::of(self.game).cases;
        into_inputs((0..count).map(|_| self.strong_question()).collect()).swap_remove(0)
    }

    pub fn strong_question(&mut self) -> Question {
        match self.game {
            Game::Tiles if self.board_moves() <= MOST_MOVES => self.near_miss(),
            Game::Bricks if self.moves <= Some(*Limits::of(self.game).moves.end()) => {
                self.strong_wall()
            }
            _ => self.question(NEAR_MISS_SIDE),
        }
    }

    /// The input of one run: a small board whose answer takes every move and is reached in few
    /// ways, or small random walls.
    pub fn small_input(&mut self) -> Vec<Question> {
        let moves = self.board_moves();
        if self.game == Game::Bricks || !(1..=MOST_MOVES).contains(&moves) {
            return self.input(SMALL_SIDE);
        }
        let side = self.generator.pick(&[3, 3, 4]);
        let tight = self.best_of(BOARD_DRAWS, |random| {
            let board = random.crowded_board(side, 70, 1)?;
            let best = |moves| random.engine.solve(&board.with_moves(moves), Goal::Value).value;
            let answer = best(moves);
            if best(moves - 1) == answer {
                return Some((0, board));
            }
            Some((1000 / count_lines(&random.engine, &board, answer, moves.min(5)), board))
        });
        vec![tight]
    }

    /// A board that is at least `least_density` per cent full, with a few consecutive powers of
    /// two, each multiplied by `scale`.
    fn crowded_board(&mut self, side: usize, least_density: usize, scale: u32) -> Option<Question> {
        let density = self.generator.between(least_density..=100) as u8;
        let highest = 2 << self.generator.between(1..=5);
        let mut rows = self.rows((side, side), density, Shape::Uniform, highest);
        rows.iter_mut().flatten().for_each(|tile| *tile *= scale);
        question(Game::Tiles, &rows, self.board_moves())
    }

    fn near_miss(&mut self) -> Question {
        let moves = self.board_moves();
        // With more than five moves, use smaller boards: they cost the program far less, and expose
        // faults as well.
        let largest = if moves <= 5 { NEAR_MISS_SIDE } else { 6 };
        let side = self.generator.between(largest - 1..=largest);
        // Java compares boxed integers by value only up to 127, so some boards need large tiles.
        let scale = self.generator.pick(&[1, 1, 4, 16]);
        self.best_of(BOARD_DRAWS, |random| {
            let board = random.crowded_board(side, 45, scale)?;
            let doubled = 2 * random.engine.solve(&board, Goal::Value).value;
            Some((
                count_lines(&random.engine, &board.with_moves(moves + 1), doubled, OPENING),
                board,
            ))
        })
    }

    fn strong_wall(&mut self) -> Question {
        let limits = Limits::of(Game::Bricks);
        let width = self.generator.between(limits.width);
        let height = self.generator.between(limits.height);
        // Each marble multiplies the program's work by the width.
        let most_marbles = match width {
            ..=5 => 4,
            6..=8 => 3,
            _ => 2,
        };
        let marbles = self.generator.between(1..=most_marbles);
        self.best_of(WALL_DRAWS, |random| {
            let density = random.generator.between(45..=100) as u8;
            let mut rows =
                random.rows((width, height), density, Shape::Uniform, *limits.values.end());
            // With few bricks that explode, a blast seldom breaks what another would have broken.
            let plain = random.generator.between(55..=90);
            for brick in rows.iter_mut().flatten().filter(|brick| **brick > 0) {
                if random.generator.chance(plain) {
                    *brick = 1;
                }
            }
            let wall = random.affordable_wall(rows, marbles)?;
            let left = random.engine.solve(&wall, Goal::Value).value;
            if left == 0 {
                return Some((0, wall));
            }
            let broken = (wall.puzzle.value() - left) as usize;
            let lines = count_lines(&random.engine, &wall, left, wall.moves);
            Some((100 * broken / lines.max(1), wall))
        })
    }

    /// Calls `draw` for a score and a question `draws` times, and returns the question that scores
    /// highest.
    fn best_of(
        &mut self,
        draws: usize,
        draw: impl Fn(&mut Self) -> Option<(usize, Question)>,
    ) -> Question {
        loop {
            let drawn = (0..draws).filter_map(|_| draw(self));
            if let Some((_, best)) = drawn.max_by_key(|(score, _)| *score) {
                return best;
            }
        }
    }
}

/// How many sequences of `depth` first moves can still reach `target`. Moves that change nothing
/// are left out.
fn count_lines(engine: &Engine, question: &Question, target: u32, depth: usize) -> usize {
    if question.game().prefers(target, engine.solve(question, Goal::Value).value) {
        return 0;
    }
    if depth == 0 || question.moves == 0 {
        return 1;
    }
    let children = question.puzzle.moves().into_iter().filter_map(|mv| question.after(mv));
    children
        .filter(|child| child.puzzle != question.puzzle)
        .map(|child| count_lines(engine, &child, target, depth - 1))
        .sum()
}
