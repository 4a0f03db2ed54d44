//! A problem, with its place in the text.

use crate::fault::{Fault, Spot};
use crate::{Cause, Hint};

/// Bytes shown on each side of the place, and of the place itself.
const CONTEXT: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub cause: Cause,
    pub hint: Option<Hint>,
    /// Counted from 1.
    pub line: u64,
    /// In characters, counted from 1.
    pub column: usize,
    pub excerpt: Option<Excerpt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Warning,
    /// Nothing after it is read.
    Error,
}

/// The line, with `...` where it was cut. It is as the user wrote it, control characters and all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub before: String,
    /// Empty where something is missing.
    pub marked: String,
    pub after: String,
}

impl Diagnostic {
    /// Whether the text may read differently once its game is named.
    pub fn game_would_help(&self) -> bool {
        matches!(self.hint, Some(Hint::NameTheGame | Hint::ReadAs(_)))
    }

    pub(crate) fn error(fault: Fault) -> Self {
        Self { severity: Severity::Error, ..Self::warning(fault) }
    }

    pub(crate) fn warning(Fault { spot, cause, hint }: Fault) -> Self {
        let kept = spot.line.text.floor_char_boundary(spot.span.start);
        Self {
            severity: Severity::Warning,
            cause,
            hint,
            line: spot.line.number,
            column: spot.line.text[..kept].chars().count() + (spot.span.start - kept) + 1,
            excerpt: excerpt(&spot),
        }
    }
}

fn excerpt(Spot { line, span }: &Spot) -> Option<Excerpt> {
    let text = &line.text;
    if text.is_empty() || span.start > text.len() {
        return None;
    }
    let end = span.end.min(span.start + CONTEXT);
    let [from, start, end, to] =
        [span.start.saturating_sub(CONTEXT), span.start, end, end + CONTEXT]
            .map(|offset| text.floor_char_boundary(offset));
    let dots = |is_cut| if is_cut { "..." } else { "" };
    Some(Excerpt {
        before: format!("{}{}", dots(from > 0), &text[from..start]),
        marked: text[start..end].to_owned(),
        after: format!("{}{}", &text[end..to], dots(to < text.len())),
    })
}
