//! Places in the input, and what is wrong there.
//!
//! Most faults only rule out one reading of several, so they are cheap to make. One that reaches
//! the user becomes a [`Diagnostic`].

use std::ops::Range;
use std::rc::Rc;

use crate::{Cause, Diagnostic, Excerpt, Hint, Severity};

/// Bytes shown on each side of a place, and of the place itself.
const CONTEXT: usize = 100;

/// Some bytes of a line. They may lie past the text that was kept of it.
#[derive(Clone, Default)]
pub struct Spot {
    pub line: u64,
    pub line_text: Rc<str>,
    pub span: Range<usize>,
}

impl Spot {
    /// The start of a line whose text is not at hand.
    pub fn unseen(line: u64) -> Self {
        Self { line, ..Self::default() }
    }

    pub fn at(&self, span: Range<usize>) -> Self {
        Self { span, ..self.clone() }
    }

    /// The start of its text.
    pub fn quote(&self) -> String {
        let text = self.line_text.get(self.span.clone()).unwrap_or_default();
        text.char_indices().nth(40).map_or(text.into(), |(cut, _)| format!("{}...", &text[..cut]))
    }

    pub fn fault(&self, cause: Cause) -> Fault {
        Fault { spot: self.clone(), cause, hint: None }
    }
}

#[derive(Clone)]
pub struct Fault {
    pub spot: Spot,
    pub cause: Cause,
    pub hint: Option<Hint>,
}

impl Fault {
    /// Adds advice, unless it has some already.
    pub fn hint(self, hint: Hint) -> Self {
        Self { hint: self.hint.or(Some(hint)), ..self }
    }

    pub fn report(self, severity: Severity) -> Diagnostic {
        let Self { spot: Spot { line, line_text: text, span }, cause, hint } = self;
        let end = span.end.min(span.start + CONTEXT);
        let cuts = [span.start.saturating_sub(CONTEXT), span.start, end, end + CONTEXT];
        let [from, start, end, to] = cuts.map(|offset| text.floor_char_boundary(offset));
        let dots = |is_cut| if is_cut { "..." } else { "" };
        let excerpt = (!text.is_empty() && span.start <= text.len()).then(|| Excerpt {
            before: format!("{}{}", dots(from > 0), &text[from..start]),
            marked: text[start..end].to_owned(),
            after: format!("{}{}", &text[end..to], dots(to < text.len())),
        });
        let column = text[..start].chars().count() + (span.start - start) + 1;
        Diagnostic { severity, cause, hint, line, column, excerpt }
    }
}
