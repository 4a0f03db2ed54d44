//! Seeded random puzzles, for `gen`, `check` and the window.
//!
//! A seed gives the same puzzles on every platform: only integers of fixed width are drawn.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use tilefall_core::bricks::MAX_BRICK;
use tilefall_core::{Cell, Error, Game};

use crate::AnyPuzzle;

/// The largest tile that a recipe may ask for. A full 20×20 board of such tiles stays under the
/// limit on a board's sum.
const MAX_TILE: u32 = 1 << 20;

/// How the tiles or bricks of a random puzzle are chosen and placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// Every value is equally likely.
    Uniform,
    /// Each value is half as likely as the one below it.
    #[default]
    Low,
    /// The lowest value, with a few from the top of the range.
    Spikes,
    /// Neighbours are often equal.
    Runs,
    /// Tiles crowd around one cell; bricks stand in towers.
    Clumps,
}

impl Shape {
    pub const ALL: [Self; 5] = [Self::Uniform, Self::Low, Self::Spikes, Self::Runs, Self::Clumps];

    /// The shape's name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Uniform => "uniform",
            Self::Low => "low",
            Self::Spikes => "spikes",
            Self::Runs => "runs",
            Self::Clumps => "clumps",
        }
    }
}

/// Why no random puzzle can be made with the given settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecipeError {
    Puzzle(Error),
    /// `found`, an end of the range of values, is not a tile or brick between 1 and `limit`.
    Value {
        game: Game,
        found: u32,
        limit: u32,
    },
    /// The range of values runs downward.
    Range {
        low: u32,
        high: u32,
    },
}

impl From<Error> for RecipeError {
    fn from(error: Error) -> Self {
        Self::Puzzle(error)
    }
}

/// The kind of puzzle to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub game: Game,
    pub width: usize,
    pub height: usize,
    /// The percentage of cells to fill, rounded up to a whole cell.
    pub density: u8,
    pub shape: Shape,
    /// The lowest and highest tile or brick.
    pub values: RangeInclusive<u32>,
}

impl Recipe {
    /// A puzzle of middling size, with the values that the judges allow.
    pub fn new(game: Game) -> Self {
        let (width, height, values) = match game {
            Game::Tiles => (5, 5, 2..=1024),
            Game::Bricks => (10, 10, 1..=MAX_BRICK),
        };
        Self { game, width, height, density: 60, shape: Shape::default(), values }
    }

    /// Every value that a filled cell may hold, lowest first.
    fn palette(&self) -> Result<Vec<u32>, RecipeError> {
        let (limit, all): (_, Vec<u32>) = match self.game {
            Game::Tiles => (MAX_TILE, (0..=MAX_TILE.ilog2()).map(|rank| 1 << rank).collect()),
            Game::Bricks => (MAX_BRICK, (1..=MAX_BRICK).collect()),
        };
        let &low = self.values.start();
        let &high = self.values.end();
        if let Some(found) = [low, high].into_iter().find(|value| !all.contains(value)) {
            return Err(RecipeError::Value { game: self.game, found, limit });
        }
        if low > high {
            return Err(RecipeError::Range { low, high });
        }
        Ok(all.into_iter().filter(|value| self.values.contains(value)).collect())
    }
}

/// A stream of puzzles, and of the random choices that they are made from.
#[derive(Clone, Debug)]
pub struct Generator(Pcg32);

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// The next puzzle. A wall is always settled.
    pub fn puzzle(&mut self, recipe: &Recipe) -> Result<AnyPuzzle, RecipeError> {
        let mut puzzle = AnyPuzzle::empty(recipe.game, recipe.width, recipe.height)?;
        let palette = recipe.palette()?;
        let density = usize::from(recipe.density.min(100));
        let count = (recipe.width * recipe.height * density).div_ceil(100);
        let mut cells = match recipe.game {
            Game::Tiles => self.scatter(recipe, count),
            Game::Bricks => self.stack(recipe, count),
        };
        cells.sort();
        for cell in cells {
            let value = match recipe.shape {
                Shape::Uniform => self.pick(&palette),
                Shape::Low | Shape::Clumps => self.low(&palette),
                Shape::Spikes if self.chance(12) => self.pick(&palette[palette.len() / 2..]),
                Shape::Spikes => palette[0],
                Shape::Runs => self.neighbour(&puzzle, cell).unwrap_or_else(|| self.pick(&palette)),
            };
            puzzle.set(cell, value)?;
        }
        Ok(puzzle)
    }

    /// A random number in `range`, which must not be empty and must have under 2^32 members.
    pub fn between(&mut self, range: RangeInclusive<usize>) -> usize {
        let span = (range.end() - range.start() + 1) as u64;
        range.start() + ((u64::from(self.0.next_u32()) * span) >> 32) as usize
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.between(1..=100) <= percent
    }

    /// A random one of `items`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.between(0..=items.len() - 1)]
    }

    /// A random value from `palette`, where each is about half as likely as the one before it.
    fn low(&mut self, palette: &[u32]) -> u32 {
        palette[self.0.next_u32().trailing_zeros() as usize % palette.len()]
    }

    /// Picks the cell to the left of `cell` or above it, and if that is filled, returns its value
    /// three times in four.
    fn neighbour(&mut self, puzzle: &AnyPuzzle, cell: Cell) -> Option<u32> {
        let neighbour = if self.chance(50) {
            Cell::new(cell.row, cell.column.checked_sub(1)?)
        } else {
            Cell::new(cell.row.checked_sub(1)?, cell.column)
        };
        puzzle.get(neighbour).filter(|&value| value != 0 && self.chance(75))
    }

    /// Chooses `count` cells of a board to hold tiles.
    fn scatter(&mut self, recipe: &Recipe, count: usize) -> Vec<Cell> {
        let last = recipe.width - 1;
        let centre = Cell::new(self.between(0..=last), self.between(0..=last));
        let pull = if recipe.shape == Shape::Clumps { 400 } else { 0 };
        let mut cells = Vec::new();
        for row in 0..=last {
            for column in 0..=last {
                let distance = row.abs_diff(centre.row) + column.abs_diff(centre.column);
                cells.push((self.between(0..=999) + pull * distance, Cell::new(row, column)));
            }
        }
        cells.sort();
        cells.into_iter().take(count).map(|(_, cell)| cell).collect()
    }

    /// Chooses `count` cells of a wall to hold bricks, none of them floating.
    fn stack(&mut self, recipe: &Recipe, count: usize) -> Vec<Cell> {
        let mut heights = vec![0; recipe.width];
        let mut cells = Vec::new();
        let mut column = self.between(0..=recipe.width - 1);
        while cells.len() < count {
            if heights[column] < recipe.height {
                heights[column] += 1;
                cells.push(Cell::new(recipe.height - heights[column], column));
                if recipe.shape == Shape::Clumps && self.chance(90) {
                    continue;
                }
            }
            column = self.between(0..=recipe.width - 1);
        }
        cells
    }
}
