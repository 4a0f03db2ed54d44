//! What a line is: numbers, an answer, a title, or a row that cannot be read.

use std::ops::Range;

use super::labels;
use super::outline::{Outline, is_typo, looks_like_digit};
use super::text::Place;
use super::tokens::{Kind, Token};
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
    if !is_in_brackets && (is_numbered_row(tokens) || runs_together(tokens)) {
        return Class::Damaged(tokens[0]);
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
    } else if let Some(start) = after_label(code, body) {
        Class::Data(start..body.len(), answers)
    } else if array.is_some() || Outline::of(code).is_row() && labels::size(code).is_none() {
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

/// `1. 0 4 2` or `1) 0 4 2`, whose first number is no cell.
fn is_numbered_row(tokens: &[Token]) -> bool {
    let is_plain = |token: &Token| token.number().is_some() && !token.text.ends_with('.');
    let start = tokens.iter().rposition(|it| !is_plain(it) && !matches!(it.kind, Kind::Stop(_)));
    let (label, cells) = tokens.split_at(start.map_or(0, |last| last + 1));
    let is_zero = label.first().is_some_and(|first| first.text == ".");
    is_case_number(label) && !is_zero && cells.iter().filter(|it| is_plain(it)).count() > 1
}

/// `0020`, alone on its line.
pub fn runs_together(tokens: &[Token]) -> bool {
    matches!(tokens, [word] if word.text.len() > 1 && word.text.starts_with('0') && is_digits(word.text))
}

fn is_digits(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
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
fn after_label(code: &str, tokens: &[Token]) -> Option<usize> {
    let sign = tokens.iter().rposition(|token| matches!(token.kind, Kind::Sign(b'=' | b':')))?;
    let (label, mut data) = (&tokens[..sign], &tokens[sign + 1..]);
    // The numbers of `new int[4][4]` are sizes.
    if data.iter().any(|token| token.text == "int") {
        data = &data[data.iter().position(|token| token.kind == Kind::Open(b'{'))?..];
    }
    let numbers = |tokens: &[Token]| tokens.iter().filter_map(Token::number).count();
    let touches_sign =
        |token: &Token| token.end() == tokens[sign].at || token.at == tokens[sign].end();
    let is_time =
        [label.last()?, data.first()?].iter().all(|it| it.number().is_some() && touches_sign(it));
    let is_label = label.iter().any(|token| token.text.contains(char::is_alphabetic))
        && numbers(label) <= 2
        && array_start(label).is_none()
        && !is_time
        && label.last()?.kind != Kind::Sign(b':');
    // `row 1: 4 4` is a row, and `N, M = 4, 4` and `Date: 2024, 1, 5` are titles.
    let is_numbered = label.iter().any(|token| token.text.contains(char::is_numeric));
    let is_list = data.iter().any(|token| matches!(token.kind, Kind::Open(_)))
        || numbers(data) > 3
        || numbers(data) >= if is_numbered { 2 } else { 3 }
            && Outline::of(&code[data[0].at..data[data.len() - 1].end()]).is_row();
    let is_data = first_odd(data).is_none() && !is_case_number(data);
    (is_label && is_list && is_data).then_some(tokens.len() - data.len())
}

/// The fault of a word that stands at this place among numbers.
pub fn not_a_number(word: &str, at: Place) -> Fault {
    let cut = word.char_indices().nth(40);
    let quote = cut.map_or(word.into(), |(cut, _)| format!("{}...", &word[..cut]));
    let hint = match word {
        _ if is_digits(word) && word.starts_with('0') => {
            return Fault::new(at, Cause::RunTogether(quote)).or_hint(Hint::Spaces);
        }
        _ if is_digits(word) && word.parse::<u32>().is_err() => {
            return Fault::new(at, Cause::HugeNumber(quote));
        }
        _ if word.trim_end_matches('.').parse::<u32>().is_ok() || word == "(" || word == "[" => {
            return Fault::new(at, Cause::RowNumbers).or_hint(Hint::RemoveNumbering);
        }
        _ if word.chars().all(looks_like_digit) && word.is_ascii() => Hint::LetterForDigit,
        _ if word.starts_with('-') && is_typo(word) => Hint::NoNegatives,
        _ if word.contains('.') && is_typo(word) => Hint::WholeNumbers,
        _ => Hint::MarkRemarks,
    };
    Fault::new(at, Cause::NotANumber(quote)).or_hint(hint)
}
