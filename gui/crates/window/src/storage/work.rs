//! The autosave format: an open document and the user's place in it, as one JSON object.
//!
//! The first format had only `name`, `path`, `case` and `text`, so every other key has a default.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tilefall_core::text::DEFAULT_MOVES;
use tilefall_model::AnyMove;

use crate::document::{Change, Content, File, Loss, Name, Origin, Reading, StatedAnswer};
use crate::session::{Mode, PracticeRecord, Session};

/// A stored session. `Text` is [`Content`] when the session is written, and `String`, which holds
/// that content's text, when it is read back.
#[derive(Debug, Deserialize, Serialize)]
pub struct Work<Text = String> {
    pub name: Name,
    /// When the work was stored, in seconds since 1970.
    pub time: Option<u64>,
    path: Option<PathBuf>,
    fingerprint: Option<u64>,
    loss: Option<Loss>,
    #[serde(default)]
    is_saved: bool,
    /// The index of the case on show, counted from 0.
    pub case: usize,
    #[serde(default)]
    answers: Vec<(usize, StatedAnswer)>,
    #[serde(default)]
    drafts: Vec<(usize, String)>,
    /// The moves of the attempt, if the session is in practice mode.
    pub practice: Option<Vec<String>>,
    #[serde(default)]
    record: PracticeRecord,
    /// The document's text, as it would be saved to a file.
    pub text: Text,
}

impl Work<Content> {
    pub fn of(session: &Session, time: u64) -> Self {
        let document = &session.document;
        // JSON cannot hold a path that is not valid Unicode.
        let file = document.file.as_ref().filter(|file| file.path.to_str().is_some());
        let practice = session.line.path().iter().map(AnyMove::to_string).collect();
        Self {
            name: document.name.clone(),
            time: Some(time),
            path: file.map(|file| file.path.clone()),
            fingerprint: file.and_then(|file| file.fingerprint),
            loss: file.and_then(|file| file.loss),
            is_saved: !document.is_edited(),
            case: document.current(),
            answers: document.content().stated_answers(),
            drafts: document.content().drafts(),
            practice: (session.mode == Mode::Practise).then_some(practice),
            record: session.record,
            text: document.content().clone(),
        }
    }
}

impl Work {
    /// Rebuilds the session, or gives `None` if the text is damaged. The [`Reading`] says what was
    /// wrong with the text, if anything.
    pub fn open(self) -> (Option<Session>, Reading) {
        let Self { name, path, fingerprint, loss, text, .. } = self;
        let origin = Origin::new(name, text.into_bytes());
        // An autosaved document is opened whole, even if it has more than `MAX_CASES` puzzles.
        let mut reading = Reading::up_to(usize::MAX, origin, DEFAULT_MOVES);
        let Some(mut document) = reading.take_document() else { return (None, reading) };
        document.file = path.map(|path| File { path, fingerprint, loss });
        document.apply(Change::Answers(self.answers));
        for (index, draft) in self.drafts {
            document.select(index);
            let mut case = document.case().clone();
            case.draft = Some(draft);
            document.apply(Change::Replace(document.current(), case));
        }
        document.select(self.case);
        if !self.is_saved {
            document.mark_unsaved();
        }
        let mut session = Session::new(document);
        session.record = self.record;
        if let Some(words) = self.practice {
            let moves: Vec<_> = words.iter().map_while(|word| AnyMove::parse(word)).collect();
            session.resume_practice(&moves);
        } else if session.document.case().draft.is_some() {
            session.set_mode(Mode::Edit);
        }
        (Some(session), reading)
    }
}
