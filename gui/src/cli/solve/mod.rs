//! `tilefall solve`.

mod batch;
mod console;
mod format;
mod ledger;

use std::cell::RefCell;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use tilefall_core::Game;
use tilefall_engine::Options;
use tilefall_input::{Item, Reader};
use tilefall_messages::{Language, say};
use tilefall_model::Question;

use self::batch::Batch;
use self::format::Format;
use super::status::{Status, tell_error};
use super::values;
use crate::host::Source;
use crate::host::solver::Solver;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    #[arg(long, value_parser = values::game())]
    game: Option<Game>,
    #[arg(long, value_name = "K", value_parser = values::moves)]
    moves: Option<usize>,
    #[arg(long, conflicts_with = "explain")]
    json: bool,
    #[arg(long)]
    explain: bool,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "T", value_parser = values::number::<usize>(1..=1024))]
    threads: Option<usize>,
    #[arg(long, value_name = "SIZE", value_parser = values::memory, default_value = "256")]
    memory: usize,
    #[arg(long, value_parser = ["auto", "portable"], default_value = "auto")]
    backend: String,
}

impl Args {
    fn format(&self) -> Format {
        match self {
            Self { json: true, .. } => Format::Json,
            Self { explain: true, .. } => Format::Explain,
            _ => Format::Judge,
        }
    }
}

pub fn run(args: Args, language: Language) -> anyhow::Result<Status> {
    let options = Options {
        threads: args.threads.unwrap_or(usize::MAX),
        memory: args.memory,
        portable: args.backend == "portable",
    };
    let solver = Solver::new(options, args.format().goal(), args.time_limit);
    let mut worst = Status::Done;
    for path in &args.files {
        let status = solve_file(path, &args, &solver, language)
            .with_context(|| say!(language, output_unwritten))?;
        if worst != Status::BadInput && status != Status::Done {
            worst = status;
        }
    }
    Ok(worst)
}

/// Fails only if the answers cannot be written.
fn solve_file(path: &Path, args: &Args, solver: &Solver, language: Language) -> io::Result<Status> {
    let Source { name, stream } = match Source::open(path, language) {
        Ok(source) => source,
        Err(error) => return Ok(tell_error(language, format!("{error:#}"))),
    };
    let batch = RefCell::new(Batch::new(solver, args.format(), &name, language));
    let stream = BeforeEachRead(stream, || batch.borrow_mut().flush());
    let mut is_valid = true;
    let reader = Reader::new(stream, args.game);
    for item in if args.moves.is_none() { reader } else { reader.ignoring_moves() } {
        let mut batch = batch.borrow_mut();
        match item {
            Item::Case(case) => {
                let Question { puzzle, moves } = case.question;
                batch.add(Question { puzzle, moves: args.moves.unwrap_or(moves) });
            }
            Item::Stated { case, value, line } => batch.check_stated(case, value, line),
            Item::Warning(warning) => batch.report(&warning),
            Item::Error(error) => {
                batch.report(&error);
                is_valid = false;
            }
            _ => {}
        }
        if batch.is_broken() {
            break;
        }
    }
    let status = batch.into_inner().finish()?;
    Ok(if is_valid { status } else { Status::BadInput })
}

/// Runs a hook before each read. A read may block, and whoever is typing should have the answers
/// so far by then.
struct BeforeEachRead<R, F>(R, F);

impl<R: Read, F: FnMut()> Read for BeforeEachRead<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.1)();
        self.0.read(buffer)
    }
}
