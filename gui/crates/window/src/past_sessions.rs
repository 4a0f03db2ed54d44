//! The sessions that were on show before this one, so that opening can be undone.

use std::mem;

use crate::document::DocumentCase;
use crate::session::Session;

/// Older sessions leave memory once they fill this much, if they are stored.
const MEMORY: usize = 16 << 20;
/// What a session is taken to fill besides its cases.
const OVERHEAD: usize = 256 << 10;

#[derive(Debug, Default)]
pub struct PastSessions {
    /// Each has the nearest last.
    earlier: Vec<Session>,
    later: Vec<Session>,
}

impl PastSessions {
    pub fn can_go_back(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_go_forward(&self) -> bool {
        !self.later.is_empty()
    }

    /// Puts a new session in the place of the current one.
    pub fn advance(&mut self, current: &mut Session, new: Session) {
        self.earlier.append(&mut self.later);
        let mut filled: usize = self.earlier.iter().map(size).sum();
        self.earlier.retain(|session| {
            let is_near = filled <= MEMORY;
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

fn size(session: &Session) -> usize {
    OVERHEAD + session.document.cases().len() * size_of::<DocumentCase>()
}
