//! Parsers for the values of flags that several subcommands take.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tilefall_core::{Game, MAX_MOVES};

pub fn game() -> impl TypedValueParser<Value = Game> {
    PossibleValuesParser::new(["2048", "bricks"])
        .map(|name| if name == "bricks" { Game::Bricks } else { Game::Tiles })
}

pub fn moves(text: &str) -> Result<usize, String> {
    let moves = text.parse().ok().filter(|&moves| moves <= MAX_MOVES);
    moves.ok_or_else(|| format!("expected a number from 0 to the limit of {MAX_MOVES}"))
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 10 or 0.5")
}
