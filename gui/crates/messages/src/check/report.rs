//! A report in words, in pieces for the terminal or the window to lay out.

use std::time::Duration;

use tilefall_check::{Clue, Ending, Failure, Lead, OUTPUT_LIMIT, Report, Tally, Trace, Verdict};
use tilefall_core::Game;

use super::lead::{lead, topic};
use crate::language::Language;
use crate::printable::printable;
use crate::{Describe, say};

/// How much of a program's output is shown.
const MOST_LINES: usize = 20;
const MOST_COLUMNS: usize = 160;

/// Each piece is whole sentences, and safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CheckText {
    /// One or two words, such as `Wrong answer`.
    pub verdict: String,
    /// What went wrong, or how much went right.
    pub headline: String,
    /// Where the failure was found, and the slowest run.
    pub details: Vec<String>,
    pub notes: Vec<String>,
    /// One for each of the report's leads.
    pub leads: Vec<String>,
    /// To follow the leads: that there is none, and what works.
    pub after_leads: Vec<String>,
    /// What the printed boards show: the caption of the bad move, or the offer of `snippet`.
    pub trace: Option<String>,
    /// Code that would print the boards.
    pub snippet: Option<String>,
}

impl CheckText {
    pub fn new(report: &Report, language: Language) -> Self {
        let mut text = Self {
            verdict: report.verdict().describe(language),
            headline: headline(report, language),
            details: Vec::new(),
            notes: report.notes.iter().map(|note| note.describe(language)).collect(),
            leads: Vec::new(),
            after_leads: Vec::new(),
            trace: None,
            snippet: None,
        };
        match (&report.failure, report.seed) {
            (Some(failure), _) => text.add_failure(report, failure, language),
            (None, Some(seed)) => {
                text.details.push(say!(language, check_no_proof, seed = seed.to_string()));
            }
            (None, None) => text.details.push(say!(language, check_own_only)),
        }
        let slowest = seconds(report.slowest);
        text.details.push(match report.judge_limit {
            Some(limit) => {
                let (problem, limit) = (limit.problem, limit.time.as_secs());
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
        text
    }

    fn add_failure(&mut self, report: &Report, failure: &Failure, language: Language) {
        let (game, right) = (failure.trial.game(), report.right_puzzles);
        self.details.push(match report.verdict() {
            Verdict::TooSlow if right > 0 && failure.probed.wrong == 0 => {
                say!(language, check_right_but_slow, count = right)
            }
            Verdict::WrongFormat if right > 0 => {
                say!(language, check_right_but_untidy, count = right)
            }
            _ => {
                let input = report.right_inputs + 1;
                match report.seed {
                    Some(seed) => {
                        say!(language, check_found, input = input, seed = seed.to_string())
                    }
                    None => say!(language, check_found_own, input = input),
                }
            }
        });
        if failure.cells() < failure.cells_found {
            let (from, to) = (failure.cells_found, failure.cells());
            self.details.push(match failure.fully_shrunk {
                true => say!(language, check_shrunk, from = from, to = to),
                false => say!(language, check_partly_shrunk, from = from, to = to),
            });
        }

        self.leads = failure.leads.iter().map(|one| lead(one, failure, language)).collect();
        if failure.leads.is_empty() && failure.probed.total > 0 {
            let Tally { wrong, total } = failure.probed;
            self.after_leads.push(say!(language, check_no_lead, wrong = wrong, total = total));
        }
        let names_site = |lead: &Lead| matches!(lead.clue, Clue::Crash(_) | Clue::Hang);
        if let Some((line, code)) = &failure.site.line
            && !failure.leads.iter().any(names_site)
        {
            let code = shortened(code);
            self.after_leads.push(say!(language, check_stopped_at, line = *line, code = code));
        }
        if !failure.working.is_empty() {
            let each = |&(rule, count): &_| format!("{} ({count})", topic(rule, game, language));
            let list = failure.working.iter().map(each).collect::<Vec<_>>().join(", ");
            self.after_leads.push(match failure.leads.len() {
                0 => say!(language, check_working, list = list),
                _ => say!(language, check_working_besides, list = list),
            });
        }

        self.trace = failure.trace.as_ref().map(|trace| match trace {
            Trace::Absent => {
                let (height, width) = if game == Game::Tiles { ("N", "N") } else { ("H", "W") };
                self.snippet = report.language.map(|source| source.board_printer(height, width));
                match self.snippet {
                    Some(_) => say!(language, check_trace_offer_code),
                    None => say!(language, check_trace_offer),
                }
            }
            Trace::Legal { boards } => say!(language, check_trace_legal, count = *boards),
            Trace::Bad(bad) => {
                let (step, count) = (bad.step.describe(language), bad.cells().len());
                let sentence = say!(language, check_trace_bad, step = step, count = count);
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
        (Ending::TimedOut, ..) => {
            say!(language, check_still_running, seconds = seconds(trial.run.time))
        }
        (Ending::Flooded, ..) => say!(language, check_flooded, limit = OUTPUT_LIMIT >> 20),
        (Ending::Failed(exit), ..) => exit.describe(language),
        (_, Some(case), _) => {
            let (right, case, answer) =
                (trial.expected[case], case + 1, trial.output.answers[case]);
            let answer = if answer == i64::MAX { "inf".into() } else { answer.to_string() };
            match trial.questions.len() {
                1 => say!(language, check_answered, answer = answer, right = right),
                _ => {
                    say!(language, check_answered_case, answer = answer, right = right, case = case)
                }
            }
        }
        (_, _, flaw) => flaw.iter().map(|flaw| flaw.describe(language)).collect(),
    }
}

fn seconds(time: Duration) -> String {
    format!("{:.1$}", time.as_secs_f64(), if time.as_secs() == 0 { 3 } else { 1 })
}

/// The start of a line of code or output, safe to show.
pub(super) fn shortened(line: &str) -> String {
    match line.char_indices().nth(MOST_COLUMNS) {
        Some((end, _)) => printable(&line[..end]) + "...",
        None => printable(line),
    }
}

/// The start and the end of a program's or a compiler's output, safe to show.
pub fn excerpt(output: &str, language: Language) -> String {
    let join = |lines: &[&str]| lines.iter().copied().map(shortened).collect::<Vec<_>>().join("\n");
    let lines: Vec<&str> = output.trim_end().lines().collect();
    match lines.len() {
        0 => say!(language, check_nothing),
        1..=MOST_LINES => join(&lines),
        count => {
            let (start, end) = (&lines[..MOST_LINES / 2], &lines[count - MOST_LINES / 2..]);
            let gap = say!(language, check_more_lines, count = count - MOST_LINES);
            [join(start), gap, join(end)].join("\n")
        }
    }
}
