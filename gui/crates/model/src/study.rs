//! A *study*: the sequences of moves, or *lines*, that the user has tried on a puzzle, and their
//! notes on the moves. Comments in the puzzle's text store it:
//!
//! ```text
//! // tilefall moves: 7
//! // tilefall line: left left
//! // tilefall line: down up
//! // tilefall note: down "This parts the two 4s."
//! ```
//!
//! Each comment stands alone, so a damaged one loses nothing but itself.

use tilefall_core::MAX_MOVES;

use crate::{AnyMove, AnyPuzzle, Level};

/// The most move sequences, and the most notes, that a file's comments may give one puzzle. Adding
/// one looks at all the others, so without a limit a long file would take quadratic time.
const MAX_ENTRIES: usize = 4096;

/// The tree of move sequences that the user has tried on a puzzle, with their notes. A place in it
/// is named by its path: the moves that lead there.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Study {
    /// The path to each leaf. The first is the main line.
    lines: Vec<Vec<AnyMove>>,
    notes: Vec<(Vec<AnyMove>, String)>,
}

impl Study {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty() && self.notes.is_empty()
    }

    /// The first recorded sequence of moves that starts with the moves in `path`.
    pub fn line_through(&self, path: &[AnyMove]) -> Option<&[AnyMove]> {
        self.lines.iter().find(|line| line.starts_with(path)).map(Vec::as_slice)
    }

    /// The moves that have been tried after this path.
    pub fn next_moves(&self, path: &[AnyMove]) -> Vec<AnyMove> {
        let mut moves = Vec::new();
        for &mv in self.lines.iter().filter_map(|line| line.strip_prefix(path)?.first()) {
            if !moves.contains(&mv) {
                moves.push(mv);
            }
        }
        moves
    }

    /// Records the moves in `path`, by lengthening the recorded sequence that they continue, or
    /// else as a new branch.
    pub fn add(&mut self, path: &[AnyMove]) {
        if path.is_empty() || self.line_through(path).is_some() {
            return;
        }
        match self.lines.iter_mut().find(|line| path.starts_with(line)) {
            Some(line) => *line = path.into(),
            None => self.lines.push(path.into()),
        }
    }

    /// Removes the last move of this path, and all that follows it.
    pub fn remove(&mut self, path: &[AnyMove]) {
        let Some((_, before)) = path.split_last() else { return };
        self.notes.retain(|(place, _)| !place.starts_with(path));
        for line in std::mem::take(&mut self.lines) {
            self.add(if line.starts_with(path) { before } else { &line });
        }
    }

    /// Makes the first recorded sequence that starts with the moves in `path` the main one, which
    /// is listed first.
    pub fn promote(&mut self, path: &[AnyMove]) {
        self.add(path);
        self.lines.sort_by_key(|line| !line.starts_with(path));
    }

    /// The note at the end of this path, or an empty string.
    pub fn note(&self, path: &[AnyMove]) -> &str {
        self.notes.iter().find(|(place, _)| place == path).map_or("", |(_, text)| text)
    }

    /// Whether there is a note at the end of this path, or further on.
    pub fn has_note_from(&self, path: &[AnyMove]) -> bool {
        self.notes.iter().any(|(place, _)| place.starts_with(path))
    }

    /// Sets the note at the end of this path, adding the path if it is new. An empty text removes
    /// the note.
    pub fn set_note(&mut self, path: &[AnyMove], text: &str) {
        self.add(path);
        match self.notes.iter().position(|(place, _)| place == path) {
            Some(index) if text.is_empty() => drop(self.notes.remove(index)),
            Some(index) => self.notes[index].1 = text.into(),
            None if text.is_empty() => {}
            None => self.notes.push((path.into(), text.into())),
        }
    }

    /// Cuts each line before its first move that this puzzle refuses.
    pub fn keep_playable(&mut self, puzzle: &AnyPuzzle) {
        for line in self.lines.clone() {
            if let Some(refused) = line.get(..puzzle.positions(&line).len()) {
                self.remove(refused);
            }
        }
    }

    /// Adds the move sequence or note that a `// tilefall` comment holds, and ignores other
    /// comments. Returns false if it is left out: its moves cannot be played on `puzzle`, the size
    /// limit is reached, or that position already has a note.
    pub fn take(&mut self, comment: &StudyComment, puzzle: &AnyPuzzle) -> bool {
        let (StudyComment::Line(path) | StudyComment::Note(path, _)) = comment else { return true };
        let fits = puzzle.positions(path).len() > path.len()
            && self.lines.len().max(self.notes.len()) < MAX_ENTRIES;
        match comment {
            StudyComment::Note(_, text) if fits && self.note(path).is_empty() => {
                self.set_note(path, text);
            }
            StudyComment::Line(_) if fits => self.add(path),
            _ => return false,
        }
        true
    }

    pub fn comments(&self) -> impl Iterator<Item = StudyComment> {
        let notes = self.notes.iter().cloned().map(|(path, text)| StudyComment::Note(path, text));
        self.lines.iter().cloned().map(StudyComment::Line).chain(notes)
    }
}

/// A comment in a puzzle's text that starts with `// tilefall`, and stores moves that the user has
/// tried, a note on them, or a setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudyComment {
    /// The number of moves for 2048 boards, which the online judge's input format cannot state.
    Moves(usize),
    /// The puzzle is the practice level with this game, grade and seed, and opens in practice mode.
    Level(Level),
    Line(Vec<AnyMove>),
    Note(Vec<AnyMove>, String),
}

