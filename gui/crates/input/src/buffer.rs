//! The bytes of a stream that have arrived and are not yet dealt with.

use std::io::{ErrorKind, Read};

use crate::{Cause, decode};

/// The most bytes that one read takes from the source.
pub const READ_SIZE: usize = 32 << 10;
/// The most bytes that the buffer keeps. Text that is not in the online judge's exact input format
/// must be read all at once, so this is also the longest such text.
const LIMIT: usize = 16 << 20;

/// A place in the stream: its offset in bytes, and its line, counted from 1.
#[derive(Clone, Copy)]
pub struct Mark {
    pub offset: u64,
    pub line: u64,
}

pub struct Buffer<'a> {
    source: Box<dyn Read + 'a>,
    /// The bytes from `first` on, after one earlier byte. That byte shows whether an LF at `first`
    /// is the second half of a CRLF.
    bytes: Vec<u8>,
    /// The earliest place that is still kept.
    pub first: Mark,
    /// Whether the source has ended. If so, an LF has been added to `bytes`, as the last line may
    /// have had none.
    pub has_ended: bool,
}

impl<'a> Buffer<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        let first = Mark { offset: 0, line: 1 };
        Self { source, bytes: vec![b'\n'], first, has_ended: false }
    }

    /// Reads from the source once, which may block.
    pub fn fill(&mut self) -> Result<(), Cause> {
        let mut block = [0; READ_SIZE];
        match self.source.read(&mut block) {
            Ok(0) => self.has_ended = true,
            Ok(count) => self.bytes.extend_from_slice(&block[..count]),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(Cause::Unreadable(error.to_string())),
        }
        if self.has_ended {
            self.bytes.push(b'\n');
        } else if self.from(self.first).len() > LIMIT {
            return Err(Cause::TooLarge { limit_mib: LIMIT >> 20 });
        }
        Ok(())
    }

    /// Reads the source to its end, and returns the text from `first` on, decoded.
    pub fn rest(&mut self) -> Result<String, Cause> {
        while !self.has_ended {
            self.fill()?;
        }
        let mut bytes = std::mem::take(&mut self.bytes);
        bytes.pop();
        bytes.drain(..if bytes.starts_with(b"\r\n") { 2 } else { 1 });
        Ok(decode(&bytes).into())
    }

    pub fn forget_before(&mut self, mark: Mark) {
        self.bytes.drain(..self.index(mark) - 1);
        self.first = mark;
    }

    /// The bytes that have arrived, from `mark` on.
    pub fn from(&self, mark: Mark) -> &[u8] {
        &self.bytes[self.index(mark)..]
    }

    pub fn has_tab(&self, start: Mark, end: Mark) -> bool {
        self.bytes[self.index(start)..self.index(end)].contains(&b'\t')
    }

    /// The bytes from `mark` to the end of its line, and the start of the next line. `None` if the
    /// line's end has not arrived.
    pub fn line(&self, mark: Mark) -> Option<(&[u8], Mark)> {
        let bytes = self.from(mark);
        let length = bytes.iter().position(|byte| b"\r\n".contains(byte))?;
        let next = Mark { offset: mark.offset + length as u64 + 1, line: mark.line + 1 };
        Some((&bytes[..length], next))
    }

    /// The first place from `mark` on that is not a space, a tab or a line ending.
    pub fn after_space(&self, mut mark: Mark) -> Mark {
        for pair in self.bytes[self.index(mark) - 1..].windows(2) {
            match pair {
                b"\r\n" | [_, b' ' | b'\t'] => {}
                [_, b'\r' | b'\n'] => mark.line += 1,
                _ => break,
            }
            mark.offset += 1;
        }
        mark
    }

    fn index(&self, mark: Mark) -> usize {
        (mark.offset - self.first.offset) as usize + 1
    }
}
