//! Decides whether a line that cannot be read as numbers still looks like a row, as `**8** **8**`
//! or `Some(2) None` does.
//!
//! Such a line must be an error, as skipping it as a title could lose a puzzle. The marks around
//! its numbers are unknown, so only its *outline* is used: its runs of digits and of letters.

use std::collections::BTreeSet;

use tilefall_core::MAX_MOVES;

use super::tokens::{Token, TokenKind, sheet_error, tokens};

/// The features of an input line that tell a mistyped puzzle row, such as `2 x 4`, from a title,
/// such as `Case 2:`.
pub struct Outline {
    /// How many runs of digits the line has. `None` if one of them could not be in a puzzle, like
    /// those of `2024-01-05`.
    numbers: Option<usize>,
    /// How many different words the line has. `Some(8) Some(2)` has one.
    words: usize,
    /// How many pieces the line has between spaces, commas, semicolons and bars.
    pieces: usize,
    /// The words of the pieces that have no digit: in `Some(8) None`, only `None`.
    loose_words: BTreeSet<String>,
    /// Whether the line starts with a digit, and is no heading such as `2048 (Easy)` or `1. Intro`.
    starts_with_number: bool,
    /// Whether the line has a mistyped number, such as `1O` or `-16`, and no real word.
    has_typo: bool,
    /// Whether the line has a number, and the same mark twice in a row, like the empty cells of
    /// `2 - -`.
    is_sparse: bool,
}

impl Outline {
    pub fn of(line: &str) -> Self {
        let text = without_tags(line);
        let digits = runs(&text, |c| c.is_ascii_digit());
        let words = runs(&text, char::is_alphabetic).collect::<BTreeSet<_>>().len();
        let pieces = runs(&text, |c| !c.is_whitespace() && !",;|".contains(c));
        let loose = pieces.clone().filter(|piece| !piece.contains(|c: char| c.is_ascii_digit()));

        let is_cell = |token: &Token| matches!(token.kind, TokenKind::Number(_) | TokenKind::Text);
        let cells: Vec<_> = tokens(line).filter(is_cell).collect();
        let first = cells.first().map_or("", |cell| cell.text);
        // A heading may start with its own number, or with the name of the game.
        let is_heading = words > 0 && (first == "2048" || first.ends_with('.'));
        let is_mark_twice =
            |two: &[Token]| two[0].kind == TokenKind::Text && two[0].text == two[1].text;
        Self {
            numbers: digits.clone().all(could_be_cell).then(|| digits.count()),
            words,
            pieces: pieces.count(),
            loose_words: loose
                .flat_map(|it| runs(it, char::is_alphabetic))
                .map(Into::into)
                .collect(),
            starts_with_number: first.starts_with(|c: char| c.is_ascii_digit()) && !is_heading,
            has_typo: cells.iter().any(|cell| cell.kind == TokenKind::Text && is_typo(cell.text))
                && !cells.iter().any(|cell| cell.kind == TokenKind::Text && is_word(cell.text)),
            is_sparse: cells.iter().any(|cell| cell.number().is_some())
                && cells.windows(2).any(is_mark_twice),
        }
    }

    /// Whether the line looks like a row by itself: it has a mistyped number, a repeated mark for
    /// empty cells, or more numbers than words. A line that starts with a word needs three numbers,
    /// as a title such as `Case 1, 2` may have two.
    pub fn is_row(&self) -> bool {
        let least = if self.words == 0 || self.starts_with_number { 2 } else { 3 };
        self.has_typo || self.is_sparse || self.numbers >= Some(least.max(self.words + 1))
    }

    /// Whether the line could be a row of two cells, as `x 4` could. Only the lines around it can
    /// tell.
    pub fn is_pair(&self) -> bool {
        self.pieces == 2 && self.numbers.is_some() && self.loose_words.len() <= 1
    }

    /// Whether this line and the next look like two rows, as `None 8` and `4 None` do. Two titles
    /// each have a word that the other lacks. Two rows differ by one word at most, which stands for
    /// an empty cell.
    pub fn is_row_above(&self, next: &Self) -> bool {
        let (Some(above), Some(below)) = (self.numbers, next.numbers) else { return false };
        let differing = self.loose_words.symmetric_difference(&next.loose_words).count();
        let have_cells = self.pieces.max(above) > 1 && next.pieces.max(below) > 1;
        if above + below == 0 {
            return have_cells && differing == 0 && self.pieces == next.pieces;
        }
        // The test after `||` allows for the rows of a brick puzzle that is one brick wide, with
        // one number on each line.
        have_cells && differing <= 1
            || above.min(below) > 0 && differing == 0 && self.words == next.words
    }
}

/// The longest runs of characters that pass `is_member`.
fn runs(text: &str, is_member: fn(char) -> bool) -> impl Iterator<Item = &str> + Clone {
    text.split(move |c| !is_member(c)).filter(|run| !run.is_empty())
}

/// The line with each HTML tag replaced by a space, so that the `td` of `<td>` counts as no word.
fn without_tags(line: &str) -> String {
    let mut parts = line.split('<');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_tag = part.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/');
        text += " ";
        text += match part.split_once('>') {
            Some((_, after)) if is_tag => after,
            _ => part,
        };
    }
    text
}

/// Whether a run of digits could be a tile, a brick or part of a header. The `003` of `0.003` and
/// the `01` of `4:01` could not.
fn could_be_cell(digits: &str) -> bool {
    let is_padded = digits.len() > 1 && digits.starts_with('0');
    !is_padded && digits.parse().is_ok_and(|it: u32| it <= MAX_MOVES as u32 || it.is_power_of_two())
}

pub fn looks_like_digit(c: char) -> bool {
    c.is_numeric() || "OoIl".contains(c)
}

/// Whether the text is a real word: it has two letters or more, not all of which look like digits,
/// or one character of a script such as Hangul. A spreadsheet's error, like `#N/A`, is no word.
fn is_word(text: &str) -> bool {
    let letters = || text.chars().filter(|c| c.is_alphabetic());
    let has_letters = letters().any(|c| c > '\u{1000}')
        || letters().count() > 1 && !letters().all(looks_like_digit);
    has_letters && sheet_error(text).is_none()
}

/// Whether the text looks like a damaged number: one that is too large, or has a sign, a decimal
/// point or a stray letter, as in `-16`, `1.6` and `1O`. A spreadsheet's error counts too.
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
