//! What a line is: numbers, an answer, a title, or a row with a typo in it.
//!
//! Titles may hold digits, so the last two are told apart by what the line is mostly made of. A row
//! that passes for a title leaves its puzzle a row short, which is still reported.

use std::ops::Range;

use tilefall_core::MAX_MOVES;

use super::fields::{Field, Kind, fields};
use super::labels;
use super::spelling::is_letter;
use crate::Hint;

/// Words of an array literal that say nothing about its contents, without any `np.` before them.
const CONSTRUCTORS: &[&str] =
    &["array", "arrayOf", "asList", "int", "intArrayOf", "listOf", "new", "of", "tensor", "vec!"];

/// Data is numbers, punctuation and constructors, or nothing; an answer may follow to the line's
/// end. A damaged field has no hint if it is a number that is too large.
pub enum Class {
    Data { span: Range<usize>, numbers: usize, answer: Option<u32> },
    Title(Range<usize>),
    Damaged(Range<usize>, Option<Hint>),
}

pub fn classify(code: &str, is_in_brackets: bool) -> Class {
    let data = |span, numbers, answer| Class::Data { span, numbers, answer };
    let is_table_rule = code.contains(['|', '+']) && code.chars().all(|c| "|+-=: ".contains(c));
    if is_table_rule {
        return data(0..0, 0, None);
    } else if !is_in_brackets && (is_case_number(code) || code.trim() == ".") {
        return Class::Title(code.len() - code.trim_start().len()..code.trim_end().len());
    }
    let (numbers, odd) = leading_numbers(code);
    let Some(odd) = odd else { return data(0..code.len(), numbers, None) };
    if let Some(answer) = labels::answer(&code[odd.span.start..]) {
        data(0..odd.span.start, numbers, Some(answer))
    } else if let Some((start, numbers)) = after_label(code) {
        data(start..code.len(), numbers, None)
    } else if !Census::of(code).is_row() || labels::size(code).is_some() {
        Class::Title(odd.span)
    } else {
        Class::Damaged(odd.span.clone(), (odd.kind == Kind::Text).then(|| hint(&code[odd.span])))
    }
}

/// `[1]`, `(1)`, `1)`, `1.` or `12100. 2048`.
fn is_case_number(text: &str) -> bool {
    let mut kinds = fields(text).map(|field| field.kind).peekable();
    kinds.next_if(|kind| matches!(kind, Kind::Open(_)));
    match [kinds.next(), kinds.next(), kinds.next()] {
        [Some(Kind::Number(_)), Some(Kind::Close(_)), None] => true,
        [Some(Kind::Number(1..)), None | Some(Kind::Number(_)), None] => {
            text.matches('.').count() == 1
                && text.split_whitespace().next().is_some_and(|word| word.ends_with('.'))
        }
        _ => false,
    }
}

/// How many numbers come before the first field that is not data, and that field.
fn leading_numbers(code: &str) -> (usize, Option<Field>) {
    let has_bracket = code.contains(['[', '{', '(']);
    let is_constructor =
        |word: &str| word.rsplit('.').next().is_some_and(|name| CONSTRUCTORS.contains(&name));
    let mut numbers = 0;
    for field in fields(code) {
        match field.kind {
            Kind::Number(_) => numbers += 1,
            Kind::Stop(_) | Kind::Open(_) | Kind::Close(_) => {}
            Kind::Text if has_bracket && is_constructor(&code[field.span.clone()]) => {}
            Kind::Text | Kind::Huge => return (numbers, Some(field)),
        }
    }
    (numbers, None)
}

/// Where the data of `int board[4][4] = {{2, 0` or `Input: 2 4 3` starts, and its numbers.
fn after_label(code: &str) -> Option<(usize, usize)> {
    let mut start = code.rfind(['=', ':'])? + 1;
    let is_label = code[..start].contains(is_letter) && Census::of(&code[..start]).numbers <= 2;
    // The numbers of `new int[4][4]` are sizes.
    if let Some(sizes) = code[start..].find("int[") {
        start += sizes + code[start + sizes..].find('{')?;
    }
    let data = &code[start..];
    let (numbers, None) = leading_numbers(data) else { return None };
    let is_data = data.contains(['[', '{', '(']) || numbers >= 3 && Census::of(data).is_plausible();
    (is_label && is_data && !is_case_number(data)).then_some((start, numbers))
}

