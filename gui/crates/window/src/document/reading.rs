//! Reads a text into a document, and collects its errors and warnings.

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

/// The most cases that the window opens. It holds every case at once, so this bounds its memory.
pub const MAX_CASES: usize = 100_000;
/// The most warnings that are shown. Any others are only counted.
const MAX_WARNINGS: usize = 2;

/// A text to be read as puzzles, and where it came from.
#[derive(Clone, Debug)]
pub struct Origin {
    pub name: Name,
    pub path: Option<PathBuf>,
    pub bytes: Arc<Vec<u8>>,
    /// The game to read the text as. With `None`, the game is recognised from the text.
    pub game: Option<Game>,
    /// Whether the user has asked to open the cases before an error, if the text has one.
    pub allows_error: bool,
}

impl Origin {
    pub fn new(name: Name, bytes: Vec<u8>) -> Self {
        Self { name, path: None, bytes: bytes.into(), game: None, allows_error: false }
    }
}

/// The result of reading an [`Origin`].
#[derive(Debug)]
pub struct Reading {
    pub origin: Origin,
    document: Option<Document>,
    /// How many cases were read, up to any error.
    pub cases: usize,
    /// Whether reading was given up because the text has too many cases.
    pub is_too_long: bool,
    pub error: Option<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    pub more_warnings: usize,
    /// The line number of the first `// tilefall` comment (stored moves or notes) that was damaged,
    /// and so left out.
    pub damaged_comment: Option<u64>,
}

impl Reading {
    /// Reads a text. Boards get `board_moves` moves, unless the text states its own number.
    pub fn of(origin: Origin, board_moves: usize) -> Self {
        Self::up_to(MAX_CASES, origin, board_moves)
    }

    pub fn up_to(most_cases: usize, origin: Origin, mut board_moves: usize) -> Self {
        let mut cases: Vec<Arc<DocumentCase>> = Vec::new();
        let mut is_too_long = false;
        let mut comments = Comments::default();
        let mut error = None;
        let mut warnings = Vec::new();
        let mut more_warnings = 0;
        let mut reader = Reader::new(origin.bytes.as_slice(), origin.game);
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
                Item::Warning(warning) if warnings.len() < MAX_WARNINGS => warnings.push(warning),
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
        if count > 0 && !is_too_long && (error.is_none() || origin.allows_error) {
            let name = match (comments.level, &origin.name) {
                (Some(level), Name::Link | Name::Pasted) if count == 1 => Name::Level(level),
                (_, name) => name.clone(),
            };
            let file = |path| File { path, fingerprint: Some(fingerprint(&origin.bytes)), loss };
            let opened = document.insert(Document::new(name, Content::new(cases, board_moves)));
            opened.file = origin.path.clone().map(file);
        }
        let damaged_comment = comments.damaged;
        Self {
            origin,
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

    /// Takes the document. A text with an error has none, unless [`Origin::allows_error`] is set.
    pub fn take_document(&mut self) -> Option<Document> {
        self.document.take()
    }
}

/// The `// tilefall` comments of a text, which store the user's moves and notes. Each belongs to
/// the last case that starts above it.
#[derive(Default)]
struct Comments {
    /// The comments that are not yet attached to a case, each with its line number.
    waiting: Vec<(u64, StudyComment)>,
    level: Option<Level>,
    damaged: Option<u64>,
}

impl Comments {
    fn take(&mut self, Comment { line, content }: Comment) {
        match content {
            Err(_) => self.leave_out(line),
            // The input reader has already given the boards the number of moves in this comment.
            Ok(StudyComment::Moves(_)) => {}
            Ok(StudyComment::Level(level)) => self.level = Some(level),
            Ok(comment) => self.waiting.push((line, comment)),
        }
    }

    /// Adds the moves and notes from the comments read so far to the last case.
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
