//! Parses the optional line `moves K`, which may come before the puzzles to set their number of
//! moves.

use crate::protocol::END;

const KEYWORD: &[u8] = b"moves";

/// The parser's state: how much of the line `moves K` has been read.
#[derive(Clone, Copy)]
pub enum MovesLine {
    /// Within the word `moves`, with the number of its letters that have been read.
    Keyword(usize),
    /// Within the spaces between `moves` and K.
    Gap,
    /// Within K, with the value of its digits so far.
    Digits(usize),
    /// Within the spaces after K.
    Trailing(usize),
    /// The line has ended with a carriage return, which a line feed may follow.
    AfterReturn(usize),
    /// The line is over or there was none, and the puzzles follow. Holds K if there was a line.
    Done(Option<usize>),
}

/// The error for a line that starts like `moves K` but does not keep to that form.
pub struct Malformed;

impl MovesLine {
    pub const START: Self = Self::Keyword(0);

    /// Takes the next byte. Returns `true` if the byte belongs to the puzzles and not to this line.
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
