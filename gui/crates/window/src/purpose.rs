//! Why the window asks for a file's path. The host (the desktop or browser code that runs the
//! window) hands this back with the path that the user chose.

use tilefall_picture::Format;

/// What a path is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    /// To save a copy as an online judge's plain input, without the user's moves or notes.
    SavePlain,
    Export(Export),
    /// To choose the source file of a program to check.
    Check,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Export {
    pub format: Format,
    /// Whether the picture shows the whole sequence of moves, and not only the position on show.
    pub whole_line: bool,
    pub dark: bool,
}
