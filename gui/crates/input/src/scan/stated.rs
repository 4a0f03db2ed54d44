//! The ways in which people write an answer beneath a puzzle.

use super::scrub::FILLER;

/// Words that name an answer by themselves: `ans 8`.
const ANSWER: &[&str] = &["ans", "answer", "answers", "답", "답은", "정답", "정답은"];
/// Words that need a colon, since `Output 1` is a title.
const OUTPUT: &[&str] =
    &["correct", "expect", "expected", "out", "output", "result", "결과", "기댓값", "출력"];
/// Words that may go with either.
const OTHER: &[&str] =
    &["copy", "example", "is", "sample", "the", "기대", "복사", "예상", "예시", "예제", "올바른"];

/// A label is short. This also keeps a long line from being copied.
const LONGEST: usize = 120;

/// The words of a label, if all are known, as the strongest list that one of them is in.
fn vocabulary(label: &str) -> Option<&'static [&'static str]> {
    let lists = [ANSWER, OUTPUT, OTHER];
    let label = label.replace(FILLER, "").to_lowercase();
    let mut strongest = lists.len();
    for word in label.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()) {
        strongest = strongest.min(lists.iter().position(|list| list.contains(&word))?);
    }
    lists[..2].get(strongest).copied()
}

/// Whether a title says that answers come next.
pub fn announces_answer(title: &str) -> bool {
    title.len() <= LONGEST && vocabulary(title).is_some()
}

/// The value of `=> 16`, `ans: 8` and the like.
pub fn labelled(text: &str) -> Option<u32> {
    let text = text.trim_matches([' ', FILLER]);
    let text = (text.len() <= LONGEST).then(|| text.replace(FILLER, ""))?;
    // A remark may follow, as in `ans: 8 (by hand)`.
    let (text, remark) = text.split_at(text.rfind(|c: char| c.is_ascii_digit())? + 1);
    if remark.starts_with(|c: char| c.is_ascii_alphabetic())
        || remark.contains([':', '=', '-', '<'])
    {
        return None;
    }
    let label = text.trim_end_matches(|c: char| c.is_ascii_digit() || c == ',');
    let value = grouped(&text[label.len()..])?;
    if label.ends_with(['-', '.']) {
        return None;
    }
    let label = label.trim_end();
    let points = label.ends_with([':', '=', '>', '→', '⇒']);
    let is_arrow = label.chars().all(|c| "-=>→⇒: ".contains(c));
    let accepted = match vocabulary(label) {
        Some(list) => points || list == ANSWER && !label.ends_with(|c: char| c.is_ascii_digit()),
        None => points && is_arrow,
    };
    accepted.then_some(value)
}

/// `1024` or `1,024`.
fn grouped(digits: &str) -> Option<u32> {
    let is_thousands = digits.split(',').skip(1).all(|group| group.len() == 3);
    digits.replace(',', "").parse().ok().filter(|_| is_thousands)
}

/// The case, the value and the length of a `#1 12` at the start of `text`. Only another `#` may
/// follow it: `#1 12 rows` is a comment.
pub fn numbered(text: &str) -> Option<(u32, u32, usize)> {
    let body = text.strip_prefix('#')?;
    let body = &body[..body.find('#').unwrap_or(body.len())];
    let plain = body.trim_end_matches([' ', ',', ';', FILLER]);
    let plain = (plain.len() <= LONGEST).then(|| plain.replace(FILLER, ""))?;
    let (case, value) = plain.split_once([' ', ':', ',', ';'])?;
    let value = value.trim_start_matches([' ', ':']);
    Some((case.parse().ok()?, value.parse().ok()?, 1 + body.len()))
}
