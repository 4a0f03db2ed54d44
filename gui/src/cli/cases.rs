//! The cases of one file, for the commands that have no use for stated answers.

use std::path::Path;

use anyhow::ensure;
use tilefall_core::Game;
use tilefall_input::{Case, Item, Reader};
use tilefall_messages::{Language, say};

use super::diagnostic;
use super::status::{Status, tell};
use crate::host::{BeforeEachRead, Source, Stream};

#[derive(Clone, Copy, Debug)]
pub struct Wanted {
    pub game: Option<Game>,
    /// The number of one case, or `None` for all.
    pub only: Option<usize>,
    /// Whether boards get the moves of a study's comment.
    pub follows_moves: bool,
}

/// Hands each wanted case to `take`, and shows the reader's warnings.
pub fn for_each_case(
    path: &Path,
    Wanted { game, only, follows_moves }: Wanted,
    language: Language,
    mut before_read: impl FnMut(),
    mut take: impl FnMut(Case, &str) -> anyhow::Result<()>,
) -> anyhow::Result<Status> {
    let Source { name, stream } = Source::open(path, language)?;
    let reader = Reader::new(BeforeEachRead(stream, |_: &Stream| before_read()), game);
    let mut count = 0;
    for item in if follows_moves { reader } else { reader.ignoring_moves() } {
        match item {
            Item::Case(case) => {
                count += 1;
                if only.is_none_or(|only| only == count) {
                    take(case, &name)?;
                }
            }
            Item::Warning(warning) => tell(diagnostic::render(&warning, &name, language)),
            Item::Error(error) => {
                tell(diagnostic::render(&error, &name, language));
                return Ok(Status::BadInput);
            }
            _ => {}
        }
    }
    let wanted = only.unwrap_or_default();
    ensure!(
        wanted <= count,
        say!(language, no_such_case, name = name, case = wanted, count = count)
    );
    Ok(Status::Done)
}
