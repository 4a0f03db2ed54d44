//! The ways in which people name an answer or a size.

use super::spelling::is_letter;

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
pub fn vocabulary(label: &str) -> Option<&'static [&'static str]> {
    let lists = [ANSWER, OUTPUT, OTHER];
    let label = (label.len() <= LONGEST).then(|| label.to_lowercase())?;
    let mut strongest = lists.len();
    for word in label.split(|c| !is_letter(c)).filter(|word| !word.is_empty()) {
        strongest = strongest.min(lists.iter().position(|list| list.contains(&word))?);
    }
    lists[..2].get(strongest).copied()
}

/// The value of `=> 16`, `ans: 1,024` and the like.
pub fn answer(text: &str) -> Option<u32> {
    // A remark may follow, as in `ans: 8 (by hand)`.
    let (text, remark) = text.split_at(text.rfind(|c: char| c.is_ascii_digit())? + 1);
    let (label, digits) =
        text.split_at(text.trim_end_matches(|c: char| c.is_ascii_digit() || c == ',').len());
    let is_whole = !label.ends_with(['-', '.'])
        && digits.split(',').skip(1).all(|group| group.len() == 3)
        && !remark.starts_with(|c: char| c.is_ascii_alphabetic())
        && !remark.contains([':', '=', '-', '<']);
    let label = label.trim_end();
    let points = label.ends_with([':', '=', '>', '→', '⇒']);
    let is_named = match vocabulary(label) {
        Some(list) => points || list == ANSWER && !label.ends_with(|c: char| c.is_ascii_digit()),
        None => points && label.chars().all(|c| "-=>→⇒: \t".contains(c)),
    };
    (is_whole && is_named).then(|| digits.replace(',', "").parse().ok())?
}

/// The case, the value and the length of a `#1 12` at the start of `text`. Only another `#` may
/// follow it: `#1 12 rows` is a comment.
pub fn numbered_answer(text: &str) -> Option<(u32, u32, usize)> {
    let body = text.strip_prefix('#')?.split('#').next()?;
    let separators = [' ', '\t', ':', ',', ';'];
    let (case, value) = body.split_once(separators)?;
    Some((case.parse().ok()?, value.trim_matches(separators).parse().ok()?, 1 + body.len()))
}

/// The side that `N = 4`, `int n = 4;`, `size: 4` or `4x4` gives.
pub fn size(title: &str) -> Option<usize> {
    let title = (title.len() <= LONGEST).then(|| title.to_lowercase())?;
    let (name, value) = title.split_once(['=', ':', 'x', '×', '*'])?;
    let (name, value) = (name.trim(), value.trim_matches([' ', '\t', ',', ';']));
    value.parse().ok().filter(|_| name == value || ["n", "int n", "size"].contains(&name))
}

/// Whether the text is `N = 2, W = 4, H = 3`.
pub fn is_named_header(text: &str) -> bool {
    let names = text.chars().filter(|c| c.is_alphabetic()).map(|c| c.to_ascii_uppercase());
    names.eq("NWH".chars()) && text.matches(['=', ':']).count() == 3
}
