//! Everything that the window knows. Views read it, and only `update` changes it.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::mpsc::Receiver;

use tilefall_core::text::DEFAULT_MOVES;
use tilefall_messages::Language;

use crate::action::{Dialog, Purpose};
use crate::checker::Checker;
use crate::comparison::Comparison;
use crate::document::{Document, Reading};
use crate::host::Host;
use crate::notice::{Notice, Notices};
use crate::search::Searches;
use crate::session::{Mode, Session};
use crate::storage::{Preferences, Recovery};
use crate::tasks::Tasks;
use crate::words::Words;

/// What the window is started with.
#[derive(Clone, Copy, Debug, Default)]
pub struct Setup {
    /// For boards whose text does not say.
    pub moves: Option<usize>,
    /// It comes before the stored preference, until the user picks another.
    pub language: Option<Language>,
    pub system_language: Language,
}

pub struct State {
    pub host: Rc<dyn Host>,
    pub setup: Setup,
    pub session: Session,
    pub comparison: Option<Comparison>,
    pub searches: Searches,
    pub checker: Checker,
    pub files: Files,
    pub preferences: Preferences,
    pub recovery: Recovery,
    pub notices: Notices,
    pub dialog: Option<Dialog>,
    pub tasks: Tasks,
    pub effects: Vec<Effect>,
}

/// Documents on their way in and out.
#[derive(Default)]
pub struct Files {
    /// Those that were opened together, to switch between.
    pub listed: Vec<PathBuf>,
    /// How many documents have been opened.
    pub opened: usize,
    /// What the system's dialog is open for.
    pub choosing: Option<Purpose>,
    /// Only the latest is kept, so that a slow file cannot replace what was opened after it.
    pub loading: Option<Pending<Loaded>>,
    /// Pictures being drawn, each for its path.
    pub exporting: Vec<(PathBuf, Pending<Vec<u8>>)>,
    pub leaving: Option<Leaving>,
}

/// A task's result, or the sentence that says why there is none.
type Pending<T> = Receiver<Result<T, String>>;

pub enum Loaded {
    Text(Box<Reading>),
    Level(Box<Document>),
}

/// What waits for the user to decide about unsaved work.
pub enum Leaving {
    For(Box<Arrival>),
    Quit,
    /// It is decided, and the window may close.
    Gone,
}

/// A document, and what comes with it.
pub struct Arrival {
    pub document: Document,
    pub mode: Mode,
    pub notices: Vec<Notice>,
    pub comparison: Option<Comparison>,
    /// The key that it was recovered from.
    pub recovered: Option<String>,
}

impl From<Document> for Arrival {
    fn from(document: Document) -> Self {
        Self {
            document,
            mode: Mode::Analyse,
            notices: Vec::new(),
            comparison: None,
            recovered: None,
        }
    }
}

/// Something that only the windowing system can do.
pub enum Effect {
    Copy(String),
    Close,
}

impl State {
    pub fn language(&self) -> Language {
        self.setup.language.or(self.preferences.language()).unwrap_or(self.setup.system_language)
    }

    pub fn words(&self) -> Words {
        Words { language: self.language(), count_from: self.preferences.count_from() }
    }

    pub fn shows_check(&self) -> bool {
        self.checker.is_shown && self.session.mode == Mode::Analyse
    }

    pub fn default_moves(&self) -> usize {
        self.setup.moves.unwrap_or(DEFAULT_MOVES)
    }

    /// The document's revision, if it has work that the user has neither saved nor let go.
    pub fn unsaved(&self) -> Option<u64> {
        let document = &self.session.document;
        let is_gone = matches!(self.files.leaving, Some(Leaving::Gone));
        (document.is_edited() && !is_gone).then(|| document.revision())
    }

    /// Whether something will change without the user's doing.
    pub fn is_busy(&self) -> bool {
        self.searches.is_busy()
            || self.checker.is_running()
            || self.files.loading.is_some()
            || !self.files.exporting.is_empty()
            || self.recovery.is_behind(self.unsaved())
    }
}
