//! `tilefall check`: find an input on which another solver is wrong.

use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use tilefall_core::Game;

use super::status::{Status, tell};
use super::values;
use crate::check::{ANSWER_TIME, Failure, Outcome, Program, Question, Settings, check};
use crate::host::Source;
use tilefall_input::Document;

const EXAMPLES: &str = "\
Examples:
  tilefall check --game 2048 -- ./a.out
  tilefall check --game 2048 --moves 10 -- java Main
  tilefall check --game bricks --save failure -- python3 solution.py
  tilefall check --game bricks --input sample.txt -- ./a.out

Exit status: 0 passed, 1 found a failure, 2 bad input or usage, or the program could not start.";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The game that the program solves
    #[arg(long, value_parser = values::game(), required_unless_present = "input")]
    game: Option<Game>,
    /// The moves that the program searches [default: 5]; for bricks, every case's marbles
    #[arg(long, value_name = "K", value_parser = values::moves)]
    moves: Option<usize>,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How many inputs to try [default: as many as fit in about ten seconds]
    #[arg(long, value_name = "R")]
    rounds: Option<NonZeroUsize>,
    /// How long one run of the program may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = values::seconds)]
    timeout: Duration,
    /// Start from this input instead of generated ones; "-" is standard input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Write a failing input to DIR/counterexample.in and its answer to DIR/counterexample.out
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// The program and its arguments, run without a shell
    #[arg(value_name = "CMD", required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

pub fn run(args: Args, _: tilefall_messages::Language) -> anyhow::Result<Status> {
    ensure!(!args.timeout.is_zero(), "--timeout must be above 0");
    let puzzles = match &args.input {
        Some(path) => match read_puzzles(path, args.game, args.moves)? {
            None => return Ok(Status::BadInput),
            puzzles => puzzles,
        },
        None => None,
    };
    let recognised = puzzles.iter().flatten().next().map(Question::game);
    let game = recognised.or(args.game).context("--game is needed")?;
    let mut command = args.command.into_iter();
    let path = command.next().context("a command is needed")?;
    let program = Program { path, arguments: command.collect(), timeout: args.timeout };
    let rounds = args.rounds.map(NonZeroUsize::get);
    let settings = Settings { game, moves: args.moves, seed: args.seed, rounds, puzzles };

    let mut out = anstream::stdout();
    match check(program, settings)? {
        Outcome::Passed(pass) => {
            write!(out, "{pass}")?;
            Ok(Status::Done)
        }
        Outcome::Failed(failure) => {
            // A reader that has left must not turn a failure into success, so errors are dropped.
            write!(out, "{failure}").ok();
            let saved = match &args.save {
                Some(folder) => Some(save(&failure, folder)?),
                None => {
                    save_temporary(&failure).inspect_err(|e| tell(format!("warning: {e:#}"))).ok()
                }
            };
            saved.map(|path| write!(out, "\n{}", failure.next_step(&path)));
            Ok(Status::FoundFailure)
        }
        Outcome::Unproven => {
            let seconds = ANSWER_TIME.as_secs();
            tell(format!("error: the right answer is unproven after {seconds} s; try fewer moves"));
            Ok(Status::Unproven)
        }
    }
}

/// The puzzles in a file; `None` after a fault in it has been shown.
fn read_puzzles(
    path: &Path,
    game: Option<Game>,
    moves: Option<usize>,
) -> anyhow::Result<Option<Vec<Question>>> {
    let Source { name, stream } = Source::open(path, tilefall_messages::Language::English)?;
    let document = Document::read(stream, game);
    for diagnostic in document.warnings.iter().chain(&document.error) {
        tell(super::diagnostic::render(diagnostic, &name, tilefall_messages::Language::English));
    }
    if document.error.is_some() {
        return Ok(None);
    }
    let mut questions: Vec<Question> = Vec::new();
    for (number, case) in (1..).zip(document.cases) {
        let question =
            Question { moves: moves.unwrap_or(case.question.moves), puzzle: case.question.puzzle };
        if questions.first().is_some_and(|first| first.game() != question.game()) {
            bail!(
                "{name} holds both games, and a program solves one; case {number} is the first of the other"
            );
        }
        let oddities = question.oddities().join(", ");
        if !oddities.is_empty() {
            tell(format!(
                "warning: case {number} of {name} is outside the judge's range ({oddities}), so an \
                 accepted program may fail it"
            ));
        }
        questions.push(question);
    }
    ensure!(!questions.is_empty(), "{name} holds no puzzle");
    Ok(Some(questions))
}

fn save(failure: &Failure, folder: &Path) -> anyhow::Result<PathBuf> {
    let input = folder.join("counterexample.in");
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(&input, failure.input()))
        .and_then(|()| fs::write(input.with_extension("out"), failure.expected()))
        .with_context(|| format!("cannot save the counterexample in {}", folder.display()))?;
    Ok(input)
}

/// The window opens files, so the input needs one even if the user asked for none.
fn save_temporary(failure: &Failure) -> anyhow::Result<PathBuf> {
    let write = || {
        let mut file = tempfile::Builder::new().prefix("tilefall-").suffix(".in").tempfile()?;
        file.write_all(failure.input().as_bytes())?;
        anyhow::Ok(file.keep()?.1)
    };
    write().context("cannot keep the counterexample in a temporary file; use --save")
}
