//! The bytes of a stream that have arrived and are not yet dealt with.

use std::io::{ErrorKind, Read};

use crate::{Cause, decode};

/// The most that is read at once.
pub const CHUNK: usize = 32 << 10;
/// The most that is kept, and so the most text that can be read whole.
const LIMIT: usize = 16 << 20;

/// A place in the stream.
#[derive(Clone, Copy)]
pub struct Mark {
    pub offset: u64,
    pub line: u64,
}

pub struct Buffer<'a> {
    source: Box<dyn Read + 'a>,
    /// One byte from before `first`, which tells a CRLF from an LF, and all that came since.
    bytes: Vec<u8>,
    pub first: Mark,
    /// At the end a line end is added, as the last line may have none.
    pub has_ended: bool,
}

impl<'a> Buffer<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        let first = Mark { offset: 0, line: 1 };
        Self { source, bytes: vec![b'\n'], first, has_ended: false }
    }

    /// Waits for more bytes.
    pub fn fill(&mut self) -> Result<(), Cause> {
        let mut chunk = [0; CHUNK];
        match self.source.read(&mut chunk) {
            Ok(0) => self.has_ended = true,
            Ok(count) => self.bytes.extend_from_slice(&chunk[..count]),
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

    /// Reads to the end, and gives all that was not forgotten.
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

    pub fn from(&self, mark: Mark) -> &[u8] {
        &self.bytes[self.index(mark)..]
    }

    pub fn has_tab(&self, start: Mark, end: Mark) -> bool {
        self.bytes[self.index(start)..self.index(end)].contains(&b'\t')
    }

    /// The rest of the line and the start of the next, if the line has ended.
    pub fn line(&self, mark: Mark) -> Option<(&[u8], Mark)> {
        let bytes = self.from(mark);
        let length = bytes.iter().position(|byte| b"\r\n".contains(byte))?;
        let next = Mark { offset: mark.offset + length as u64 + 1, line: mark.line + 1 };
        Some((&bytes[..length], next))
    }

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
