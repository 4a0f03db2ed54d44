//! `tilefall gen`: random puzzles in the input format.

use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;

use anyhow::ensure;
use tilefall_core::Game;

use super::{Status, tell, values};
use crate::host::fresh_seed;
use tilefall_messages::{Describe, Language};
use tilefall_model::{Generator, Recipe, Shape};

const EXAMPLES: &str = "\
Examples:
  tilefall gen --game 2048 --size 20 --density 100 --values 2-8
  tilefall gen --game bricks --seed 7 --count 50 --size 12x15 --moves 4";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The game to write puzzles for
    #[arg(long, value_parser = values::game())]
    game: Game,
    /// The same seed and flags give the same puzzles [default: random, shown on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many puzzles to write
    #[arg(long, value_name = "C", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// A side, or width by height [default: 5 for 2048, 10x10 for bricks]
    #[arg(long, value_name = "N|WxH", value_parser = size)]
    size: Option<(usize, usize)>,
    /// The percentage of cells to fill [default: 60]
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    density: Option<u8>,
    /// How values are chosen and placed
    #[arg(long, value_parser = |name: &str| Shape::ALL.into_iter().find(|shape| shape.name() == name).ok_or("expected a shape"), default_value = "low")]
    shape: Shape,
    /// The range of the tiles or bricks [default: 2-1024 for 2048, 1-9 for bricks]
    #[arg(long, value_name = "LOW-HIGH", value_parser = range)]
    values: Option<RangeInclusive<u32>>,
    /// The marbles of each wall [default: 1 to 4, at random]
    #[arg(long, value_name = "K", value_parser = values::moves)]
    moves: Option<usize>,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    ensure!(
        args.game == Game::Bricks || args.moves.is_none(),
        "a 2048 input does not hold the number of moves: give --moves to `solve` or `check`"
    );
    let usual = Recipe::new(args.game);
    let (width, height) = args.size.unwrap_or((usual.width, usual.height));
    let recipe = Recipe {
        game: args.game,
        width,
        height,
        density: args.density.unwrap_or(usual.density),
        shape: args.shape,
        values: args.values.unwrap_or(usual.values),
    };
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let mut generator = Generator::new(seed);
    let mut out = BufWriter::new(io::stdout().lock());
    for index in 0..args.count {
        let puzzle = generator
            .puzzle(&recipe)
            .map_err(|error| anyhow::anyhow!(error.describe(Language::English)))?;
        // Drawn even if unused, so that --moves does not change the walls.
        let marbles = generator.between(1..=4);
        if index == 0 && args.game == Game::Bricks {
            writeln!(out, "{}", args.count)?;
        }
        let mut text = String::new();
        tilefall_model::Question { puzzle, moves: args.moves.unwrap_or(marbles) }.write(&mut text);
        out.write_all(text.as_bytes())?;
    }
    out.flush()?;
    if args.seed.is_none() {
        tell(format_args!("seed: {seed}"));
    }
    Ok(Status::Done)
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let sides = width.parse().ok().zip(height.parse().ok());
    sides.ok_or("expected a side such as 8, or width by height such as 12x15")
}

fn percent(text: &str) -> Result<u8, &'static str> {
    let percent = text.strip_suffix('%').unwrap_or(text).parse().ok();
    percent.filter(|&percent| percent <= 100).ok_or("expected a whole percentage from 0 to 100")
}

fn range(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    let ends = low.parse().ok().zip(high.parse().ok());
    ends.map(|(low, high)| low..=high).ok_or("expected a value such as 2, or a range such as 2-8")
}
