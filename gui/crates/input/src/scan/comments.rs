//! A line with its comments and margins blanked, so that every byte keeps its place.

use super::fields::{Kind, fields};

/// `#` comments are left in, as they may be answers. `/*` and `*/` may stand around a board, so
/// what they hold stays, unless it is a remark that closes on this line or opens after a number.
pub fn without_comments(line: &str) -> String {
    let mut code = String::with_capacity(line.len());
    // What NumPy adds after an array is no part of it.
    let mut rest = line.find("dtype=").map_or(line, |end| &line[..end]);
    let mut blank = match rest.trim_start().as_bytes() {
        [b'*' | b'>'] | [b'*' | b'>', b' ' | b'\t', ..] => rest.len() - rest.trim_start().len() + 1,
        _ => 0,
    };
    let last_close = rest.rfind("*/").unwrap_or(0);
    let mut has_digit = false;
    loop {
        code.extend(std::iter::repeat_n(' ', blank));
        let Some(at) = rest[blank..].find(['/', '*']) else { return code + &rest[blank..] };
        let kept;
        (kept, rest) = rest[blank..].split_at(at);
        code += kept;
        has_digit |= kept.contains(|c: char| c.is_ascii_digit());
        let marks = 1 + rest[1..].len() - rest[1..].trim_start_matches('*').len();
        let is_closed = code.len() + 2 <= last_close;
        blank = match rest.as_bytes() {
            [b'/', b'/', ..] => return code,
            [b'/', b'*', ..] if is_closed && !is_board(&code, rest) => {
                rest[2..].find("*/").map_or(marks, |close| close + 4)
            }
            [b'/', b'*', ..] if has_digit => return code,
            [b'/', b'*', ..] => marks,
            [b'*', ..] if rest[marks..].starts_with('/') => marks + 1,
            _ => {
                code += &rest[..marks];
                rest = &rest[marks..];
                0
            }
        };
    }
}

/// Whether a block comment holds several numbers and no word, and is all there is on its line.
fn is_board(before: &str, comment: &str) -> bool {
    let Some((inside, after)) = comment[2..].split_once("*/") else { return false };
    let numbers = fields(inside).filter(|field| matches!(field.kind, Kind::Number(_)));
    after.trim_start().is_empty()
        && before.trim().is_empty()
        && numbers.count() > 1
        && !inside.contains(char::is_alphabetic)
}
