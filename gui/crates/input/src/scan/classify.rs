//! What a line is: numbers, an answer, a title, or a row with a typo in it.
//!
//! Titles may hold digits, so the last two are told apart by what the line is mostly made of. A row
//! that passes for a title leaves its puzzle a row short, which is still an error.

use std::ops::Range;

use tilefall_core::MAX_MOVES;

use super::labels;
use super::tokens::{Kind, Token, sheet_error};
use crate::fault::Fault;
use crate::{Cause, Hint};

/// Words of an array literal that say nothing about its contents, without any `np.` before them.
const CONSTRUCTORS: &[&str] =
    &["array", "arrayOf", "asList", "int", "intArrayOf", "listOf", "new", "of", "tensor", "vec!"];

/// Data is a range of tokens that are numbers, punctuation and constructors. Answers may follow.
/// The other two have their first token that is not data.
pub enum Class<'a> {
    Data(Range<usize>, Vec<u32>),
    Title(Token<'a>),
    Damaged(Token<'a>),
}

pub fn classify<'a>(code: &str, tokens: &[Token<'a>], is_in_brackets: bool) -> Class<'a> {
    if !is_in_brackets && is_case_number(tokens) {
        return Class::Title(tokens[0]);
    }
    let Some(odd) = first_odd(tokens) else { return Class::Data(0..tokens.len(), Vec::new()) };
    let array = array_start(tokens);
    let data = array.unwrap_or(0);
    let after_data = first_odd(&tokens[data..]).map(|index| data + index);
    let (before, end) = tokens.split_at(after_data.unwrap_or(tokens.len()));
    let answers = answers(code, end).unwrap_or_default();
    let body = if answers.is_empty() { tokens } else { before };
    if body.len() == odd {
        Class::Data(0..odd, answers)
    } else if let Some(start) = after_label(body) {
        Class::Data(start..body.len(), answers)
    } else if array.is_some() || Census::of(tokens).is_row() && labels::size(code).is_none() {
        Class::Damaged(tokens[after_data.unwrap_or(odd)])
    } else {
        Class::Title(tokens[odd])
    }
}

/// Where `[[2` or `{{2` is. Such an array is never part of a title, a label or an answer.
fn array_start(tokens: &[Token]) -> Option<usize> {
    let is_start = |three: &[Token]| {
        let kinds = [three[0].kind, three[1].kind, three[2].kind];
        matches!(kinds, [Kind::Open(_), Kind::Open(b'[' | b'{'), Kind::Number(_)])
    };
    tokens.windows(3).position(is_start)
}

/// The answers that the end of a line states.
fn answers(code: &str, end: &[Token]) -> Option<Vec<u32>> {
    labels::answers(&code[end.first()?.at..]).filter(|_| array_start(end).is_none())
}

/// `[1]`, `(1)`, `1)`, `1.` or `12100. 2048`.
fn is_case_number(tokens: &[Token]) -> bool {
    let words = tokens.iter().filter(|token| !matches!(token.kind, Kind::Stop(_)));
    let words: Vec<_> = words.take(4).map(|token| (token.kind, token.text)).collect();
    match words[..] {
        [(Kind::Open(_), _), (Kind::Number(_), _), (Kind::Close(_), _)]
        | [(Kind::Number(_), _), (Kind::Close(_), _)] => true,
        [(Kind::Number(_), first)] => tokens.len() == 1 && first.ends_with('.'),
        [(Kind::Number(1..), first), (Kind::Number(_), second)] => {
            first.ends_with('.') && !second.contains('.')
        }
        _ => false,
    }
}

/// The index of the first token that is not data.
fn first_odd(tokens: &[Token]) -> Option<usize> {
    let has_bracket = tokens.iter().any(|token| matches!(token.kind, Kind::Open(_)));
    let is_constructor =
        |word: &str| word.rsplit('.').next().is_some_and(|name| CONSTRUCTORS.contains(&name));
    tokens.iter().position(|token| match token.kind {
        Kind::Text => !(has_bracket && is_constructor(token.text)),
        kind => matches!(kind, Kind::Sign(_)),
    })
}

