//! The command line: one file for each subcommand.
//!
//! Flags have no doc comments, because their help is in the user's language: see `usage.rs`.

mod apply;
mod cases;
mod check;
mod diagnostic;
mod explain;
mod export;
mod generate;
mod json;
mod pack;
mod solve;
mod status;
mod usage;
mod values;

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::bail;
use clap::{CommandFactory, Parser, Subcommand};
use status::{Status, tell_error};
use tilefall_messages::{Language, printable, say};

use crate::host::system_language;

#[derive(Debug, Parser)]
#[command(name = "tilefall", version)]
#[command(override_usage = "tilefall [OPTIONS] [FILE]...\n       tilefall <COMMAND> ...")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "K", value_parser = values::moves)]
    moves: Option<usize>,
    #[arg(long, global = true, value_name = "en|ko", value_parser = values::language())]
    #[arg(display_order = 100)]
    lang: Option<Language>,
}

#[derive(Debug, Subcommand)]
#[command(defer = true)]
enum Command {
    Solve(solve::Args),
    Apply(apply::Args),
    Export(export::Args),
    Gen(generate::Args),
    Check(check::Args),
    Completions { shell: clap_complete::Shell },
}

pub fn main() -> ExitCode {
    main_with(|_| {})
}

/// Runs the command line like [`main`], and also passes a command's error message to `alert`. The
/// `tilefall-window` binary needs this, as it has no console to show standard error.
pub fn main_with(alert: fn(&str)) -> ExitCode {
    let words: Vec<_> = env::args_os().collect();
    // The first parse has no help texts, which keeps the start quick. They are added only if it
    // fails, as it does for `--help` too.
    let Ok(cli) = Cli::try_parse_from(&words) else {
        let language = usage::language_in(&words).unwrap_or_else(system_language);
        return usage::explain(Cli::command(), &words, language).into();
    };
    let language = cli.lang.unwrap_or_else(system_language);
    let status = run(cli, language).unwrap_or_else(|error| {
        // A closed pipe is no error: a program such as `head` has read all that it wants.
        if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
        {
            return Status::Done;
        }
        let message = format!("{error:#}");
        alert(&message);
        tell_error(language, message)
    });
    status.into()
}

fn run(cli: Cli, language: Language) -> anyhow::Result<Status> {
    if let Some((word, similar)) = cli.files.first().and_then(|file| misspelt_command(file)) {
        bail!(say!(language, usage_misspelt, word = printable(word), similar = similar));
    }
    match cli.command {
        None => open_window(cli, language),
        Some(_) if cli.moves.is_some() || !cli.files.is_empty() => {
            bail!(say!(language, usage_command_first))
        }
        Some(Command::Solve(args)) => solve::run(args, language),
        Some(Command::Apply(args)) => apply::run(args, language),
        Some(Command::Export(args)) => export::run(args, language),
        Some(Command::Gen(args)) => generate::run(args, language),
        Some(Command::Check(args)) => check::run(args, language),
        Some(Command::Completions { shell }) => print_completions(shell, language),
    }
}

/// If `file` does not exist and looks like a mistyped subcommand, returns the typed word and the
/// subcommand, such as `("solv", "solve")`.
fn misspelt_command(file: &Path) -> Option<(&str, String)> {
    if file.extension().is_some() || file.exists() {
        return None;
    }
    let word = file.to_str()?;
    let cli = Cli::command();
    let mut names = cli.get_subcommands().map(clap::Command::get_name);
    let similar = names.find(|name| *name != word && strsim::jaro(word, name) > 0.8)?;
    Some((word, similar.into()))
}

#[cfg(feature = "window")]
fn open_window(cli: Cli, _: Language) -> anyhow::Result<Status> {
    crate::host::window::open(cli.files, cli.moves, cli.lang).map(|()| Status::Done)
}

#[cfg(not(feature = "window"))]
fn open_window(_: Cli, language: Language) -> anyhow::Result<Status> {
    bail!(say!(language, usage_no_window))
}

fn print_completions(shell: clap_complete::Shell, language: Language) -> anyhow::Result<Status> {
    // `clap_complete` panics if a write fails, so it writes to a buffer first.
    let mut script = Vec::new();
    let mut command = usage::with_help(Cli::command(), language);
    clap_complete::generate(shell, &mut command, "tilefall", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Done)
}
