//! Errors and warnings as the user sees them.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::fault::{Fault, Spot};
use super::scan::is_invisible;

/// Bytes shown on each side of the place, and of the place itself.
const CONTEXT: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    is_error: bool,
    line: u64,
    column: usize,
    message: String,
    hint: Option<String>,
    /// The line, or the part of it around the place, and the bytes to mark.
    excerpt: Option<(String, Range<usize>)>,
}

impl Diagnostic {
    pub(super) fn error(fault: Fault) -> Self {
        Self { is_error: true, ..Self::warning(fault) }
    }

    pub(super) fn warning(Fault { spot, message, hint }: Fault) -> Self {
        let kept = spot.line.text.floor_char_boundary(spot.span.start);
        Self {
            is_error: false,
            line: spot.line.number,
            column: spot.line.text[..kept].chars().count() + (spot.span.start - kept) + 1,
            message: printable(&message),
            hint,
            excerpt: excerpt(&spot),
        }
    }

    /// Counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// In characters, counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    pub fn message(&self) -> &str {
        &self.message
    }

    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    /// The whole report as plain text: it starts with `error:` or `warning:`, and has no final
    /// line end.
    pub fn render(&self, source_name: &str) -> String {
        self.render_with(&Renderer::plain(), source_name)
    }

    /// As [`Self::render`], with terminal colours.
    pub fn render_styled(&self, source_name: &str) -> String {
        self.render_with(&Renderer::styled(), source_name)
    }

    fn render_with(&self, renderer: &Renderer, source_name: &str) -> String {
        let level = if self.is_error { Level::ERROR } else { Level::WARNING };
        let line = usize::try_from(self.line).unwrap_or(usize::MAX);
        // The place goes in the title, as the snippet would count columns from its own start.
        let title = format!("{}:{line}:{}: {}", printable(source_name), self.column, self.message);
        let snippet = self.excerpt.iter().map(|(text, span)| {
            let mark = AnnotationKind::Primary.span(span.clone());
            Snippet::source(text).line_start(line).annotation(mark)
        });
        let report = Group::with_title(level.primary_title(title))
            .elements(snippet)
            .elements(self.hint.iter().map(|hint| Level::HELP.message(hint)));
        renderer.render(&[report])
    }
}

fn excerpt(Spot { line, span }: &Spot) -> Option<(String, Range<usize>)> {
    let text = &line.text;
    if text.is_empty() || span.start > text.len() {
        return None;
    }
    let end = span.end.min(span.start + CONTEXT);
    let [from, start, end, to] =
        [span.start.saturating_sub(CONTEXT), span.start, end, end + CONTEXT]
            .map(|offset| text.floor_char_boundary(offset));
    let dots = |is_cut| if is_cut { "..." } else { "" };
    let mut shown = format!("{}{}", dots(from > 0), printable(&text[from..start]));
    let mark = shown.len();
    shown += &printable(&text[start..end]);
    let mark = mark..shown.len();
    Some((shown + &printable(&text[end..to]) + dots(to < text.len()), mark))
}

/// The text with nothing left that could steer a terminal.
pub(super) fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' => Some(' '),
        _ if is_invisible(c) => None,
        _ if c.is_control() => Some(char::REPLACEMENT_CHARACTER),
        _ => Some(c),
    };
    text.chars().filter_map(shown).collect()
}
