//! Recognises the labels that people put on an answer (`ans: 8`) or a size (`4x4`).

use super::tokens::tokens;

/// Words that name an answer by themselves: `ans 8`.
const ANSWER: &[&str] = &["ans", "answer", "answers", "답", "답은", "정답", "정답은"];
/// Words that name an answer only with a sign after them: `Output: 1` is an answer, but `Output 1`
/// is a title.
const OUTPUT: &[&str] =
    &["correct", "expect", "expected", "out", "output", "result", "결과", "기댓값", "출력"];
/// Other words that an answer's label may have, as in `the answer is` or `sample output`.
const OTHER: &[&str] =
    &["copy", "example", "is", "sample", "the", "기대", "복사", "예상", "예시", "예제", "올바른"];

/// Whether a label has a word from `list`, and all of its words are in [`ANSWER`], [`OUTPUT`] or
/// [`OTHER`].
fn has_word(label: &str, list: &[&str]) -> bool {
    let label = label.to_lowercase();
    let mut words = label.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_known = |word| [ANSWER, OUTPUT, OTHER].iter().any(|list| list.contains(&word));
    words.clone().all(is_known) && words.any(|word| list.contains(&word))
}

/// Whether a title announces answers, as `Output` and `예제 출력 1` do.
pub fn is_output(title: &str) -> bool {
    has_word(title, ANSWER) || has_word(title, OUTPUT)
}

/// The values that a text such as `=> 16`, `ans: 1,024` or `Output: 8 16` states as answers. `None`
/// if it states none.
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
        // Several answers need both a word and a sign, so `1: 4 4` and `ans 1 8` state none.
        _ => has_sign && is_output(label),
    };
    (is_named && !is_damaged).then_some(values)
}

/// The board size that a title such as `4x4` gives. Its two numbers must be equal.
pub fn size(title: &str) -> Option<u32> {
    let (left, right) = title.split_once(['x', 'X', '×', '*'])?;
    let side = left.trim().parse().ok()?;
    (right.trim_matches([' ', '\t', ',', ';']).parse() == Ok(side)).then_some(side)
}
