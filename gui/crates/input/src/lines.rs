//! A stream as lines, whatever ends them.

use std::io::Read;

use super::decode::{Decoded, READ_SIZE, line_text};
use super::fault::{Fault, Line, Spot};
use crate::{Cause, Hint};

const LINE_LIMIT: usize = 16 << 20;

/// Zero bytes after the unread ones, so that a scanner may load whole words past their end.
pub const PADDING: usize = 80;

pub struct Lines<R> {
    stream: Decoded<R>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// Lines taken so far.
    count: u64,
    /// A line ends at its CR, without waiting to see whether an LF belongs to it.
    after_return: bool,
    failure: Option<Cause>,
}

impl<R: Read> Lines<R> {
    pub fn new(stream: R) -> Self {
        let (stream, buffer) = (Decoded::new(stream), vec![0; PADDING]);
        Self { stream, buffer, start: 0, end: 0, count: 0, after_return: false, failure: None }
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    /// The bytes that have arrived and not been taken, then [`PADDING`].
    pub fn unread(&mut self) -> &[u8] {
        self.skip_line_feed();
        &self.buffer[self.start..self.end + PADDING]
    }

    /// Takes whole lines from [`Self::unread`].
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.count += lines;
    }

    /// Waits for more bytes if the line at `offset` of [`Self::unread`] has not ended, and says
    /// whether any came. As the caller starts over, it does so only when less is unread than has
    /// been taken from the buffer.
    pub fn refill_after(&mut self, offset: usize) -> bool {
        let unread = &self.buffer[self.start..self.end];
        let is_cut_off =
            unread.len() < self.start && find_ending(unread, offset) == (unread.len(), 0);
        is_cut_off && self.fill().unwrap_or(false)
    }

    pub fn next(&mut self) -> Result<Option<Line>, Fault> {
        let mut length = 0;
        let ending = loop {
            self.skip_line_feed();
            let unread = &self.buffer[self.start..self.end];
            let ending;
            (length, ending) = find_ending(unread, length);
            if length > LINE_LIMIT + 2 * usize::from(ending == 0) {
                return Err(self.too_long());
            } else if unread.get(length) == Some(&0) {
                return Err(self.fault(Cause::Binary).hint(Hint::SaveAsUtf8));
            } else if ending > 0 {
                break ending;
            } else if !self.fill()? {
                match length {
                    0 => return Ok(None),
                    1..=LINE_LIMIT => break 0,
                    _ => return Err(self.too_long()),
                }
            }
            // An ending of several bytes may have been cut in two.
            length = length.saturating_sub(2);
        };
        let (text, rest) = self.buffer[self.start..].split_at(length);
        let line = Line { number: self.count + 1, text: line_text(text) };
        self.after_return = rest[0] == b'\r';
        self.skip(length + ending, 1);
        Ok(Some(line))
    }

    fn skip_line_feed(&mut self) {
        if self.after_return && self.start < self.end {
            self.start += usize::from(self.buffer[self.start] == b'\n');
            self.after_return = false;
        }
    }

    /// Waits for more bytes, and says whether any came.
    fn fill(&mut self) -> Result<bool, Fault> {
        if let Some(failure) = &self.failure {
            return Err(self.fault(failure.clone()));
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        let room = self.end + READ_SIZE;
        if self.buffer.len() < room + PADDING {
            self.buffer.resize(room + PADDING, 0);
        }
        let read = self.stream.read(&mut self.buffer[self.end..room]);
        self.end += *read.as_ref().unwrap_or(&0);
        self.buffer[self.end..][..PADDING].fill(0);
        read.map(|count| count > 0).map_err(|error| {
            let failure = Cause::Unreadable(error.to_string());
            self.failure = Some(failure.clone());
            self.fault(failure)
        })
    }

    fn too_long(&self) -> Fault {
        self.fault(Cause::LongLine { limit_mib: LINE_LIMIT >> 20 })
    }

    fn fault(&self, message: Cause) -> Fault {
        Spot::unseen(self.count + 1).fault(message)
    }
}

/// The place and length of the first line ending at or after `from`. The length is 0 at a NUL, and
/// at the end of `bytes`.
fn find_ending(bytes: &[u8], from: usize) -> (usize, usize) {
    for at in from..bytes.len() {
        match bytes[at..] {
            [0, ..] => return (at, 0),
            [b'\n' | b'\r', ..] => return (at, 1),
            // Unicode's "next line", and its line and paragraph separators.
            [0xc2, 0x85, ..] => return (at, 2),
            [0xe2, 0x80, 0xa8 | 0xa9, ..] => return (at, 3),
            _ => {}
        }
    }
    (bytes.len(), 0)
}
