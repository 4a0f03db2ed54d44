//! What the list of recent work shows of a stored copy.

use serde::de::IgnoredAny;
use tilefall_input::{Comment, Item, Reader};
use tilefall_model::{AnyMove, Question, StudyComment};

use super::work::Work;
use crate::document::Name;

/// Reading a copy's text takes twice its size again, so a larger copy shows only its name and age.
const MOST_BYTES: usize = 8 << 20;

#[derive(Debug)]
pub struct Summary {
    pub name: Name,
    pub time: Option<u64>,
    /// The case that was on show.
    pub question: Option<Question>,
    pub cases: usize,
    /// The first note, or else the attempt or the first line.
    pub excerpt: Option<String>,
}

impl Summary {
    /// `None` if the bytes are no stored work.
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
                Item::Comment(Comment { content: Ok(StudyComment::Line(steps)), .. }) => {
                    line.get_or_insert_with(|| steps.iter().map(AnyMove::to_string).collect());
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
