//! `tilefall gen`: random puzzles in the input format.

use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{anyhow, ensure};
use tilefall_core::Game;
use tilefall_core::text::DEFAULT_MOVES;
use tilefall_messages::{Describe, Language, say};
use tilefall_model::{
    Generator, Question, Recipe, RecipeError, Shape, StudyComment, level, level_size,
};

use super::status::{Status, tell};
use super::{pack, values};
use crate::host::fresh_seed;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[arg(long, value_parser = values::game())]
    game: Game,
    #[arg(long, value_name = "S", value_parser = values::seed)]
    seed: Option<u64>,
    #[arg(long, value_name = "C", default_value_t = 1, value_parser = values::count)]
    count: usize,
    #[arg(long, value_name = "N|WxH", value_parser = values::size)]
    size: Option<(usize, usize)>,
    #[arg(long, value_name = "PERCENT", value_parser = values::percent)]
    density: Option<u8>,
    #[arg(long, value_parser = values::shape())]
    shape: Option<Shape>,
    #[arg(long, value_name = "LOW-HIGH", value_parser = values::range)]
    values: Option<RangeInclusive<u32>>,
    #[arg(long, value_name = "K", value_parser = values::moves)]
    moves: Option<usize>,
    #[arg(long, value_name = "K", value_parser = values::moves)]
    #[arg(conflicts_with_all = ["density", "shape", "values", "moves"])]
    level: Option<usize>,
    #[arg(long, value_name = "DIR")]
    #[arg(conflicts_with_all = ["count", "size", "density", "shape", "values", "level"])]
    pack: Option<PathBuf>,
}

pub fn run(args: Args, language: Language) -> anyhow::Result<Status> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    match &args.pack {
        Some(folder) => pack::write(folder, args.game, args.moves, seed, language)?,
        None => print_puzzles(&args, seed, language)?,
    }
    if args.seed.is_none() {
        // Scripts read this line, so it is the same in every language.
        tell(format_args!("seed: {seed}"));
    }
    Ok(Status::Done)
}

fn print_puzzles(args: &Args, seed: u64, language: Language) -> anyhow::Result<()> {
    ensure!(args.game == Game::Bricks || args.moves.is_none(), say!(language, gen_moves_of_board));
    let mut generator = Generator::new(seed);
    let mut out = BufWriter::new(io::stdout().lock());
    for index in 0..args.count {
        let question = match args.level {
            Some(moves) => args.level_question(seed.wrapping_add(index as u64), moves),
            None => args.random_question(&mut generator),
        };
        let question = question.map_err(|error| anyhow!(error.describe(language)))?;
        if index == 0 && args.game == Game::Bricks {
            writeln!(out, "{}", args.count)?;
        }
        let mut text = String::new();
        question.write(&mut text);
        // A 2048 board's text has no field for the number of moves, so a comment states it.
        if index == 0
            && args.game == Game::Tiles
            && let Some(moves) = args.level
            && moves != DEFAULT_MOVES
        {
            StudyComment::Moves(moves).write(&mut text);
        }
        out.write_all(text.as_bytes())?;
    }
    Ok(out.flush()?)
}

impl Args {
    fn level_question(&self, seed: u64, moves: usize) -> Result<Question, RecipeError> {
        let size = self.size.unwrap_or(level_size(self.game, moves));
        Ok(level(self.game, seed, size, moves)?.0)
    }

    fn random_question(&self, generator: &mut Generator) -> Result<Question, RecipeError> {
        let usual = Recipe::new(self.game);
        let (width, height) = self.size.unwrap_or((usual.width, usual.height));
        let puzzle = generator.puzzle(&Recipe {
            game: self.game,
            width,
            height,
            density: self.density.unwrap_or(usual.density),
            shape: self.shape.unwrap_or(usual.shape),
            values: self.values.clone().unwrap_or(usual.values),
        })?;
        // A random number of marbles is generated even if `--moves` overrides it, so that the flag
        // does not change which walls a seed gives.
        let marbles = generator.between(1..=4);
        Ok(Question { puzzle, moves: self.moves.unwrap_or(marbles) })
    }
}