/// A comment that starts as a [`StudyComment`] does, but is not one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamagedComment {
    /// A damaged `// tilefall moves: K` comment. It sets the number of moves allowed, so ignoring
    /// it would change the answers.
    Moves,
    /// A damaged comment that does not set the number of moves, so ignoring it changes no answer.
    Other,
}

impl StudyComment {
    /// Reads the text after `//`. `None` if it is an ordinary comment.
    pub fn parse(text: &str) -> Option<Result<Self, DamagedComment>> {
        let (kind, rest) = text.trim().strip_prefix("tilefall ")?.split_once(':')?;
        let path = |words: &str| {
            let path: Vec<_> =
                words.split_whitespace().map(AnyMove::parse).collect::<Option<_>>()?;
            (path.len() <= MAX_MOVES).then_some(path)
        };
        let note = || {
            let (words, quoted) = rest.split_at(rest.find('"')?);
            // U+FFFD, the replacement character, shows that the note was saved in another encoding
            // and is garbled.
            if quoted.contains('\u{fffd}') {
                return None;
            }
            let text = serde_json::from_str(quoted).ok()?;
            Some(Self::Note(path(words)?, text))
        };
        let moves = || rest.trim().parse().ok().filter(|&moves| moves <= MAX_MOVES);
        match kind {
            "moves" => Some(moves().map(Self::Moves).ok_or(DamagedComment::Moves)),
            "level" => {
                Some(serde_json::from_str(rest).map(Self::Level).or(Err(DamagedComment::Other)))
            }
            "line" => Some(path(rest).map(Self::Line).ok_or(DamagedComment::Other)),
            "note" => Some(note().ok_or(DamagedComment::Other)),
            _ => None,
        }
    }

    /// Appends the comment as one line of text, even if it is a note with line breaks.
    pub fn write(&self, text: &mut String) {
        let words = |path: &[AnyMove]| path.iter().map(|mv| format!(" {mv}")).collect::<String>();
        *text += &match self {
            Self::Moves(moves) => format!("// tilefall moves: {moves}\n"),
            Self::Level(level) => format!("// tilefall level: {}\n", serde_json::json!(level)),
            Self::Line(path) => format!("// tilefall line:{}\n", words(path)),
            Self::Note(path, note) => {
                format!("// tilefall note:{} {}\n", words(path), quoted(note))
            }
        };
    }
}

/// The note as a JSON string. Besides JSON's own escapes, it escapes the characters that a reader
/// of the text could drop, or take for the end of a line.
fn quoted(note: &str) -> String {
    let escaped = |c: char| match c {
        '\u{7f}'..='\u{a0}'
        | '\u{ad}'
        | '\u{2000}'..='\u{200f}'
        | '\u{2028}'..='\u{202f}'
        | '\u{2060}'..='\u{2069}'
        | '\u{feff}'
        | '\u{fffd}' => format!("\\u{:04x}", u32::from(c)),
        _ => c.into(),
    };
    serde_json::Value::from(note).to_string().chars().map(escaped).collect()
}

#[cfg(test)]
mod tests {
    use tilefall_core::Game;

    use super::*;

    fn path(words: &str) -> Vec<AnyMove> {
        words.split_whitespace().map(|word| AnyMove::parse(word).unwrap()).collect()
    }

    fn study(lines: &[&str]) -> Study {
        let mut study = Study::default();
        lines.iter().for_each(|line| study.add(&path(line)));
        study
    }

    #[test]
    fn lines_grow_branch_change_places_and_are_cut() {
        let mut tree = study(&["1", "1 2 3", "1 4", "1 2", "5"]);
        assert_eq!(tree.lines, ["1 2 3", "1 4", "5"].map(path));
        assert_eq!(tree.next_moves(&path("1")), path("2 4"));
        tree.promote(&path("1 4"));
        tree.set_note(&path("1 2 3"), "gone");
        tree.remove(&path("1 2"));
        assert_eq!(tree, study(&["1 4", "5"]));
        tree.keep_playable(&AnyPuzzle::empty(Game::Bricks, 3, 1).unwrap());
        assert_eq!(tree, study(&["1"]));
    }

    #[test]
    fn any_note_is_one_line_and_is_read_back() {
        let note: String = ('\0'..='\u{ffff}').collect();
        let comment = StudyComment::Note(path("left up"), note);
        let mut text = String::new();
        comment.write(&mut text);
        let line = text.strip_prefix("//").unwrap().strip_suffix('\n').unwrap();
        assert!(!line.contains(|c: char| c.is_control() || "\u{2028}\u{2029}".contains(c)));
        assert_eq!(StudyComment::parse(line), Some(Ok(comment)));
    }

    #[test]
    fn damage_is_told_from_an_ordinary_comment() {
        let parse = |text| StudyComment::parse(&format!("tilefall {text}"));
        assert_eq!(parse("moves: 33"), Some(Err(DamagedComment::Moves)));
        for text in ["line: left sideways", "note: left \"open", "note: left"] {
            assert_eq!(parse(text), Some(Err(DamagedComment::Other)));
        }
        assert_eq!(StudyComment::parse("tilefall says: 16"), None);
    }
}
