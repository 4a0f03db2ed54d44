//! A line with its comments blanked and its look-alike characters made plain. Every byte keeps its
//! place, so a span of the result is a span of the line.

use super::fields::{Fields, Kind};

/// Stands for bytes that are not there to see: it neither belongs to a number nor ends one.
pub const FILLER: char = '\0';

/// Characters of no width, among them the byte order mark and those that set the text's direction.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

fn plain(c: char) -> char {
    match c {
        // Old editors end a file with Ctrl-Z. The Hangul filler and the empty Braille cell are how
        // blogs keep a space that would be dropped.
        '\u{1a}' | '\u{3164}' | '\u{2800}' => ' ',
        '\u{2018}'..='\u{201f}' => '"',
        '\u{2212}' | '\u{2013}' => '-',
        '\u{3001}' => ',',
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        _ if c.is_whitespace() => ' ',
        _ if is_invisible(c) => FILLER,
        _ => c,
    }
}

pub struct Scrubbed {
    pub code: String,
    pub has_comment: bool,
}

/// `#` comments are left in, as they may be answers.
pub fn scrub(line: &str) -> Scrubbed {
    let mut code = String::with_capacity(line.len());
    for c in line.chars() {
        let plain = plain(c);
        code.push(plain);
        code.extend(std::iter::repeat_n(FILLER, c.len_utf8() - plain.len_utf8()));
    }
    let mut has_comment = code.contains("```");
    if code.contains(['/', '*', '>']) {
        let blanked = without_comments(&code);
        has_comment |= blanked != code.trim_end_matches([' ', FILLER]);
        code = blanked;
    }
    Scrubbed { code, has_comment }
}

/// `/*` and `*/` may stand around a board, so the marks go but what they hold stays, unless it is
/// a remark that opens and closes on this line, or opens after a number.
fn without_comments(line: &str) -> String {
    let mut code = String::with_capacity(line.len());
    let line = line.trim_end_matches([' ', FILLER]);
    let mut rest = line;
    let mut blank = margin(line);
    let mut may_close = true;
    loop {
        code.extend(std::iter::repeat_n(' ', blank));
        rest = &rest[blank..];
        let Some(at) = rest.find(['/', '*']) else { return code + rest };
        code += &rest[..at];
        rest = &rest[at..];
        let stars = |text: &str| text.len() - text.trim_start_matches('*').len();
        blank = match rest.as_bytes() {
            [b'/', b'/', ..] => return code,
            [b'/', b'*', ..] => {
                // Once a search has failed, repeating it for each `/*` would be quadratic.
                let close = if may_close { rest[2..].find("*/") } else { None };
                let is_first_unclosed = std::mem::replace(&mut may_close, close.is_some());
                match close {
                    Some(close) if !is_board(&code, &rest[2..2 + close], &rest[close + 4..]) => {
                        close + 4
                    }
                    None if is_first_unclosed && code.contains(|c: char| c.is_ascii_digit()) => {
                        return code;
                    }
                    _ => 1 + stars(&rest[1..]),
                }
            }
            [b'*', ..] if rest[stars(rest)..].starts_with('/') => stars(rest) + 1,
            _ => {
                let kept = stars(rest).max(1);
                code += &rest[..kept];
                rest = &rest[kept..];
                0
            }
        };
    }
}

/// Whether a one-line block comment holds several numbers, and is all there is on its line.
fn is_board(before: &str, inside: &str, after: &str) -> bool {
    let numbers = Fields::new(inside).filter(|field| matches!(field.kind, Kind::Number(_)));
    after.is_empty()
        && before.chars().all(|c| c == ' ' || c == FILLER)
        && numbers.count() > 1
        && !inside.contains(char::is_alphabetic)
}

/// The length of a block comment's ` * ` or a quotation's `> ` at the start of a line.
fn margin(line: &str) -> usize {
    let text = line.trim_start_matches([' ', FILLER]);
    match text.as_bytes() {
        [b'*' | b'>'] | [b'*' | b'>', b' ', ..] => line.len() - text.len() + 1,
        _ => 0,
    }
}
