//! What the puzzle reader finds in a text: raw entries, and the items that it yields once counts of
//! cases are checked and answers are matched with their cases.

use tilefall_model::{Question, StudyComment};

use crate::Diagnostic;

/// One thing that the reader found in a text.
///
/// `Stated` is an answer that the text gives, on `line`, for an earlier case, counted from 1. A
/// `Comment` comes after the case that it stands under. An `Error` is always the last item.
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
    /// The puzzle and its number of moves. For a brick wall that is the marbles in its header. For
    /// a 2048 board it is what a comment in the text states, or else the online judge's five.
    pub question: Question,
    /// The line that the case starts on, counted from 1.
    pub line: u64,
    /// Whether the case is a board whose moves come from a `// tilefall moves: K` comment.
    pub has_stated_moves: bool,
}

impl Case {
    pub(crate) fn new(question: Question, line: u64) -> Self {
        Self { question, line, has_stated_moves: false }
    }
}

/// A comment in a puzzle's text that is addressed to tilefall, such as `// tilefall moves: 7`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    pub line: u64,
    pub content: Result<StudyComment, tilefall_model::DamagedComment>,
}

impl Comment {
    /// Parses a line such as `// tilefall moves: 7`. `None` if it is not a comment of that kind.
    pub(crate) fn parse(text: &str, line: u64) -> Option<Self> {
        let text = text.trim_start_matches('\u{feff}').trim();
        let text = text.strip_prefix("//").or(text.strip_prefix('#'))?;
        Some(Self { line, content: StudyComment::parse(text)? })
    }
}

/// One thing that a text says, before counts are checked and answers are matched with cases. An
/// `Answer` has a `case` only if it is written like `#1 12`.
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

/// The rest of a text that turned out not to be in the online judge's exact input format.
pub struct OtherText {
    pub text: String,
    pub line: u64,
    /// What had already been read from the first lines of `text` and passed on, before the rest of
    /// it arrived.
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
