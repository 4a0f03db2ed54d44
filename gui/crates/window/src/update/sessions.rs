//! Autosaves sessions (open documents), switches between them, and closes the window. No action
//! discards the user's work: a session that they change is autosaved, and one that they leave goes
//! to `PastSessions`, for Undo.

use std::{io, iter};

use tilefall_messages::{Describe, say};

use crate::action::Dialog;
use crate::notice::{Notice, Tone};
use crate::session::Session;
use crate::state::{HostCommand, State};

impl State {
    /// Stores each session that has changed since the last attempt to store it.
    pub(super) fn store_work(&mut self) {
        let language = self.language();
        let words = self.words();
        let copy = &mut self.session.copy;
        if copy.key.take_if(|key| self.autosave.has_lost(key, &*self.host)).is_some() {
            copy.kept = None;
        }
        let sessions = self.past_sessions.iter_mut().chain(iter::once(&mut self.session));
        for session in sessions.filter(|session| session.awaits_storing()) {
            if let Err(error) = self.autosave.keep(session, &*self.host) {
                let text = say!(language, ui_not_kept, cause = words.storage_error(&error));
                let notice = Notice::new(Tone::Warning, text);
                self.notices.warn_of_storage(notice.with(say!(language, ui_work), Dialog::Recent));
            }
        }
        if !self.sessions().any(Session::is_unstored) {
            self.notices.withdraw_storage_warning();
        }
        if matches!(self.dialog, Some(Dialog::Recent)) {
            self.autosave.refresh(&*self.host);
        }
    }

    /// Stores all unstored sessions and preferences, even those that the storage refused before.
    pub fn store_all_work(&mut self) {
        for session in self.past_sessions.iter_mut().chain(iter::once(&mut self.session)) {
            session.copy.refused = None;
        }
        self.refresh_preferences();
        self.store_work();
    }

    pub(super) fn delete_work(&mut self, key: &String) {
        let result = self.autosave.delete(key, &*self.host);
        if result.is_ok() && self.session.copy.key.as_ref() == Some(key) {
            self.notices.tell(say!(self.language(), ui_work_deleted_on_show));
        }
        self.recent_work_changed(result);
    }

    /// Reports a failure to delete or restore an autosaved copy, and updates the list of copies.
    pub(super) fn recent_work_changed(&mut self, result: io::Result<()>) {
        if let Err(error) = result {
            self.dialog = None;
            let cause = self.words().storage_error(&error);
            self.notices.show_error(say!(self.language(), ui_not_changed, cause = cause));
        }
        self.store_all_work();
    }

    /// Shows a session in place of the current one, which Undo returns to.
    pub(super) fn show_session(&mut self, session: Session) {
        let left = &self.session;
        let has_work = left.has_work();
        let name = left.document.name.describe(self.language());
        self.past_sessions.advance(&mut self.session, session);
        self.session_changed();
        // Say that Undo returns to the previous document, unless a built-in example was opened: the
        // message would cover the example's lesson, which is shown in the same place.
        if has_work && self.session.document.name.example().is_none() {
            self.notices.tell(say!(self.language(), ui_undo_returns, name = name));
        }
    }

    /// Shows the session with this id. Returns false if it is no longer in memory.
    pub(super) fn return_to(&mut self, id: u64) -> bool {
        if let Some(session) = self.past_sessions.take(id) {
            self.show_session(session);
        }
        self.session.id == id
    }

    pub(super) fn go_back(&mut self) {
        let name = self.session.document.name.describe(self.language());
        self.past_sessions.go_back(&mut self.session);
        self.session_changed();
        self.notices.tell(say!(self.language(), ui_redo_returns, name = name));
    }

    pub(super) fn go_forward(&mut self) {
        self.past_sessions.go_forward(&mut self.session);
        self.session_changed();
    }

    fn session_changed(&mut self) {
        let document = &self.session.document;
        if document.file.as_ref().is_none_or(|file| !self.listed.contains(&file.path)) {
            self.listed.clear();
        }
        self.checker.is_shown = match self.checker.counterexample {
            Some(id) => id == self.session.id,
            None => self.checker.is_shown && self.checker.is_running(),
        };
        self.dialog = None;
        self.comparison = None;
        self.notices.clear();
        self.searches.resume();
    }

    /// Returns whether the window may close now. If not, opens a dialog that says what it waits
    /// for.
    pub fn ask_to_close(&mut self) -> bool {
        self.session.enter_typed();
        self.store_all_work();
        if self.can_close() || matches!(self.dialog, Some(Dialog::Closed)) {
            return true;
        }
        self.dialog = Some(Dialog::Closing);
        false
    }

    pub(super) fn quit(&mut self) {
        self.transfers.clear();
        self.dialog = Some(Dialog::Closed);
        self.host_commands.push(HostCommand::Close);
    }
}
