//! Places in the input, and what is wrong there.
//!
//! Most faults only rule out one reading of several, so they are cheap to make. One that reaches
//! the user becomes a [`Diagnostic`](super::Diagnostic).

use std::ops::Range;
use std::rc::Rc;

use crate::{Cause, Hint};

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

    pub fn fault(&self, cause: Cause) -> Fault {
        Fault { spot: self.clone(), cause, hint: None }
    }
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub spot: Spot,
    pub cause: Cause,
    pub hint: Option<Hint>,
}

impl Fault {
    /// Adds advice, unless it has some already.
    pub fn hint(mut self, hint: Hint) -> Self {
        self.hint.get_or_insert(hint);
        self
    }
}

/// The start of some input.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_owned(),
    }
}
