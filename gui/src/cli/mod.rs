//! The command line: one file for each subcommand.

mod apply;
mod check;
mod diagnostic;
mod generate;
mod solve;
mod values;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  tilefall board.txt                        analyse a puzzle in the window
  tilefall solve board.txt                  print what the judge expects
  tilefall solve --moves 10 --explain       read standard input, draw the best line
  tilefall apply board.txt left up          the puzzle after those moves
  tilefall gen --game bricks --seed 7       a random puzzle
  tilefall check --game 2048 -- ./a.out     find an input that your program gets wrong

Exit status: 0 done, 1 check found a failure, 2 bad input or usage, 3 an answer is unproven.";

/// An exact solver for 2048 in K moves and for brick-breaking chain explosions.
#[derive(Debug, Parser)]
#[command(name = "tilefall", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Puzzles to open in the window
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The moves that the window starts with for 2048 [default: 5]
    #[arg(long, value_name = "K", value_parser = values::moves)]
    moves: Option<usize>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Print the answer to each puzzle
    Solve(solve::Args),
    /// Print a puzzle after some moves
    Apply(apply::Args),
    /// Write random puzzles
    Gen(generate::Args),
    /// Find an input on which another solver is wrong
    Check(check::Args),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// How a command ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Done = 0,
    FoundFailure = 1,
    BadInput = 2,
    Unproven = 3,
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        None => open_window(cli.files, cli.moves),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Apply(args)) => apply::run(args),
        Some(Command::Gen(args)) => generate::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Completions { shell }) => print_completions(shell),
    };
    let status = outcome.unwrap_or_else(|error| {
        // A reader that stops early, such as `head`, has all it wants.
        if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
        {
            return Status::Done;
        }
        tell(format_args!("error: {error:#}"));
        Status::BadInput
    });
    ExitCode::from(status as u8)
}

/// Writes a line to standard error, without colour unless it is wanted there. Unlike `eprintln!`
/// it survives a closed stream.
fn tell(message: impl std::fmt::Display) {
    writeln!(anstream::stderr().lock(), "{message}").ok();
}

#[cfg(feature = "window")]
fn open_window(files: Vec<PathBuf>, moves: Option<usize>) -> anyhow::Result<Status> {
    crate::window::open(files, moves).map(|()| Status::Done)
}

#[cfg(not(feature = "window"))]
fn open_window(_: Vec<PathBuf>, _: Option<usize>) -> anyhow::Result<Status> {
    anyhow::bail!("this build has no window; `tilefall solve FILE` prints the answers")
}

fn print_completions(shell: clap_complete::Shell) -> anyhow::Result<Status> {
    // The generator panics if a write fails, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "tilefall", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Done)
}