/// What a line with text in it is made of.
#[derive(Default)]
struct Census {
    numbers: usize,
    /// Damaged numbers: `-16`, `1.6`, `1O`.
    typos: usize,
    words: usize,
    others: usize,
    /// Numbers and typos before anything else.
    leading: usize,
    /// Whether a number could be neither a cell nor part of a header, as in a date.
    has_foreign: bool,
}

impl Census {
    fn of(code: &str) -> Self {
        let mut census = Self::default();
        let has_letters = code.contains(|c| is_letter(c) && !looks_like_digit(c));
        // The game's name, or the number of a heading.
        let is_name = |index, value, text: &str| {
            has_letters && ((index, value) == (0, 2048) || text.ends_with('.'))
        };
        for (index, Field { kind, span }) in fields(code).enumerate() {
            let text = &code[span];
            match kind {
                Kind::Number(value) if is_name(index, value, text) => census.others += 1,
                Kind::Number(value) => {
                    census.numbers += 1;
                    census.has_foreign |= value > MAX_MOVES as u32 && !value.is_power_of_two();
                }
                Kind::Huge => census.typos += 1,
                Kind::Text if is_typo(text) => census.typos += 1,
                Kind::Text if is_word(text) => census.words += 1,
                Kind::Text => census.others += 1,
                Kind::Open(_) | Kind::Close(_) | Kind::Stop(_) => {}
            }
            if census.words + census.others == 0 {
                census.leading = census.numbers + census.typos;
            }
        }
        census
    }

    fn is_plausible(&self) -> bool {
        !self.has_foreign || self.numbers > 3
    }

    fn is_row(&self) -> bool {
        let (cells, text) = (self.numbers + self.typos, self.words + self.others);
        if self.words == 0 {
            return self.typos > 0 || cells >= text.max(2);
        }
        let least = if self.leading > 0 { 2 } else { 3 };
        self.is_plausible() && (self.leading >= 3 || cells >= least && cells > text)
    }
}

fn looks_like_digit(c: char) -> bool {
    c.is_numeric() || "OoIl".contains(c)
}

fn is_word(text: &str) -> bool {
    let letters = || text.chars().filter(|&c| is_letter(c));
    letters().any(|c| c > '\u{1000}') || letters().count() > 1 && !letters().all(looks_like_digit)
}

/// Whether the text is a number but for a sign, a point or one letter.
fn is_typo(text: &str) -> bool {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let mut others = unsigned.chars().filter(|&c| !looks_like_digit(c));
    let is_near = match (others.next(), others.next()) {
        (None, _) => true,
        (Some('.'), None) => !unsigned.ends_with('.'),
        (Some('x' | 'X'), None) if !unsigned.starts_with('0') => unsigned.ends_with(['x', 'X']),
        (Some('A'..='Z' | 'a'..='z'), None) => unsigned.starts_with(|c: char| c.is_ascii_digit()),
        _ => false,
    };
    // `2-0-2-8` is a row with the wrong separator; a date has fewer parts.
    let parts = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count();
    let is_joined = parts > 3 && !text.contains(|c| is_letter(c) || c == ':');
    is_joined || is_near && parts > 0 || text.eq_ignore_ascii_case("o")
}

fn hint(text: &str) -> Hint {
    match text {
        _ if text.chars().all(looks_like_digit) && text.is_ascii() => Hint::LetterForDigit,
        _ if text.starts_with('-') && is_typo(text) => Hint::NoNegatives,
        _ if text.contains('.') && is_typo(text) => Hint::WholeNumbers,
        _ => Hint::MarkRemarks,
    }
}
