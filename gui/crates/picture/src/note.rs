//! A user's note, fitted to the built-in fonts and to a width.

use std::sync::LazyLock;

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use crate::fonts;

/// The most lines of a note that are shown, so that no text can make a picture huge.
const MAX_LINES: usize = 24;
/// The character that is drawn in place of one that the fonts lack.
const BOX: char = '□';

static FONTS: LazyLock<Vec<FontRef>> =
    LazyLock::new(|| fonts::REGULAR.into_iter().flat_map(FontRef::new).collect());

/// The width of a character in ems, if the fonts have it.
fn advance(letter: char) -> Option<f32> {
    FONTS.iter().find_map(|font| {
        let glyph = font.charmap().map(letter)?;
        font.glyph_metrics(Size::new(1.0), LocationRef::default()).advance_width(glyph)
    })
}

pub fn is_missing(letter: char) -> bool {
    !letter.is_control() && advance(letter).is_none()
}

/// The text with a box in place of each character that the fonts lack. If such a character were
/// left in, the rest of its line would not be drawn properly either.
pub fn drawable(text: &str) -> String {
    // The joiner and the variation selectors only choose the look of an emoji, so they get no box.
    let is_modifier = |letter| matches!(letter, '\u{200d}' | '\u{fe0e}' | '\u{fe0f}');
    text.replace(is_modifier, "").replace(is_missing, BOX.encode_utf8(&mut [0; 4]))
}

/// Wraps a note into lines that are at most `ems` wide, breaking at spaces where it can.
pub fn wrapped(note: &str, ems: f32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in note.trim().lines() {
        let mut rest = paragraph;
        loop {
            if lines.len() == MAX_LINES {
                lines.push("…".into());
                return lines;
            }
            let line = first_line(rest, ems);
            lines.push(line.into());
            rest = rest[line.len()..].trim_start();
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

fn first_line(text: &str, ems: f32) -> &str {
    let mut width = 0.0;
    let mut space = None;
    for (index, letter) in text.char_indices() {
        width += advance(letter).unwrap_or(1.0);
        if index > 0 && letter == ' ' {
            space = Some(index);
        }
        if index > 0 && width > ems {
            return &text[..space.unwrap_or(index)];
        }
    }
    text
}
