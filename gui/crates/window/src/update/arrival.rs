//! From files and texts to what the window shows of them.

use std::path::PathBuf;

use tilefall_input::decode;
use tilefall_messages::{Language, printable, say};

use super::problems;
use crate::document::{Document, Name, Origin, Reading, file_name};
use crate::host::MAX_FILE_MIB;
use crate::notice::Notice;
use crate::session::{Mode, Session};
use crate::transfer::Arrival;

const LONGEST_OUTPUT: usize = 1 << 20;

/// A file's bytes, or why it cannot be read.
pub type Loaded = (PathBuf, Result<Vec<u8>, String>);

pub fn of_reading(mut reading: Reading, language: Language) -> Arrival {
    let notice = problems::of(&reading, language);
    let bytes = &reading.source.bytes;
    let is_unread = reading.cases == 0 && bytes.len() <= LONGEST_OUTPUT;
    let unread = is_unread.then(|| decode(bytes).into());
    Arrival { session: reading.take_document().map(session), notice, unread }
}

/// The first file, or of a file of puzzles and one of none, both: an input and its output.
pub fn of_files(files: Vec<Loaded>, moves: usize, language: Language) -> Arrival {
    let mut arrivals = files.into_iter().map(|file| match source(file, language) {
        Ok(source) => of_reading(Reading::of(source, moves), language),
        Err(text) => Notice::error(text).into(),
    });
    let first = arrivals.next().unwrap_or_default();
    let Some(second) = arrivals.next() else { return first };
    match (first, second) {
        (input @ Arrival { session: Some(_), .. }, output @ Arrival { unread: Some(_), .. })
        | (output @ Arrival { unread: Some(_), .. }, input @ Arrival { session: Some(_), .. }) => {
            Arrival { unread: output.unread, ..input }
        }
        (first, _) => first,
    }
}

pub fn session(document: Document) -> Session {
    let mut session = Session::new(document);
    match session.document.name {
        Name::Level(_) => session.set_mode(Mode::Practise),
        Name::Drawn => session.set_mode(Mode::Edit),
        _ => {}
    }
    match session.document.name {
        // These cannot be had again, so they are stored at once.
        Name::Pasted | Name::Link | Name::Test => session,
        Name::Level(_) if !session.document.case().study.is_empty() => session,
        _ => session.untouched(),
    }
}

fn source((path, bytes): Loaded, language: Language) -> Result<Origin, String> {
    let cause = match bytes {
        Ok(bytes) if bytes.len() <= MAX_FILE_MIB << 20 => {
            let source = Origin::new(Name::Given(file_name(&path)), bytes);
            return Ok(Origin { path: Some(path), ..source });
        }
        Ok(_) => say!(language, ui_file_too_large, limit = MAX_FILE_MIB),
        Err(cause) => cause,
    };
    Err(say!(language, ui_cannot_open, name = printable(&path.to_string_lossy()), cause = cause))
}
