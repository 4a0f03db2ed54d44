//! What a check found.

use std::time::Duration;

use tilefall_core::Game;
use tilefall_core::text::DEFAULT_MOVES;
use tilefall_model::{AnyMove, Question};

use crate::leads::{Lead, Tally};
use crate::mistakes::Topic;
use crate::output::Flaw;
use crate::runner::{InputUse, Progress, Stop};
use crate::session::{Trial, Verdict};
use crate::shrink::cells;
use crate::site::Site;
use crate::source::SourceLanguage;
use crate::trace::{BadMove, Trace};

/// What a check that runs in the background tells its owner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Progress(Progress),
    Ended(Box<Result<Report, Stop>>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub language: Option<SourceLanguage>,
    /// `None` if the inputs were the user's own.
    pub seed: Option<u64>,
    /// The inputs that were answered rightly before any failure, and the puzzles in them.
    pub right_inputs: usize,
    pub right_puzzles: usize,
    pub slowest: Duration,
    pub judge_limit: Option<JudgeLimit>,
    pub notes: Vec<Note>,
    pub failure: Option<Failure>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// The counterexample, with the program's output.
    pub trial: Trial,
    /// The cells of the failing input as it was found.
    pub cells_found: usize,
    /// Every way to shrink it further was tried.
    pub fully_shrunk: bool,
    /// A second run on the counterexample gave another result.
    pub(crate) is_erratic: bool,
    /// Where it crashed, or was still running on a small input.
    pub site: Site,
    /// A best line for the case that was answered wrongly.
    pub best_line: Option<Vec<AnyMove>>,
    /// The puzzles that the leads rest on. If there are none, no lead was looked for.
    pub probed: Tally,
    /// At most three, strongest first.
    pub leads: Vec<Lead>,
    /// The rules that never failed outside the leads' puzzles, and how many puzzles tested each.
    pub working: Vec<(Topic, usize)>,
    /// `None` unless one case was answered wrongly or crashed, and its boards can be judged.
    pub trace: Option<Trace>,
}

/// Something to mend or to know, besides the verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    OpensInputFile,
    WritesOutputFile,
    NeverReads,
    /// The same input gave another result.
    Erratic,
    /// The output has a flaw too, though the verdict is about something else.
    Format(Flaw),
}

/// The time that a judge gives to one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JudgeLimit {
    pub problem: &'static str,
    pub time: Duration,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Passed, |failure| failure.trial.verdict())
    }

    pub fn leads(&self) -> &[Lead] {
        self.failure.as_ref().map_or(&[], |failure| &failure.leads)
    }

    pub fn bad_move(&self) -> Option<&BadMove> {
        match self.failure.as_ref()?.trace.as_ref()? {
            Trace::Bad(bad_move) => Some(bad_move),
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
            fully_shrunk: true,
            is_erratic: false,
            site: Site::default(),
            best_line: None,
            probed: Tally::default(),
            leads: Vec::new(),
            working: Vec::new(),
            trace: None,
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

impl Note {
    /// What one run shows.
    pub(crate) fn all_of(trial: &Trial) -> Vec<Self> {
        let verdict = trial.verdict();
        // A crash may come before the program gets to its input.
        let never_reads = trial.run.input == InputUse::Unread && verdict != Verdict::Passed;
        let notes = [
            (trial.run.input == InputUse::OwnFile).then_some(Self::OpensInputFile),
            never_reads.then_some(Self::NeverReads),
            trial.run.wrote_file.then_some(Self::WritesOutputFile),
            trial.output.flaw.clone().filter(|_| verdict != Verdict::WrongFormat).map(Self::Format),
        ];
        notes.into_iter().flatten().collect()
    }
}

impl JudgeLimit {
    /// The limit of the problem that a question belongs to, where it is known.
    pub(crate) fn of(question: &Question) -> Option<Self> {
        (question.game() == Game::Tiles && question.moves == DEFAULT_MOVES)
            .then_some(Self { problem: "BOJ 12100", time: Duration::from_secs(1) })
    }
}
