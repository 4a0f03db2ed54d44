//! `tilefall export`: draws a puzzle's best sequence of moves as a picture.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use tilefall_core::Game;
use tilefall_engine::{Goal, Options};
use tilefall_messages::{Language, caption, printable, say};
use tilefall_model::{Answer, Question};
use tilefall_picture::colours::LIGHT;
use tilefall_picture::{Format, Frame, Style, export};

use super::cases::{Wanted, for_each_case};
use super::status::{Status, tell};
use super::values;
use crate::host::{files, threads};

#[derive(Debug, clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long, value_name = "PICTURE")]
    out: PathBuf,
    #[arg(long, value_name = "N", value_parser = values::count)]
    case: Option<usize>,
    #[arg(long, value_name = "K", value_parser = values::moves)]
    moves: Option<usize>,
    #[arg(long, value_parser = values::game())]
    game: Option<Game>,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
}

pub fn run(args: Args, language: Language) -> anyhow::Result<Status> {
    let out = printable(&args.out.to_string_lossy());
    let format = args.out.extension().and_then(|end| Format::from_extension(end.to_str()?));
    let format = format.with_context(|| say!(language, export_format, name = &out))?;
    let unwritten = || say!(language, file_unwritten, name = &out);
    files::check_writable(&args.out).with_context(unwritten)?;

    let mut first = None;
    let mut count = 0;
    let wanted = Wanted { game: args.game, only: args.case, follows_moves: args.moves.is_none() };
    let status = for_each_case(
        &args.file,
        wanted,
        language,
        || {},
        |case, _| {
            first.get_or_insert(case.question);
            count += 1;
            Ok(())
        },
    )?;
    let (Status::Done, Some(question)) = (status, first) else {
        return Ok(Status::BadInput);
    };
    let warn = |message: String| tell(say!(language, terminal_warning, message = message));
    if count > 1 {
        warn(say!(language, export_first_case, count = count));
    }

    let question = question.with_moves(args.moves.unwrap_or(question.moves));
    let answer = solve(&question, args.time_limit);
    let frames = Frame::of_line(&question.puzzle, &answer.line, |made, position| {
        caption(made, position, 1, language)
    });
    export(&frames, Style { colours: &LIGHT, count_from: 1 }, format)
        .and_then(|bytes| files::write(&args.out, &bytes))
        .with_context(unwritten)?;
    if answer.proven {
        return Ok(Status::Done);
    }
    warn(say!(language, export_unproven));
    Ok(Status::Unproven)
}

fn solve(question: &Question, time_limit: Option<Duration>) -> Answer {
    let options = Options { threads: usize::MAX, ..Options::default() };
    threads::queue(options, Goal::Line, time_limit).solve(question, |queue| {
        threads::start_helpers(queue);
        true
    })
}
