//! Encodings.
//!
//! UTF-16 is converted as a stream. The others agree on ASCII, so their bytes pass untouched and
//! each line is decoded only if it has to be. Files of different encodings can then be joined.

use std::io::{self, Read};

use encoding_rs::{Decoder, EUC_KR, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The least room that [`Decoded::read`] must be given.
pub const READ_SIZE: usize = 64 << 10;

enum Mode {
    Unknown,
    Bytes,
    Utf16(Decoder),
    Ended,
}

/// A stream in an encoding that agrees with ASCII.
pub struct Decoded<R> {
    stream: R,
    mode: Mode,
}

impl<R: Read> Decoded<R> {
    pub fn new(stream: R) -> Self {
        Self { stream, mode: Mode::Unknown }
    }

    /// Reads some bytes; none means the end. A terminal is never asked again after its end.
    pub fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        // UTF-16 grows by at most half, so a third of the room is safe to fill.
        const UTF16_SIZE: usize = READ_SIZE / 3;
        loop {
            let count = match self.mode {
                Mode::Ended => return Ok(0),
                Mode::Bytes => read_some(&mut self.stream, out)?,
                Mode::Utf16(_) => read_some(&mut self.stream, &mut out[..UTF16_SIZE])?,
                Mode::Unknown => self.read_start(&mut out[..UTF16_SIZE])?,
            };
            let mut written = count;
            if let Mode::Utf16(decoder) = &mut self.mode {
                let units = out[..count].to_vec();
                written = decoder.decode_to_utf8(&units, out, count == 0).2;
            }
            if count == 0 {
                self.mode = Mode::Ended;
            }
            if written > 0 {
                return Ok(written);
            }
        }
    }

    fn read_start(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let mut count = read_some(&mut self.stream, out)?;
        if count == 1 && out[0] >= 0xfe {
            count += read_some(&mut self.stream, &mut out[1..])?;
        }
        self.mode = match out[..count] {
            [0xff, 0xfe, ..] => Mode::Utf16(UTF_16LE.new_decoder_with_bom_removal()),
            [0xfe, 0xff, ..] => Mode::Utf16(UTF_16BE.new_decoder_with_bom_removal()),
            _ => Mode::Bytes,
        };
        Ok(count)
    }
}

fn read_some(stream: &mut impl Read, out: &mut [u8]) -> io::Result<usize> {
    loop {
        match stream.read(out) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            outcome => return outcome,
        }
    }
}

/// A line as UTF-8, or else CP949, or else Windows-1252, which takes any bytes.
pub fn line_text(bytes: &[u8]) -> String {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    // encoding_rs follows the web, where "EUC-KR" means CP949.
    EUC_KR
        .decode_without_bom_handling_and_without_replacement(bytes)
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
        .into_owned()
}
