//! Places in the input, and what is wrong there.
//!
//! Most faults only rule out one reading of several, so they are cheap to make. One that reaches
//! the user becomes a [`Diagnostic`](super::Diagnostic).

use std::ops::Range;
use std::rc::Rc;

#[derive(Debug)]
pub struct Line {
    pub number: u64,
    pub text: String,
}

/// Some bytes of a line. They may lie past the text that was kept of it.
#[derive(Clone, Debug)]
pub struct Spot {
    pub line: Rc<Line>,
    pub span: Range<usize>,
}

impl Spot {
    /// The start of a line whose text is not at hand.
    pub fn unseen(number: u64) -> Self {
        Self { line: Rc::new(Line { number, text: String::new() }), span: 0..0 }
    }

    /// The place just after this one.
    pub fn after(&self) -> Self {
        Self { line: Rc::clone(&self.line), span: self.span.end..self.span.end }
    }

    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault { spot: self.clone(), message: message.into(), hint: None }
    }
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub spot: Spot,
    pub message: String,
    pub hint: Option<String>,
}

impl Fault {
    /// Adds advice, unless it has some already.
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint.get_or_insert_with(|| hint.into());
        self
    }
}

/// The start of some input, in backticks.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("`{}...`", &text[..cut]),
        None => format!("`{text}`"),
    }
}

/// `1 row`, `2 rows`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    match count.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}
