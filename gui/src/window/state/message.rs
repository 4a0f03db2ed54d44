//! What goes into the state, and what it asks of the world outside.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use super::document::Reading;
use super::{Edit, Keep, Load, Play, Purpose, Random, Theme};

/// Something that the user has asked for.
#[derive(Clone, Debug)]
pub enum Action {
    Load(Load),
    Play(Play),
    Edit(Edit),
    Keep(Keep),
    Select(usize),
    Moves(usize),
    /// A step from wherever the dial then stands, so that several keys in one frame all count.
    Turn(Dial, isize),
    Mode(Mode),
    Undo,
    Redo,
    Stop,
    Resume,
    /// Opens a dialog, or updates the fields of the one that is open.
    Show(Dialog),
    /// Closes the dialog, and gives up whatever was waiting on it.
    Cancel,
    /// Closes the notice.
    Dismiss,
    Escape,
    Theme(Theme),
    Speed(f32),
    ShowValues(bool),
    Quit,
}

#[derive(Clone, Copy, Debug)]
pub enum Dial {
    Moves,
    Case,
    Speed,
}

macro_rules! actions_from {
    ($($group:ident),*) => {$(
        impl From<$group> for Action {
            fn from(action: $group) -> Self {
                Self::$group(action)
            }
        }
    )*};
}
actions_from!(Load, Play, Edit, Keep, Mode);

/// The result of work on another thread.
#[derive(Debug)]
pub enum Report {
    /// With the number of the load that asked for it.
    Read(u64, Box<Reading>),
    Act(Action),
    Done(String),
    Failed(String),
}

/// Something that only the windowing system can do.
#[derive(Debug)]
pub enum Effect {
    Copy(String),
    Choose(Purpose),
    Export(PathBuf),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Analyse,
    Edit,
}

#[derive(Clone, Debug)]
pub enum Dialog {
    Help,
    Random(Random),
    Path(Purpose, String),
    Unsaved,
    /// With what would be lost.
    Overwrite(Purpose, PathBuf, &'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Warning,
    Error,
}

#[derive(Debug)]
pub struct Notice {
    pub severity: Severity,
    pub text: String,
    /// The line of input that it is about, and a line that points into it.
    pub quote: Vec<String>,
    pub remedies: Vec<(String, Action)>,
    /// Whether it stays when another puzzle is opened.
    pub(super) lasting: bool,
}

impl Notice {
    pub(super) fn new(severity: Severity, text: String) -> Self {
        Self { severity, text, quote: Vec::new(), remedies: Vec::new(), lasting: false }
    }

    pub(super) fn lasting(text: String) -> Self {
        Self { lasting: true, ..Self::new(Severity::Warning, text) }
    }
}

/// Tells the window, from any thread, that there is something new to show.
#[derive(Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(wake))
    }

    pub(super) fn wake(&self) {
        (self.0)();
    }
}

impl fmt::Debug for Waker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Waker")
    }
}
