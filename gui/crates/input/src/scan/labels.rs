//! The ways in which people name an answer or a size.

use super::tokens::tokens;

/// Words that name an answer by themselves: `ans 8`.
const ANSWER: &[&str] = &["ans", "answer", "answers", "답", "답은", "정답", "정답은"];
/// Words that need a colon, since `Output 1` is a title.
const OUTPUT: &[&str] =
    &["correct", "expect", "expected", "out", "output", "result", "결과", "기댓값", "출력"];
/// Words that may go with either.
const OTHER: &[&str] =
    &["copy", "example", "is", "sample", "the", "기대", "복사", "예상", "예시", "예제", "올바른"];

/// Whether a label has one of these words, and none but those above.
fn has_word(label: &str, list: &[&str]) -> bool {
    let label = label.to_lowercase();
    let mut words = label.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_known = |word| [ANSWER, OUTPUT, OTHER].iter().any(|list| list.contains(&word));
    words.clone().all(is_known) && words.any(|word| list.contains(&word))
}

/// Whether a title is one such as `Output` or `예제 출력 1`.
pub fn is_output(title: &str) -> bool {
    has_word(title, ANSWER) || has_word(title, OUTPUT)
}

/// The values of `=> 16`, `ans: 1,024`, `Output: 8 16` and the like.
pub fn answers(text: &str) -> Option<Vec<u32>> {
    // A remark may follow, as in `ans: 8 (by hand)`.
    let last_digit = |text: &str| text.rfind(|c: char| c.is_ascii_digit());
    let before_remark = text.split_once('(').and_then(|(before, _)| last_digit(before));
    let (text, remark) = text.split_at(before_remark.or_else(|| last_digit(text))? + 1);
    let label = text.trim_end_matches(|c: char| c.is_ascii_digit() || " \t,;|".contains(c));
    let list = &text[label.len()..];
    let words = tokens(list).filter(|token| !token.is_punctuation());
    let values: Vec<_> = words.map(|word| word.number()).collect::<Option<_>>()?;
    let is_damaged = label.ends_with(['-', '.']) && list.starts_with(|c: char| c.is_ascii_digit())
        || remark.starts_with(|c: char| c.is_ascii_alphabetic())
        || remark.contains([':', '=', '-', '<']);
    let has_sign = label.ends_with([':', '=', '>']);
    let is_named = match (has_sign, values.len()) {
        (true, 1) => is_output(label) || label.chars().all(|c| "-=>: \t".contains(c)),
        (false, 1) => has_word(label, ANSWER),
        // A list needs both a word and a sign: `1: 4 4` and `ans 1 8` are no lists.
        _ => has_sign && is_output(label),
    };
    (is_named && !is_damaged).then_some(values)
}

/// The side that the title `4x4` gives.
pub fn size(title: &str) -> Option<u32> {
    let (left, right) = title.split_once(['x', 'X', '×', '*'])?;
    let side = left.trim().parse().ok()?;
    (right.trim_matches([' ', '\t', ',', ';']).parse() == Ok(side)).then_some(side)
}