/// Where the data of `int board[4][4] = {{2, 0` or `Input: 2 4 3` starts.
fn after_label(tokens: &[Token]) -> Option<usize> {
    let sign = tokens.iter().rposition(|token| matches!(token.kind, Kind::Sign(b'=' | b':')))?;
    let label = &tokens[..sign];
    let is_label = label.iter().any(|token| token.text.contains(char::is_alphabetic))
        && Census::of(label).numbers <= 2
        && array_start(label).is_none();
    let mut start = sign + 1;
    // The numbers of `new int[4][4]` are sizes.
    if tokens[start..].iter().any(|token| token.text == "int") {
        start += tokens[start..].iter().position(|token| token.kind == Kind::Open(b'{'))?;
    }
    let data = &tokens[start..];
    let census = Census::of(data);
    // `row 1: 4 4` is a row, and `N, M = 4, 4` is a title.
    let is_numbered = label.iter().any(|token| token.text.contains(char::is_numeric));
    let least = if is_numbered { 2 } else { 3 };
    let is_list = data.iter().any(|token| matches!(token.kind, Kind::Open(_)))
        || census.numbers >= least && census.is_plausible();
    (is_label && is_list && first_odd(data).is_none() && !is_case_number(data)).then_some(start)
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
    starts_with_digit: bool,
    /// Whether a number could be neither a cell nor part of a header, as in a date.
    has_foreign: bool,
    /// Whether one mark stands twice in a row, as for the empty cells of `2 - -`.
    has_blanks: bool,
}

impl Census {
    fn of(tokens: &[Token]) -> Self {
        let mut census = Self::default();
        let has_words = tokens.iter().any(|token| is_word(token.text));
        let mut previous = "";
        for (index, token) in tokens.iter().filter(|token| !token.is_punctuation()).enumerate() {
            let is_mark = token.kind == Kind::Text && token.text.chars().count() == 1;
            census.has_blanks |= is_mark && token.text == previous;
            previous = token.text;
            census.starts_with_digit |= index == 0 && token.text.starts_with(char::is_numeric);
            // The game's name, or the number of a heading.
            let is_name = (index, token.text) == (0, "2048") || token.text.ends_with('.');
            match token.kind {
                Kind::Number(_) if has_words && is_name => census.others += 1,
                Kind::Number(value) => {
                    census.numbers += 1;
                    census.has_foreign |= value > MAX_MOVES as u32 && !value.is_power_of_two();
                }
                _ if is_typo(token.text) || sheet_error(token.text).is_some() => census.typos += 1,
                _ if is_word(token.text) => census.words += 1,
                _ => census.others += 1,
            }
            if census.words + census.others == 0 {
                census.leading += 1;
            }
        }
        census
    }

    fn is_plausible(&self) -> bool {
        !self.has_foreign || self.numbers > 3
    }

    fn is_row(&self) -> bool {
        let cells = self.numbers + self.typos;
        let is_mostly_cells = cells > self.words + self.others;
        if self.words == 0 {
            let is_sparse = cells > 0 && self.has_blanks;
            return self.typos > 0
                || self.leading >= 3
                || cells >= 2 && is_mostly_cells
                || is_sparse;
        }
        let least = if self.leading > 0 || self.starts_with_digit { 2 } else { 3 };
        self.is_plausible() && (self.leading >= 3 || cells >= least && is_mostly_cells)
    }
}

fn looks_like_digit(c: char) -> bool {
    c.is_numeric() || "OoIl".contains(c)
}

/// Two letters make a word, or one of Hangul.
fn is_word(text: &str) -> bool {
    let letters = || text.chars().filter(|c| c.is_alphabetic());
    letters().any(|c| c > '\u{1000}') || letters().count() > 1 && !letters().all(looks_like_digit)
}

/// Whether the text is a number but for its size, a sign, a point or one letter.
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
    let is_joined = parts > 3 && !text.contains(char::is_alphabetic);
    is_joined || is_near && parts > 0 || text.eq_ignore_ascii_case("o")
}

/// The fault of a word that stands at this place among numbers.
pub fn not_a_number(word: &str, at: usize) -> Fault {
    let cut = word.char_indices().nth(40);
    let quote = cut.map_or(word.into(), |(cut, _)| format!("{}...", &word[..cut]));
    let hint = match word {
        _ if word.bytes().all(|byte| byte.is_ascii_digit()) => {
            return Fault::new(at, Cause::HugeNumber(quote));
        }
        _ if word.chars().all(looks_like_digit) && word.is_ascii() => Hint::LetterForDigit,
        _ if word.starts_with('-') && is_typo(word) => Hint::NoNegatives,
        _ if word.contains('.') && is_typo(word) => Hint::WholeNumbers,
        _ => Hint::MarkRemarks,
    };
    Fault::new(at, Cause::NotANumber(quote)).or_hint(hint)
}
