//! Turns files and texts into an `OpenResult`: a session to show, a notice, or both.

use std::path::PathBuf;

use tilefall_input::decode;
use tilefall_messages::{Language, printable, say};

use super::problems;
use crate::document::{Document, Name, Origin, Reading, file_name};
use crate::host::MAX_FILE_MIB;
use crate::notice::Notice;
use crate::session::{Mode, Session};
use crate::transfer::OpenResult;

/// A text with no puzzle is kept as a possible program output only up to this many bytes.
const LONGEST_OUTPUT: usize = 1 << 20;

/// A file's path, with its bytes or the reason why it cannot be read.
pub type Loaded = (PathBuf, Result<Vec<u8>, String>);

pub fn of_reading(mut reading: Reading, language: Language) -> OpenResult {
    let notice = problems::of(&reading, language);
    let bytes = &reading.origin.bytes;
    let is_unread = reading.cases == 0 && bytes.len() <= LONGEST_OUTPUT;
    let unread = is_unread.then(|| decode(bytes).into());
    OpenResult { session: reading.take_document().map(session), notice, unread }
}

/// Opens the first file. If one of the first two files has puzzles and the other has none, they are
/// opened together, as an input and a program's output for it.
pub fn of_files(files: Vec<Loaded>, moves: usize, language: Language) -> OpenResult {
    let mut results = files.into_iter().map(|file| match origin(file, language) {
        Ok(origin) => of_reading(Reading::of(origin, moves), language),
        Err(text) => Notice::error(text).into(),
    });
    let first = results.next().unwrap_or_default();
    let Some(second) = results.next() else { return first };
    if first.session.is_some() && second.unread.is_some() {
        OpenResult { unread: second.unread, ..first }
    } else if second.session.is_some() && first.unread.is_some() {
        OpenResult { unread: first.unread, ..second }
    } else {
        first
    }
}

/// Starts a session on a document, in the mode that suits it.
pub fn session(document: Document) -> Session {
    let mut session = Session::new(document);
    match session.document.name {
        Name::Level(_) => session.set_mode(Mode::Practise),
        Name::Drawn => session.set_mode(Mode::Edit),
        _ => {}
    }
    match session.document.name {
        // These documents have no file to be opened from again, so they are autosaved at once.
        Name::Pasted | Name::Link | Name::Test => session,
        Name::Level(_) if !session.document.case().study.is_empty() => session,
        _ => session.untouched(),
    }
}

fn origin((path, bytes): Loaded, language: Language) -> Result<Origin, String> {
    let cause = match bytes {
        Ok(bytes) if bytes.len() <= MAX_FILE_MIB << 20 => {
            let origin = Origin::new(Name::Given(file_name(&path)), bytes);
            return Ok(Origin { path: Some(path), ..origin });
        }
        Ok(_) => say!(language, ui_file_too_large, limit = MAX_FILE_MIB),
        Err(cause) => cause,
    };
    Err(say!(language, ui_cannot_open, name = printable(&path.to_string_lossy()), cause = cause))
}
