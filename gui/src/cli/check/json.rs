//! `check --json`.

use serde::Serialize;
use tilefall_check::{BadMove, Report, Rows, Stop};
use tilefall_messages::{CheckText, Language};

use crate::cli::json::move_value;

#[derive(Default, Serialize)]
struct Object {
    verdict: &'static str,
    slowest_seconds: f64,
    leads: Vec<Lead>,
    bad_move: Option<Move>,
}

#[derive(Serialize)]
struct Lead {
    id: &'static str,
    text: String,
}

#[derive(Serialize)]
struct Move {
    before: Rows,
    printed: Rows,
    expected: Rows,
    #[serde(rename = "move")]
    step: serde_json::Value,
}

/// `None` if the check came to no verdict.
pub fn object(outcome: &Result<Report, Stop>, language: Language) -> Option<String> {
    let object = match outcome {
        Err(stop) => Object { verdict: stop.verdict_id()?, ..Object::default() },
        Ok(report) => {
            let leads = report.leads().iter().zip(CheckText::new(report, language).leads);
            Object {
                verdict: report.verdict().id(),
                slowest_seconds: report.slowest.as_micros() as f64 / 1e6,
                leads: leads.map(|(lead, text)| Lead { id: lead.topic.id(), text }).collect(),
                bad_move: report.bad_move().cloned().map(Move::from),
            }
        }
    };
    serde_json::to_string(&object).ok()
}

impl From<BadMove> for Move {
    fn from(BadMove { before, step, printed, expected, .. }: BadMove) -> Self {
        Self { before: before.rows(), printed, expected, step: move_value(&step) }
    }
}
