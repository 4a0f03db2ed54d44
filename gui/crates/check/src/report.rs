//! What the checker found out about a learner's program, and its progress on the way.

use std::time::Duration;

use tilefall_core::Game;
use tilefall_model::AnyMove;

use crate::judge::Judge;
use crate::leads::{Lead, Share};
use crate::note::Note;
use crate::printed_boards::{BadMove, PrintedBoards};
use crate::problem::Basis;
use crate::shrink::cells;
use crate::site::Site;
use crate::source::SourceLanguage;
use crate::stop::Stop;
use crate::trial::{Trial, Verdict};

/// What a check tells the user who is waiting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CheckEvent {
    Progress(Progress),
    /// A failure as soon as it is found, before it is shrunk and explained. If it is a wrong
    /// format, a second event may follow with a worse failure.
    Found(Box<Report>),
    Ended(Box<Result<Report, Stop>>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Progress {
    #[default]
    Compiling,
    /// Every answer so far is right.
    Trying {
        input: usize,
    },
    Shrinking {
        cells: usize,
    },
    Probing {
        puzzles: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub game: Game,
    pub judge: Judge,
    pub language: Option<SourceLanguage>,
    /// The seed of the generated inputs; `None` if the inputs were the user's own.
    pub seed: Option<u64>,
    /// The inputs that were answered rightly before any failure, and the puzzles in them.
    pub right_inputs: usize,
    pub right_puzzles: usize,
    /// The processor time of the slowest run.
    pub slowest: Duration,
    pub peak_memory: Option<u64>,
    pub notes: Vec<Note>,
    pub failure: Option<Failure>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// The counterexample, with the program's output.
    pub trial: Trial,
    /// How many cells the failing input had before it was shrunk.
    pub cells_found: usize,
    /// Where the program crashed, indexed outside an array, or spent its time.
    pub site: Site,
    /// A best sequence of moves for the case that was answered wrongly.
    pub best_line: Option<Vec<AnyMove>>,
    /// How many of all the puzzles asked went wrong. `None` if they were not searched for a cause.
    pub seen: Option<Share>,
    /// Likely causes of the failure: its own, and perhaps that one case of an input spoils the
    /// next.
    pub leads: Vec<Lead>,
    /// What the boards that the program printed show. `None` unless the counterexample is a single
    /// case with a wrong answer or a crash, and its boards can be judged.
    pub printed_boards: Option<PrintedBoards>,
}

impl Report {
    /// The number and text of the line in the program's source that a likely cause points to.
    pub fn line_of(&self, lead: &Lead) -> Option<&(usize, String)> {
        if lead.has_site() { self.failure.as_ref()?.site.line.as_ref() } else { None }
    }

    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Passed, |failure| failure.trial.verdict())
    }

    /// If the checker had to guess which problem the program solves, the evidence that it went by.
    pub fn guess(&self) -> Option<Basis> {
        self.notes.iter().find_map(|note| match note {
            Note::GuessedProblem(basis) => Some(*basis),
            _ => None,
        })
    }

    pub fn leads(&self) -> &[Lead] {
        self.failure.as_ref().map_or(&[], |failure| &failure.leads)
    }

    pub fn bad_move(&self) -> Option<&BadMove> {
        match self.failure.as_ref()?.printed_boards.as_ref()? {
            PrintedBoards::Bad(bad_move) => Some(bad_move),
            _ => None,
        }
    }
}

impl Failure {
    /// A failure of which nothing more is known.
    pub(crate) fn new(trial: Trial) -> Self {
        Self {
            cells_found: cells(&trial.questions),
            trial,
            site: Site::default(),
            best_line: None,
            seen: None,
            leads: Vec::new(),
            printed_boards: None,
        }
    }

    /// The case to show: the one answered wrongly, or else the last.
    pub fn case(&self) -> usize {
        self.trial.wrong_case().unwrap_or(self.trial.questions.len() - 1)
    }

    pub fn cells(&self) -> usize {
        cells(&self.trial.questions)
    }
}
