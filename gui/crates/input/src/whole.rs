//! Reads an input that is not in the online judges' exact format, such as a pasted array or
//! spreadsheet. Such a text is read all at once.

use std::iter;

use tilefall_core::Game;

use crate::grammar::{self, EarlierCases, Piece, Reading};
use crate::item::{Batch, Entry, OtherText};
use crate::mismatch::Mismatch;
use crate::scan::{Note, NoteKind, Place, Scan, Text, scan};
use crate::{Case, Cause, Diagnostic, Hint, Severity, decode, link};

/// Reads the puzzles in a text, or if the text is a tilefall link, those packed into the link.
/// `before` sums up the puzzles that came earlier in the same input.
pub fn read(other: OtherText, game: Option<Game>, before: &EarlierCases) -> Batch {
    let text = match link::fragment(&other.text).map(link::read) {
        None => other.text,
        Some(Ok(study)) => decode(&study).into(),
        Some(Err(bad)) => {
            return vec![Entry::Error(Diagnostic::error(other.line, Cause::Link(bad)))].into();
        }
    };
    read_text(OtherText { text, ..other }, game, before)
}

fn read_text(other: OtherText, game: Option<Game>, before: &EarlierCases) -> Batch {
    let OtherText { text, line, handed_on } = other;
    if text.contains('\0') {
        let error = Diagnostic::error(line, Cause::Binary).with_hint(Hint::SaveAsUtf8);
        return vec![Entry::Error(error)].into();
    }
    let scan = scan(&text, line);
    drop(text);
    let mut reading = grammar::read(&scan.rows, game, before);
    if let Some(damage) = scan.damage.clone() {
        reading.pieces.retain(|piece| piece.span().end < damage.at);
        reading.trim();
        reading.mismatch = Some(damage);
    } else if before.last.is_none() && reading.pieces.is_empty() && !scan.has_numbers() {
        reading.mismatch = Some(no_puzzle(&scan));
    }
    // The streaming reader may have given the caller the first puzzles and comments before it gave
    // up on this text. They must not come twice.
    let answered: Vec<_> = handed_on.iter().filter_map(Entry::question).collect();
    grammar::resume(&mut reading, &answered);
    let ending = ending(&reading, &scan.text);
    let Scan { text, mut notes, .. } = scan;
    if let Some(last) = handed_on.iter().rev().find_map(Entry::comment) {
        notes.retain(|note| text.line(note.at) > last.line);
    }
    if let Some(mismatch) = &reading.mismatch {
        notes.retain(|note| note.at < mismatch.at);
    }
    let comments = notes.iter().filter_map(|note| match &note.kind {
        NoteKind::Comment(comment) => Some(comment.clone()),
        NoteKind::Answer { .. } => None,
    });
    let comments = comments.collect();
    Batch { comments, entries: Box::new(merge(reading.pieces, notes, text).chain(ending)) }
}

fn no_puzzle(scan: &Scan) -> Mismatch {
    let cause = if scan.text.is_blank() { Cause::Empty } else { Cause::NoPuzzle };
    Mismatch::new(0, cause).or_hint(Hint::Formats)
}

/// What closes the results of reading a text: its error, or else `End`, after a warning if stray
/// numbers below the last brick puzzle were ignored.
fn ending(reading: &Reading, text: &Text) -> Vec<Entry> {
    if let Some(mismatch) = reading.mismatch.clone() {
        let error = text.report(mismatch, Severity::Error);
        return vec![Entry::Error(Diagnostic { game_would_help: reading.needs_game, ..error })];
    }
    let scratch = reading.scratch.map(|at| Mismatch::new(at, Cause::Scratch));
    let warning = scratch.map(|mismatch| Entry::Warning(text.report(mismatch, Severity::Warning)));
    warning.into_iter().chain([Entry::End]).collect()
}

/// Merges `pieces` (puzzles, counts of cases and lone answers) with `notes` (other answers and
/// `// tilefall` comments), in the order of the text.
fn merge(pieces: Vec<Piece>, notes: Vec<Note>, text: Text) -> impl Iterator<Item = Entry> {
    let mut pieces = pieces.into_iter().peekable();
    let mut notes = notes.into_iter().peekable();
    let mut end = 0;
    iter::from_fn(move || {
        let next_start = pieces.peek().map_or(Place::MAX, |piece| piece.span().start);
        while let Some(Note { at, kind }) = notes.next_if(|note| note.at < next_start) {
            match kind {
                NoteKind::Comment(comment) => return Some(Entry::Comment(comment)),
                // Between the rows of a case, `#1 12` is a comment and not an answer.
                NoteKind::Answer { .. } if at < end => {}
                NoteKind::Answer { case, value } => {
                    return Some(Entry::Answer { case, value, line: text.line(at) });
                }
            }
        }
        let piece = pieces.next()?;
        let line = text.line(next_start);
        end = piece.span().end;
        Some(match piece {
            Piece::Case(found) => Entry::Case(Case::new(found.question(), line)),
            Piece::Count(number) => Entry::Count { value: number.value, line },
            Piece::Lone(number) => Entry::Answer { case: None, value: number.value, line },
        })
    })
}
