//! Whether a line that the reader cannot read looks like a row all the same.
//!
//! Such a line must be an error, as passing it over as a title could lose a puzzle. The marks around
//! its numbers are unknown, so this looks only at its outline: runs of digits, and runs of letters.

use std::collections::BTreeSet;

use tilefall_core::MAX_MOVES;

use super::tokens::{Kind, Token, sheet_error, tokens};

pub struct Outline {
    /// How many runs of digits it has; `None` if one of them could be no cell, as in a date.
    numbers: Option<usize>,
    /// How many different words it has. A mark such as `Some(8)` is one, however often it stands.
    words: usize,
    /// How many pieces its spaces and separators part it into.
    pieces: usize,
    /// The words of the pieces that have no digit.
    loose_words: BTreeSet<String>,
    starts_with_number: bool,
    has_typo: bool,
    /// Whether one mark stands twice running beside a number, as for the empty cells of `2 - -`.
    is_sparse: bool,
}

impl Outline {
    pub fn of(line: &str) -> Self {
        let text = without_tags(line);
        let digits = runs(&text, |c| c.is_ascii_digit());
        let words = runs(&text, char::is_alphabetic).collect::<BTreeSet<_>>().len();
        let pieces = runs(&text, |c| !c.is_whitespace() && !",;|".contains(c));
        let loose = pieces.clone().filter(|piece| !piece.contains(|c: char| c.is_ascii_digit()));

        let is_cell = |token: &Token| matches!(token.kind, Kind::Number(_) | Kind::Text);
        let cells: Vec<_> = tokens(line).filter(is_cell).collect();
        let first = cells.first().map_or("", |cell| cell.text);
        // A heading may start with its own number, or with the name of the game.
        let is_heading = words > 0 && (first == "2048" || first.ends_with('.'));
        let is_mark_twice = |two: &[Token]| two[0].kind == Kind::Text && two[0].text == two[1].text;
        Self {
            numbers: digits.clone().all(could_be_cell).then(|| digits.count()),
            words,
            pieces: pieces.count(),
            loose_words: loose
                .flat_map(|it| runs(it, char::is_alphabetic))
                .map(Into::into)
                .collect(),
            starts_with_number: first.starts_with(|c: char| c.is_ascii_digit()) && !is_heading,
            has_typo: cells.iter().any(|cell| cell.kind == Kind::Text && is_typo(cell.text))
                && !cells.iter().any(|cell| cell.kind == Kind::Text && is_word(cell.text)),
            is_sparse: cells.iter().any(|cell| cell.number().is_some())
                && cells.windows(2).any(is_mark_twice),
        }
    }

    /// Whether the line looks like a row by itself: it has a damaged number, or more numbers than
    /// words. A title such as `Case 1, 2` may have two numbers.
    pub fn is_row(&self) -> bool {
        let least = if self.words == 0 || self.starts_with_number { 2 } else { 3 };
        self.has_typo || self.is_sparse || self.numbers >= Some(least.max(self.words + 1))
    }

    /// Whether it could be a row of two cells, if the lines around it say so.
    pub fn is_pair(&self) -> bool {
        self.pieces == 2 && self.numbers.is_some() && self.loose_words.len() <= 1
    }

    /// Whether this line and the next look like rows together. Two titles each have a word that the
    /// other lacks. Two rows differ by one at most, which stands for an empty cell.
    pub fn is_row_above(&self, next: &Self) -> bool {
        let (Some(above), Some(below)) = (self.numbers, next.numbers) else { return false };
        let differing = self.loose_words.symmetric_difference(&next.loose_words).count();
        let have_cells = self.pieces.max(above) > 1 && next.pieces.max(below) > 1;
        if above + below == 0 {
            return have_cells && differing == 0 && self.pieces == next.pieces;
        }
        // A wall may be one brick wide.
        have_cells && differing <= 1
            || above.min(below) > 0 && differing == 0 && self.words == next.words
    }
}

fn runs(text: &str, is_member: fn(char) -> bool) -> impl Iterator<Item = &str> + Clone {
    text.split(move |c| !is_member(c)).filter(|run| !run.is_empty())
}

/// The line with a space for each HTML tag, whose words say nothing about it.
fn without_tags(line: &str) -> String {
    let mut parts = line.split('<');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_tag = part.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/');
        text += " ";
        text += part.split_once('>').filter(|_| is_tag).map_or(part, |(_, after)| after);
    }
    text
}

/// Whether digits could be a tile, a brick or part of a header. Those of `0.003` or `4:01` are not.
fn could_be_cell(digits: &str) -> bool {
    let is_padded = digits.len() > 1 && digits.starts_with('0');
    !is_padded && digits.parse().is_ok_and(|it: u32| it <= MAX_MOVES as u32 || it.is_power_of_two())
}

pub fn looks_like_digit(c: char) -> bool {
    c.is_numeric() || "OoIl".contains(c)
}

/// Two letters make a word, or one of Hangul.
fn is_word(text: &str) -> bool {
    let letters = || text.chars().filter(|c| c.is_alphabetic());
    let has_letters = letters().any(|c| c > '\u{1000}')
        || letters().count() > 1 && !letters().all(looks_like_digit);
    has_letters && sheet_error(text).is_none()
}

/// Whether the text is a number but for its size, a sign, a point or one letter.
pub fn is_typo(text: &str) -> bool {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let mut others = unsigned.chars().filter(|&c| !looks_like_digit(c));
    let is_near = match (others.next(), others.next()) {
        (None, _) => true,
        (Some('.'), None) => !unsigned.ends_with('.'),
        (Some('x' | 'X'), None) if !unsigned.starts_with('0') => unsigned.ends_with(['x', 'X']),
        (Some('A'..='Z' | 'a'..='z'), None) => unsigned.starts_with(|c: char| c.is_ascii_digit()),
        _ => false,
    };
    is_near && text.contains(|c: char| c.is_ascii_digit())
        || text.eq_ignore_ascii_case("o")
        || sheet_error(text).is_some()
}
