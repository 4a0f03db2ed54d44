//! Numbers, answers and grids in what a program printed.
//!
//! The output is split into tokens as a puzzle's text is, but its numbers may be negative or huge.

use crate::scan::{Token, TokenKind, plain, scan, tokens};

/// Parses a whole number. A float of a million or more counts too, such as `1e+09` or `inf`, as a
/// program prints that when it has never lowered its "best so far".
pub fn number(word: &str) -> Option<i64> {
    let huge = || word.parse().ok().filter(|&float: &f64| float >= 1e6).map(|float| float as i64);
    word.parse().ok().or_else(huge)
}

/// The numbers among a line's words and punctuation.
pub fn numbers(line: &str) -> Vec<i64> {
    tokens(&plain(line)).filter_map(|token| value(&token)).collect()
}

/// The number that a token spells. The marks for an empty cell, `.` and `_`, do not count.
fn value(token: &Token) -> Option<i64> {
    match token.kind {
        TokenKind::Number(value) => token.text.contains(char::is_numeric).then_some(value.into()),
        _ => number(token.text),
    }
}

/// A text's words and numbers, without the punctuation between them.
pub fn words(text: &str) -> Vec<String> {
    let text = plain(text);
    let words = tokens(&text).filter(|token| !token.is_punctuation());
    words.map(|token| token.text.to_owned()).collect()
}

/// An answer that names its case: a `#` and the two numbers after it, as in `#1 12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbered {
    pub case: i64,
    pub value: i64,
    /// Whether the answer is spelled exactly like `#1 12`, unlike `# 1 12` or `#1 12 bricks`.
    pub is_exact: bool,
}

/// Finds every answer of the form `#1 12` in a line.
pub fn numbered(line: &str) -> Vec<Numbered> {
    let answer = |rest: &str| {
        let [case, value] = numbers(rest).try_into().ok()?;
        let words = tokens(rest)
            .filter(|token| matches!(token.kind, TokenKind::Number(_) | TokenKind::Text));
        let is_exact = rest.starts_with(char::is_numeric) && words.count() == 2;
        Some(Numbered { case, value, is_exact })
    };
    line.split('#').skip(1).filter_map(answer).collect()
}

/// Whether a text starts as the judge's input does: with a number alone, and then a row, even a
/// damaged row. A program's output never does, unless it echoes its input.
pub fn starts_as_puzzle(text: &str) -> bool {
    let scan = scan(text, 1);
    let [first, rest @ ..] = &scan.rows[..] else { return false };
    let line = |at| scan.text.line(at);
    let is_damaged = |at| line(at) <= line(first.end) + 2 && at > first.end;
    first.lone().is_some()
        && (rest.first().is_some_and(|next| next.width() > 1 && next.title.is_none())
            || scan.damage.as_ref().is_some_and(|damage| is_damaged(damage.at)))
}

/// Reads the whole text as rows of numbers. `None` if it holds any other word.
pub fn grid(text: &str) -> Option<Vec<Vec<u32>>> {
    let lines: Vec<_> = text.lines().map(plain).collect();
    let lists = lines.iter().flat_map(|line| lists(line)).filter(|list| !list.is_empty());
    lists.map(|list| cells(&list)).collect()
}

/// Finds every grid of this size in the text, in order. With `are_digits`, each cell is one digit,
/// so a row may be printed without spaces, as in `0120`.
pub fn grids(text: &str, width: usize, height: usize, are_digits: bool) -> Vec<Vec<Vec<u32>>> {
    let lines: Vec<_> = text.lines().chain([""]).map(plain).collect();
    let mut grids = Vec::new();
    let mut block = Vec::new();
    for list in lines.iter().flat_map(|line| lists(line)) {
        let row = match &list[..] {
            [word] if are_digits => word.text.chars().map(digit).collect(),
            _ => cells(&list),
        };
        if let Some(row) = row.filter(|row| row.len() == width) {
            block.push(row);
            continue;
        }
        // If there is one row too many, the first is taken for a heading of numbers, such as the
        // search's depth and direction.
        let rows = &block[usize::from(block.len() == height + 1 && height > 1)..];
        if rows.len().is_multiple_of(height) {
            grids.extend(rows.chunks(height).map(<[_]>::to_vec));
        }
        block.clear();
    }
    grids
}

/// The words in each innermost pair of brackets of a line: `[[2, 0], [0, 4]]` gives two lists. If
/// no pair holds several words, the whole line is one list.
fn lists(line: &str) -> Vec<Vec<Token<'_>>> {
    let mut lists = Vec::new();
    let mut open = None;
    for token in tokens(line) {
        match (token.kind, &mut open) {
            (TokenKind::Open(_), _) => open = Some(Vec::new()),
            (TokenKind::Close(_), _) => lists.extend(open.take()),
            (_, Some(list)) if !token.is_punctuation() => list.push(token),
            _ => {}
        }
    }
    // Lists of single words are not rows: some programs print each cell in brackets, as `[2][0]`.
    if lists.iter().any(|list| list.len() > 1) {
        return lists;
    }
    vec![tokens(line).filter(|token| !token.is_punctuation()).collect()]
}

fn cells(list: &[Token]) -> Option<Vec<u32>> {
    list.iter().map(Token::number).collect()
}

fn digit(c: char) -> Option<u32> {
    if matches!(c, '.' | '_') { Some(0) } else { c.to_digit(10) }
}
