//! What is wrong at a place in the text.
//!
//! Most faults only rule out one grammar, so they are cheap to make. The one that reaches the user
//! becomes a [`Diagnostic`](crate::Diagnostic).

use crate::scan::Place;
use crate::{Cause, Hint};

#[derive(Clone)]
pub struct Fault {
    pub at: Place,
    /// How much of the text had fitted. The fault that reaches furthest is the one shown.
    pub reach: Place,
    pub cause: Cause,
    pub hint: Option<Hint>,
}

impl Fault {
    pub fn new(at: Place, cause: Cause) -> Self {
        Self { at, reach: at, cause, hint: None }
    }

    pub fn reaching(self, reach: Place) -> Self {
        Self { reach, ..self }
    }

    /// Adds advice, unless it has some already.
    pub fn or_hint(self, hint: Hint) -> Self {
        Self { hint: self.hint.or(Some(hint)), ..self }
    }
}
