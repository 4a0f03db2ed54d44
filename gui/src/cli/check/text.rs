//! Lays out the checker's report on a learner's program as text for the terminal.

use std::path::Path;
use std::slice;

use clap::builder::styling::{AnsiColor, Style};
use tilefall_check::{BadMove, Report, Rows, Stop, Trial};
use tilefall_core::text::DEFAULT_MOVES;
use tilefall_core::{Cell, Game};
use tilefall_input::link;
use tilefall_messages::{CheckText, Describe, Language, LeadText, excerpt, printable, say};
use tilefall_model::judge_input;
use unicode_width::UnicodeWidthStr;

use crate::cli::explain;
use crate::host::check::quote;

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const HEADING: Style = Style::new().bold();

/// Lays out a check's whole report: the verdict and the likely causes of failure, other remarks,
/// the failing input, and last the details.
pub fn report(report: &Report, language: Language) -> String {
    let words = CheckText::new(report, language);
    let mut text = verdict(report, &words);
    for LeadText { diagnosis, advice, .. } in &words.leads {
        text += &format!("{HEADING}{diagnosis}{HEADING:#} {advice}\n");
    }
    text.extend(words.no_lead.map(|line| line + "\n"));
    text += &section(say!(language, check_notes), &words.notes.join("\n"));
    if let Some(failure) = &report.failure {
        let trial = &failure.trial;
        text += &section(say!(language, check_input), &trial.input());
        text += &section(say!(language, check_expected_output), &trial.expected_output());
        text += &section(say!(language, check_your_output), &excerpt(&trial.run.stdout, language));
        if !trial.run.stderr.trim().is_empty() {
            let errors = excerpt(&trial.run.stderr, language);
            text += &section(say!(language, check_your_errors), &errors);
        }
        if let Some(line) = &failure.best_line {
            let drawing = explain::line(&trial.questions[failure.case()].puzzle, line, language);
            text += &section(say!(language, check_best_line), &drawing);
        }
    }
    let drawing = report.bad_move().map(|bad_move| side_by_side(bad_move, language));
    let printed_boards: Vec<_> =
        [words.printed_boards, words.snippet, drawing].into_iter().flatten().collect();
    text += &section(say!(language, check_printed_boards), &printed_boards.join("\n\n"));
    text + &section(say!(language, check_details), &words.details.join("\n"))
}

/// A short early report of the verdict and the failing case, shown while the check goes on.
pub fn first_failure(report: &Report, language: Language) -> String {
    let mut text = verdict(report, &CheckText::new(report, language));
    if let Some(failure) = &report.failure {
        text += &judge_input(slice::from_ref(&failure.trial.questions[failure.case()]));
    }
    format!("{text}{}\n", say!(language, check_refining))
}

fn verdict(report: &Report, words: &CheckText) -> String {
    let style = if report.failure.is_none() { GOOD } else { BAD };
    format!("{style}{}{style:#} ({}): {}\n", words.verdict, report.judge.problem, words.headline)
}

pub fn stop(stop: &Stop, language: Language) -> String {
    let output = stop.output().map(|output| format!("\n\n{}", excerpt(output, language)));
    format!("{BAD}{}{BAD:#}{}", stop.describe(language), output.unwrap_or_default())
}

/// The report's last section: a command that opens the failing input in the window. The command
/// names `path` if the input was saved there, and otherwise carries the input in a link.
pub fn next_step(trial: &Trial, path: Option<&Path>, language: Language) -> String {
    let flag = match (trial.game(), trial.questions[0].moves) {
        (Game::Tiles, moves) if moves != DEFAULT_MOVES => format!(" --moves {moves}"),
        _ => String::new(),
    };
    let path = path.map(|path| printable(&path.to_string_lossy()));
    let word = path.or_else(|| link::write(link::NO_PAGE, &trial.input()).ok());
    let command = word.map(|word| format!("tilefall{flag} {}", quote(&word)));
    section(say!(language, check_open_it), &command.unwrap_or_default())
}

/// A heading with `body` indented below it, or an empty string if `body` is empty.
fn section(title: String, body: &str) -> String {
    let heading = (!body.is_empty()).then(|| format!("\n{HEADING}{title}:{HEADING:#}\n"));
    let indent = |line: &str| if line.is_empty() { "\n".into() } else { format!("  {line}\n") };
    heading.into_iter().chain(body.trim_end().lines().map(indent)).collect()
}

/// Draws three boards side by side: before the bad move, as the program printed it afterwards, and
/// as expected. Cells that differ are in brackets, so colour is not needed.
fn side_by_side(bad_move: &BadMove, language: Language) -> String {
    let before = bad_move.before.rows();
    let marked = bad_move.cells();
    let boards: [(String, &Rows, &[Cell], Style); 3] = [
        (say!(language, check_before), &before, &[], HEADING),
        (say!(language, check_printed), &bad_move.printed, &marked, BAD),
        (say!(language, check_expected), &bad_move.expected, &marked, GOOD),
    ];
    let largest = boards.iter().flat_map(|board| board.1).flatten().max();
    let digits = largest.map_or(1, |value| value.to_string().len());
    let board_width = before[0].len() * (digits + 2);
    let mut lines = vec![String::new(); before.len() + 1];
    for (title, rows, marked, style) in &boards {
        let width = board_width.max(title.width() + 1) + 3;
        lines[0] += &format!(" {title}{}", " ".repeat(width - 1 - title.width()));
        for (row, (values, line)) in rows.iter().zip(&mut lines[1..]).enumerate() {
            for (column, &value) in values.iter().enumerate() {
                let value = if value == 0 { ".".into() } else { value.to_string() };
                *line += &match marked.contains(&Cell::new(row, column)) {
                    true => format!("{style}[{value:>digits$}]{style:#}"),
                    false => format!(" {value:>digits$} "),
                };
            }
            *line += &" ".repeat(width - board_width);
        }
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}
