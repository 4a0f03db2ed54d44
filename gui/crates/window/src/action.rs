//! What the user can ask for.

use std::ops::Range;
use std::path::PathBuf;

use tilefall_check::Problem;
use tilefall_core::Game;
use tilefall_model::{Grade, Question, Recipe};

use crate::checker::CheckForm;
use crate::comparison::Comparison;
use crate::document::{Example, Loss, Name, Origin};
use crate::host::ReceivedFile;
use crate::purpose::{Export, Purpose};
use crate::session::{Edit, Mode, Play, Variation};
use crate::storage::Preference;

#[derive(Clone, Debug)]
pub enum Action {
    Open(Open),
    Paste(String),
    /// Takes a text for what the user's program printed for the cases of this session.
    Output(u64, String),
    Play(Play),
    Variation(Variation),
    Edit(Edit),
    File(FileAction),
    Copy(CopyKind),
    Check(Check),
    Preference(Preference),
    Mode(Mode),
    Select(usize),
    /// Selects the next case whose stated answer is wrong.
    NextDifference,
    Moves(usize),
    /// A step from wherever the dial then stands, so that several keys in one frame all count.
    Turn(NumberField, isize),
    /// Shows a comparison in place of the board, or with `None`, the board again.
    Compare(Option<Comparison>),
    Undo,
    Redo,
    Stop,
    Resume,
    /// Opens a dialog, or updates the fields of the one that is open.
    Show(Dialog),
    /// Closes the dialog.
    Cancel,
    /// Closes the notice with this number.
    Dismiss(u64),
    /// Deletes the stored work under this key.
    Delete(String),
    Undelete(String),
    Escape,
    /// Closes the window, whatever is not yet stored.
    Quit,
}

impl Action {
    /// Whether it holds what a field of the case on show now says.
    pub fn is_from_field(&self) -> bool {
        matches!(
            self,
            Self::Moves(_)
                | Self::Edit(Edit::Resize { .. } | Edit::Text(_))
                | Self::Variation(Variation::Note(_))
        )
    }
}

macro_rules! actions_from {
    ($($group:ty => $variant:ident),*) => {$(
        impl From<$group> for Action {
            fn from(action: $group) -> Self {
                Self::$variant(action)
            }
        }
    )*};
}
actions_from!(
    Open => Open, Play => Play, Variation => Variation, Edit => Edit, FileAction => File,
    CopyKind => Copy, Check => Check, Preference => Preference, Mode => Mode, Dialog => Show
);

#[derive(Clone, Copy, Debug)]
pub enum NumberField {
    Moves,
    Case,
    Speed,
}

#[derive(Clone, Debug)]
pub enum Open {
    /// Shows the first and lists the others.
    Files(Vec<PathBuf>),
    /// Files with no path.
    Received(Vec<ReceivedFile>),
    Source(Origin),
    Question(Name, Box<Question>),
    Example(&'static Example),
    /// Asks for the recipe of a random puzzle.
    Form,
    Random(Recipe, u64),
    Level(Game, Grade),
    /// Fresh inputs to test a program with.
    Test(Problem),
    /// The work under this key.
    Stored(String),
    /// One that is still in memory.
    Session(u64),
}

#[derive(Clone, Debug)]
pub enum Check {
    /// Brings back the last report, or asks what to check.
    Show,
    Form,
    Fill(CheckForm),
    /// Runs what the form holds, or asks for a program if it has none.
    Start,
    Counterexample,
    Cancel,
    Hide,
}

/// What goes on the clipboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CopyKind {
    Position,
    Moves,
    Study,
    Link,
    Answers,
    /// What one run of the user's program reads.
    Input,
    Code(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileAction {
    Save,
    /// Asks for a path with the system's dialog.
    Choose(Purpose),
    /// Asks for a path with a text field.
    Type(Purpose),
    /// Uses a path, after asking if that would lose anything.
    Use(Purpose, PathBuf),
    Confirm(Purpose, PathBuf),
}

/// A dialog is about the session on show, and closes when another takes its place.
#[derive(Clone, Debug)]
pub enum Dialog {
    Help,
    Check,
    /// With the seed as typed.
    Random(Recipe, String),
    Export(Export),
    Path(Purpose, String),
    /// A field to paste into, where the window may not read the clipboard by itself. It opens
    /// with these characters selected.
    Paste(String, Option<Range<usize>>),
    Recent,
    Overwrite(Purpose, PathBuf, Loss),
    /// The window closes as soon as its pictures are written and its work is stored.
    Closing,
    /// It is decided, and the window may close.
    Closed,
}
