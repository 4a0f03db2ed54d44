//! Marking several programs, with a row for each as soon as its mark is final.

use std::collections::BTreeMap;

use tilefall_check::{Basis, Problem, Program, Report, Settings, Stop};
use tilefall_messages::{Describe, printable, say};
use unicode_width::UnicodeWidthStr;

use super::json::Object;
use super::output::Output;
use super::table::{self, Summary};
use super::watch::Watch;
use super::{Args, programs, save};
use crate::cli::status::{Status, tell};
use crate::host::check::{can_confine, for_each};
use crate::host::cores;

type Outcome = Result<Report, Stop>;

pub fn mark(
    programs: &[Program],
    args: &Args,
    mut settings: Settings,
    watch: &Watch,
    output: &mut Output,
) -> anyhow::Result<Status> {
    let language = watch.language;
    if !can_confine() {
        let message = say!(language, check_unconfined);
        watch.pause(|| tell(say!(language, terminal_warning, message = message)));
    }
    let names: Vec<_> = programs.iter().map(programs::name).collect();
    let folders = save::folder_names(&names);
    let width = names.iter().map(|name| printable(name).width()).max().unwrap_or(0);
    // Much of a check is one run after another, so programs are checked side by side. A second thread
    // for each keeps the cores busy while the last ones finish.
    let threads = (cores() / programs.len()).max(2).min(cores());
    let check = |index: usize, settings: &Settings| {
        let (number, name) = (index + 1, printable(&names[index]));
        let prefix =
            say!(language, check_marking, number = number, count = names.len(), name = name);
        watch.check(&programs[index], settings, threads, &(prefix + " · "), false)
    };

    if args.csv {
        watch.pause(|| output.write(&table::csv_header()?))?;
    }
    let mut status = Status::Done;
    let mut summary = Summary::default();
    let mut report = |index: usize, outcome: Outcome, settings: &Settings| -> anyhow::Result<()> {
        let name = &names[index];
        status = status.max(Status::of_check(&outcome));
        let Some(object) = Object::of(name, settings, &outcome, language) else {
            if let Err(stop) = outcome {
                tell(format!("{}: {}", printable(name), stop.describe(language)));
            }
            return Ok(());
        };
        summary.add(&outcome, language);
        output.write(&match (args.json, args.csv) {
            (true, _) => format!("{object}\n"),
            (_, true) => table::csv_row(object)?,
            _ => table::row(name, width, &outcome, language),
        })?;
        if let (Some(folder), Ok(Report { failure: Some(failure), .. })) = (&args.save, &outcome) {
            let folder = folder.join(&folders[index]);
            save::save(&failure.trial, &folder, args.input.as_deref(), language)?;
        }
        Ok(())
    };

    // A guess at the problem is not final until the whole class is known. The rows after it wait too.
    let mut waiting = Vec::new();
    let mut counts = BTreeMap::<Problem, usize>::new();
    let indices: Vec<_> = (0..programs.len()).collect();
    for_each(
        &indices,
        cores(),
        |&index, _| (index, check(index, &settings)),
        |(index, outcome)| {
            let is_cancelled = outcome == Err(Stop::Cancelled);
            if let Ok(checked) = &outcome
                && !is_guess(&outcome)
            {
                *counts.entry(checked.judge.problem).or_default() += 1;
            }
            if waiting.is_empty() && !is_guess(&outcome) {
                watch
                    .pause(|| report(index, outcome, &settings))
                    .inspect_err(|_| watch.cancel())?;
            } else {
                waiting.push((index, outcome));
            }
            anyhow::Ok(!is_cancelled)
        },
    )?;
    let total: usize = counts.values().sum();
    settings.class = counts.into_iter().find(|(_, count)| 2 * count > total).map(|(most, _)| most);
    for (index, mut outcome) in waiting {
        let problem = outcome.as_ref().ok().map(|report| report.judge.problem);
        if is_guess(&outcome) && settings.class.is_some() && settings.class != problem {
            outcome = check(index, &settings);
        }
        watch.pause(|| report(index, outcome, &settings))?;
    }
    watch.finish();
    if !args.json && !args.csv {
        output.write(&summary.text(language))?;
    }
    Ok(status)
}

/// Whether the problem was guessed on less evidence than the class would be.
fn is_guess(outcome: &Outcome) -> bool {
    outcome.as_ref().is_ok_and(|report| report.guess() == Some(Basis::Program))
}
