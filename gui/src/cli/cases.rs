//! Reads the cases (puzzles) of one input, for the commands that ignore any expected answers
//! written in it, such as `=> 16`.

use std::path::Path;

use anyhow::ensure;
use tilefall_core::Game;
use tilefall_input::{Case, Item, Reader};
use tilefall_messages::{Language, say};

use super::diagnostic;
use super::status::{Status, tell};
use crate::host::{BeforeEachRead, Source, Stream};

/// Which cases to read from an input, and how to read them.
#[derive(Clone, Copy, Debug)]
pub struct Wanted {
    pub game: Option<Game>,
    /// The number of the only case to read, counted from 1, or `None` for all cases.
    pub only: Option<usize>,
    /// Whether a `// tilefall moves: K` comment in the input sets the boards' number of moves.
    pub follows_moves: bool,
}

/// Calls `take` with each wanted case and the input's name, and prints the reader's warnings and
/// errors. `before_read` is called before each read from the input, which may block.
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
