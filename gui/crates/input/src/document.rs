//! A whole text at once.

use std::io::Read;

use tilefall_core::Game;

use crate::{Case, Diagnostic, Item, Reader};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Document {
    /// The cases before the error, if there is one.
    pub cases: Vec<Case>,
    pub warnings: Vec<Diagnostic>,
    pub error: Option<Diagnostic>,
    /// Whether it has comments, titles or answers, which writing the cases back would lose.
    pub has_notes: bool,
}

impl Document {
    pub fn read(stream: impl Read, game: Option<Game>) -> Self {
        let (mut all, mut reader) = (Self::default(), Reader::new(stream, game));
        for item in &mut reader {
            match item {
                Item::Case(case) => all.cases.push(case),
                Item::Stated { case, value, .. } => {
                    all.cases[case as usize - 1].stated = Some(value);
                }
                Item::Comment { .. } => {}
                Item::Warning(warning) => all.warnings.push(warning),
                Item::Error(error) => all.error = Some(error),
            }
        }
        Self { has_notes: reader.has_notes(), ..all }
    }
}

pub fn read_all(bytes: &[u8], game: Option<Game>) -> Document {
    Document::read(bytes, game)
}
