//! Why the window asks for a path. The host hands this back with the path that was chosen.

use tilefall_picture::Format;

/// What a path is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    /// To save a copy in the judge's form, with no lines or notes.
    SavePlain,
    Export(Export),
    /// To choose the source file of a program to check.
    Check,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Export {
    pub format: Format,
    /// Whether to export the whole line, and not only the position on show.
    pub whole_line: bool,
    pub dark: bool,
}
