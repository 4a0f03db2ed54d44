//! The result of checking a learner's program, as text for the terminal or the window to lay out.

use tilefall_check::{
    Ending, Failure, OUTPUT_LIMIT, PrintedBoards, Report, Share, Timeout, Verdict,
};
use tilefall_core::Game;

use super::excerpt::{answer, seconds, shortened};
use super::lead::LeadText;
use super::note::note;
use crate::language::Language;
use crate::{Describe, say};

/// A check's report as pieces of text. Each piece is complete in itself, and has no control
/// characters from the program's output.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CheckText {
    /// One or two words, such as `Wrong answer`.
    pub verdict: String,
    /// What went wrong, or how much went right.
    pub headline: String,
    /// The text of each clue to where the checked program's bug lies.
    pub leads: Vec<LeadText>,
    /// What to say if the check found no clue to the bug: that the cause is unclear, that the
    /// boards which the program printed show it, or where the program spends its time.
    pub no_lead: Option<String>,
    /// Side remarks on the checked program, such as that it prints debugging output.
    pub notes: Vec<String>,
    /// The evidence and figures behind the verdict, such as the seed, the time and the memory.
    pub details: Vec<String>,
    /// What the boards that the checked program printed show: that its moves are legal, or which is
    /// wrong. If it printed none, a suggestion to print them, with `snippet` if there is one.
    pub printed_boards: Option<String>,
    /// Code that the learner can add to their program to print its boards, for the checker to read.
    pub snippet: Option<String>,
}

impl CheckText {
    pub fn new(report: &Report, language: Language) -> Self {
        let mut text = Self {
            verdict: report.verdict().describe(language),
            headline: headline(report, language),
            notes: report.notes.iter().map(|it| note(it, Some(report), language)).collect(),
            ..Self::default()
        };
        match (&report.failure, report.seed) {
            (Some(failure), _) => text.add_failure(report, failure, language),
            (None, Some(seed)) => {
                text.details.push(say!(language, check_no_proof, seed = seed.to_string()));
            }
            (None, None) => text.details.push(say!(language, check_own_only)),
        }
        let problem = report.judge.problem.to_string();
        let slowest = seconds(report.slowest);
        text.details.push(match report.judge.time.map(|time| time.as_secs()) {
            Some(limit) => {
                say!(
                    language,
                    check_slowest_limit,
                    seconds = slowest,
                    problem = problem,
                    limit = limit
                )
            }
            None => say!(language, check_slowest, seconds = slowest),
        });
        if let Some(peak) = report.peak_memory {
            let limit = report.judge.memory >> 20;
            text.details.push(say!(
                language,
                check_memory,
                peak = peak.div_ceil(1 << 20),
                limit = limit
            ));
        }
        text
    }

    fn add_failure(&mut self, report: &Report, failure: &Failure, language: Language) {
        let game = report.game;
        let right = report.right_puzzles;
        let input = report.right_inputs + 1;
        self.leads =
            failure.leads.iter().map(|&lead| LeadText::new(lead, report, language)).collect();
        self.details.extend(self.leads.iter().map(|lead| lead.evidence.clone()));
        self.details.push(match (report.verdict(), report.seed) {
            (Verdict::TooSlow, _) if right > 0 => {
                say!(language, check_right_but_slow, count = right)
            }
            (Verdict::WrongFormat, _) if right > 0 => {
                say!(language, check_right_but_untidy, count = right)
            }
            (_, Some(seed)) => say!(language, check_found, input = input, seed = seed.to_string()),
            (_, None) => say!(language, check_found_own, input = input),
        });
        if failure.cells() < failure.cells_found {
            let from = failure.cells_found;
            self.details.push(say!(language, check_shrunk, from = from, to = failure.cells()));
        }
        self.no_lead = match (&failure.site.line, failure.seen) {
            _ if !failure.leads.is_empty() => None,
            _ if report.bad_move().is_some() => Some(say!(language, check_see_boards)),
            (Some((line, code)), _) => {
                Some(say!(language, check_busy_at, line = *line, code = shortened(code)))
            }
            (None, Some(Share { count, total })) => {
                Some(say!(language, check_no_lead, wrong = count, total = total))
            }
            (None, None) => None,
        };

        self.printed_boards = failure.printed_boards.as_ref().map(|printed| match printed {
            PrintedBoards::Absent => {
                let (height, width) = if game == Game::Tiles { ("N", "N") } else { ("H", "W") };
                self.snippet = report.language.map(|source| source.board_printer(height, width));
                match self.snippet {
                    Some(_) => say!(language, check_trace_offer_code),
                    None => say!(language, check_trace_offer),
                }
            }
            PrintedBoards::Legal { boards } => say!(language, check_trace_legal, count = *boards),
            PrintedBoards::Bad(bad) => {
                let mv = bad.mv.describe(language);
                let count = bad.cells().len();
                let sentence = say!(language, check_trace_bad, mv = mv, count = count);
                let turned = bad.is_turned.then(|| say!(language, check_trace_turned));
                [sentence].into_iter().chain(turned).collect::<Vec<_>>().join(" ")
            }
        });
    }
}

fn headline(report: &Report, language: Language) -> String {
    let Some(Failure { trial, .. }) = &report.failure else {
        return match (report.right_inputs, report.right_puzzles) {
            (inputs, cases) if inputs == cases => say!(language, check_right_on, inputs = inputs),
            (inputs, cases) => say!(language, check_right_on_cases, inputs = inputs, cases = cases),
        };
    };
    match (trial.run.ending, trial.wrong_case(), &trial.output.flaw) {
        (Ending::TimedOut(Timeout::Processor), ..) => {
            say!(language, check_still_computing, seconds = seconds(trial.run.time))
        }
        (Ending::TimedOut(Timeout::Idle(time)), ..) => {
            say!(language, check_still_waiting, seconds = seconds(time))
        }
        (Ending::TimedOut(Timeout::Clock(time)), ..) => {
            say!(language, check_still_running, seconds = seconds(time))
        }
        (Ending::OutOfMemory, ..) => {
            let problem = report.judge.problem.to_string();
            say!(language, check_over_memory, limit = report.judge.memory >> 20, problem = problem)
        }
        (Ending::Flooded, ..) => say!(language, check_flooded, limit = OUTPUT_LIMIT >> 20),
        (Ending::Failed(exit), ..) => exit.describe(language),
        (_, Some(case), _) => {
            let right = trial.expected[case];
            let answer = trial.output.answers[case].map(answer).unwrap_or_default();
            match trial.questions.len() {
                1 => say!(language, check_answered, answer = answer, right = right),
                _ => {
                    say!(
                        language,
                        check_answered_case,
                        answer = answer,
                        right = right,
                        case = case + 1
                    )
                }
            }
        }
        (_, _, flaw) => flaw.iter().map(|flaw| flaw.describe(language)).collect(),
    }
}
