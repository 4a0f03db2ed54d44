//! What the blank lines and titles between rows mean.

use super::row::{Row, Title, TitleKind};
use super::{Note, NoteKind, Place};

/// Marks the rows that a title or a gap sets apart from the row above. Text from a blog may have a
/// blank line after every line, so only a gap that is wider than the narrowest one counts.
pub fn set_apart(rows: &mut [Row]) {
    let untitled = rows.iter().skip(1).filter(|row| row.title.is_none());
    let narrowest = untitled.map(|row| row.blank_lines).min().unwrap_or(0);
    for row in rows {
        row.is_apart |= row.title.is_some() || row.blank_lines > narrowest;
    }
}

/// Removes the rows of one number under a title such as `Output`, and records them in `notes` as
/// the answers that the input gives for its puzzles.
pub fn take_outputs(rows: &mut Vec<Row>, notes: &mut Vec<Note>) {
    let mut kept = 0;
    let mut last_answer = None;
    for index in 0..rows.len() {
        let is_header = rows.get(index + 1).is_some_and(|next| next.len() > 1 && !next.is_apart);
        let row = &mut rows[index];
        let is_answer = row.title.is_some_and(|title| title.kind == TitleKind::Output)
            || last_answer.is_some() && !row.is_apart && !is_header;
        if is_answer && let Some(number) = row.lone() {
            let kind = NoteKind::Answer { case: None, value: number.value };
            notes.push(Note { at: number.at, kind });
            last_answer = Some(Title { at: number.at, kind: TitleKind::Plain });
        } else {
            row.is_apart |= last_answer.is_some();
            row.title = row.title.or(last_answer.take());
            rows.swap(kept, index);
            kept += 1;
        }
    }
    rows.truncate(kept);
    notes.sort_by_key(|note| note.at);
}

/// Finds the line numbers that come with code copied from a blog: 1, 2, 3 and so on, each on a line
/// of its own, above the text itself. Returns the place of the 1.
pub fn line_numbers(rows: &[Row]) -> Option<Place> {
    let starts_block = |&start: &usize| start == 0 || rows[start].title.is_some();
    let is_numbering = |&start: &usize| {
        let counts = |(row, number): &(&Row, u32)| row.lone().is_some_and(|it| it.value == *number);
        let count = rows[start..].iter().zip(1..).take_while(counts).count();
        let mut below = rows[start + count..].iter();
        // The lines `1`, `2` and `3` above a row of three numbers are no numbering: they are a 1×1
        // board, and then the N of a 3×3 board.
        count >= 3
            && below.clone().next().is_some_and(|next| next.len() != count || count > 3)
            && below.any(|row| row.len() > 1)
    };
    (0..rows.len()).filter(starts_block).find(is_numbering).map(|start| rows[start].start)
}
