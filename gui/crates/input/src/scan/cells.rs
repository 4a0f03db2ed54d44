//! Splits a line such as `2,,4` into a spreadsheet's cells, and recognises the rules of a table.

use super::tokens::{Token, TokenKind};

/// The tokens of each cell of a line. `None` if the line has brackets, or has no comma, semicolon,
/// bar or tab. If it has several of those, only the first in that list separates cells.
pub fn cells<'a, 'b>(tokens: &'a [Token<'b>]) -> Option<Vec<&'a [Token<'b>]>> {
    if tokens.iter().any(|token| matches!(token.kind, TokenKind::Open(_) | TokenKind::Close(_))) {
        return None;
    }
    let separators = b",;|\t".map(TokenKind::Separator);
    let separator = separators
        .into_iter()
        .find(|&separator| tokens.iter().any(|token| token.kind == separator))?;
    // A Markdown table has a bar at each end too.
    let inside = match tokens {
        [first, inside @ .., last] if first.text == "|" && last.text == "|" => inside,
        _ => tokens,
    };
    Some(inside.split(|token| token.kind == separator).collect())
}

/// Whether the cells are an empty corner and then words, as in `,A,B,C`.
pub fn are_column_labels(cells: &[&[Token]]) -> bool {
    let is_word = |cell: &&[Token]| cell.iter().any(|token| token.kind == TokenKind::Text);
    matches!(cells, [[], labels @ ..] if labels.len() > 1 && labels.iter().all(is_word))
}

/// Whether the line is a table's horizontal rule, such as `|---|:-:|` or `+---+---+`.
pub fn is_table_rule(line: &str) -> bool {
    line.contains(['|', '+'])
        && line.contains(['-', '='])
        && line.chars().all(|c| "|+-=: ".contains(c))
}

/// Whether the line is only runs of dashes, such as `-----` or `==  ==`. A single `-` does not
/// count, as it may be an empty cell.
pub fn is_dashes(line: &str) -> bool {
    let is_dashes = |word: &str| word.len() > 1 && word.bytes().all(|it| it == b'-' || it == b'=');
    !line.trim().is_empty() && line.split_whitespace().all(is_dashes)
}
