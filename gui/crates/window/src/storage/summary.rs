//! The summary of an autosaved document, for the dialog that lists the user's recent work.

use serde::de::IgnoredAny;
use tilefall_input::{Comment, Item, Reader};
use tilefall_model::{AnyMove, Question, StudyComment};

use super::work::Work;
use crate::document::Name;

/// An autosaved document larger than this is listed with only its name and age, as reading its text
/// would take twice its size in further memory.
const MOST_BYTES: usize = 8 << 20;

#[derive(Debug)]
pub struct Summary {
    pub name: Name,
    pub time: Option<u64>,
    /// The puzzle that was on show when the document was autosaved, with its number of moves.
    pub question: Option<Question>,
    pub cases: usize,
    /// A text to recognise the autosaved document by: its first note, or else the moves of its
    /// practice attempt or of its first variation.
    pub excerpt: Option<String>,
}

impl Summary {
    /// Summarises a stored copy, or returns `None` if the bytes are not one.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        if bytes.len() <= MOST_BYTES {
            return serde_json::from_slice(bytes).ok().map(Self::of);
        }
        let Work::<IgnoredAny> { name, time, .. } = serde_json::from_slice(bytes).ok()?;
        Some(Self { name, time, question: None, cases: 0, excerpt: None })
    }

    fn of(work: Work) -> Self {
        let mut question = None;
        let mut cases = 0;
        let mut note = None;
        let mut line = work.practice.filter(|moves| !moves.is_empty());
        for item in Reader::new(work.text.as_bytes(), None) {
            match item {
                Item::Case(case) => {
                    if cases == work.case {
                        question = Some(case.question);
                    }
                    cases += 1;
                }
                Item::Comment(Comment { content: Ok(StudyComment::Note(_, text)), .. }) => {
                    note.get_or_insert(text);
                }
                Item::Comment(Comment { content: Ok(StudyComment::Line(moves)), .. }) => {
                    line.get_or_insert_with(|| moves.iter().map(AnyMove::to_string).collect());
                }
                _ => {}
            }
        }
        let excerpt = note.or(line.map(|words| words.join(" ")));
        Self { name: work.name, time: work.time, question, cases, excerpt }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_too_large_to_describe_is_still_listed() {
        let copy = |padding| {
            let text = format!("1\n2\n{}", " ".repeat(padding));
            serde_json::json!({"name": "a.txt", "time": 7, "case": 0, "text": text}).to_string()
        };
        assert_eq!(Summary::read(copy(0).as_bytes()).unwrap().cases, 1);
        let large = Summary::read(copy(MOST_BYTES).as_bytes()).unwrap();
        assert_eq!((large.time, large.question), (Some(7), None));
    }
}
