//! Opens an input that the command line names: a file, standard input, or a link that holds a
//! puzzle.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use tilefall_input::link;
use tilefall_messages::{Language, printable, say};

/// An open input, with the name that messages call it by.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub stream: Stream,
}

/// The bytes of a source, unbuffered.
#[derive(Debug)]
pub enum Stream {
    File(File),
    Stdin(io::Stdin),
    Link(io::Cursor<String>),
}

impl Source {
    /// Opens a file, a link, or for `-` standard input. A binary file is refused by the reader.
    pub fn open(path: &Path, language: Language) -> anyhow::Result<Self> {
        if path == Path::new("-") {
            return Ok(Self { name: "<stdin>".into(), stream: Stream::Stdin(io::stdin()) });
        }
        if let Some(text) = path.to_str().filter(|text| link::fragment(text).is_some()) {
            let stream = Stream::Link(io::Cursor::new(text.to_owned()));
            return Ok(Self { name: "<link>".into(), stream });
        }
        let name = printable(&path.to_string_lossy());
        ensure!(!path.is_dir(), say!(language, file_is_folder, name = &name));
        let file = File::open(path).with_context(|| say!(language, file_unread, name = &name))?;
        Ok(Self { name, stream: Stream::File(file) })
    }
}

impl Stream {
    /// Whether a read is sure to return at once, and not wait for a person or another program.
    pub fn is_ready(&self) -> bool {
        match self {
            Self::File(file) => is_ready(file),
            Self::Stdin(stdin) => is_ready(stdin),
            Self::Link(_) => true,
        }
    }
}

/// A stream that calls a function before each read, as the read may have to wait.
#[derive(Debug)]
pub struct BeforeEachRead<F>(pub Stream, pub F);

impl<F: FnMut(&Stream)> Read for BeforeEachRead<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.1)(&self.0);
        self.0.read(buffer)
    }
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::File(file) => file.read(buffer),
            Self::Stdin(stdin) => stdin.read(buffer),
            Self::Link(text) => text.read(buffer),
        }
    }
}

#[cfg(unix)]
fn is_ready(stream: &impl std::os::fd::AsFd) -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    let mut polled = [PollFd::new(stream, PollFlags::IN)];
    poll(&mut polled, Some(&Timespec::default())).is_ok()
        && polled[0].revents().intersects(PollFlags::IN | PollFlags::HUP)
}

/// Windows cannot poll its pipes and consoles, so only a file on a disk is known to be ready.
#[cfg(windows)]
fn is_ready(stream: &impl std::os::windows::io::AsRawHandle) -> bool {
    use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, GetFileType};

    // SAFETY: the handle is open for as long as `stream` is borrowed.
    #[expect(unsafe_code, reason = "the standard library cannot tell a pipe from a file")]
    unsafe {
        GetFileType(stream.as_raw_handle()) == FILE_TYPE_DISK
    }
}
