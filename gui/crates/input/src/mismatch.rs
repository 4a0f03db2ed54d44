//! A parse error: a place where a puzzle's text does not fit one grammar (input layout), and why.
//!
//! Most mismatches only rule out one grammar of several, so they are cheap to make. Only the
//! mismatch that is shown to the user becomes a [`Diagnostic`](crate::Diagnostic).

use crate::scan::Place;
use crate::{Cause, Hint};

#[derive(Clone)]
pub struct Mismatch {
    /// The place that the error message points to.
    pub at: Place,
    /// How far into the text the parse got. If the text fits none of the input layouts, the user is
    /// shown the error of the parse that got furthest.
    pub reach: Place,
    pub cause: Cause,
    pub hint: Option<Hint>,
}

impl Mismatch {
    pub fn new(at: Place, cause: Cause) -> Self {
        Self { at, reach: at, cause, hint: None }
    }

    pub fn reaching(self, reach: Place) -> Self {
        Self { reach, ..self }
    }

    /// Adds a hint, unless the mismatch has one already.
    pub fn or_hint(self, hint: Hint) -> Self {
        Self { hint: self.hint.or(Some(hint)), ..self }
    }
}
