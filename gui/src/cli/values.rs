//! Parsers for the values of flags.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tilefall_core::bricks::Wall;
use tilefall_core::{Game, MAX_MOVES, Puzzle};
use tilefall_engine::MIB;
use tilefall_messages::{Language, say};
use tilefall_model::{AnyMove, Shape};

/// The error for a flag's bad value: the kind of value that was expected. It is put into words
/// later, once the language is known.
#[derive(Clone, Copy, Debug)]
pub struct Expected(ValueKind);

#[derive(Clone, Copy, Debug)]
enum ValueKind {
    Number { low: u64, high: u64 },
    Moves,
    Move,
    Seconds,
    Memory,
    Size,
    Range,
}

impl Expected {
    pub fn describe(self, language: Language) -> String {
        match self.0 {
            ValueKind::Number { low, high } => {
                say!(language, expected_number, low = low, high = high.to_string())
            }
            ValueKind::Moves => say!(language, expected_moves, limit = MAX_MOVES),
            ValueKind::Move => say!(language, expected_move, columns = Wall::MAX_SIDE),
            ValueKind::Seconds => say!(language, expected_seconds),
            ValueKind::Memory => say!(language, expected_memory),
            ValueKind::Size => say!(language, expected_size),
            ValueKind::Range => say!(language, expected_range),
        }
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Language::English))
    }
}

impl std::error::Error for Expected {}

/// A parser that accepts one of the names in `choices`, and returns the value paired with it.
fn choice<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.map(|(name, _)| name)).map(move |chosen| {
        choices[choices.iter().position(|&(name, _)| name == chosen).unwrap_or_default()].1
    })
}

pub fn game() -> impl TypedValueParser<Value = Game> {
    choice([("2048", Game::Tiles), ("bricks", Game::Bricks)])
}

pub fn language() -> impl TypedValueParser<Value = Language> {
    choice(Language::ALL.map(|language| (language.code(), language)))
}

pub fn shape() -> impl TypedValueParser<Value = Shape> {
    choice(Shape::ALL.map(|shape| (shape.name(), shape)))
}

/// A parser for a whole number in `range`.
pub fn number<T: TryFrom<u64>>(
    range: RangeInclusive<u64>,
) -> impl Fn(&str) -> Result<T, Expected> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        let kind = ValueKind::Number { low: *range.start(), high: *range.end() };
        number.and_then(|number| T::try_from(number).ok()).ok_or(Expected(kind))
    }
}

pub fn seed(text: &str) -> Result<u64, Expected> {
    number(0..=u64::MAX)(text)
}

/// Parses a number from 1 up, such as a count of puzzles or the number of a case.
pub fn count(text: &str) -> Result<usize, Expected> {
    number(1..=u32::MAX.into())(text)
}

pub fn percent(text: &str) -> Result<u8, Expected> {
    number(0..=100)(text.strip_suffix('%').unwrap_or(text))
}

pub fn moves(text: &str) -> Result<usize, Expected> {
    text.parse().ok().filter(|&moves| moves <= MAX_MOVES).ok_or(Expected(ValueKind::Moves))
}

pub fn one_move(text: &str) -> Result<AnyMove, Expected> {
    AnyMove::parse(text).ok_or(Expected(ValueKind::Move))
}

pub fn seconds(text: &str) -> Result<Duration, Expected> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or(Expected(ValueKind::Seconds))
}

/// Parses a size such as `512K` or `2GiB` into bytes. A bare number such as `256` means MiB.
pub fn memory(text: &str) -> Result<usize, Expected> {
    let (number, unit) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let unit = match unit.trim().to_ascii_lowercase().as_str() {
        "k" | "kb" | "kib" => 1 << 10,
        "" | "m" | "mb" | "mib" => MIB,
        "g" | "gb" | "gib" => 1 << 30,
        _ => return Err(Expected(ValueKind::Memory)),
    };
    number
        .parse()
        .ok()
        .and_then(|number| unit.checked_mul(number))
        .ok_or(Expected(ValueKind::Memory))
}

/// Parses `12x15` into a width and a height. A single number such as `8` means a square.
pub fn size(text: &str) -> Result<(usize, usize), Expected> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    width.parse().ok().zip(height.parse().ok()).ok_or(Expected(ValueKind::Size))
}

/// Parses a range such as `2-8`. A single number such as `2` means `2-2`.
pub fn range(text: &str) -> Result<RangeInclusive<u32>, Expected> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    let ends = low.parse().ok().zip(high.parse().ok());
    ends.map(|(low, high)| low..=high).ok_or(Expected(ValueKind::Range))
}
