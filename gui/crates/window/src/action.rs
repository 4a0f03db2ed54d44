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
    /// Treats the text as what the user's program printed for the open puzzles. The number is the
    /// id of the session that holds those puzzles.
    Output(u64, String),
    Play(Play),
    Variation(Variation),
    Edit(Edit),
    File(FileAction),
    Copy(CopyKind),
    Check(Check),
    Preference(Preference),
    Mode(Mode),
    /// Selects the case with this index.
    Select(usize),
    /// Selects the next case whose answer, as given by a file or a program's output, is wrong.
    NextDifference,
    /// Sets the number of moves or marbles of the case on show.
    Moves(usize),
    /// Raises or lowers a field by this amount. The change is relative, so that several key presses
    /// in one frame all count.
    Turn(NumberField, isize),
    /// Shows a board that the user's program printed beside the right one, in place of the puzzle.
    /// `None` shows the puzzle again.
    Compare(Option<Comparison>),
    Undo,
    Redo,
    /// Pauses the searches.
    Stop,
    Resume,
    /// Opens a dialog, or updates the fields of the one that is open.
    Show(Dialog),
    /// Closes the dialog.
    Cancel,
    /// Closes the notice with this number.
    Dismiss(u64),
    /// Deletes the unsaved puzzles and edits that the window stored by itself under this key.
    Delete(String),
    Undelete(String),
    Escape,
    /// Closes the window, even if some of the user's puzzles or edits are not yet stored.
    Quit,
}

impl Action {
    /// Whether the action carries the new content of an input field that belongs to the case on
    /// show, such as its note.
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

/// A number that the user can raise and lower with keys.
#[derive(Clone, Copy, Debug)]
pub enum NumberField {
    Moves,
    Case,
    Speed,
}

#[derive(Clone, Debug)]
pub enum Open {
    /// Opens the first of these files, and lists them all to switch between.
    Files(Vec<PathBuf>),
    /// Files that came with no path, as they do in a browser.
    Received(Vec<ReceivedFile>),
    Origin(Origin),
    Question(Name, Box<Question>),
    Example(&'static Example),
    /// Shows the dialog that asks what kind of random puzzle to make.
    Form,
    /// A random puzzle from this recipe and seed.
    Random(Recipe, u64),
    Level(Game, Grade),
    /// Newly generated cases, for testing a program by copy and paste.
    Test(Problem),
    /// Reopens the unsaved puzzles and edits that the window stored by itself under this key.
    Stored(String),
    /// Goes back to puzzles that were open earlier and are still in memory, by their session's id.
    Session(u64),
}

/// What the user can do about a check of their own program.
#[derive(Clone, Debug)]
pub enum Check {
    /// Shows the result of the last check of the user's program, or asks which program to check.
    Show,
    Form,
    /// Replaces the values in the check's form.
    Fill(CheckForm),
    /// Checks the program that the form names, or shows the form if it names none.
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
    /// The input for one run of the user's program.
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
    /// Opens, saves or exports to this path, but first asks the user if that would destroy
    /// anything.
    Use(Purpose, PathBuf),
    /// Opens, saves or exports to this path without asking the user.
    Confirm(Purpose, PathBuf),
}

/// The dialog that is open. It belongs to the document on show, and closes when the window switches
/// to another.
#[derive(Clone, Debug)]
pub enum Dialog {
    Help,
    Check,
    /// The form for a random puzzle: the recipe, and the text of the seed field.
    Random(Recipe, String),
    Export(Export),
    /// A field to type a path into, with its text.
    Path(Purpose, String),
    /// A field to paste into, for systems that do not let the window read the clipboard, and for
    /// mending a pasted text. It opens with this text, and this range of characters selected.
    Paste(String, Option<Range<usize>>),
    Recent,
    Overwrite(Purpose, PathBuf, Loss),
    /// The window is waiting to close until exported pictures are written, and the user's unsaved
    /// puzzles and edits are stored.
    Closing,
    /// The window has asked the system to close it, and will not cancel the closing. No dialog is
    /// drawn for this.
    Closed,
}
