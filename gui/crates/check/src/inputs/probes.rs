//! Probes: tiny puzzles whose answers depend on as few rules as possible. `examples/breed.rs` makes
//! them.
//!
//! Each line of a file in `probes/` is a number of moves, then rows split by `/`. A tile is written
//! as its exponent, with `a` for 1024: `5 04/44` is five moves on the rows `0 16` and `16 16`. The
//! probes above a file's blank line expose the mistakes that near misses often let pass, which are
//! mostly in the search. The probes below it only help to explain a failure.

use tilefall_core::Game;
use tilefall_model::Question;

use crate::rows::question;

pub fn probes(game: Game, moves: Option<usize>) -> Vec<Question> {
    parse(list(game, moves), game, moves)
}

/// The probes (tiny test puzzles) that every program gets: those above their file's blank line.
pub fn first_probes(game: Game, moves: Option<usize>) -> Vec<Question> {
    let list = list(game, moves);
    let first: Vec<_> = list.lines().take_while(|line| !line.is_empty()).collect();
    parse(&first.join("\n"), game, moves)
}

fn list(game: Game, moves: Option<usize>) -> &'static str {
    match game {
        Game::Bricks => include_str!("probes/bricks.txt"),
        Game::Tiles if moves.is_some_and(|moves| moves > 7) => include_str!("probes/tiles-10.txt"),
        Game::Tiles => include_str!("probes/tiles-5.txt"),
    }
}

fn parse(list: &str, game: Game, moves: Option<usize>) -> Vec<Question> {
    let value = |digit: char| match digit.to_digit(11) {
        Some(power @ 1..) if game == Game::Tiles => 1 << power,
        brick => brick.unwrap_or(0),
    };
    let probe = |line: &str| {
        let (usual, rows) = line.split_once(' ')?;
        let rows = rows.split('/').map(|row| row.chars().map(value).collect()).collect();
        question(game, &rows, moves.or(usual.parse().ok())?)
    };
    list.lines().filter_map(probe).collect()
}
