//! What the reader yields, and what its two ways of reading hand to the tally.

use tilefall_model::{Question, StudyComment};

use crate::Diagnostic;

/// `Stated` is an answer on `line` for an earlier case, counted from 1. A `Comment` follows the
/// case that it stands under. An `Error` is always the last item.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "nearly every item is a case")]
pub enum Item {
    Case(Case),
    Stated { case: u64, value: u32, line: u64 },
    Comment(Comment),
    Warning(Diagnostic),
    Error(Diagnostic),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// The moves are a wall's N. A board has those that its text states, or else the judge's five.
    pub question: Question,
    /// The line that it starts on, counted from 1.
    pub line: u64,
    /// Whether it is a board whose moves come from a `// tilefall moves: K` comment.
    pub has_stated_moves: bool,
}

impl Case {
    pub(crate) fn new(question: Question, line: u64) -> Self {
        Self { question, line, has_stated_moves: false }
    }
}

/// A line such as `// tilefall moves: 7`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    pub line: u64,
    pub content: Result<StudyComment, tilefall_model::DamagedComment>,
}

impl Comment {
    /// The study comment that this line is, if it is one.
    pub(crate) fn parse(text: &str, line: u64) -> Option<Self> {
        let text = text.trim_start_matches('\u{feff}').trim();
        let text = text.strip_prefix("//").or(text.strip_prefix('#'))?;
        Some(Self { line, content: StudyComment::parse(text)? })
    }
}

/// One thing that a text says. An `Answer` names its case if it is written `#1 12`.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "nearly every entry is a case")]
pub enum Entry {
    Count { value: u32, line: u64 },
    Case(Case),
    Answer { case: Option<u32>, value: u32, line: u64 },
    Comment(Comment),
    Warning(Diagnostic),
    Error(Diagnostic),
    End,
}

impl Entry {
    pub fn question(&self) -> Option<&Question> {
        if let Self::Case(case) = self { Some(&case.question) } else { None }
    }

    pub fn comment(&self) -> Option<&Comment> {
        if let Self::Comment(comment) = self { Some(comment) } else { None }
    }
}

/// All the text from a line on, which is not in the judge's form.
pub struct OtherText {
    pub text: String,
    pub line: u64,
    /// What its first lines were taken for, before the rest of it arrived.
    pub handed_on: Vec<Entry>,
}

/// Entries that were read together, and a copy of the comments among them.
pub struct Batch {
    pub entries: Box<dyn Iterator<Item = Entry>>,
    pub comments: Vec<Comment>,
}

impl From<Vec<Entry>> for Batch {
    fn from(entries: Vec<Entry>) -> Self {
        let comments = entries.iter().filter_map(Entry::comment).cloned().collect();
        Self { comments, entries: Box::new(entries.into_iter()) }
    }
}
