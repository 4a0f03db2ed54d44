//! The output of `check --json`: one JSON object for each program.

use std::fmt;

use serde::Serialize;
use tilefall_check::{BadMove, Problem, Report, Rows, Settings, Stop};
use tilefall_messages::{CheckText, Describe, Language, LeadText};

use crate::cli::json::move_value;

/// The result of checking one program. The CSV rows are made from this too.
#[derive(Default, Serialize)]
pub struct JsonReport {
    pub verdict: &'static str,
    pub slowest_seconds: f64,
    pub leads: Vec<JsonRemark>,
    bad_move: Option<JsonBadMove>,
    pub file: String,
    pub game: Option<String>,
    pub peak_memory_bytes: Option<u64>,
    pub counterexample: Option<Counterexample>,
    pub notes: Vec<JsonRemark>,
    pub problem: Option<String>,
}

/// A lead (a likely cause of the failure) or another remark in a check's report, with the number of
/// the source line that it points to, if any.
#[derive(Serialize)]
pub struct JsonRemark {
    pub id: &'static str,
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
}

#[derive(Serialize)]
pub struct Counterexample {
    pub input: String,
    expected: String,
    output: String,
}

#[derive(Serialize)]
struct JsonBadMove {
    before: Rows,
    printed: Rows,
    expected: Rows,
    #[serde(rename = "move")]
    mv: serde_json::Value,
}

/// The most bytes of a program's output that a counterexample includes.
const MOST_OUTPUT: usize = 64 << 10;

impl JsonReport {
    /// Converts the outcome of checking `file`. Returns `None` if the check stopped without a
    /// verdict, as when it is cancelled.
    pub fn of(
        file: &str,
        settings: &Settings,
        outcome: &Result<Report, Stop>,
        language: Language,
    ) -> Option<Self> {
        let object = match outcome {
            Ok(report) => Self::of_report(report, language),
            Err(stop) => Self {
                verdict: stop.verdict_id()?,
                game: settings.game.map(|game| game.to_string()),
                problem: settings.game.map(|game| Problem::of(game, settings.moves).to_string()),
                notes: vec![JsonRemark { id: "source", text: stop.describe(language), line: None }],
                ..Self::default()
            },
        };
        Some(Self { file: file.into(), ..object })
    }

    fn of_report(report: &Report, language: Language) -> Self {
        let words = CheckText::new(report, language);
        let leads = report.leads().iter().zip(words.leads).map(|(lead, words)| {
            let LeadText { diagnosis, advice, evidence } = words;
            let line = report.line_of(lead).map(|(line, _)| *line);
            JsonRemark {
                id: lead.topic().id(),
                text: [diagnosis, advice, evidence].join(" "),
                line,
            }
        });
        let notes = report.notes.iter().zip(words.notes);
        let counterexample = report.failure.as_ref().map(|failure| {
            let output = &failure.trial.run.stdout;
            Counterexample {
                input: failure.trial.input(),
                expected: failure.trial.expected_output(),
                output: output[..output.floor_char_boundary(MOST_OUTPUT)].into(),
            }
        });
        Self {
            verdict: report.verdict().id(),
            slowest_seconds: report.slowest.as_micros() as f64 / 1e6,
            leads: leads.collect(),
            bad_move: report.bad_move().cloned().map(JsonBadMove::from),
            file: String::new(),
            game: Some(report.game.to_string()),
            problem: Some(report.judge.problem.to_string()),
            peak_memory_bytes: report.peak_memory,
            counterexample,
            notes: notes
                .map(|(note, text)| JsonRemark { id: note.id(), text, line: None })
                .collect(),
        }
    }
}

impl fmt::Display for JsonReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl From<BadMove> for JsonBadMove {
    fn from(BadMove { before, mv, printed, expected, .. }: BadMove) -> Self {
        Self { before: before.rows(), printed, expected, mv: move_value(&mv) }
    }
}
