//! Puzzles at the ends of the judges' range, which expose arrays that are too small and integers
//! that are too narrow.

use tilefall_core::Game;
use tilefall_model::{Question, Shape};

use super::random::RandomInputs;
use crate::limits::Limits;
use crate::rows::{Rows, question, turned};

pub fn extremes(random: &mut RandomInputs) -> Vec<Question> {
    match random.game {
        Game::Tiles => {
            let moves = random.board_moves();
            let board = |rows| question(Game::Tiles, &rows, moves);
            boards(random).into_iter().filter_map(board).collect()
        }
        Game::Bricks => {
            let walls = walls(random).into_iter();
            walls.filter_map(|(rows, marbles)| random.affordable_wall(rows, marbles)).collect()
        }
    }
}

fn grid(width: usize, height: usize, cell: impl Fn(usize, usize) -> u32) -> Rows {
    (0..height).map(|row| (0..width).map(|column| cell(row, column)).collect()).collect()
}

fn boards(random: &mut RandomInputs) -> Vec<Rows> {
    let limits = Limits::of(Game::Tiles);
    let side = *limits.width.end();
    let high = *limits.values.end();
    let last = side - 1;
    let full = |cell: &dyn Fn(usize, usize) -> u32| grid(side, side, cell);
    let mut boards = vec![
        vec![vec![*limits.values.start()]],
        vec![vec![high]],
        // The largest answer there is.
        full(&|_, _| high),
        // The answer needs all four corners.
        full(&|row, column| if row % last == 0 && column % last == 0 { 2 } else { 0 }),
        // Nothing moves, and the answer is in the last cell.
        full(&|row, column| {
            if row + column == 2 * last { high } else { 2 << ((row + column) % 2) }
        }),
        // One large tile among small ones, so that a bound based on the largest tile cuts nothing.
        full(&|row, column| if row + column == 0 { high } else { 2 << ((row * 2 + column) % 5) }),
    ];
    // Only one direction brings together the two large tiles, and it takes them the whole way.
    let mut crossing = full(&|row, column| match (row, column) {
        (0, 0) => 8,
        (0, 1) => 2,
        _ if (row, column) == (last, last) => 8,
        _ => 0,
    });
    // A full line at the edge, in which each merge waits for the one before.
    let mut ladder = full(&|row, column| match row == last {
        true if column < 10 => 2 << (column % 2),
        true => high.min(2 << (last - column).saturating_sub(1)),
        false => 0,
    });
    for _ in 0..4 {
        boards.extend([crossing.clone(), ladder.clone()]);
        crossing = turned(&crossing);
        ladder = turned(&ladder);
    }
    for (density, shape, highest) in
        [(100, Shape::Low, 8), (60, Shape::Uniform, high), (5, Shape::Low, 16)]
    {
        boards.push(random.rows((side, side), density, shape, highest));
    }
    boards
}

fn walls(random: &mut RandomInputs) -> Vec<(Rows, usize)> {
    let limits = Limits::of(Game::Bricks);
    let (width, height) = (*limits.width.end(), *limits.height.end());
    let high = *limits.values.end();
    let marbles = *limits.moves.end();
    let full = |cell: &dyn Fn(usize, usize) -> u32| grid(width, height, cell);
    let mut walls = vec![
        // These three leave the most bricks, queue the most explosions, and have the longest chain.
        (full(&|_, _| 1), 1),
        (full(&|_, _| high), 1),
        (full(&|_, _| 2), 2),
        (grid(2, 2, |_, _| 1), marbles),
        (grid(2, height, |_, _| 1), marbles),
        (grid(width, 2, |row, _| row as u32), 2),
    ];
    // The longest blast, from each top corner and each bottom corner.
    for corner in [0, width - 1] {
        walls.push((full(&|row, column| if (row, column) == (0, corner) { high } else { 1 }), 1));
        let bottom = |row, column: usize| match (row == height - 1, column == corner) {
            (true, true) => high,
            (true, false) if column.abs_diff(corner) == 8 => high,
            (false, true) => 0,
            _ => 1,
        };
        walls.push((full(&bottom), 2));
    }
    for shape in Shape::ALL {
        for (size, density, marbles) in [
            ((width, height), 100, 2),
            ((3, height), 90, marbles),
            ((width, 3), 70, 2),
            ((width, height), 60, 1),
        ] {
            let highest = random.generator.pick(&[2, 3, high]);
            walls.push((random.rows(size, density, shape, highest), marbles));
        }
    }
    // Add small walls until there are as many cases as a judge's input holds.
    while walls.len() < limits.cases {
        let small = random.question(4);
        walls.push((small.puzzle.rows(), small.moves));
    }
    // The wall that takes the longest to search: full size, with the most marbles.
    walls.push((random.rows((width, height), 100, Shape::Spikes, 4), marbles));
    walls
}
