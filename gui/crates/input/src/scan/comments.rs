//! Removes comments, and leading marks such as `*` or `>`, from a line of a puzzle's text. They
//! become spaces, or are cut off its end, so that every other byte keeps its offset.

use std::borrow::Cow;

use super::tokens::tokens;

/// The line without its margin and its `//` and `/* */` comments. `#` comments are left in, as they
/// may be answers such as `#1 12`.
///
/// People also put `/*` and `*/` around a whole board, so usually only those marks are removed. The
/// text after `/*` is removed too if it is a remark: one that closes on this line, as in
/// `2 /* was 8 */ 4`, or that opens after a number.
pub fn without_comments(line: &str) -> String {
    // Cut off the `dtype=int32` that NumPy prints after an array.
    let line = &*without_scalar_types(line.split("dtype=").next().unwrap_or(line));
    let last_close = line.rfind("*/").unwrap_or(0);
    let mut code = " ".repeat(margin(line));
    let mut has_digit = false;
    while let Some(length) = line[code.len()..].find(['/', '*']) {
        let (kept, rest) = line[code.len()..].split_at(length);
        code += kept;
        has_digit |= kept.contains(|c: char| c.is_ascii_digit());
        let marks = rest.len() - rest[1..].trim_start_matches('*').len();
        let is_closed = code.len() + 2 <= last_close;
        let blank = match rest.as_bytes() {
            [b'/', b'/', ..] => return code,
            [b'/', b'*', ..] if is_closed && !is_board(&code, rest) => {
                rest[2..].find("*/").map_or(marks, |close| close + 4)
            }
            [b'/', b'*', ..] if has_digit => return code,
            [b'/', b'*', ..] => marks,
            [b'*', ..] if rest[marks..].starts_with('/') => marks + 1,
            _ => {
                code += &rest[..marks];
                0
            }
        };
        code += &" ".repeat(blank);
    }
    let rest = &line[code.len()..];
    code + rest
}

/// Replaces each `np.int64(8)` and the like by its number, padded with spaces. NumPy 2 prints the
/// numbers of a list in that way.
fn without_scalar_types(line: &str) -> Cow<'_, str> {
    let mut blanked = Cow::from(line);
    for (start, _) in line.match_indices("np.") {
        let rest = &line[start + "np.".len()..];
        let name = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
        let Some(inside) = rest[name..].strip_prefix('(') else { continue };
        let length = inside.bytes().take_while(|&it| it.is_ascii_digit() || it == b'.').count();
        if length > 0 && inside[length..].starts_with(')') {
            let number = line.len() - inside.len();
            let plain = format!("{}{} ", " ".repeat(number - start), &inside[..length]);
            blanked.to_mut().replace_range(start..=number + length, &plain);
        }
    }
    blanked
}

/// The line with its leading `//` or `#` replaced by spaces.
pub fn uncommented(line: &str) -> String {
    let text = line.trim_start();
    let text = if text.starts_with("//") {
        text.trim_start_matches('/')
    } else {
        text.trim_start_matches('#')
    };
    " ".repeat(line.len() - text.len()) + text
}

/// The length of the line's margin: a leading `*`, `>` or `#define`, with the spaces before it.
fn margin(line: &str) -> usize {
    match line.split_whitespace().next() {
        Some(word @ ("*" | ">" | "#define")) => line.len() - line.trim_start().len() + word.len(),
        _ => 0,
    }
}

/// Whether a block comment is a board, like `/* 2 4 4 8 8 */`: it holds several numbers and no
/// word, and is alone on its line. `comment` is the line from `/*` on, and `before` is the rest.
fn is_board(before: &str, comment: &str) -> bool {
    let Some((inside, after)) = comment[2..].split_once("*/") else { return false };
    after.trim_start().is_empty()
        && before.trim().is_empty()
        && tokens(inside).filter_map(|token| token.number()).count() > 1
        && !inside.contains(char::is_alphabetic)
}
