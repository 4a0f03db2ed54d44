//! Prints the most stack that each call takes, for three types of puzzle at their largest sizes.

#![no_std]
#![no_main]

mod samples;

use core::hint::black_box;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use samples::{FLOATING, Random, TILES};
use semihosting::{eprintln, process};
use serde::de::DeserializeOwned;
use serde::de::value::{Error, SeqDeserializer};
use tilefall_core::bricks::Wall;
use tilefall_core::text::{self, Reader};
use tilefall_core::tiles::{Board, Board5};
use tilefall_core::{Cell, Game, Goal, Level, MoveValues, Play, Puzzle, Search, Trace};
use tilefall_display::{Painter, Palette, Scene};
use tilefall_firmware::meter::stack_of;

/// The most stack, in bytes, that any of the calls takes. A call's result is kept on the stack, and
/// is counted too.
macro_rules! deepest {
    ($($call:expr),*) => {
        [$(stack_of(&mut || _ = black_box(&$call))),*].into_iter().fold(0, usize::max)
    };
}

/// Prints a row of the table of stack use: the bytes that `$body` reports for each of the puzzle
/// types `Board5`, `Board` and `Wall`. Each of the three is measured in a stack frame of its own.
macro_rules! row {
    ($title:literal, |$puzzle:ident: $type:ident| $body:block) => {{
        #[inline(never)]
        fn measure<$type: Puzzle + DeserializeOwned>() -> usize {
            let $puzzle = &mut sample::<$type>();
            $body
        }
        eprintln!(
            "{}|{}|{}|{}",
            $title,
            measure::<Board5>(),
            measure::<Board>(),
            measure::<Wall>()
        );
    }};
}

/// A seeded puzzle of the largest size. A wall has large bombs, which clear it in few moves, so
/// that deep searches end soon.
fn sample<P: Puzzle>() -> P {
    let mut puzzle = P::empty(P::MAX_SIDE, P::MAX_SIDE).expect("it fits");
    Random::new().fill(&mut puzzle, if P::GAME == Game::Tiles { &TILES[0] } else { &FLOATING });
    black_box(puzzle)
}

fn last_move<P: Puzzle>(puzzle: &P) -> P::Move {
    black_box(puzzle.moves().last().unwrap_or_default())
}

fn game<P: Puzzle>(puzzle: &P) -> Play<P> {
    let target = if P::GAME == Game::Tiles { 32 } else { 100 };
    let mut play = Play::new(puzzle, 4, target).expect("the moves fit");
    play.play(last_move(puzzle)).expect("the move exists");
    play
}

fn level<P: Puzzle>() -> Level<P> {
    Level::new(black_box(1), P::MAX_SIDE, P::MAX_SIDE, black_box(4)).expect("it fits")
}

struct NoScreen;

impl OriginDimensions for NoScreen {
    fn size(&self) -> Size {
        black_box(Size::new(160, 160))
    }
}

impl DrawTarget for NoScreen {
    type Color = Rgb565;
    type Error = ();

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(&mut self, pixels: I) -> Result<(), ()> {
        pixels.into_iter().for_each(|pixel| _ = black_box(pixel));
        Ok(())
    }
}

#[tilefall_firmware::board::entry]
fn main() -> ! {
    row!("`solve`, up to 5 moves", |puzzle: P| { deepest!(puzzle.solve(black_box(4))) });
    row!("`solve`, up to 10 moves", |puzzle: P| { deepest!(puzzle.solve(black_box(6))) });
    row!("`solve`, up to 32 moves", |puzzle: P| {
        *puzzle = P::from_rows(&[[2, 2], [1, 2]]).expect("it is valid");
        deepest!(puzzle.solve(black_box(32)))
    });
    row!("`move_values`, up to 6 moves", |puzzle: P| {
        deepest!(puzzle.move_values(black_box(3)).map(Iterator::count))
    });
    row!("`Level::new` and `find`, up to 5 moves", |_puzzle: P| { deepest!(level::<P>().find()) });
    row!("Building, reading and playing a puzzle", |puzzle: P| {
        let rows = black_box([[2, 0], [4, 8]]);
        deepest!(
            P::from_rows(&rows),
            puzzle.set(black_box(Cell::new(0, 0)), black_box(2)),
            puzzle.cells().last(),
            puzzle.value(),
            puzzle.play(last_move(puzzle))
        )
    });
    row!("`trace` and `Trace`", |puzzle: P| {
        let mv = last_move(puzzle);
        deepest!(
            puzzle.trace(mv).map(Iterator::count),
            Trace::new(puzzle, mv).map(|trace| (trace.after(), trace.count()))
        )
    });
    row!("`Search::start`, `run` and `solution`", |puzzle: P| {
        let search = &mut Search::<P, 4>::new();
        deepest!(search.start(puzzle, 4, Goal::Line), search.run(u32::MAX), search.solution())
    });
    row!("`Search::split`, `join` and `sync`", |puzzle: P| {
        let search = &mut Search::<P, 4>::new();
        let mut split = None;
        search.start(puzzle, 4, Goal::Line).expect("the moves fit");
        deepest!(
            split.insert(search.split().expect("it has started")),
            split.as_mut().map(|split| (search.join(split), search.sync(split)))
        )
    });
    row!("`Play::hint`, `Level::run` and `MoveValues::run`", |puzzle: P| {
        let search = &mut Search::<P, 4>::new();
        let mut play = game(puzzle);
        let mut level = level();
        let mut values = MoveValues::new(puzzle, 4).expect("the moves fit");
        let steps = black_box(u32::MAX);
        deepest!(play.hint(search, steps), level.run(search, steps), values.run(search, steps))
    });
    row!("The rest of `Play`, with `save` and `load`", |puzzle: P| {
        let mut play = game(puzzle);
        let mut bytes = [0; Play::<Board>::MAX_SAVE_SIZE];
        deepest!(
            game(puzzle),
            play.outcome(),
            play.save(&mut bytes),
            Play::<P>::load(&bytes),
            play.undo(),
            play.restart()
        )
    });
    row!("Reading and writing text", |puzzle: P| {
        let mut reader = Reader::<P>::new();
        let input = if P::GAME == Game::Tiles { "2\n2 2\n4 8\n" } else { "1\n1 2 1\n1 1\n" };
        deepest!(
            reader.read(&mut black_box(input.as_bytes())),
            reader.finish(),
            text::write_puzzle(puzzle, 4, |byte| _ = black_box(byte))
        )
    });
    row!("Deserialising a puzzle", |_puzzle: P| {
        let rows = black_box([[2u32, 0], [4, 8]]);
        let rows = || rows.iter().map(|row| SeqDeserializer::new(row.iter().copied()));
        deepest!(P::deserialize(SeqDeserializer::<_, Error>::new(rows())).expect("it is valid"))
    });
    row!("`Painter`, with 16-bit colours", |puzzle: P| {
        let painter = Painter::new(NoScreen.bounding_box(), Palette::COLOR);
        let trace = Trace::new(puzzle, last_move(puzzle)).expect("the move exists");
        let scene = |frame| Scene::moving(&trace, frame, 2);
        deepest!(
            painter.show(&scene(1), &mut NoScreen),
            painter.update(&scene(1), &scene(u16::MAX), &mut NoScreen)
        )
    });
    process::exit(0)
}
