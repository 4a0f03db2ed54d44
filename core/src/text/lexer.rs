//! Splits bytes into tokens: numbers and line ends.

use super::{Fault, ReadError};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Copy, Debug)]
pub struct Token {
    /// The number, or `None` if the token is the end of a line.
    pub number: Option<u32>,
    line: u32,
    column: u32,
}

impl Token {
    pub fn error(self, fault: Fault) -> ReadError {
        ReadError { line: self.line, column: self.column, fault }
    }
}

#[derive(Clone, Debug)]
pub struct Lexer {
    /// The line and column of the next byte, with the value so far of the number being read.
    next: Token,
    /// How many digits of the current number have been read.
    digits: u32,
    line_has_numbers: bool,
    after_return: bool,
    /// How many bytes of a byte order mark the text began with; `u8::MAX` if it has none.
    mark_bytes: u8,
}

impl Lexer {
    pub const fn new() -> Self {
        let next = Token { number: None, line: 1, column: 1 };
        Self { next, digits: 0, line_has_numbers: false, after_return: false, mark_bytes: 0 }
    }

    pub fn error(&self, fault: Fault) -> ReadError {
        self.next.error(fault)
    }

    pub fn line(&self) -> u32 {
        self.next.line
    }

    /// Skips the LF of a CRLF if it comes next, and returns whether the lexer is at a line's start.
    #[inline]
    pub fn start_line(&mut self, bytes: &mut &[u8]) -> bool {
        if let (true, [b'\n', rest @ ..]) = (self.after_return, *bytes) {
            *bytes = rest;
            self.after_return = false;
        }
        self.next.column == 1 && !self.after_return
    }

    /// Adds to the line number the lines that the caller has read without the lexer.
    pub fn skip_lines(&mut self, count: u32) {
        self.next.line = self.next.line.saturating_add(count);
    }

    /// Consumes bytes until a token is complete, or returns `None` if they run out first. A blank
    /// line gives no token.
    pub fn token(&mut self, bytes: &mut &[u8]) -> Result<Option<Token>, ReadError> {
        while let Some((&byte, rest)) = bytes.split_first() {
            let is_space = matches!(byte, b' ' | b'\t' | b'\r' | b'\n');
            if is_space && self.next.number.is_some() {
                let number = self.number();
                self.next.number = None;
                self.digits = 0;
                self.line_has_numbers = true;
                return Ok(Some(number));
            }
            *bytes = rest;
            if self.skip_byte_order_mark(byte)? {
                continue;
            }
            let here = self.next;
            let after_return = core::mem::replace(&mut self.after_return, byte == b'\r');
            match byte {
                b'\n' if after_return => {}
                b'\n' | b'\r' => {
                    self.next.line = here.line.saturating_add(1);
                    self.next.column = 1;
                    if core::mem::take(&mut self.line_has_numbers) {
                        return Ok(Some(here));
                    }
                }
                b' ' | b'\t' => self.next.column = here.column.saturating_add(1),
                b'0'..=b'9' => self.push_digit(byte & 15)?,
                _ => return Err(here.error(Fault::Byte(byte))),
            }
        }
        Ok(None)
    }

    fn number(&self) -> Token {
        Token { column: self.next.column.saturating_sub(self.digits), ..self.next }
    }

    fn push_digit(&mut self, digit: u8) -> Result<(), ReadError> {
        // This avoids `checked_mul`, for which a Cortex-M0 calls a 64-bit multiplication routine.
        let tens = Some(self.next.number.unwrap_or(0)).filter(|&tens| tens <= u32::MAX / 10);
        let number = tens.and_then(|tens| tens.wrapping_mul(10).checked_add(digit.into()));
        self.next.number = Some(number.ok_or(self.number().error(Fault::NumberTooLarge))?);
        self.next.column = self.next.column.saturating_add(1);
        self.digits = self.digits.saturating_add(1);
        Ok(())
    }

    /// Returns whether the byte is part of a byte order mark at the start of the text.
    fn skip_byte_order_mark(&mut self, byte: u8) -> Result<bool, ReadError> {
        match BYTE_ORDER_MARK.get(usize::from(self.mark_bytes)) {
            None => return Ok(false),
            Some(&expected) if byte == expected => {
                self.mark_bytes = self.mark_bytes.wrapping_add(1);
                return Ok(true);
            }
            Some(_) if self.mark_bytes > 0 => return Err(self.error(Fault::Byte(0xef))),
            Some(_) => self.mark_bytes = u8::MAX,
        }
        Ok(false)
    }
}
