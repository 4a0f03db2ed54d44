//! Notices about text that could not be read, or not all of it.

use std::ops::Range;

use tilefall_core::Game;
use tilefall_input::link::BadLink;
use tilefall_input::{Diagnostic, Excerpt};
use tilefall_messages::{Describe, Language, printable, say};

use crate::action::{Dialog, Open};
use crate::document::{MAX_CASES, Name, Origin, Reading};
use crate::notice::{Notice, Tone};
use crate::words::capitalised;

/// The longest pasted text that the window offers to open in a field for mending.
const MAX_EDITABLE_BYTES: usize = 32 << 10;

/// The notice about the error or warnings from reading a text as puzzles, if there were any.
pub fn of(reading: &Reading, language: Language) -> Option<Notice> {
    let name = reading.origin.name.describe(language);
    if reading.is_too_long {
        let cause = say!(language, ui_too_many_cases, limit = MAX_CASES);
        return Some(Notice::error(say!(language, ui_cannot_open, name = name, cause = cause)));
    }
    let placed = |Diagnostic { line, column, cause, .. }: &Diagnostic| {
        let cause = cause.describe(language);
        say!(language, ui_problem, name = &name, line = *line, column = *column, cause = cause)
    };
    let (tone, first, mut lines) = match &reading.error {
        Some(error) => {
            let count = if reading.origin.allows_error { reading.cases } else { 0 };
            let text =
                format!("{} {}", placed(error), say!(language, ui_cases_shown, count = count));
            (Tone::Error, Some(error), vec![text])
        }
        None => {
            (Tone::Warning, reading.warnings.first(), reading.warnings.iter().map(placed).collect())
        }
    };
    if reading.error.is_none() && reading.more_warnings > 0 {
        lines.push(say!(language, ui_more_warnings, count = reading.more_warnings));
    }
    if let Some(line) = reading.damaged_comment {
        lines.push(say!(language, ui_damaged_comment, name = &name, line = line));
    }
    if lines.is_empty() {
        return None;
    }
    let mut notice = Notice::new(tone, lines.join("\n"));
    let hint = first.and_then(|first| first.hint.as_ref());
    notice.hint = hint.map(|hint| capitalised(&hint.describe(language)));
    let excerpt = reading.error.as_ref().and_then(|error| error.excerpt.as_ref());
    notice.quote = excerpt
        .map(|Excerpt { before, marked, after }| [before, marked, after].map(|it| printable(it)));
    if first.is_some_and(|first| first.game_would_help) {
        for game in [Game::Tiles, Game::Bricks] {
            let origin = Origin { game: Some(game), ..reading.origin.clone() };
            notice = notice.with(read_as(game, language), Open::Origin(origin));
        }
    }
    if reading.error.is_some() {
        notice = with_suggestions(notice, reading, language);
    }
    Some(notice)
}

/// Adds buttons to an error's notice: to open the cases before the error, and to mend the text.
fn with_suggestions(mut notice: Notice, reading: &Reading, language: Language) -> Notice {
    let Reading { origin, cases, .. } = reading;
    if *cases > 0 && !origin.allows_error {
        let origin = Origin { allows_error: true, ..origin.clone() };
        notice = notice.with(say!(language, ui_open_cases, count = *cases), Open::Origin(origin));
    }
    if matches!(origin.name, Name::Pasted) && origin.bytes.len() <= MAX_EDITABLE_BYTES {
        let text = String::from_utf8_lossy(&origin.bytes).into_owned();
        let fault = reading.error.as_ref().map(|error| error_range(error, &text));
        notice = notice.with(say!(language, ui_mend_text), Dialog::Paste(text, fault));
    }
    notice
}

/// The range of characters in `text` that an error is about.
fn error_range(error: &Diagnostic, text: &str) -> Range<usize> {
    let above = text.split_inclusive('\n').take((error.line as usize).saturating_sub(1));
    let start = above.flat_map(str::chars).count() + error.column.saturating_sub(1);
    start..start + error.excerpt.as_ref().map_or(0, |it| it.marked.chars().count())
}

pub fn read_as(game: Game, language: Language) -> String {
    say!(language, ui_read_as, game = game.describe(language))
}

pub fn bad_link(fault: BadLink, language: Language) -> String {
    match fault {
        BadLink::Damaged => say!(language, ui_link_damaged),
        BadLink::OtherVersion => say!(language, ui_link_other_version),
        BadLink::TooLarge => say!(language, ui_link_too_large),
    }
}
