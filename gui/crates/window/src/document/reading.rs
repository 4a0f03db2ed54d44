//! From bytes to a document.

use std::path::PathBuf;
use std::sync::Arc;

use tilefall_core::Game;
use tilefall_input::{Comment, Diagnostic, Item, Reader};
use tilefall_model::{AnyPuzzle, Level, StudyComment};

use super::Document;
use super::case::DocumentCase;
use super::content::Content;
use super::file::{File, Loss, fingerprint};
use super::name::Name;

/// The window holds every case at once, so this bounds its memory.
pub const MAX_CASES: usize = 100_000;
/// The warnings that are shown. The others are only counted.
const WARNINGS: usize = 2;

/// Text to be read as puzzles.
#[derive(Clone, Debug)]
pub struct Origin {
    pub name: Name,
    pub path: Option<PathBuf>,
    pub bytes: Arc<Vec<u8>>,
    /// With `None`, it is recognised.
    pub game: Option<Game>,
    /// Whether the user has asked for the cases before an error.
    pub allows_error: bool,
}

impl Origin {
    pub fn new(name: Name, bytes: Vec<u8>) -> Self {
        Self { name, path: None, bytes: bytes.into(), game: None, allows_error: false }
    }
}

/// What came of reading a source.
#[derive(Debug)]
pub struct Reading {
    pub source: Origin,
    document: Option<Document>,
    /// How many were read, up to any error.
    pub cases: usize,
    /// Whether it was given up for the number of its cases.
    pub is_too_long: bool,
    pub error: Option<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    pub more_warnings: usize,
    /// The line of the first study comment that was left out.
    pub damaged_comment: Option<u64>,
}

impl Reading {
    /// Boards get `board_moves` unless the text gives its own.
    pub fn of(source: Origin, board_moves: usize) -> Self {
        Self::up_to(MAX_CASES, source, board_moves)
    }

    pub fn up_to(most_cases: usize, source: Origin, mut board_moves: usize) -> Self {
        let mut cases: Vec<Arc<DocumentCase>> = Vec::new();
        let mut is_too_long = false;
        let mut comments = Comments::default();
        let mut error = None;
        let mut warnings = Vec::new();
        let mut more_warnings = 0;
        let mut reader = Reader::new(source.bytes.as_slice(), source.game);
        for item in &mut reader {
            match item {
                Item::Case(_) if cases.len() == most_cases => {
                    is_too_long = true;
                    break;
                }
                Item::Case(case) => {
                    comments.attach(&mut cases);
                    if case.has_stated_moves {
                        board_moves = case.question.moves;
                    }
                    cases.push(DocumentCase::new(case.question).into());
                }
                Item::Stated { case, value, .. } => {
                    let case = Arc::make_mut(&mut cases[case as usize - 1]);
                    case.stated = Some(value.try_into().ok());
                }
                Item::Comment(comment) => comments.take(comment),
                Item::Warning(warning) if warnings.len() < WARNINGS => warnings.push(warning),
                Item::Warning(_) => more_warnings += 1,
                Item::Error(found) => error = Some(found),
            }
        }
        comments.attach(&mut cases);
        let loss = if error.is_some() || comments.damaged.is_some() {
            Some(Loss::UnreadText)
        } else {
            (!reader.is_plain()).then_some(Loss::OtherText)
        };
        drop(reader);
        let count = cases.len();
        let mut document = None;
        if count > 0 && !is_too_long && (error.is_none() || source.allows_error) {
            let name = match (comments.level, &source.name) {
                (Some(level), Name::Link | Name::Pasted) if count == 1 => Name::Level(level),
                (_, name) => name.clone(),
            };
            let file = |path| File { path, fingerprint: Some(fingerprint(&source.bytes)), loss };
            let opened = document.insert(Document::new(name, Content::new(cases, board_moves)));
            opened.file = source.path.clone().map(file);
        }
        let damaged_comment = comments.damaged;
        Self {
            source,
            document,
            cases: count,
            is_too_long,
            error,
            warnings,
            more_warnings,
            damaged_comment,
        }
    }

    /// The first puzzle, if there is a document.
    pub fn puzzle(&self) -> Option<&AnyPuzzle> {
        Some(&self.document.as_ref()?.case().puzzle)
    }

    /// A text with an error has none, unless its source allows that.
    pub fn take_document(&mut self) -> Option<Document> {
        self.document.take()
    }
}

/// The study comments of a text. Each belongs to the last case that starts above it.
#[derive(Default)]
struct Comments {
    waiting: Vec<(u64, StudyComment)>,
    level: Option<Level>,
    damaged: Option<u64>,
}

impl Comments {
    fn take(&mut self, Comment { line, content }: Comment) {
        match content {
            Err(_) => self.leave_out(line),
            // The reader has given the boards their moves.
            Ok(StudyComment::Moves(_)) => {}
            Ok(StudyComment::Level(level)) => self.level = Some(level),
            Ok(comment) => self.waiting.push((line, comment)),
        }
    }

    /// Gives the last case the comments that have come since it.
    fn attach(&mut self, cases: &mut [Arc<DocumentCase>]) {
        let Some(case) = cases.last_mut().map(Arc::make_mut) else { return };
        for (line, comment) in std::mem::take(&mut self.waiting) {
            if !case.study.take(&comment, &case.puzzle) {
                self.leave_out(line);
            }
        }
    }

    fn leave_out(&mut self, line: u64) {
        self.damaged = Some(self.damaged.map_or(line, |first| first.min(line)));
    }
}
