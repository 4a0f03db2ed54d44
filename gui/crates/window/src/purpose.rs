//! Why the window asks for a path. The host hands this back with the path that was chosen.

use tilefall_picture::Format;

/// What a path is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    /// A copy in the judge's format alone.
    SavePlain,
    Export(Export),
    /// A source file.
    Check,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Export {
    pub format: Format,
    /// If not, the position on show.
    pub whole_line: bool,
    pub dark: bool,
}
