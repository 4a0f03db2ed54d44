//! What a line is: numbers, an answer, a title, or a row with a slip in it.
//!
//! Titles may hold digits, so the line between the last two is drawn by what the line is mostly
//! made of. A row that passes for a title leaves its puzzle a row short, which is still reported.

use std::ops::Range;

use tilefall_core::MAX_MOVES;

use super::fields::{Field, Fields, Kind};
use super::scrub::FILLER;
use super::stated;
use crate::fault::quoted;
use crate::{Cause, Hint};

/// Words of an array literal that say nothing about its contents.
const CONSTRUCTORS: &[&str] = &[
    "array",
    "arrayOf",
    "Arrays.asList",
    "int",
    "intArrayOf",
    "List.of",
    "listOf",
    "new",
    "np.array",
    "numpy.array",
    "vec!",
];

pub enum Class {
    /// The fields in `span` are numbers, punctuation and constructors, or there are none.
    Data {
        span: Range<usize>,
        numbers: usize,
        answer: Option<(u32, Range<usize>)>,
    },
    Title(Range<usize>),
    Damaged {
        span: Range<usize>,
        message: Cause,
        hint: Option<Hint>,
    },
}

pub fn classify(code: &str, is_in_brackets: bool) -> Class {
    let whole = 0..code.len();
    if !is_in_brackets && is_case_number(code) {
        return Class::Title(code.len() - code.trim_start().len()..code.trim_end().len());
    }
    let first = Prefix::of(code, whole.clone());
    let Some(odd) = first.odd else {
        return first
            .gap
            .map_or(Class::Data { span: whole, numbers: first.numbers, answer: None }, empty_cell);
    };
    if let Some(value) = stated::labelled(&code[odd.span.start..]) {
        let answer = Some((value, odd.span.start..code.trim_end().len()));
        let data = Class::Data { span: 0..odd.span.start, numbers: first.numbers, answer };
        return first.gap.map_or(data, empty_cell);
    }
    if let Some(class) = after_label(code) {
        return class;
    }
    if Census::of(code).is_row() { damage(code, odd) } else { Class::Title(odd.span) }
}

/// `[1]`, `(1)` or `1)`.
fn is_case_number(text: &str) -> bool {
    let mut kinds = Fields::new(text).map(|field| field.kind).peekable();
    kinds.next_if(|kind| matches!(kind, Kind::Open(_)));
    matches!(
        [kinds.next(), kinds.next(), kinds.next()],
        [Some(Kind::Number(_)), Some(Kind::Close(_)), None]
    )
}

/// The fields of a span, up to the first that is not data.
struct Prefix {
    numbers: usize,
    has_bracket: bool,
    odd: Option<Field>,
    /// The second comma of `2,,4`.
    gap: Option<Range<usize>>,
}

impl Prefix {
    fn of(code: &str, span: Range<usize>) -> Self {
        let has_bracket = code[span.clone()].contains(['[', '{', '(']);
        let mut prefix = Self { numbers: 0, has_bracket, odd: None, gap: None };
        let (mut stops, mut second_stop) = (0, None);
        for field in Fields::within(code, span) {
            match field.kind {
                Kind::Number(_) => {
                    prefix.gap = prefix.gap.or(second_stop.take().filter(|_| prefix.numbers > 0));
                    prefix.numbers += 1;
                }
                Kind::Stop(_) if stops == 1 => second_stop = Some(field.span),
                Kind::Stop(_) | Kind::Open(_) | Kind::Close(_) => {}
                Kind::Text if has_bracket && CONSTRUCTORS.contains(&&code[field.span.clone()]) => {}
                Kind::Text | Kind::Huge => return Self { odd: Some(field), ..prefix },
            }
            stops = if matches!(field.kind, Kind::Stop(_)) { stops + 1 } else { 0 };
        }
        prefix
    }
}

/// The data of `int board[4][4] = {{2, 0` or `Input: 2 4 3`.
fn after_label(code: &str) -> Option<Class> {
    let mut start = code.rfind(['=', ':'])? + 1;
    let label = &code[..start];
    // The numbers of `new int[4][4]` are sizes.
    if let Some(sizes) = code[start..].find("int[") {
        start += sizes + code[start + sizes..].find('{')?;
    }
    let label_numbers = Census::of(label).numbers;
    if !label.contains(char::is_alphabetic) || label_numbers > 2 || is_case_number(&code[start..]) {
        return None;
    }
    let span = start..code.len();
    let data = Prefix::of(code, span.clone());
    let is_row = data.numbers >= 3 && Census::of(&code[start..]).has_plausible_values();
    if data.odd.is_some() || !(data.has_bracket || is_row) {
        return None;
    }
    Some(data.gap.map_or(Class::Data { span, numbers: data.numbers, answer: None }, empty_cell))
}

