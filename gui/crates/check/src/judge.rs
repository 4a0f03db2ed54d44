//! What each judge allows a program.

use std::time::Duration;

use tilefall_core::Game;

use crate::limits::Limits;
use crate::problem::Problem;
use crate::source::SourceLanguage;

const MB: u64 = 1 << 20;

/// A judge's limits for one problem and language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judge {
    pub problem: Problem,
    /// Processor time for one input. `None` if no judge asks for so many moves.
    pub time: Option<Duration>,
    /// The memory limit, in bytes.
    pub memory: u64,
    /// The name that a Java program's class must have.
    pub class: &'static str,
}

impl Judge {
    /// The factor by which machines roughly differ in speed. A program is too slow only beyond
    /// three times the judge's limit, and gets a warning from a third of the limit.
    pub const LENIENCE: u32 = 3;

    /// The limits for a game and a language. A program in an unknown language gets those of C.
    pub fn of(game: Game, moves: Option<usize>, language: Option<SourceLanguage>) -> Self {
        use SourceLanguage::*;
        let problem = Problem::of(game, moves);
        let class = if game == Game::Tiles { "Main" } else { "Solution" };
        let (seconds, megabytes) = match (game, language) {
            (Game::Tiles, None | Some(C | Cpp)) => (1, 512),
            (Game::Tiles, Some(Java)) => (3, 1040),
            (Game::Tiles, Some(Python)) => (5, 1056),
            (Game::Tiles, Some(JavaScript)) => (5, 1024),
            (Game::Bricks, None | Some(C | Cpp)) => (3, 256),
            // The judge's 256 MB, and room for the runtime itself.
            (Game::Bricks, Some(Java)) => (3, 320),
            (Game::Bricks, Some(Python | JavaScript)) => (15, 320),
        };
        let is_judged = moves.is_none_or(|moves| match game {
            Game::Tiles => moves <= 5 || moves == 10,
            Game::Bricks => moves <= *Limits::of(game).moves.end(),
        });
        let time = is_judged.then(|| Duration::from_secs(seconds));
        Self { problem, time, memory: megabytes * MB, class }
    }
}
