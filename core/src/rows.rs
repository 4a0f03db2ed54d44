//! `Display`, `Debug`, `defmt` and `serde` for puzzles. All show a puzzle as its rows of numbers.

use core::fmt;

use crate::bricks::Wall;
use crate::tiles::SizedBoard;
use crate::{Cell, Puzzle};

/// One row of a puzzle: the puzzle, and the row's index.
struct RowView<'a, P>(&'a P, usize);

fn rows<P: Puzzle>(puzzle: &P) -> impl Iterator<Item = RowView<'_, P>> {
    (0..puzzle.height()).map(|row| RowView(puzzle, row))
}

impl<P: Puzzle> RowView<'_, P> {
    fn values(&self) -> impl Iterator<Item = u32> {
        (0..self.0.width()).map(|column| self.0.get(Cell::new(self.1, column)).unwrap_or(0))
    }
}

impl<P: Puzzle> fmt::Debug for RowView<'_, P> {
    /// Writes the row on one line, even with `{:#?}`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", fmt::from_fn(|f| f.debug_list().entries(self.values()).finish()))
    }
}

#[cfg(feature = "serde")]
impl<P: Puzzle> serde::Serialize for RowView<'_, P> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.values())
    }
}

/// Writes a line for each row, with the numbers lined up and no line end after the last.
fn display(puzzle: &impl Puzzle, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let digits = |value: u32| value.checked_ilog10().unwrap_or(0) + 1;
    let widest = puzzle.cells().map(|(_, value)| digits(value)).max().unwrap_or(1);
    for (cell, value) in puzzle.cells() {
        f.write_str(match (cell.row, cell.column) {
            (0, 0) => "",
            (_, 0) => "\n",
            _ => " ",
        })?;
        // Pad by hand, as formatting with a run-time width (`{:width$}`) would link panic code.
        (digits(value)..widest).try_for_each(|_| f.write_str(" "))?;
        write!(f, "{value}")?;
    }
    Ok(())
}

#[cfg(feature = "defmt")]
fn format(puzzle: &impl Puzzle, f: defmt::Formatter<'_>) {
    for row in rows(puzzle) {
        defmt::write!(f, "\n");
        row.values().for_each(|value| defmt::write!(f, " {=u32}", value));
    }
}

macro_rules! show_as_rows {
    ($puzzle:ty $(, const $words:ident)?) => {
        /// A line for each row, with the numbers lined up.
        impl<$(const $words: usize)?> fmt::Display for $puzzle {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                display(self, f)
            }
        }

        impl<$(const $words: usize)?> fmt::Debug for $puzzle {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_list().entries(rows(self)).finish()
            }
        }

        #[cfg(feature = "defmt")]
        impl<$(const $words: usize)?> defmt::Format for $puzzle {
            fn format(&self, f: defmt::Formatter<'_>) {
                format(self, f);
            }
        }

        #[cfg(feature = "serde")]
        impl<$(const $words: usize)?> serde::Serialize for $puzzle {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(rows(self))
            }
        }

        #[cfg(feature = "serde")]
        impl<'de, $(const $words: usize)?> serde::Deserialize<'de> for $puzzle {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                crate::deserialize::puzzle(deserializer)
            }
        }
    };
}

show_as_rows!(SizedBoard<WORDS>, const WORDS);
show_as_rows!(Wall);
