//! The line `moves K` that may come before the judge's text.

use crate::protocol::END;

const KEYWORD: &[u8] = b"moves";

/// How much of the line has been seen.
#[derive(Clone, Copy)]
pub enum MovesLine {
    /// This many letters of the keyword.
    Keyword(usize),
    /// The spaces after it.
    Gap,
    /// K, as far as it has come.
    Digits(usize),
    /// The spaces after K.
    Trailing(usize),
    /// The line has ended with a carriage return, which a line feed may follow.
    AfterReturn(usize),
    /// The judge's text has begun.
    Done(Option<usize>),
}

/// The line starts like `moves K`, and goes on otherwise.
pub struct Malformed;

impl MovesLine {
    pub const START: Self = Self::Keyword(0);

    /// Takes a byte, and returns whether it belongs to the judge's text instead.
    pub fn take(&mut self, byte: u8) -> Result<bool, Malformed> {
        let digit = usize::from(byte.wrapping_sub(b'0'));
        let is_text;
        (*self, is_text) = match (*self, byte) {
            (Self::Keyword(seen), _) if KEYWORD.get(seen) == Some(&byte) => {
                (Self::Keyword(seen + 1), false)
            }
            (Self::Keyword(0), _) if byte.is_ascii_whitespace() => (Self::START, true),
            (Self::Keyword(0), _) => (Self::Done(None), true),
            (Self::Keyword(seen), b' ' | b'\t') if seen == KEYWORD.len() => (Self::Gap, false),
            (Self::Gap, b' ' | b'\t') => (Self::Gap, false),
            (Self::Gap, b'0'..=b'9') => (Self::Digits(digit), false),
            (Self::Digits(moves), b'0'..=b'9') => {
                let more = moves.checked_mul(10).and_then(|tens| tens.checked_add(digit));
                (Self::Digits(more.ok_or(Malformed)?), false)
            }
            (Self::Digits(moves) | Self::Trailing(moves), _) => match byte {
                b' ' | b'\t' => (Self::Trailing(moves), false),
                b'\r' => (Self::AfterReturn(moves), false),
                b'\n' | END => (Self::Done(Some(moves)), false),
                _ => return Err(Malformed),
            },
            (Self::AfterReturn(moves), _) => (Self::Done(Some(moves)), byte != b'\n'),
            (Self::Done(moves), _) => (Self::Done(moves), true),
            (Self::Keyword(_) | Self::Gap, _) => return Err(Malformed),
        };
        Ok(is_text)
    }

    /// K, once the line is complete.
    pub fn moves(self) -> Option<usize> {
        if let Self::Done(moves) = self { moves } else { None }
    }
}
