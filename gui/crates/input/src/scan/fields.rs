//! A line as numbers, punctuation and other text.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number(u32),
    /// Digits that make 2^32 or more.
    Huge,
    Open(u8),
    Close(u8),
    /// A comma or a semicolon.
    Stop(u8),
    Text,
}

pub struct Field {
    pub kind: Kind,
    pub span: Range<usize>,
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'|' | b'"' | b'\'' | b'`')
}

fn punctuation(byte: u8) -> Option<Kind> {
    match byte {
        b'[' | b'{' | b'(' => Some(Kind::Open(byte)),
        b']' | b'}' | b')' => Some(Kind::Close(byte)),
        b',' | b';' => Some(Kind::Stop(byte)),
        _ => None,
    }
}

pub fn fields(code: &str) -> impl Iterator<Item = Field> {
    let after = |field: &Field| field_within(code, field.span.end..code.len());
    std::iter::successors(field_within(code, 0..code.len()), after)
}

/// The first field in a part of the line.
pub fn field_within(code: &str, Range { start, end }: Range<usize>) -> Option<Field> {
    let start = start + code[start..end].bytes().position(|byte| !is_space(byte))?;
    let ends_word = |byte| is_space(byte) || punctuation(byte).is_some();
    let length = code[start..end].bytes().position(ends_word).unwrap_or(end - start).max(1);
    let kind =
        punctuation(code.as_bytes()[start]).unwrap_or_else(|| word(&code[start..][..length]));
    Some(Field { kind, span: start..start + length })
}

/// Digits as `scanf` takes them, a whole number as NumPy prints it, or a `.` for an empty cell.
fn word(text: &str) -> Kind {
    let is_whole = |value: &f64| value.fract() == 0.0 && (0.0..=u32::MAX.into()).contains(value);
    let float = || text.parse().ok().filter(|value| text.contains('.') && is_whole(value));
    match text.parse() {
        Ok(value) => Kind::Number(value),
        Err(_) if text == "." => Kind::Number(0),
        Err(_) if text.bytes().all(|byte| byte.is_ascii_digit()) => Kind::Huge,
        Err(_) => float().map_or(Kind::Text, |value| Kind::Number(value as u32)),
    }
}
