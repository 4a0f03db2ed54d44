//! Everything that the window knows. Views read it, and only `update` changes it.

use std::iter;
use std::path::PathBuf;
use std::rc::Rc;

use tilefall_core::text::DEFAULT_MOVES;
use tilefall_messages::Language;

use crate::action::Dialog;
use crate::checker::Checker;
use crate::comparison::Comparison;
use crate::host::Host;
use crate::notice::Notices;
use crate::past_sessions::PastSessions;
use crate::search::Searches;
use crate::session::{Mode, Session};
use crate::storage::{Autosave, Preferences};
use crate::tasks::Tasks;
use crate::transfer::Transfer;
use crate::words::Wording;

/// What the window is started with.
#[derive(Clone, Copy, Debug, Default)]
pub struct Setup {
    /// The number of moves for boards whose text does not state one.
    pub moves: Option<usize>,
    /// A language that overrides the stored preference, until the user picks another.
    pub language: Option<Language>,
    pub system_language: Language,
}

pub struct State {
    pub host: Rc<dyn Host>,
    pub setup: Setup,
    /// The open document and the user's place in it. Only `past_sessions` replaces it, so that no
    /// session is dropped before it is autosaved.
    pub session: Session,
    pub past_sessions: PastSessions,
    pub autosave: Autosave,
    /// The files that were opened together, to switch between.
    pub listed: Vec<PathBuf>,
    pub comparison: Option<Comparison>,
    pub searches: Searches,
    pub checker: Checker,
    pub preferences: Preferences,
    pub notices: Notices,
    pub dialog: Option<Dialog>,
    pub transfers: Vec<Transfer>,
    pub tasks: Tasks,
    /// The commands to pass to egui at the end of this frame.
    pub host_commands: Vec<HostCommand>,
}

/// Something that only the windowing system can do.
pub enum HostCommand {
    Copy(String),
    Close,
}

impl State {
    pub fn language(&self) -> Language {
        self.setup.language.or(self.preferences.language()).unwrap_or(self.setup.system_language)
    }

    pub fn words(&self) -> Wording {
        Wording { language: self.language(), count_from: self.preferences.count_from() }
    }

    /// Whether the side panel shows the check of the user's program.
    pub fn shows_check(&self) -> bool {
        self.checker.is_shown && self.session.mode == Mode::Analyse
    }

    pub fn default_moves(&self) -> usize {
        self.setup.moves.unwrap_or(DEFAULT_MOVES)
    }

    /// All the sessions in memory, starting with the one on show.
    pub fn sessions(&self) -> impl Iterator<Item = &Session> {
        iter::once(&self.session).chain(self.past_sessions.iter())
    }

    pub fn can_undo(&self) -> bool {
        let Session { mode, line, history, .. } = &self.session;
        match mode {
            Mode::Practise if line.cursor() > 0 => true,
            _ if history.can_undo() => *mode != Mode::Practise,
            _ => self.past_sessions.can_go_back(),
        }
    }

    pub fn can_redo(&self) -> bool {
        let Session { mode, history, .. } = &self.session;
        history.can_redo() && *mode != Mode::Practise || self.past_sessions.can_go_forward()
    }

    /// Whether the window could end now, and lose nothing.
    pub fn can_close(&self) -> bool {
        !self.sessions().any(Session::is_unstored)
            && !self.transfers.iter().any(Transfer::is_export)
    }

    /// Whether something will change without the user's doing.
    pub fn is_busy(&self) -> bool {
        self.searches.is_busy()
            || self.checker.is_running()
            || !self.transfers.is_empty()
            || self.sessions().any(Session::awaits_storing)
    }
}
