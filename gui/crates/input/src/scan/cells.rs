//! A line as a sheet's cells.

use super::tokens::{Kind, Token};

/// The tokens of each cell, if the line has a sheet's separator and no brackets.
pub fn cells<'a, 'b>(tokens: &'a [Token<'b>]) -> Option<Vec<&'a [Token<'b>]>> {
    if tokens.iter().any(|token| matches!(token.kind, Kind::Open(_) | Kind::Close(_))) {
        return None;
    }
    let stops = b",;|\t".map(Kind::Stop);
    let stop = stops.into_iter().find(|&stop| tokens.iter().any(|token| token.kind == stop))?;
    // A Markdown table has a bar at each end too.
    let inside = match tokens {
        [first, inside @ .., last] if first.text == "|" && last.text == "|" => inside,
        _ => tokens,
    };
    Some(inside.split(|token| token.kind == stop).collect())
}

/// Whether the cells are an empty corner and then words, as in `,A,B,C`.
pub fn are_column_labels(cells: &[&[Token]]) -> bool {
    let is_word = |cell: &&[Token]| cell.iter().any(|token| token.kind == Kind::Text);
    matches!(cells, [[], labels @ ..] if labels.len() > 1 && labels.iter().all(is_word))
}

/// Whether the line is one such as `|---|:-:|` or `+---+---+`.
pub fn is_table_rule(line: &str) -> bool {
    line.contains(['|', '+'])
        && line.contains(['-', '='])
        && line.chars().all(|c| "|+-=: ".contains(c))
}

/// Whether the line is only dashes, such as `-----` or `==  ==`. A single one may be an empty cell.
pub fn is_dashes(line: &str) -> bool {
    let is_dashes = |word: &str| word.len() > 1 && word.bytes().all(|it| it == b'-' || it == b'=');
    !line.trim().is_empty() && line.split_whitespace().all(is_dashes)
}
