//! What the list of recent work shows of a stored copy.

use tilefall_input::{Comment, Item, Reader};
use tilefall_model::{AnyMove, Question, StudyComment};

use super::work::Work;
use crate::document::Name;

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
    pub fn of(work: Work) -> Self {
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
