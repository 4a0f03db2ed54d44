//! The randomised window test's own record of the user's edits, and the check that none is lost.

use std::collections::{BTreeMap, BTreeSet};

use tilefall_model::AnyMove;

use super::host::MockHost;
use crate::document::Name;
use crate::host::Host;
use crate::session::{Mode, Session};
use crate::storage::{Autosave, Work};

/// The parts of a session that count as the user's work.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct UserWork {
    text: String,
    answers: Vec<(usize, Option<i32>)>,
    drafts: Vec<(usize, String)>,
    attempt: Vec<AnyMove>,
    hints: usize,
}

impl UserWork {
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

/// An open document's session, as the test last saw it.
struct ObservedSession {
    /// The content when the session was opened, if opening its source again would bring that back.
    original: Option<UserWork>,
    content: UserWork,
    /// The key of the session's stored copy.
    key: Option<String>,
    /// Whether `content` is work that must not be lost.
    is_wanted: bool,
}

#[derive(Default)]
pub struct Ledger {
    /// Every session observed so far, by id.
    seen: BTreeMap<u64, ObservedSession>,
    /// The work that each storage key holds or once held.
    copies: BTreeMap<String, UserWork>,
    /// Every text that a file has held.
    pub saved: BTreeSet<String>,
    autosave: Autosave,
}

impl Ledger {
    pub fn observe(&mut self, session: &Session) {
        let content = UserWork::of(session);
        let key = session.copy.key.clone();
        let Some(mut seen) = self.seen.remove(&session.id) else {
            let is_wanted = key.is_none() && matches!(session.document.name, Name::Pasted);
            let original = (key.is_none() && !is_wanted).then(|| content.clone());
            self.seen.insert(session.id, ObservedSession { original, content, key, is_wanted });
            return;
        };
        if seen.content != content || seen.key != key {
            // The session has changed since its autosaved copy was made, so that copy may now be
            // lost, even if another session stored it.
            self.release(seen.key.as_ref());
            seen.is_wanted = seen.original.as_ref() != Some(&content);
        }
        self.seen.insert(session.id, ObservedSession { content, key, ..seen });
    }

    /// Records that the copy stored under `key` may be lost from now on.
    pub fn release(&mut self, key: Option<&String>) {
        let Some(copy) = key.and_then(|key| self.copies.get(key)) else { return };
        for seen in self.seen.values_mut() {
            seen.is_wanted &= seen.key.as_ref() != key || seen.content != *copy;
        }
    }

    /// Allows the loss of a session's changes that the storage refused. The session's last stored
    /// copy, if it has one, must still survive.
    pub fn excuse(&mut self, session: &Session, host: &MockHost) {
        let seen = self.seen.get_mut(&session.id).unwrap();
        match seen.key.as_ref().filter(|key| host.load(key).unwrap().is_some()) {
            Some(key) => seen.content = self.copies[key].clone(),
            None => seen.is_wanted = false,
        }
    }

    pub fn wanted(&self) -> usize {
        self.seen.values().filter(|seen| seen.is_wanted).count()
    }

    /// Returns some of the user's work that had to survive but is lost: not open in a window, not
    /// autosaved, and not saved to a file.
    pub fn lost(&mut self, open: &[&Session], host: &MockHost) -> Option<&UserWork> {
        self.autosave.refresh(host);
        for (key, _) in self.autosave.list() {
            self.copies.entry(key.clone()).or_insert_with(|| {
                let work: Work = serde_json::from_slice(&host.load(key).unwrap().unwrap()).unwrap();
                UserWork::of(&work.open().0.unwrap())
            });
        }
        let is_reachable = |id: u64, content: &UserWork| {
            let bare = UserWork { text: content.text.clone(), ..UserWork::default() };
            open.iter().any(|session| session.id == id)
                || self.autosave.list().any(|(key, _)| self.copies[key] == *content)
                || *content == bare && self.saved.contains(&content.text)
        };
        let mut wanted = self.seen.iter().filter(|(_, seen)| seen.is_wanted);
        wanted.find(|(id, seen)| !is_reachable(**id, &seen.content)).map(|(_, seen)| &seen.content)
    }
}
