//! Prepares rows from a spreadsheet for parsing, by dropping blank cells or row and column labels.

use std::borrow::Cow;

use crate::scan::{Number, Row};

/// Where to look for labels that number a sheet's columns (`Top`) or rows (`Side`): 0, 1, 2 and so
/// on, or 1, 2, 3.
#[derive(Clone, Copy)]
pub enum Labels {
    Both,
    Top,
    Side,
}

/// Whether the rows are a sheet with some blank cells. A sheet needs separators on two lines or
/// more, so that one stray tab does not make one.
pub fn has_blanks(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.cells > row.len())
        && rows.iter().filter(|row| row.cells > 0).count() > 1
}

/// The rows with their blank cells dropped, as if those were only margins. `None` if that would
/// shift some numbers against the others, as it would the 4 of `2,,4`.
pub fn without_blanks(rows: &[Row]) -> Option<Cow<'_, [Row]>> {
    if rows.iter().all(|row| row.cells == 0) {
        return Some(rows.into());
    }
    let in_sheet = rows.iter().filter(|row| row.cells > 0 && !row.is_empty());
    let margin = in_sheet.clone().next().map_or(0, |row| row.columns().start);
    if has_blanks(rows) && in_sheet.clone().any(|row| row.columns() != (margin..margin + row.len()))
    {
        return None;
    }
    let mut plain = Vec::with_capacity(rows.len());
    let mut empty: Option<&Row> = None;
    for row in rows {
        if row.is_empty() {
            empty = empty.filter(|empty| empty.title.is_some()).or(Some(row));
            continue;
        }
        let mut row = Row { cells: 0, ..row.clone() };
        if row.columns() != (0..row.len()) {
            row.numbers = (0..)
                .zip(row.numbers.iter())
                .map(|(column, &it)| Number { column, ..it })
                .collect();
        }
        if let Some(empty) = empty.take() {
            row.is_apart = true;
            row.title = row.title.or(empty.title);
        }
        plain.push(row);
    }
    Some(plain.into())
}

/// The rows with the given labels removed. `None` if no block of rows has such labels.
pub fn without_labels(rows: &[Row], labels: Labels) -> Option<Vec<Row>> {
    let mut stripped = Vec::new();
    // A block is adjacent rows with equally many cells. Without separators, its first line may be
    // one shorter, if it is the column labels `0 1 2` that pandas prints.
    let in_block = |above: &Row, row: &Row| {
        let is_labels = above.len() + 1 == row.len() && above.values().eq(0..above.len() as u32);
        let fits = row.cells > 0 || above.len() == row.len() || is_labels;
        above.cells == row.cells && !row.is_apart && fits
    };
    // Return early if no block has labels, to save copying the rows.
    rows.chunk_by(in_block).find_map(|block| strip(block, labels))?;
    for block in rows.chunk_by(in_block) {
        match strip(block, labels) {
            Some(mut body) => {
                body[0].is_apart = true;
                body[0].title = block[0].title;
                stripped.append(&mut body);
            }
            None => stripped.extend_from_slice(block),
        }
    }
    Some(stripped)
}

/// One block of rows with the given labels removed. `None` if it does not have them.
fn strip(block: &[Row], labels: Labels) -> Option<Vec<Row>> {
    let (top, below) = block.split_first()?;
    // Labels along only the top or only the side must number at least three, as two could too
    // easily be cells. Along both, two are enough.
    let has_top = |first, least| top.columns() == (first..top.cells) && counts(top.values(), least);
    let has_side = |rows: &[Row], least| {
        rows.iter().all(|row| row.cells > 2 && row.columns().contains(&0))
            && counts(rows.iter().map(|row| row.numbers[0].value), least)
    };
    // pandas prints no separators. It numbers the rows from 0, and the columns too unless they have
    // names.
    let has_index = |rows: &[Row], width: usize| {
        let is_indexed =
            |(row, index): (&Row, u32)| row.len() == width + 1 && row.numbers[0].value == index;
        top.cells == 0 && width > 1 && rows.len() > 1 && rows.iter().zip(0..).all(is_indexed)
    };
    match labels {
        Labels::Both if top.values().eq(0..top.len() as u32) && has_index(below, top.len()) => {
            Some(below.iter().map(without_first_cell).collect())
        }
        Labels::Side if top.title.is_some() && has_index(block, top.len().saturating_sub(1)) => {
            Some(block.iter().map(without_first_cell).collect())
        }
        Labels::Both if has_top(1, 2) && has_side(below, 2) => {
            Some(below.iter().map(without_first_cell).collect())
        }
        Labels::Top if has_top(0, 3) && !below.is_empty() => Some(below.to_vec()),
        Labels::Side if has_side(block, 3) => Some(block.iter().map(without_first_cell).collect()),
        _ => None,
    }
}

/// Whether there are at least `least` values, and they count up from 0 or from 1.
fn counts(values: impl Iterator<Item = u32> + Clone, least: usize) -> bool {
    let count = values.clone().count();
    count >= least && (0..=1).any(|first| values.clone().eq((first..).take(count)))
}

fn without_first_cell(row: &Row) -> Row {
    let numbers = row.numbers[1..].iter().map(|&it| Number { column: it.column - 1, ..it });
    Row { numbers: numbers.collect(), cells: row.cells.saturating_sub(1), ..row.clone() }
}
