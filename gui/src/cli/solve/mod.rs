//! `tilefall solve`.

mod batch;
mod console;
mod format;

use std::cell::RefCell;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tilefall_core::Game;

use self::batch::Batch;
use self::console::Console;
use self::format::Format;
use super::{Status, values};
use crate::engine::{BackendChoice, Engine, MIB, Options};
use crate::host::Source;
use tilefall_input::{Item, Reader};

const EXAMPLES: &str = "\
Examples:
  tilefall solve board.txt
  tilefall solve --moves 10 --json < board.txt
  tilefall solve --moves 20 --time-limit 5 --explain board.txt";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files of puzzles; standard input if absent or "-"
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
    /// The game, instead of recognising it
    #[arg(long, value_parser = values::game())]
    game: Option<Game>,
    /// Moves for 2048 [default: 5], or marbles instead of each case's N
    #[arg(long, value_name = "K", value_parser = values::moves)]
    moves: Option<usize>,
    /// Print one JSON object a case, with a shortest line of moves
    #[arg(long, conflicts_with = "explain")]
    json: bool,
    /// Draw a shortest line of moves, board by board
    #[arg(long)]
    explain: bool,
    /// Stop each case after this long, and print the best found
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
    /// Threads to search on [default: all cores]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The most memory for transposition tables: MiB, or a size such as 512K or 2G; 0 for none
    #[arg(long, value_name = "SIZE", value_parser = memory, default_value = "256")]
    memory: usize,
    /// The board arithmetic to use
    #[arg(long, value_enum, default_value_t)]
    backend: BackendChoice,
}

fn memory(text: &str) -> Result<usize, &'static str> {
    let (number, unit) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let unit = match unit.trim().to_ascii_lowercase().as_str() {
        "k" | "kb" | "kib" => Some(1 << 10),
        "" | "m" | "mb" | "mib" => Some(MIB),
        "g" | "gb" | "gib" => Some(1 << 30),
        _ => None,
    };
    let bytes =
        unit.zip(number.parse::<usize>().ok()).and_then(|(unit, number)| number.checked_mul(unit));
    bytes.ok_or("expected a whole number of MiB, or a size such as 512K or 2G")
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let engine = Engine::new(Options {
        threads: args.threads.map_or_else(Options::all_cores, usize::from),
        backend: args.backend,
        memory: args.memory,
        time_limit: args.time_limit,
    });
    Console::open(|console| {
        let mut worst = Status::Done;
        for path in &args.files {
            let status = solve_file(path, &args, &engine, console);
            console.flush()?;
            if worst != Status::BadInput && status != Status::Done {
                worst = status;
            }
        }
        Ok(worst)
    })
}

fn solve_file(path: &Path, args: &Args, engine: &Engine, console: &Console) -> Status {
    let Source { name, stream } = match Source::open(path) {
        Ok(source) => source,
        Err(error) => {
            console.tell(format_args!("error: {error:#}"));
            return Status::BadInput;
        }
    };
    let format = match args {
        Args { json: true, .. } => Format::Json,
        Args { explain: true, .. } => Format::Explain,
        _ => Format::Judge,
    };
    let batch = RefCell::new(Batch::new(engine, console, format, &name));
    let stream = BeforeEachRead(stream, || {
        batch.borrow_mut().solve();
        console.try_flush();
    });
    let mut valid = true;
    for item in Reader::new(stream, args.game) {
        let mut batch = batch.borrow_mut();
        match item {
            Item::Case(case) => {
                batch.add(args.moves.unwrap_or(case.question.moves), case.question.puzzle)
            }
            Item::Comment { .. } => {}
            Item::Stated { case, value, line } => batch.check_stated(case, value, line),
            Item::Warning(warning) => batch.report(&warning),
            Item::Error(error) => {
                batch.report(&error);
                valid = false;
            }
        }
        if console.is_broken() {
            break;
        }
    }
    match (valid, batch.into_inner().finish()) {
        (false, _) => Status::BadInput,
        (true, false) => Status::Unproven,
        (true, true) => Status::Done,
    }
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
