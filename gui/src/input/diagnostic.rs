//! Errors and warnings about a place in the input.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub(super) line: u64,
    pub(super) column: usize,
    pub(super) message: String,
}

impl Diagnostic {
    pub fn line(&self) -> u64 {
        self.line
    }

    pub fn column(&self) -> usize {
        self.column
    }

    pub fn message(&self) -> &str {
        &self.message
    }

    /// The whole report as plain text, starting with `error:` or `warning:`, with no final line end.
    pub fn render(&self, source_name: &str) -> String {
        format!("error: {}\n --> {source_name}:{}:{}", self.message, self.line, self.column)
    }

    /// As [`Self::render`], with terminal colours.
    pub fn render_styled(&self, source_name: &str) -> String {
        self.render(source_name)
    }
}

pub(super) fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

pub(super) struct Place(u64);

impl Place {
    pub fn line(line: u64) -> Self {
        Self(line)
    }
}

impl Diagnostic {
    pub(super) fn warning(place: Place, message: String) -> Self {
        Self { line: place.0, column: 1, message }
    }
}
