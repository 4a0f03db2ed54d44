//! Reads puzzles from text in the online judges' input format, a piece at a time as it arrives.

use super::grammar::Grammar;
use super::lexer::{Lexer, Token};
use super::recognise::{self, LOOKAHEAD};
use super::{Case, Fault, ReadError, Readable};
use crate::Game;

/// Reads the judges' text as it arrives, holding one puzzle and no text.
///
/// `Reader<Board>` and `Reader<Wall>` read one game and link nothing of the other.
/// `Reader<Either>` recognises the game from the first three lines at most.
///
/// ```
/// use tilefall_core::text::{Either, Fault, Reader};
///
/// let mut reader = Reader::<Either>::new();
/// let case = reader.read(&mut &b"2\n4 2 1\n9 1\n"[..])?.expect("a whole wall");
/// assert!(matches!(case.puzzle, Either::Bricks(_)));
/// assert_eq!((case.number, case.moves), (1, 4));
/// assert_eq!(reader.finish().unwrap_err().fault, Fault::MissingCases);
/// # Ok::<(), tilefall_core::text::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reader<T> {
    lexer: Lexer,
    grammar: Grammar<T>,
    recognised: Option<Game>,
    /// The tokens that came before the game was known.
    lookahead: heapless::Vec<Token, LOOKAHEAD>,
    failed: bool,
}

impl<T: Readable> Reader<T> {
    /// A reader at the start of an input.
    pub const fn new() -> Self {
        Self {
            lexer: Lexer::new(),
            grammar: Grammar::new(),
            recognised: None,
            lookahead: heapless::Vec::new(),
            failed: false,
        }
    }

    /// Takes bytes from the front of `bytes` until the line that completes a case has ended.
    /// `None` means that all were taken and more are needed.
    ///
    /// # Errors
    /// At the first fault. The rest of the input, up to [`Self::finish`], is then discarded.
    pub fn read(&mut self, bytes: &mut &[u8]) -> Result<Option<&Case<T>>, ReadError> {
        Ok(if self.advance(bytes)? { self.grammar.case() } else { None })
    }

    /// Ends the input, which completes a last line that has no line end. Call it until it gives
    /// `None` or an error; the reader is then at the start of a new input.
    ///
    /// # Errors
    /// If the input is empty or cut off, or its last line has a fault.
    pub fn finish(&mut self) -> Result<Option<&Case<T>>, ReadError> {
        let end = self.lexer.clone();
        let outcome = match self.advance(&mut &b"\n"[..]) {
            Ok(true) => return Ok(self.grammar.case()),
            Ok(false) if self.failed => Ok(()),
            Ok(false) if !self.lookahead.is_empty() => Err(end.error(Fault::MissingRows)),
            Ok(false) => self.grammar.end().map_err(|fault| end.error(fault)),
            Err(error) => Err(error),
        };
        *self = Self::new();
        outcome.map(|()| None)
    }

    /// The line that the next byte is on, counted from 1.
    pub fn line(&self) -> u32 {
        self.lexer.line()
    }

    /// How many more walls of bricks are due, going by the count of cases that opened the input.
    pub fn walls_left(&self) -> u32 {
        self.grammar.walls_left()
    }

    fn advance(&mut self, bytes: &mut &[u8]) -> Result<bool, ReadError> {
        if self.failed {
            *bytes = &[];
            return Ok(false);
        }
        // Set `failed` in advance, so that it stays set if a `?` below returns an error.
        self.failed = true;
        let mut complete = false;
        while !complete && let Some(token) = self.lexer.token(bytes)? {
            complete = self.take(token)? || self.take_rows(bytes);
        }
        self.failed = false;
        Ok(complete)
    }

    /// Reads whole rows at once where it can, and returns whether they completed a case. This fast
    /// path is left out on processors of under 64 bits, to save flash.
    #[inline]
    fn take_rows(&mut self, bytes: &mut &[u8]) -> bool {
        let Some(game) = T::GAME.or(self.recognised) else { return false };
        if usize::BITS < 64 || !self.lexer.start_line(bytes) {
            return false;
        }
        let (lines, complete) = self.grammar.take_rows(game, bytes);
        self.lexer.skip_lines(lines);
        complete
    }

    fn take(&mut self, token: Token) -> Result<bool, ReadError> {
        let mut parse = |game, token: Token| {
            self.grammar.take(game, token.number).map_err(|fault| token.error(fault))
        };
        if let Some(game) = T::GAME.or(self.recognised) {
            return parse(game, token);
        }
        // There is room: `LOOKAHEAD` tokens are always enough to recognise the game.
        self.lookahead.push(token).ok();
        self.recognised = recognise::game(&self.lookahead);
        let mut complete = false;
        if let Some(game) = self.recognised {
            for &token in &self.lookahead {
                complete = parse(game, token)?;
            }
            self.lookahead.clear();
        }
        Ok(complete)
    }
}

impl<T: Readable> Default for Reader<T> {
    fn default() -> Self {
        Self::new()
    }
}
