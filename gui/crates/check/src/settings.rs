//! The user's choices for a check: which program to test, on which puzzles, and with what limits.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use tilefall_core::Game;
use tilefall_model::Question;

use crate::problem::Problem;
use crate::source::SourceLanguage;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Program {
    /// A source file, which is compiled and run in a scratch folder.
    File(PathBuf),
    Text(SourceLanguage, String),
    /// A command, which is run in the current folder without a shell.
    Command {
        path: OsString,
        arguments: Vec<OsString>,
    },
}

#[derive(Clone, Debug)]
pub struct Settings {
    /// The game that the program plays. With `None`, the game and 2048's number of moves are found
    /// from the program's answers.
    pub game: Option<Game>,
    /// How many moves every test puzzle allows. By default that is 5 for 2048, and 1 to 4 marbles
    /// for the brick puzzle.
    pub moves: Option<usize>,
    pub seed: u64,
    /// How many inputs to try in all. The default depends on the problem and the language.
    pub rounds: Option<usize>,
    /// The limit for one run, by the clock.
    pub timeout: Option<Duration>,
    /// The user's own puzzles, all of one game, to try instead of generated ones.
    pub puzzles: Vec<Question>,
    /// When a class's programs are checked together, the judge's problem that most of the others
    /// solve. It serves as a guess if this program's answers do not show which it solves.
    pub class: Option<Problem>,
}

impl Settings {
    pub fn new(game: Option<Game>) -> Self {
        Self {
            game,
            moves: None,
            seed: 1,
            rounds: None,
            timeout: None,
            puzzles: Vec::new(),
            class: None,
        }
    }
}
