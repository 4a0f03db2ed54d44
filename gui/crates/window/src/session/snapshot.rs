//! Tracks whether all that the user has done to an open document has been autosaved.

use tilefall_model::AnyMove;

use super::{Mode, PracticeRecord, Session};
use crate::document::{Content, File};

/// The parts of a session that are stored. Comparing two snapshots shows whether a session has
/// changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    content: Content,
    file: Option<File>,
    attempt: Option<(Vec<AnyMove>, PracticeRecord)>,
    /// The index of the puzzle on show, once the document has an autosaved copy. So selecting
    /// another puzzle updates an existing copy, but does not cause a first one.
    case: Option<usize>,
}

impl Snapshot {
    /// Whether the content and the practice attempt are the same. The case on show and the file are
    /// ignored.
    pub fn has_same_work(&self, other: &Self) -> bool {
        self.content == other.content && self.attempt == other.attempt
    }
}

/// What a session (an open document) knows about its autosaved copy.
#[derive(Debug, Default)]
pub struct StoredCopy {
    /// The key of the stored copy, if there is one.
    pub key: Option<String>,
    /// The session's state when it was last autosaved, or a state that needs no autosaving.
    pub kept: Option<Snapshot>,
    /// The session's state when autosaving it last failed.
    pub refused: Option<Snapshot>,
}

impl Session {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            content: self.document.content().clone(),
            file: self.document.file.clone(),
            attempt: self.has_begun().then(|| (self.attempt().into(), self.record)),
            case: self.copy.key.as_ref().map(|_| self.document.current()),
        }
    }

    /// Marks the session as needing no stored copy until the user changes it. This suits a session
    /// that can be opened again from where it came, such as a file or an example.
    pub fn untouched(mut self) -> Self {
        self.copy.kept = Some(self.snapshot());
        self
    }

    pub fn is_unstored(&self) -> bool {
        self.copy.kept != Some(self.snapshot())
    }

    /// Whether autosaving the session, as it is now, has been tried and has failed.
    pub fn is_refused(&self) -> bool {
        self.is_unstored() && self.copy.refused == Some(self.snapshot())
    }

    pub fn awaits_storing(&self) -> bool {
        self.is_unstored() && !self.is_refused()
    }

    /// Whether the session holds work of the user's: it has a stored copy, or needs one.
    pub fn has_work(&self) -> bool {
        self.copy.key.is_some() || self.is_unstored()
    }

    /// Whether opening the document's file would bring back all of this session's work.
    pub fn is_in_file(&self) -> bool {
        let document = &self.document;
        document.file.is_some()
            && !document.is_edited()
            && document.cases().iter().all(|case| case.stated.is_none() && case.draft.is_none())
            && !self.has_begun()
    }

    /// Whether the user is practising, and has made a move or taken a hint.
    fn has_begun(&self) -> bool {
        self.mode == Mode::Practise && (self.line.cursor() > 0 || self.record.hints > 0)
    }
}
