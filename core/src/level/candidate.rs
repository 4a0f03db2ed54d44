//! Draws the random puzzles that the level generator then tests, to find one that takes exactly a
//! given number of moves. Any change here changes which level a seed gives.

use core::ops::RangeInclusive;

use heapless::Vec;

use super::random::Random;
use crate::bricks::MAX_BRICK;
use crate::{Cell, Error, Game, Puzzle};

/// The most tiles that a generated board has.
const TILES: usize = 32;
/// The most times that the smallest tile of a generated 2048 board must double to make the target
/// tile. It keeps the sum of the board's tiles under its limit.
const DOUBLINGS: usize = 25;
/// The most moves that a 2048 level may have beyond the number of times that its smallest tile must
/// double. The search cuts little during such spare moves, so this limits its time.
const SPARE_MOVES: usize = 9;
/// The value of the level generator's difficulty setting at which a random wall has no brick above
/// 1, so that nothing explodes.
const NO_BOMBS: usize = 24;

/// The difficulties that could give a level of this size and moves. The range may be empty.
///
/// In 2048 a difficulty is how often the smallest tile must double. In bricks a higher one makes
/// high values rarer.
pub fn difficulties<P: Puzzle>(puzzle: &P, moves: usize) -> RangeInclusive<usize> {
    let cells = puzzle.width() * puzzle.height();
    match P::GAME {
        Game::Tiles => {
            moves.saturating_sub(SPARE_MOVES).max(1)..=moves.min(cells - 1).min(DOUBLINGS)
        }
        Game::Bricks => 1..=if (1..=cells).contains(&moves) { NO_BOMBS } else { 0 },
    }
}

/// Fills an empty puzzle, and returns the value to reach, which no number of moves can beat.
pub fn fill<P: Puzzle>(
    puzzle: &mut P,
    random: &mut Random,
    moves: usize,
    difficulty: usize,
) -> Result<u32, Error> {
    match P::GAME {
        Game::Tiles => fill_board(puzzle, random, moves, difficulty),
        Game::Bricks => fill_wall(puzzle, random, moves, difficulty).map(|()| 0),
    }
}

/// Fills a board with tiles that sum to a target tile, plus extra tiles (decoys) that sum to less
/// than the target, all in random cells. Returns the target.
fn fill_board(
    board: &mut impl Puzzle,
    random: &mut Random,
    moves: usize,
    doublings: usize,
) -> Result<u32, Error> {
    let side = board.width();
    let smallest = 2 << random.below(3);
    let target = smallest << (doublings % 32);

    // For example, a target of 32 with four doublings gives the tiles 2, 2, 4, 8 and 16.
    let mut tiles = Vec::<u32, TILES, u8>::new();
    for rank in 0..doublings + 1 {
        tiles.push(smallest << (rank.saturating_sub(1) % 32)).ok();
    }
    // Extra tiles slow the search, so only short levels get them.
    let room = (side * side * 3 / 4).min(TILES);
    let mut decoys = 0;
    for _ in 0..if moves <= 10 { side + doublings } else { 0 } {
        let count = tiles.len();
        let decoy = random.below(2) == 0;
        let Some(tile) = tiles.get_mut(random.below(count)) else { break };
        if count >= room {
            break;
        }
        if decoy && decoys + *tile < target && *tile < target / 2 {
            decoys += *tile;
        } else if *tile > smallest {
            *tile /= 2;
        } else {
            continue;
        }
        let copy = *tile;
        tiles.push(copy).ok();
    }

    for &tile in &tiles {
        let mut cell = Cell::new(random.below(side), random.below(side));
        while board.get(cell) != Some(0) {
            cell = if cell.row < side { cell.next(side) } else { Cell::new(0, 0) };
        }
        board.set(cell, tile)?;
    }
    Ok(target)
}

/// Drops bricks into random columns.
fn fill_wall(
    wall: &mut impl Puzzle,
    random: &mut Random,
    moves: usize,
    difficulty: usize,
) -> Result<(), Error> {
    let (width, height) = (wall.width(), wall.height());
    // The solver's time grows as the number of exploding bricks to the power of the marbles, so
    // levels with many marbles get few bricks.
    let most = moves + (2048 >> moves.min(15)).clamp(24, 128);
    let count = (width * height * 2 / 3).max(moves + moves / 2).min(most).min(width * height);
    let highest = MAX_BRICK.min(width.max(height) as u32);
    let mut heights = [0; 16];
    for _ in 0..count {
        let mut column = random.below(width);
        while usize::from(heights[column % 16]) == height {
            column = if column + 1 < width { column + 1 } else { 0 };
        }
        heights[column % 16] += 1u8;
        let mut brick = 1;
        while brick < highest && random.below(NO_BOMBS) >= difficulty {
            brick += 1;
        }
        wall.set(Cell::new(height - usize::from(heights[column % 16]), column), brick)?;
    }
    Ok(())
}