/// What a line with text in it is made of.
#[derive(Default)]
struct Census {
    numbers: usize,
    /// Numbers with a slip: `-16`, `1.6`, `1O`.
    slips: usize,
    words: usize,
    others: usize,
    /// Numbers and slips before anything else.
    leading: usize,
    /// Numbers that could be neither a cell nor part of a header, as in a date.
    foreign: usize,
    /// Whether the line is a size: `4 x 4`.
    is_size: bool,
}

impl Census {
    fn of(code: &str) -> Self {
        let mut census = Self::default();
        for (index, field) in Fields::new(code).enumerate() {
            match field.kind {
                // The game's name.
                Kind::Number(2048)
                    if index == 0
                        && code.contains(|c: char| c.is_alphabetic() && !looks_like_digit(c)) =>
                {
                    census.others += 1;
                }
                Kind::Number(value) => {
                    census.numbers += 1;
                    census.foreign +=
                        usize::from(value > MAX_MOVES as u32 && !value.is_power_of_two());
                }
                Kind::Huge => census.slips += 1,
                Kind::Text => match code[field.span].replace(FILLER, "") {
                    text if is_slip(&text) || text == "O" || text == "o" => census.slips += 1,
                    text if is_word(&text) => census.words += 1,
                    _ => census.others += 1,
                },
                Kind::Open(_) | Kind::Close(_) | Kind::Stop(_) => {}
            }
            if census.words + census.others == 0 {
                census.leading = census.numbers + census.slips;
            }
        }
        let sides = code.split_once(['x', 'X', '×', '*']);
        census.is_size = census.numbers == 2 && sides.is_some_and(|(a, b)| a.trim() == b.trim());
        census
    }

    fn has_plausible_values(&self) -> bool {
        self.foreign == 0 || self.numbers > 3
    }

    fn is_row(&self) -> bool {
        let (cells, text) = (self.numbers + self.slips, self.words + self.others);
        if self.words == 0 {
            return self.slips > 0 || cells >= text.max(2) && !self.is_size;
        }
        let least = if self.leading > 0 { 2 } else { 3 };
        self.has_plausible_values() && (self.leading >= 3 || cells >= least && cells > text)
    }
}

fn looks_like_digit(c: char) -> bool {
    c.is_numeric() || "OoIl".contains(c)
}

fn is_word(text: &str) -> bool {
    let letters = || text.chars().filter(|c| c.is_alphabetic());
    letters().any(|c| c > '\u{1000}') || letters().count() > 1 && !letters().all(looks_like_digit)
}

fn is_slip(text: &str) -> bool {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let mut strangers = unsigned.chars().filter(|&c| !looks_like_digit(c));
    let starts_with_digit = unsigned.starts_with(|c: char| c.is_ascii_digit());
    let is_near = match (strangers.next(), strangers.next()) {
        (None, _) => true,
        (Some('.'), None) => !unsigned.ends_with('.'),
        (Some(letter), None) if letter.is_ascii_alphabetic() => {
            let is_size =
                unsigned.split_once(['x', 'X']).is_some_and(|(a, b)| a != "0" && !b.is_empty());
            starts_with_digit && !is_size
        }
        _ => false,
    };
    // `2-0-2-8` is a row with the wrong separator; a date has fewer parts.
    let is_joined = !text.contains(char::is_alphabetic)
        && !text.contains(':')
        && text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count() > 3;
    is_joined || is_near && text.contains(|c: char| c.is_ascii_digit())
}

fn empty_cell(span: Range<usize>) -> Class {
    Class::Damaged { span, message: Cause::EmptyCell, hint: None }
}

fn damage(code: &str, Field { kind, span }: Field) -> Class {
    let text = code[span.clone()].replace(FILLER, "");
    let found = quoted(&text);
    let (message, hint) = match kind {
        Kind::Huge => (Cause::HugeNumber(found), None),
        _ => (Cause::NotANumber(found), Some(hint(&text))),
    };
    Class::Damaged { span, message, hint }
}

fn hint(text: &str) -> Hint {
    if text.chars().all(looks_like_digit) && text.is_ascii() {
        Hint::LetterForDigit
    } else if text.starts_with('-') && is_slip(text) {
        Hint::NoNegatives
    } else if text.contains('.') && is_slip(text) {
        Hint::WholeNumbers
    } else {
        Hint::MarkRemarks
    }
}
