//! The sessions (open documents, each with the user's place in it) that the window showed before
//! the current one, so that opening another document can be undone.

use std::mem;

use crate::document::DocumentCase;
use crate::session::Session;

/// When the documents kept for Undo fill more memory than this, the oldest are dropped, unless they
/// have changes that are not yet autosaved. A higher limit lets Undo go further back.
const MAX_BYTES: usize = 16 << 20;
/// An estimate of the memory that an open document's session fills, besides its puzzles.
const SESSION_BYTES: usize = 256 << 10;

#[derive(Debug, Default)]
pub struct PastSessions {
    /// The sessions that Undo returns to. The next one to be shown is last.
    earlier: Vec<Session>,
    /// The sessions that Redo returns to. The next one to be shown is last.
    later: Vec<Session>,
}

impl PastSessions {
    pub fn can_go_back(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_go_forward(&self) -> bool {
        !self.later.is_empty()
    }

    /// Replaces the current session with a new one. The current session, and any that Redo could
    /// reach, become earlier sessions.
    pub fn advance(&mut self, current: &mut Session, new: Session) {
        self.earlier.append(&mut self.later);
        let mut filled: usize = self.earlier.iter().map(size).sum();
        self.earlier.retain(|session| {
            let is_near = filled <= MAX_BYTES;
            filled -= size(session);
            is_near || session.is_unstored()
        });
        self.earlier.push(mem::replace(current, new));
    }

    pub fn go_back(&mut self, current: &mut Session) {
        if let Some(session) = self.earlier.pop() {
            self.later.push(mem::replace(current, session));
        }
    }

    pub fn go_forward(&mut self, current: &mut Session) {
        if let Some(session) = self.later.pop() {
            self.earlier.push(mem::replace(current, session));
        }
    }

    pub fn take(&mut self, id: u64) -> Option<Session> {
        [&mut self.earlier, &mut self.later].into_iter().find_map(|sessions| {
            let index = sessions.iter().position(|session| session.id == id)?;
            Some(sessions.remove(index))
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = &Session> {
        self.earlier.iter().rev().chain(&self.later)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Session> {
        self.earlier.iter_mut().chain(&mut self.later)
    }
}

/// An estimate of the bytes of memory that a session fills.
fn size(session: &Session) -> usize {
    SESSION_BYTES + session.document.cases().len() * size_of::<DocumentCase>()
}
