//! Whether all that the user has done in a session is stored.

use tilefall_model::AnyMove;

use super::{Mode, Record, Session};
use crate::document::{Content, File};

/// All that is kept of a session. It has changed when this has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    content: Content,
    file: Option<File>,
    attempt: Option<(Vec<AnyMove>, Record)>,
    /// The case on show. A copy follows it, but it is no reason to make one.
    case: Option<usize>,
}

impl Snapshot {
    /// Whatever the case on show, and wherever it is saved.
    pub fn has_same_work(&self, other: &Self) -> bool {
        self.content == other.content && self.attempt == other.attempt
    }
}

/// A session's copy on the autosave.
#[derive(Debug, Default)]
pub struct StoredCopy {
    pub key: Option<String>,
    /// What needs no new copy.
    pub kept: Option<Snapshot>,
    /// What the storage last refused.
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

    /// For one that can be had again from where it came, until it is touched.
    pub fn untouched(mut self) -> Self {
        self.copy.kept = Some(self.snapshot());
        self
    }

    pub fn is_unstored(&self) -> bool {
        self.copy.kept != Some(self.snapshot())
    }

    pub fn is_refused(&self) -> bool {
        self.is_unstored() && self.copy.refused == Some(self.snapshot())
    }

    pub fn awaits_storing(&self) -> bool {
        self.is_unstored() && !self.is_refused()
    }

    /// Whether it is more than what was opened.
    pub fn has_work(&self) -> bool {
        self.copy.key.is_some() || self.is_unstored()
    }

    /// Whether opening its file would bring all of it back.
    pub fn is_in_file(&self) -> bool {
        let document = &self.document;
        document.file.is_some()
            && !document.is_edited()
            && document.cases().iter().all(|case| case.stated.is_none() && case.draft.is_none())
            && !self.has_begun()
    }

    fn has_begun(&self) -> bool {
        self.mode == Mode::Practise && (self.line.cursor() > 0 || self.record.hints > 0)
    }
}
