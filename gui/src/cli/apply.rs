//! `tilefall apply`: makes the given moves on each puzzle, and prints the resulting puzzles.

use std::cell::RefCell;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, anyhow};
use tilefall_core::Game;
use tilefall_input::Case;
use tilefall_messages::{Describe, Language, say};
use tilefall_model::{AnyMove, Question, StudyComment, judge_input};

use super::cases::{Wanted, for_each_case};
use super::status::Status;
use super::values;

/// The most brick walls that are held back before printing. The online judge's input format starts
/// with the number of walls, so they are printed in groups, each with its own count. This limit
/// bounds the memory.
const MOST_WALLS: usize = 4096;

#[derive(Debug, clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(value_name = "MOVE", value_parser = values::one_move)]
    moves: Vec<AnyMove>,
    #[arg(long, value_name = "N", value_parser = values::count)]
    case: Option<usize>,
    #[arg(long, value_parser = values::game())]
    game: Option<Game>,
}

pub fn run(args: Args, language: Language) -> anyhow::Result<Status> {
    let out = RefCell::new(BufWriter::with_capacity(1 << 16, io::stdout().lock()));
    let unwritten = || say!(language, output_unwritten);
    let print = |text: &str| out.borrow_mut().write_all(text.as_bytes()).with_context(unwritten);
    // Flushing before each read shows a person who is typing each result before they type the next
    // board. An error is ignored here, as a later write reports it.
    let flush = || _ = out.borrow_mut().flush();

    let mut waiting = Vec::new();
    let mut has_written_moves = false;
    let wanted = Wanted { game: args.game, only: args.case, follows_moves: true };
    let outcome = for_each_case(&args.file, wanted, language, flush, |case, name| {
        // The `// tilefall moves: K` comment is written once, above the first board that it applies
        // to, because a `solve` further down a pipe answers each board as soon as it arrives.
        let states_moves =
            case.has_stated_moves && !std::mem::replace(&mut has_written_moves, true);
        let question = play(case, &args.moves, name, language)?;
        if states_moves {
            let mut text = judge_input(&std::mem::take(&mut waiting));
            StudyComment::Moves(question.moves).write(&mut text);
            print(&text)?;
        }
        let is_board = question.game() == Game::Tiles;
        waiting.push(question);
        if is_board || waiting.len() == MOST_WALLS {
            print(&judge_input(&waiting))?;
            waiting.clear();
        }
        Ok(())
    });
    // The cases before an error are still written.
    print(&judge_input(&waiting))?;
    out.borrow_mut().flush().with_context(unwritten)?;
    outcome
}

/// Makes the moves of `line` on the case's puzzle. `name` is the input's name, for the error.
fn play(case: Case, line: &[AnyMove], name: &str, language: Language) -> anyhow::Result<Question> {
    let Question { mut puzzle, moves } = case.question;
    for (number, &mv) in (1..).zip(line) {
        puzzle = puzzle.after(mv).map_err(|error| {
            let line = case.line;
            let cause = error.describe(language);
            anyhow!(say!(
                language,
                apply_refused,
                number = number,
                name = name,
                line = line,
                cause = cause
            ))
        })?;
    }
    Ok(Question { puzzle, moves })
}
