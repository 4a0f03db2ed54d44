//! `tilefall solve`: reads cases from files or standard input, and prints their answers in order.

mod answer_log;
mod console;
mod format;
mod pipeline;
mod printer;

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use tilefall_core::Game;
use tilefall_engine::{Options, Queue};
use tilefall_input::{Item, Reader};
use tilefall_messages::{Language, say};
use tilefall_model::Question;

use self::format::Format;
use self::pipeline::Pipeline;
use self::printer::{Deferred, Printer};
use super::status::{Status, tell_error};
use super::values;
use crate::host::{BeforeEachRead, Source, Stream, threads};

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
    let mut queue = threads::queue(options, args.format().goal(), args.time_limit);
    let mut worst = Status::Done;
    for path in &args.files {
        let status = solve_file(path, &args, &mut queue, language)
            .with_context(|| say!(language, output_unwritten))?;
        if worst != Status::BadInput && status != Status::Done {
            worst = status;
        }
    }
    Ok(worst)
}

/// Solves and prints the cases of one input. Bad input is reported through the status; an `Err`
/// means that the answers could not be written.
fn solve_file(
    path: &Path,
    args: &Args,
    queue: &mut Queue,
    language: Language,
) -> io::Result<Status> {
    let Source { name, stream } = match Source::open(path, language) {
        Ok(source) => source,
        Err(error) => return Ok(tell_error(language, format!("{error:#}"))),
    };
    let pipeline = RefCell::new(Pipeline::new(queue, Printer::new(args.format(), &name, language)));
    let mut is_valid = true;
    let before_read = |stream: &Stream| pipeline.borrow_mut().before_read(|| stream.is_ready());
    let reader = Reader::new(BeforeEachRead(stream, before_read), args.game);
    for item in if args.moves.is_none() { reader } else { reader.ignoring_moves() } {
        let mut pipeline = pipeline.borrow_mut();
        if matches!(item, Item::Error(_)) {
            is_valid = false;
        }
        match item {
            Item::Case(case) => {
                let Question { puzzle, moves } = case.question;
                pipeline.ask(Question { puzzle, moves: args.moves.unwrap_or(moves) });
            }
            Item::Stated { case, value, line } => {
                pipeline.defer(Deferred::StatedAnswer { case, value, line });
            }
            Item::Warning(diagnostic) | Item::Error(diagnostic) => {
                pipeline.defer(Deferred::Diagnostic(Box::new(diagnostic)));
            }
            Item::Comment(_) => {}
        }
        if pipeline.is_broken() {
            break;
        }
    }
    let status = pipeline.into_inner().finish()?;
    Ok(if is_valid { status } else { Status::BadInput })
}
