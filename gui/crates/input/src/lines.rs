//! A stream as lines, whatever ends them.

use std::io::{ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::fault::{Fault, Spot};
use crate::{Cause, Hint};

const LINE_LIMIT: usize = 16 << 20;
/// Reads start small and grow, so that a short text touches little memory.
const READ_SIZES: (usize, usize) = (4 << 10, 64 << 10);

/// Zero bytes after the unread ones, so that a scanner may load whole words past their end.
pub const PADDING: usize = 80;

pub struct Lines<'a> {
    /// UTF-16 is converted. Every other encoding agrees with ASCII, and passes untouched.
    stream: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// Lines taken so far.
    pub count: u64,
    /// A line ends at its CR, without waiting to see whether an LF belongs to it.
    after_return: bool,
    /// Why the stream ended. A terminal is never asked again after its end.
    ended: Option<Result<(), Cause>>,
}

impl<'a> Lines<'a> {
    pub fn new(stream: impl Read + 'a) -> Self {
        let stream = Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(stream));
        let buffer = vec![0; PADDING];
        Self { stream, buffer, start: 0, end: 0, count: 0, after_return: false, ended: None }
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
    /// been taken from the buffer, or than the decoder first hands on.
    pub fn refill_after(&mut self, offset: usize) -> bool {
        let unread = &self.buffer[self.start..self.end];
        let is_cut_off =
            unread.len() < self.start.max(4) && find_ending(unread, offset) == (unread.len(), 0);
        is_cut_off && self.fill().unwrap_or(false)
    }

    pub fn next(&mut self) -> Result<Option<&[u8]>, Fault> {
        let mut length = 0;
        let ending = loop {
            self.skip_line_feed();
            let unread = &self.buffer[self.start..self.end];
            let ending;
            // An ending of several bytes may have been cut in two.
            (length, ending) = find_ending(unread, length.max(2) - 2);
            if unread.get(length) == Some(&0) {
                return Err(self.fault(Cause::Binary).hint(Hint::SaveAsUtf8));
            } else if ending > 0 || length > LINE_LIMIT + 2 || !self.fill()? {
                break ending;
            }
        };
        if length > LINE_LIMIT {
            return Err(self.fault(Cause::LongLine { limit_mib: LINE_LIMIT >> 20 }));
        }
        let line = self.start..self.start + length;
        self.after_return = self.buffer[line.end] == b'\r';
        self.skip(length + ending, 1);
        Ok((length + ending > 0).then(|| &self.buffer[line]))
    }

    fn skip_line_feed(&mut self) {
        if self.after_return && self.start < self.end {
            self.start += usize::from(self.buffer[self.start] == b'\n');
            self.after_return = false;
        }
    }

    /// Waits for more bytes, and says whether any came.
    fn fill(&mut self) -> Result<bool, Fault> {
        if let Some(ended) = self.ended.clone() {
            return ended.map(|()| false).map_err(|cause| self.fault(cause));
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        let room = self.end + (2 * self.buffer.len()).clamp(READ_SIZES.0, READ_SIZES.1);
        self.buffer.resize(self.buffer.len().max(room + PADDING), 0);
        match self.stream.read(&mut self.buffer[self.end..room]) {
            Ok(0) => self.ended = Some(Ok(())),
            Ok(count) => self.end += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => self.ended = Some(Err(Cause::Unreadable(error.to_string()))),
        }
        self.buffer[self.end..][..PADDING].fill(0);
        if self.ended.is_none() { Ok(true) } else { self.fill() }
    }

    fn fault(&self, cause: Cause) -> Fault {
        Spot::unseen(self.count + 1).fault(cause)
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
