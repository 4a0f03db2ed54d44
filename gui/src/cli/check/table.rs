//! The results of checking several programs, as a table for the terminal and as CSV.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use tilefall_check::{Failure, Lead, Report, Stop};
use tilefall_messages::{CheckText, Describe, Language, printable, say};
use unicode_width::UnicodeWidthStr;

use super::json::JsonReport;

const COLUMNS: [&str; 11] = [
    "file",
    "game",
    "verdict",
    "slowest_seconds",
    "peak_memory_bytes",
    "lead",
    "diagnosis",
    "notes",
    "problem",
    "counterexample",
    "line",
];
const VERDICT_WIDTH: usize = 20;

/// One program's row of the table. Its `name` is padded to `width`, that of the longest name.
pub fn row(name: &str, width: usize, outcome: &Result<Report, Stop>, language: Language) -> String {
    let name = padded(&printable(name), width);
    let report = match outcome {
        Ok(report) => report,
        Err(stop) => return format!("{name}  {}\n", stop.describe(language)),
    };
    let text = CheckText::new(report, language);
    let remark = match (text.leads.first(), &report.failure) {
        (Some(lead), _) => &lead.diagnosis,
        (None, Some(_)) => &text.headline,
        (None, None) => text.notes.first().map_or("", String::as_str),
    };
    let problem = report.judge.problem;
    let doubt = if report.guess().is_some() { '?' } else { ' ' };
    let seconds = report.slowest.as_secs_f64();
    let memory = report.peak_memory.map_or("?".into(), |peak| peak.div_ceil(1 << 20).to_string());
    let verdict = padded(&text.verdict, VERDICT_WIDTH);
    let row =
        format!("{name}  {problem}{doubt} {verdict}{seconds:>6.2} s {memory:>5} MB  {remark}");
    format!("{}\n", row.trim_end())
}

fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// How many programs got each verdict, and how many made each mistake.
#[derive(Default)]
pub struct Summary {
    verdicts: BTreeMap<String, usize>,
    mistakes: BTreeMap<String, usize>,
}

impl Summary {
    pub fn add(&mut self, outcome: &Result<Report, Stop>, language: Language) {
        let verdict = match outcome {
            Ok(report) => report.verdict().describe(language),
            Err(Stop::CompileError { .. }) => say!(language, check_not_compiled),
            Err(_) => say!(language, check_not_started),
        };
        *self.verdicts.entry(verdict).or_default() += 1;

        let Ok(Report { failure: Some(Failure { leads, seen, .. }), .. }) = outcome else { return };
        let mistake = match leads.first() {
            Some(Lead::Mistake { variant, .. }) => {
                say!(language, check_acts_as_if, mistake = variant.describe(language))
            }
            Some(lead) => say!(language, check_look_at, topic = lead.topic().describe(language)),
            None if seen.is_some() => say!(language, check_no_cause),
            None => return,
        };
        *self.mistakes.entry(mistake).or_default() += 1;
    }

    pub fn text(self, language: Language) -> String {
        let section = |title: String, counts: BTreeMap<String, usize>| {
            if counts.is_empty() {
                return String::new();
            }
            let mut counts = Vec::from_iter(counts);
            counts.sort_by_key(|(_, count)| Reverse(*count));
            let lines = counts.iter().map(|(what, count)| format!("{count:>5}  {what}\n"));
            format!("\n{title}:\n{}", lines.collect::<String>())
        };
        section(say!(language, check_by_verdict), self.verdicts)
            + &section(say!(language, check_by_mistake), self.mistakes)
    }
}

pub fn csv_header() -> anyhow::Result<String> {
    // Without the byte order mark, Excel on a Korean system reads the file as CP949, not UTF-8.
    Ok(format!("\u{feff}{}", csv_line(COLUMNS.map(String::from))?))
}

pub fn csv_row(object: JsonReport) -> anyhow::Result<String> {
    let lead = object.leads.first();
    let notes: Vec<_> = object.notes.iter().map(|it| format!("{}: {}", it.id, it.text)).collect();
    csv_line([
        printable(&object.file),
        object.game.unwrap_or_default(),
        object.verdict.into(),
        object.slowest_seconds.to_string(),
        object.peak_memory_bytes.map(|peak| peak.to_string()).unwrap_or_default(),
        lead.map(|lead| lead.id.into()).unwrap_or_default(),
        lead.map(|lead| lead.text.clone()).unwrap_or_default(),
        notes.join(" "),
        object.problem.unwrap_or_default(),
        object.counterexample.map(|counterexample| counterexample.input).unwrap_or_default(),
        lead.and_then(|lead| lead.line).map(|line| line.to_string()).unwrap_or_default(),
    ])
}

fn csv_line(cells: [String; COLUMNS.len()]) -> anyhow::Result<String> {
    // A spreadsheet would run a cell that starts like a formula.
    let as_text = |cell: String| match cell.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{cell}"),
        false => cell,
    };
    let mut line = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(vec![]);
    line.write_record(cells.map(as_text))?;
    Ok(String::from_utf8(line.into_inner()?)?)
}
