//! Seeded random puzzles for testing a program, within the online judges' limits.

use tilefall_core::Game;
use tilefall_core::text::DEFAULT_MOVES;
use tilefall_engine::{Engine, Options};
use tilefall_model::{Generator, Question, Recipe, Shape};

use super::batch::{RUN_COST, cost, into_inputs};
use crate::limits::{Limits, is_as_legal};
use crate::rows::{Rows, images, question};

/// The largest side at which a puzzle is quick for any program, and for simulating mistakes.
pub const SMALL_SIDE: usize = 5;

#[derive(Debug)]
pub struct RandomInputs {
    pub game: Game,
    /// The number of moves for every generated puzzle, if the user has set it.
    pub moves: Option<usize>,
    pub generator: Generator,
    pub(super) engine: Engine,
}

impl RandomInputs {
    pub fn new(game: Game, moves: Option<usize>, seed: u64) -> Self {
        let engine = Engine::new(Options { memory: 0, ..Options::default() });
        Self { game, moves, generator: Generator::new(seed), engine }
    }

    /// A random input for one run, with no side above `side`. Walls of different sizes follow one
    /// another, to expose state that is left over between cases.
    pub fn input(&mut self, side: usize) -> Vec<Question> {
        let count = self.generator.between(1..=Limits::of(self.game).cases);
        let questions = (0..count).map(|_| {
            let side = if self.generator.chance(25) { side } else { side.min(6) };
            self.question(side)
        });
        into_inputs(questions.collect()).swap_remove(0)
    }

    /// A question with no side above `side`.
    pub fn question(&mut self, side: usize) -> Question {
        loop {
            let question = match self.game {
                Game::Tiles => self.board(side),
                Game::Bricks => self.wall(side),
            };
            if let Some(question) = question {
                return question;
            }
        }
    }

    /// A question much like another: one of its mirror images, with a few cells changed.
    pub fn neighbour(&mut self, original: &Question) -> Question {
        let images = mirror_images(original);
        let mut rows = images[self.generator.between(0..=images.len() - 1)].puzzle.rows();
        let height = rows.len();
        let width = rows[0].len();
        let mut values = rows.concat();
        values.extend([0, *Limits::of(self.game).values.start()]);
        for _ in 0..self.generator.between(1..=3) {
            let (row, column) =
                (self.generator.between(0..=height - 1), self.generator.between(0..=width - 1));
            rows[row][column] = self.generator.pick(&values);
        }
        let changed = question(self.game, &rows, original.moves);
        changed.filter(|new| is_as_legal(new, original)).unwrap_or_else(|| original.clone())
    }

    pub fn board_moves(&self) -> usize {
        self.moves.unwrap_or(DEFAULT_MOVES)
    }

    /// Random rows with values up to `highest`.
    pub fn rows(&mut self, size: (usize, usize), density: u8, shape: Shape, highest: u32) -> Rows {
        let game = self.game;
        let (width, height) = size;
        let values = *Limits::of(game).values.start()..=highest;
        let puzzle = self.generator.puzzle(&Recipe { game, width, height, density, shape, values });
        puzzle.map(|puzzle| puzzle.rows()).unwrap_or_default()
    }

    /// Makes a test puzzle of a wall, dropping columns from the right until it is quick enough to
    /// search in one run. The user's number of moves overrides `marbles`. `None` if no brick is
    /// left.
    pub fn affordable_wall(&self, mut rows: Rows, marbles: usize) -> Option<Question> {
        let marbles = self.moves.unwrap_or(marbles);
        let narrowest = *Limits::of(self.game).width.start();
        loop {
            let wall = question(self.game, &rows, marbles)?;
            if cost(&wall) <= RUN_COST || wall.puzzle.width() <= narrowest {
                return (wall.puzzle.value() > 0).then_some(wall);
            }
            rows.iter_mut().for_each(|row| _ = row.pop());
        }
    }

    fn wall(&mut self, side: usize) -> Option<Question> {
        let limits = Limits::of(self.game);
        let [width, height] = [limits.width, limits.height]
            .map(|sides| self.generator.between(*sides.start()..=side.min(*sides.end())));
        let density = self.generator.pick(&[20, 40, 60, 75, 90, 100, 100]);
        let shape = self.generator.pick(&Shape::ALL);
        let highest = self.generator.pick(&[2, 3, 3, 4, 5, 9, 9]);
        let rows = self.rows((width, height), density, shape, highest);
        let marbles = self.generator.between(limits.moves);
        self.affordable_wall(rows, marbles)
    }

    fn board(&mut self, side: usize) -> Option<Question> {
        let side = side.min(*Limits::of(self.game).width.end());
        let size = self.generator.between(2..=side).max(self.generator.between(1..=side.min(4)));
        let largest = *Limits::of(self.game).values.end();
        let density = self.generator.pick(&[10, 25, 40, 55, 70, 85, 100]);
        let shape = self.generator.pick(&Shape::ALL);
        let highest = self.generator.pick(&[4, 8, 16, 64, largest]);
        let mut rows = self.rows((size, size), density, shape, highest);
        if self.generator.chance(30) {
            rows = self.split_tile(size);
        }
        let room = (largest / rows.iter().flatten().max()?).ilog2() as usize;
        let scale = if self.generator.chance(25) { self.generator.between(0..=room) } else { 0 };
        rows.iter_mut().flatten().for_each(|tile| *tile <<= scale);
        question(self.game, &rows, self.board_moves())
    }

    /// A board made by halving one large tile again and again and scattering the pieces. A program
    /// that loses any piece cannot rebuild the tile.
    fn split_tile(&mut self, size: usize) -> Rows {
        let whole = 2 << self.board_moves().clamp(1, 9);
        let mut pieces = vec![whole];
        for _ in 0..self.generator.between(3..=self.board_moves() + 8) {
            let index = self.generator.between(0..=pieces.len() - 1);
            if pieces[index] > 2 && pieces.len() < size * size {
                pieces[index] /= 2;
                pieces.push(pieces[index]);
            }
        }
        let mut cells = vec![0; size * size - pieces.len()];
        for piece in pieces {
            cells.insert(self.generator.between(0..=cells.len()), piece);
        }
        cells.chunks(size).map(<[u32]>::to_vec).collect()
    }
}

/// The question and those with the same answer by symmetry: eight for a board, and two for a wall.
pub fn mirror_images(original: &Question) -> Vec<Question> {
    let count = if original.game() == Game::Tiles { 8 } else { 2 };
    let image = |rows| question(original.game(), rows, original.moves);
    images(&original.puzzle.rows()).iter().take(count).filter_map(image).collect()
}

/// Up to two padded copies of a wall, which have the same answer as the wall: one with empty rows
/// on top until it is higher than wide, and one with empty columns until it is wider than high.
pub fn padded_walls(wall: &Question) -> Vec<Question> {
    if wall.game() != Game::Bricks {
        return Vec::new();
    }
    let (width, height) = (wall.puzzle.width(), wall.puzzle.height());
    let mut higher = vec![vec![0; width]; (width + 1).saturating_sub(height)];
    higher.extend(wall.puzzle.rows());
    let mut wider = wall.puzzle.rows();
    wider.iter_mut().for_each(|row| row.resize(width.max(height + 1), 0));
    let padded = [higher, wider].map(|rows| question(Game::Bricks, &rows, wall.moves));
    padded.into_iter().flatten().filter(|padded| is_as_legal(padded, wall)).collect()
}
