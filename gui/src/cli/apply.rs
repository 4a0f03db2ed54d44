//! `tilefall apply`: puzzles after some moves.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use tilefall_core::Game;

use super::diagnostic::render;
use super::{Status, tell, values};
use crate::host::Source;
use tilefall_input::{Item, Reader};
use tilefall_messages::{Describe, Language};
use tilefall_model::{AnyMove, Question, judge_input};

const EXAMPLES: &str = "\
Examples:
  tilefall apply board.txt left U r     three slides
  tilefall apply wall.txt 3 3           two marbles into column 3; the header keeps its N
  tilefall apply pasted.txt             no moves: the same puzzles in the judge's format";

/// Walls wait to be written, as their count comes first. Past this many, a new input starts.
const MOST_WALLS: usize = 4096;

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzle, or - for standard input. If there are several, each gets the same moves
    file: PathBuf,
    /// left, right, up or down (or L, R, U, D) for 2048; a column, counted from 1, for bricks
    #[arg(value_name = "MOVE", value_parser = |word: &str| AnyMove::parse(word).ok_or("expected left, right, up or down (or L, R, U, D), or a column from 1 to 16"))]
    moves: Vec<AnyMove>,
    /// The game, instead of recognising it
    #[arg(long, value_parser = values::game())]
    game: Option<Game>,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let mut waiting = Vec::new();
    let outcome = play_all(&args, &mut waiting);
    // The cases before an error are still written.
    write(&mut waiting).and(outcome)
}

fn play_all(args: &Args, waiting: &mut Vec<Question>) -> anyhow::Result<Status> {
    let Source { name, stream } = Source::open(&args.file)?;
    for item in Reader::new(stream, args.game) {
        match item {
            Item::Case(tilefall_input::Case { question: mut case, line, .. }) => {
                for (index, &step) in args.moves.iter().enumerate() {
                    let place = || format!("move {} on the puzzle at {name}:{line}", index + 1);
                    case.puzzle = case
                        .puzzle
                        .after(step)
                        .map_err(|error| anyhow::anyhow!(error.describe(Language::English)))
                        .with_context(place)?;
                }
                let is_board = case.puzzle.game() == Game::Tiles;
                waiting.push(case);
                if is_board || waiting.len() == MOST_WALLS {
                    write(waiting)?;
                }
            }
            Item::Stated { .. } | Item::Comment { .. } => {}
            Item::Warning(warning) => tell(render(&warning, &name, Language::English)),
            Item::Error(error) => {
                tell(render(&error, &name, Language::English));
                return Ok(Status::BadInput);
            }
        }
    }
    Ok(Status::Done)
}

fn write(cases: &mut Vec<Question>) -> anyhow::Result<()> {
    let text = judge_input(&std::mem::take(cases));
    let mut stdout = io::stdout().lock();
    stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush())
        .context("cannot write the puzzle")
}
