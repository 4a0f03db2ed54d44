//! How the two games' values and moves are put into words.

use tilefall_core::Game;

use crate::window::paint::abbreviated;
use crate::window::state::{Outcome, Purpose, State};
use tilefall_model::AnyMove;

pub fn window_title(state: &State) -> String {
    let name = &state.document.source.name;
    let edited = if state.document.is_edited() { "*" } else { "" };
    match state.analysis.proven(state.line.start()) {
        Some(answer) => format!("{edited}{name}: {} - tilefall", answer.value),
        None => format!("{edited}{name} - tilefall"),
    }
}

pub fn title_for(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Open => "Open a file",
        Purpose::Save => "Save as",
        Purpose::Export => "Export the board as PNG",
    }
}

pub fn game_name(game: Game) -> &'static str {
    match game {
        Game::Tiles => "2048",
        Game::Bricks => "Bricks",
    }
}

pub fn goal(game: Game) -> &'static str {
    match game {
        Game::Tiles => "Largest tile",
        Game::Bricks => "Fewest bricks left",
    }
}

/// What is spent: a move or a marble.
pub fn turn(game: Game) -> &'static str {
    match game {
        Game::Tiles => "move",
        Game::Bricks => "marble",
    }
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn standing(game: Game, value: u32) -> String {
    match game {
        Game::Tiles => format!("largest tile {value}"),
        Game::Bricks => count(value as usize, "brick"),
    }
}

pub fn step(step: AnyMove) -> String {
    match step {
        AnyMove::Slide(direction) => direction.to_string(),
        AnyMove::Drop(column) => format!("column {column}"),
    }
}

/// An unproven value is only a bound, and is always written as one.
pub fn outcome(game: Game, outcome: Option<Outcome>) -> String {
    bounded(game, outcome, |value| value.to_string())
}

/// As [`outcome`], for a place with room for about five digits.
pub fn short_outcome(game: Game, outcome: Option<Outcome>) -> String {
    let proven = outcome.is_some_and(|outcome| outcome.proven);
    bounded(game, outcome, if proven { short } else { abbreviated })
}

pub fn short(value: u32) -> String {
    if value < 100_000 { value.to_string() } else { abbreviated(value) }
}

fn bounded(game: Game, outcome: Option<Outcome>, write: fn(u32) -> String) -> String {
    match (outcome, game) {
        (None, _) => "…".into(),
        (Some(Outcome { value, proven: true }), _) => write(value),
        (Some(Outcome { value, .. }), Game::Tiles) => format!("≥{}", write(value)),
        (Some(Outcome { value, .. }), Game::Bricks) => format!("≤{}", write(value)),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A large count, to about three figures.
pub fn roughly(number: f64) -> String {
    match number {
        1e9.. => format!("{:.1} G", number / 1e9),
        1e6.. => format!("{:.1} M", number / 1e6),
        1e3.. => format!("{:.0} k", number / 1e3),
        _ => format!("{number:.0}"),
    }
}
