//! Decides what a line is: numbers, an answer, a title, or a row that cannot be read.

use std::ops::Range;

use super::labels;
use super::outline::{Outline, is_typo, looks_like_digit};
use super::text::Place;
use super::tokens::{Token, TokenKind};
use crate::mismatch::Mismatch;
use crate::{Cause, Hint};

/// Words that may stand in an array literal and are ignored, as in `np.array([2, 4])`. They are
/// listed without any prefix such as `np.`.
const CONSTRUCTORS: &[&str] =
    &["array", "arrayOf", "asList", "int", "intArrayOf", "listOf", "new", "of", "tensor", "vec!"];

/// What a line is. *Data* means tokens that are numbers, punctuation or words such as `array`.
pub enum Class<'a> {
    /// The range of tokens that are data, and the values of any answers after them, as in
    /// `4 4 => 8`.
    Data(Range<usize>, Vec<u32>),
    /// A title, such as `Case 2:`, with its first token that is not data.
    Title(Token<'a>),
    /// A row that cannot be read, such as `2 1O 4`, with its first token that is not data.
    Damaged(Token<'a>),
}

pub fn classify<'a>(code: &str, tokens: &[Token<'a>], is_in_brackets: bool) -> Class<'a> {
    if !is_in_brackets && is_case_number(tokens) {
        return Class::Title(tokens[0]);
    }
    if !is_in_brackets && (is_numbered_row(tokens) || runs_together(tokens)) {
        return Class::Damaged(tokens[0]);
    }
    let Some(odd) = first_non_data(tokens) else { return Class::Data(0..tokens.len(), Vec::new()) };
    let array = array_start(tokens);
    let data = array.unwrap_or(0);
    let after_data = first_non_data(&tokens[data..]).map(|index| data + index);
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

/// The index of the token that starts a nested array, such as `[[2` or `{{2`. Such an array is
/// never part of a title, a label or an answer.
fn array_start(tokens: &[Token]) -> Option<usize> {
    let is_start = |three: &[Token]| {
        let kinds = [three[0].kind, three[1].kind, three[2].kind];
        matches!(kinds, [TokenKind::Open(_), TokenKind::Open(b'[' | b'{'), TokenKind::Number(_)])
    };
    tokens.windows(3).position(is_start)
}

/// The answers that `end`, the last tokens of the line `code`, state, as `=> 8` does.
fn answers(code: &str, end: &[Token]) -> Option<Vec<u32>> {
    if array_start(end).is_some() {
        return None;
    }
    labels::answers(&code[end.first()?.at..])
}

/// Whether the tokens are a title made of numbers: `[1]`, `(1)`, `1)`, `1.` or `12100. 2048`.
fn is_case_number(tokens: &[Token]) -> bool {
    let words = tokens.iter().filter(|token| !matches!(token.kind, TokenKind::Separator(_)));
    let words: Vec<_> = words.take(4).map(|token| (token.kind, token.text)).collect();
    match words[..] {
        [(TokenKind::Open(_), _), (TokenKind::Number(_), _), (TokenKind::Close(_), _)]
        | [(TokenKind::Number(_), _), (TokenKind::Close(_), _)] => true,
        [(TokenKind::Number(_), first)] => tokens.len() == 1 && first.ends_with('.'),
        [(TokenKind::Number(1..), first), (TokenKind::Number(_), second)] => {
            first.ends_with('.') && !second.contains('.')
        }
        _ => false,
    }
}

/// Whether the tokens are a row with its number in front, such as `1. 0 4 2` or `1) 0 4 2`.
fn is_numbered_row(tokens: &[Token]) -> bool {
    let is_plain = |token: &Token| token.number().is_some() && !token.text.ends_with('.');
    let start =
        tokens.iter().rposition(|it| !is_plain(it) && !matches!(it.kind, TokenKind::Separator(_)));
    let (label, cells) = tokens.split_at(start.map_or(0, |last| last + 1));
    let is_zero = label.first().is_some_and(|first| first.text == ".");
    is_case_number(label) && !is_zero && cells.iter().filter(|it| is_plain(it)).count() > 1
}

/// Whether the line is one run of digits with a leading zero, such as `0020`: a row that was
/// written without spaces.
pub fn runs_together(tokens: &[Token]) -> bool {
    matches!(tokens, [word] if word.text.len() > 1 && word.text.starts_with('0') && is_digits(word.text))
}

fn is_digits(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The index of the first token that is not a number, punctuation, or a word of an array literal
/// such as `array`.
fn first_non_data(tokens: &[Token]) -> Option<usize> {
    let has_bracket = tokens.iter().any(|token| matches!(token.kind, TokenKind::Open(_)));
    let is_constructor =
        |word: &str| word.rsplit('.').next().is_some_and(|name| CONSTRUCTORS.contains(&name));
    tokens.iter().position(|token| match token.kind {
        TokenKind::Text => !(has_bracket && is_constructor(token.text)),
        kind => matches!(kind, TokenKind::Sign(_)),
    })
}

/// If the line is a label and then numbers, as `int board[4][4] = {{2, 0` and `Input: 2 4 3` are,
/// the index of the first token after the label.
fn after_label(code: &str, tokens: &[Token]) -> Option<usize> {
    let sign =
        tokens.iter().rposition(|token| matches!(token.kind, TokenKind::Sign(b'=' | b':')))?;
    let (label, mut data) = (&tokens[..sign], &tokens[sign + 1..]);
    // The numbers in `new int[4][4]` are sizes, so the data starts at the `{` after them.
    if data.iter().any(|token| token.text == "int") {
        data = &data[data.iter().position(|token| token.kind == TokenKind::Open(b'{'))?..];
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
        && label.last()?.kind != TokenKind::Sign(b':');
    // `row 1: 4 4` is a row, and `N, M = 4, 4` and `Date: 2024, 1, 5` are titles.
    let is_numbered = label.iter().any(|token| token.text.contains(char::is_numeric));
    let is_list = data.iter().any(|token| matches!(token.kind, TokenKind::Open(_)))
        || numbers(data) > 3
        || numbers(data) >= if is_numbered { 2 } else { 3 }
            && Outline::of(&code[data[0].at..data[data.len() - 1].end()]).is_row();
    let is_data = first_non_data(data).is_none() && !is_case_number(data);
    (is_label && is_list && is_data).then_some(tokens.len() - data.len())
}

/// The parse error for a word that stands among numbers at `at`, with a hint that suits the word.
pub fn not_a_number(word: &str, at: Place) -> Mismatch {
    let cut = word.char_indices().nth(40);
    let quote = cut.map_or(word.into(), |(cut, _)| format!("{}...", &word[..cut]));
    let hint = match word {
        _ if is_digits(word) && word.starts_with('0') => {
            return Mismatch::new(at, Cause::RunTogether(quote)).or_hint(Hint::Spaces);
        }
        _ if is_digits(word) && word.parse::<u32>().is_err() => {
            return Mismatch::new(at, Cause::HugeNumber(quote));
        }
        _ if word.trim_end_matches('.').parse::<u32>().is_ok() || word == "(" || word == "[" => {
            return Mismatch::new(at, Cause::RowNumbers).or_hint(Hint::RemoveNumbering);
        }
        _ if word.chars().all(looks_like_digit) && word.is_ascii() => Hint::LetterForDigit,
        _ if word.starts_with('-') && is_typo(word) => Hint::NoNegatives,
        _ if word.contains('.') && is_typo(word) => Hint::WholeNumbers,
        _ => Hint::MarkRemarks,
    };
    Mismatch::new(at, Cause::NotANumber(quote)).or_hint(hint)
}
