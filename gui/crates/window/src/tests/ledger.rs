//! What the user has done, noted from outside, and whether it can all still be reached.

use std::collections::{BTreeMap, BTreeSet};

use tilefall_model::AnyMove;

use super::machine::Process;
use crate::document::Name;
use crate::host::Host;
use crate::session::{Mode, Session};
use crate::storage::{Autosave, Work};

/// All of a session that is the user's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Content {
    text: String,
    answers: Vec<(usize, Option<i32>)>,
    drafts: Vec<(usize, String)>,
    attempt: Vec<AnyMove>,
    hints: usize,
}

impl Content {
    pub fn of(session: &Session) -> Self {
        let content = session.document.content();
        let is_practice = session.mode == Mode::Practise;
        Self {
            text: content.to_string(),
            answers: content.stated_answers(),
            drafts: content.drafts(),
            attempt: if is_practice { session.line.path().into() } else { Vec::new() },
            hints: if is_practice { session.record.hints } else { 0 },
        }
    }
}

struct Seen {
    /// As it was opened, if it can be had so again.
    original: Option<Content>,
    content: Content,
    key: Option<String>,
    is_wanted: bool,
}

#[derive(Default)]
pub struct Ledger {
    /// By session.
    seen: BTreeMap<u64, Seen>,
    /// What each key has held.
    copies: BTreeMap<String, Content>,
    /// Every text that a file has held.
    pub saved: BTreeSet<String>,
    autosave: Autosave,
}

impl Ledger {
    pub fn observe(&mut self, session: &Session) {
        let content = Content::of(session);
        let key = session.copy.key.clone();
        let Some(mut seen) = self.seen.remove(&session.id) else {
            let is_wanted = key.is_none() && matches!(session.document.name, Name::Pasted);
            let original = (key.is_none() && !is_wanted).then(|| content.clone());
            self.seen.insert(session.id, Seen { original, content, key, is_wanted });
            return;
        };
        if seen.content != content || seen.key != key {
            // It has gone on from that copy, and so from whoever stored it.
            self.release(seen.key.as_ref());
            seen.is_wanted = seen.original.as_ref() != Some(&content);
        }
        self.seen.insert(session.id, Seen { content, key, ..seen });
    }

    /// Nobody wants this copy any longer.
    pub fn release(&mut self, key: Option<&String>) {
        let Some(copy) = key.and_then(|key| self.copies.get(key)) else { return };
        for seen in self.seen.values_mut() {
            seen.is_wanted &= seen.key.as_ref() != key || seen.content != *copy;
        }
    }

    /// The user has let go of what could not be stored, but not of the copy before it.
    pub fn excuse(&mut self, session: &Session, host: &Process) {
        let seen = self.seen.get_mut(&session.id).unwrap();
        match seen.key.as_ref().filter(|key| host.load(key).unwrap().is_some()) {
            Some(key) => seen.content = self.copies[key].clone(),
            None => seen.is_wanted = false,
        }
    }

    pub fn wanted(&self) -> usize {
        self.seen.values().filter(|seen| seen.is_wanted).count()
    }

    /// Each must be in a running window, in the list of recent work, or have been saved.
    pub fn lost(&mut self, open: &[&Session], host: &Process) -> Option<&Content> {
        self.autosave.refresh(host);
        for (key, _) in self.autosave.list() {
            self.copies.entry(key.clone()).or_insert_with(|| {
                let work: Work = serde_json::from_slice(&host.load(key).unwrap().unwrap()).unwrap();
                Content::of(&work.open().0.unwrap())
            });
        }
        let is_reachable = |id: u64, content: &Content| {
            let bare = Content { text: content.text.clone(), ..Content::default() };
            open.iter().any(|session| session.id == id)
                || self.autosave.list().any(|(key, _)| self.copies[key] == *content)
                || *content == bare && self.saved.contains(&content.text)
        };
        let mut wanted = self.seen.iter().filter(|(_, seen)| seen.is_wanted);
        wanted.find(|(id, seen)| !is_reachable(**id, &seen.content)).map(|(_, seen)| &seen.content)
    }
}
