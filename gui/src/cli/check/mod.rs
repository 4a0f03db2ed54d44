//! `tilefall check`: tests a learner's solver as an online judge would, and shows where it goes
//! wrong.

mod class;
mod json;
mod monitor;
mod output;
mod programs;
mod save;
mod table;
mod text;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use tilefall_check::{Program, Report, Settings, Stop, oddities};
use tilefall_core::Game;
use tilefall_messages::{Describe, Language, printable, say};
use tilefall_model::Question;

use self::monitor::Monitor;
use self::output::Output;
use super::cases::{Wanted, for_each_case};
use super::status::{Status, tell};
use super::values;
use crate::host::cores;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[arg(long, value_parser = values::game())]
    game: Option<Game>,
    #[arg(long, value_name = "K", value_parser = values::moves)]
    moves: Option<usize>,
    #[arg(long, value_name = "S", default_value_t = 1, value_parser = values::seed)]
    seed: u64,
    #[arg(long, value_name = "R", value_parser = values::count)]
    rounds: Option<usize>,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    timeout: Option<Duration>,
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[arg(value_name = "FILE|DIR", display_order = 0, required_unless_present = "command")]
    sources: Vec<PathBuf>,
    #[arg(value_name = "CMD", display_order = 1, last = true, conflicts_with = "sources")]
    command: Vec<OsString>,
}

pub fn run(args: Args, language: Language) -> anyhow::Result<Status> {
    ensure!(args.timeout != Some(Duration::ZERO), say!(language, check_zero_timeout));
    let mut puzzles = Vec::new();
    if let Some(path) = &args.input
        && read_puzzles(path, &args, &mut puzzles, language)? != Status::Done
    {
        return Ok(Status::BadInput);
    }
    let Args { game, moves, seed, rounds, timeout, .. } = args;
    let settings = Settings { game, moves, seed, rounds, timeout, puzzles, class: None };
    let programs = programs::named(&args.sources, &args.command, language)?;
    let mut output = Output::open(args.out.as_deref(), &programs, args.input.as_deref(), language)?;
    let monitor = Monitor::start(language)?;
    let is_class = args.csv || programs.len() > 1 || args.sources.iter().any(|it| it.is_dir());
    let status = if is_class {
        class::mark(&programs, &args, settings, &monitor, &mut output)?
    } else {
        check_one(&programs[0], &args, &settings, &monitor, &mut output)?
    };
    // An interrupted check does not write the `--out` file, so the file is never half a report.
    if status != Status::Interrupted {
        output.finish()?;
    }
    Ok(status)
}

fn check_one(
    program: &Program,
    args: &Args,
    settings: &Settings,
    monitor: &Monitor,
    output: &mut Output,
) -> anyhow::Result<Status> {
    let language = monitor.language;
    let outcome = monitor.check(program, settings, cores(), "", !args.json);
    monitor.finish();
    if args.json
        && let Some(object) =
            json::JsonReport::of(&programs::name(program), settings, &outcome, language)
    {
        output.write(&format!("{object}\n"))?;
    }
    match &outcome {
        Err(Stop::Cancelled) => {}
        Err(stop) => {
            let text = text::stop(stop, language);
            if args.out.is_some() && !args.json {
                output.write(&format!("{text}\n"))?;
            }
            tell(text);
        }
        Ok(_) if args.json => {}
        Ok(report) => output.write(&text::report(report, language))?,
    }
    if let Ok(Report { failure: Some(failure), .. }) = &outcome {
        let save_in = |folder| save::save(&failure.trial, folder, args.input.as_deref(), language);
        let saved = args.save.as_deref().map(save_in).transpose()?;
        if !args.json {
            output.write(&text::next_step(&failure.trial, saved.as_deref(), language))?;
        }
    }
    Ok(Status::of_check(&outcome))
}

/// Reads the `--input` file into `puzzles`, and warns of any that are outside the judge's limits.
fn read_puzzles(
    path: &Path,
    args: &Args,
    puzzles: &mut Vec<Question>,
    language: Language,
) -> anyhow::Result<Status> {
    let wanted = Wanted { game: args.game, only: None, follows_moves: args.moves.is_none() };
    let status = for_each_case(
        path,
        wanted,
        language,
        || {},
        |case, name| {
            let question = case.question.with_moves(args.moves.unwrap_or(case.question.moves));
            let number = puzzles.len() + 1;
            ensure!(
                puzzles.first().is_none_or(|first| first.game() == question.game()),
                say!(language, check_both_games, name = name, case = number)
            );
            let odd: Vec<_> =
                oddities(&question).iter().map(|odd| odd.describe(language)).collect();
            if !odd.is_empty() {
                let oddities = odd.join(", ");
                let message =
                    say!(language, check_odd_case, case = number, name = name, oddities = oddities);
                tell(say!(language, terminal_warning, message = message));
            }
            puzzles.push(question);
            Ok(())
        },
    )?;
    let name = printable(&path.to_string_lossy());
    ensure!(
        status != Status::Done || !puzzles.is_empty(),
        say!(language, check_no_puzzle, name = name)
    );
    Ok(status)
}
