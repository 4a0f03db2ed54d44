//! Reads a puzzle's rows with `serde`, in no more memory than two puzzles of its type.

use core::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, SeqAccess, Visitor};

use crate::{Cell, Error, Puzzle};

pub fn puzzle<'de, P: Puzzle, D: Deserializer<'de>>(deserializer: D) -> Result<P, D::Error> {
    // The size is known only at the end, so the cells first go into the largest puzzle there is.
    let mut cells = P::empty(P::MAX_SIDE, P::MAX_SIDE).map_err(de::Error::custom)?;
    let (width, height) = deserializer.deserialize_seq(RowsVisitor(&mut cells))?;
    crop(&cells, width, height).map_err(de::Error::custom)
}

fn crop<P: Puzzle>(cells: &P, width: usize, height: usize) -> Result<P, Error> {
    let mut puzzle = P::empty(width, height)?;
    for (cell, value) in cells.cells().filter(|&(_, value)| value != 0) {
        puzzle.set(cell, value)?;
    }
    Ok(puzzle)
}

/// Reads a list of rows into the puzzle, and returns the width and the height that it found.
struct RowsVisitor<'a, P>(&'a mut P);

/// Reads one row into the puzzle, at the given row index, and returns the row's length.
struct RowSeed<'a, P>(&'a mut P, usize);

impl<'de, P: Puzzle> Visitor<'de> for RowsVisitor<'_, P> {
    type Value = (usize, usize);

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rows: A) -> Result<Self::Value, A::Error> {
        let mut width = None;
        let mut height = 0;
        while let Some(found) = rows.next_element_seed(RowSeed(self.0, height))? {
            let expected = *width.get_or_insert(found);
            if found != expected {
                return Err(de::Error::custom(Error::RowLength { found, expected }));
            }
            height += 1;
        }
        Ok((width.unwrap_or(0), height))
    }
}

impl<'de, P: Puzzle> DeserializeSeed<'de> for RowSeed<'_, P> {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de, P: Puzzle> Visitor<'de> for RowSeed<'_, P> {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a row of numbers")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut values: A) -> Result<usize, A::Error> {
        let Self(cells, row) = self;
        let mut length = 0;
        while let Some(value) = values.next_element()? {
            match cells.set(Cell::new(row, length), value) {
                // Keep counting past the edge, so that the error at the end can name the real size.
                Ok(()) | Err(Error::NoSuchCell(_)) => length += 1,
                Err(error) => return Err(de::Error::custom(error)),
            }
        }
        Ok(length)
    }
}
