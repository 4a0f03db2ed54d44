//! A scrubbed line as numbers, punctuation and other text.

use std::ops::Range;

use super::scrub::FILLER;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Digits, perhaps after a `+`, as `scanf` takes them.
    Number(u32),
    /// Digits that make 2^32 or more.
    Huge,
    Open(u8),
    Close(u8),
    /// A comma or a semicolon.
    Stop(u8),
    Text,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub kind: Kind,
    pub span: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Fields<'a> {
    code: &'a [u8],
    at: usize,
}

impl<'a> Fields<'a> {
    pub fn new(code: &'a str) -> Self {
        Self::within(code, 0..code.len())
    }

    pub fn within(code: &'a str, span: Range<usize>) -> Self {
        Self { code: &code.as_bytes()[..span.end], at: span.start }
    }
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'|' | b'"' | b'\'' | b'`')
}

fn punctuation(byte: u8) -> Option<Kind> {
    match byte {
        b'[' | b'{' | b'(' => Some(Kind::Open(byte)),
        b']' | b'}' | b')' => Some(Kind::Close(byte)),
        b',' | b';' => Some(Kind::Stop(byte)),
        _ => None,
    }
}

impl Iterator for Fields<'_> {
    type Item = Field;

    fn next(&mut self) -> Option<Field> {
        let is_skipped = |byte| is_space(byte) || byte == FILLER as u8;
        let start = self.at + self.code[self.at..].iter().position(|&byte| !is_skipped(byte))?;
        let rest = &self.code[start..];
        let (kind, length) = punctuation(rest[0]).map(|kind| (kind, 1)).unwrap_or_else(|| {
            let ends = |&byte: &u8| is_space(byte) || punctuation(byte).is_some();
            let length = rest.iter().position(ends).unwrap_or(rest.len());
            (number(&rest[..length]).unwrap_or(Kind::Text), length)
        });
        self.at = start + length;
        Some(Field { kind, span: start..self.at })
    }
}

fn number(word: &[u8]) -> Option<Kind> {
    let mut value = None;
    for &byte in word.strip_prefix(b"+").unwrap_or(word) {
        if byte != FILLER as u8 {
            let digit = char::from(byte).to_digit(10)?;
            value = Some(value.unwrap_or(0u64).saturating_mul(10).saturating_add(digit.into()));
        }
    }
    Some(u32::try_from(value?).map_or(Kind::Huge, Kind::Number))
}
