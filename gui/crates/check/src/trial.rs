//! One test of a learner's program: the input, the run on it, and the verdict.

use tilefall_core::Game;
use tilefall_model::{Question, judge_input};

use crate::note::Note;
use crate::output::{Flaw, Output, judge_output};
use crate::run::{Ending, InputUse, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    WrongAnswer,
    WrongFormat,
    Crash,
    TooSlow,
    TooMuchMemory,
}

impl Verdict {
    /// The verdict's name in JSON.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::WrongAnswer => "wrong-answer",
            Self::WrongFormat => "wrong-format",
            Self::Crash => "crash",
            Self::TooSlow => "too-slow",
            Self::TooMuchMemory => "too-much-memory",
        }
    }
}

/// An input of at least one case, and what the program made of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub questions: Vec<Question>,
    pub expected: Vec<u32>,
    pub run: Run,
    /// The answers that the program printed. Empty unless the run ended successfully.
    pub output: Output,
}

impl Trial {
    pub(crate) fn new(questions: Vec<Question>, expected: Vec<u32>, run: Run) -> Self {
        let output = match run.ending {
            Ending::Success => Output::read(questions[0].game(), questions.len(), &run.stdout),
            _ => Output::default(),
        };
        Self { questions, expected, run, output }
    }

    pub fn game(&self) -> Game {
        self.questions[0].game()
    }

    /// The first case that was answered wrongly, counted from 0.
    pub fn wrong_case(&self) -> Option<usize> {
        let mut answers = self.output.answers.iter().zip(&self.expected);
        answers.position(|(answer, &right)| answer.is_some_and(|answer| answer != i64::from(right)))
    }

    /// What the program answered to each case, even if it then crashed or hung.
    pub(crate) fn printed_answers(&self) -> Vec<Option<i64>> {
        Output::read(self.game(), self.questions.len(), &self.run.stdout).answers
    }

    pub(crate) fn has_printed_all(&self) -> bool {
        self.printed_answers().iter().all(Option::is_some)
    }

    pub fn verdict(&self) -> Verdict {
        match self.run.ending {
            Ending::TimedOut(_) => Verdict::TooSlow,
            Ending::OutOfMemory => Verdict::TooMuchMemory,
            Ending::Failed(_) => Verdict::Crash,
            Ending::Success if self.wrong_case().is_some() => Verdict::WrongAnswer,
            Ending::Success if self.output.flaw.is_none() => Verdict::Passed,
            Ending::Success | Ending::Flooded => Verdict::WrongFormat,
        }
    }

    pub fn input(&self) -> String {
        judge_input(&self.questions)
    }

    pub fn expected_output(&self) -> String {
        judge_output(self.game(), &self.expected)
    }

    /// Remarks for the learner on this run, apart from its verdict: the program used a file, never
    /// read its input, or left debug prints in.
    pub(crate) fn notes(&self) -> Vec<Note> {
        let Self { run, output, .. } = self;
        let mut notes = Vec::new();
        match run.input {
            InputUse::OwnFile => notes.push(Note::OpensInputFile),
            InputUse::Unread if self.verdict() != Verdict::Passed => notes.push(Note::NeverReads),
            _ => {}
        }
        if run.wrote_file {
            notes.push(Note::WritesFile);
        }
        let prints_errors = self.verdict() == Verdict::Passed && !run.stderr.trim().is_empty();
        if prints_errors || matches!(output.flaw, Some(Flaw::ExtraLine { .. })) {
            notes.push(Note::DebugPrints);
        }
        notes
    }

    /// The program's answer to each puzzle that it answered. A crash is listed too, but only if the
    /// input has a single puzzle, as otherwise the one that caused it is unknown.
    pub(crate) fn replies(&self) -> Vec<Reply> {
        let reply = |index: usize, answer| Reply {
            question: self.questions[index].clone(),
            expected: self.expected[index],
            answer,
            came_first: index == 0,
        };
        if self.verdict() == Verdict::Crash && self.questions.len() == 1 {
            return vec![reply(0, None)];
        }
        let answered = self.output.answers.iter().enumerate().filter(|(_, it)| it.is_some());
        answered.map(|(index, &answer)| reply(index, answer)).collect()
    }

    /// The reply to the first case that went wrong.
    pub(crate) fn first_wrong_reply(&self) -> Option<Reply> {
        self.replies().into_iter().find(Reply::is_wrong)
    }
}

/// What the program said to one question.
#[derive(Clone, Debug)]
pub struct Reply {
    pub question: Question,
    pub expected: u32,
    /// The program's answer; `None` if it crashed.
    pub answer: Option<i64>,
    /// Whether this was the first case of its run, so that no earlier case could affect it.
    pub came_first: bool,
}

impl Reply {
    pub fn is_wrong(&self) -> bool {
        self.answer != Some(self.expected.into())
    }
}
