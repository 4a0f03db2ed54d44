//! Checks a class: several programs at once, such as a teacher's folder of students' solutions.
//! Each program's row is printed as soon as its verdict is final.

use std::collections::BTreeMap;

use tilefall_check::{Basis, Problem, Program, Report, Settings, Stop};
use tilefall_messages::{Describe, printable, say};
use unicode_width::UnicodeWidthStr;

use super::json::JsonReport;
use super::monitor::Monitor;
use super::output::Output;
use super::table::{self, Summary};
use super::{Args, programs, save};
use crate::cli::status::{Status, tell};
use crate::host::check::{can_confine, for_each};
use crate::host::cores;

type CheckResult = Result<Report, Stop>;

/// Checks all the programs and reports on each in order. Returns the highest exit status of any.
pub fn mark(
    programs: &[Program],
    args: &Args,
    mut settings: Settings,
    monitor: &Monitor,
    output: &mut Output,
) -> anyhow::Result<Status> {
    let language = monitor.language;
    if !can_confine() {
        let message = say!(language, check_unconfined);
        monitor.pause(|| tell(say!(language, terminal_warning, message = message)));
    }
    let names: Vec<_> = programs.iter().map(programs::name).collect();
    let folders = save::folder_names(&names);
    let width = names.iter().map(|name| printable(name).width()).max().unwrap_or(0);
    // Much of one check is sequential, so several programs are checked in parallel. Each gets at
    // least two threads, if there are two cores, which keeps the cores busy while the last finish.
    let threads = (cores() / programs.len()).max(2).min(cores());
    let check = |index: usize, settings: &Settings| {
        let (number, name) = (index + 1, printable(&names[index]));
        let prefix =
            say!(language, check_marking, number = number, count = names.len(), name = name);
        monitor.check(&programs[index], settings, threads, &(prefix + " · "), false)
    };

    if args.csv {
        monitor.pause(|| output.write(&table::csv_header()?))?;
    }
    let mut status = Status::Done;
    let mut summary = Summary::default();
    let mut report =
        |index: usize, result: CheckResult, settings: &Settings| -> anyhow::Result<()> {
            let name = &names[index];
            status = status.max(Status::of_check(&result));
            let Some(object) = JsonReport::of(name, settings, &result, language) else {
                if let Err(stop) = result {
                    tell(format!("{}: {}", printable(name), stop.describe(language)));
                }
                return Ok(());
            };
            summary.add(&result, language);
            output.write(&match (args.json, args.csv) {
                (true, _) => format!("{object}\n"),
                (_, true) => table::csv_row(object)?,
                _ => table::row(name, width, &result, language),
            })?;
            if let (Some(folder), Ok(Report { failure: Some(failure), .. })) = (&args.save, &result)
            {
                let folder = folder.join(&folders[index]);
                save::save(&failure.trial, &folder, args.input.as_deref(), language)?;
            }
            Ok(())
        };

    // If the checker had to guess which online judge's problem a program solves, the program's row
    // of results waits until it is known which problem most of the class solves. All later rows
    // wait too, to keep their order.
    let mut waiting = Vec::new();
    let mut counts = BTreeMap::<Problem, usize>::new();
    let indices: Vec<_> = (0..programs.len()).collect();
    for_each(
        &indices,
        cores(),
        |&index, _| (index, check(index, &settings)),
        |(index, result)| {
            let is_cancelled = result == Err(Stop::Cancelled);
            if let Ok(checked) = &result
                && !is_guess(&result)
            {
                *counts.entry(checked.judge.problem).or_default() += 1;
            }
            if waiting.is_empty() && !is_guess(&result) {
                monitor
                    .pause(|| report(index, result, &settings))
                    .inspect_err(|_| monitor.cancel())?;
            } else {
                waiting.push((index, result));
            }
            anyhow::Ok(!is_cancelled)
        },
    )?;
    // A program that was guessed to solve a different judge's problem from most of the class is
    // checked again, with the majority's problem as a hint.
    let total: usize = counts.values().sum();
    settings.class = counts.into_iter().find(|(_, count)| 2 * count > total).map(|(most, _)| most);
    for (index, mut result) in waiting {
        let problem = result.as_ref().ok().map(|report| report.judge.problem);
        if is_guess(&result) && settings.class.is_some() && settings.class != problem {
            result = check(index, &settings);
        }
        monitor.pause(|| report(index, result, &settings))?;
    }
    monitor.finish();
    if !args.json && !args.csv {
        output.write(&summary.text(language))?;
    }
    Ok(status)
}

/// Whether the checker guessed which online judge's problem the program solves from its source and
/// runs alone. The problem that most of the class solves is better evidence than that.
fn is_guess(result: &CheckResult) -> bool {
    result.as_ref().is_ok_and(|report| report.guess() == Some(Basis::Program))
}
