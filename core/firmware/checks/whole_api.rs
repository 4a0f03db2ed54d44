//! Calls the API of the core and the display crate with arguments that the optimiser cannot know.
//! This program is never run. If it links with the `no-panic` feature, no argument can cause a
//! panic.

#![no_std]
#![no_main]

use core::fmt::{Display, Write};
use core::hint::black_box;

use embedded_graphics::pixelcolor::{BinaryColor, Rgb565};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use tilefall_core::backend::Portable;
use tilefall_core::bricks::Wall;
use tilefall_core::text::{self, Case, Either, Readable, Reader};
use tilefall_core::tiles::{Board, Board5, Board10};
use tilefall_core::{
    Beam, Level, MAX_MOVES, MoveValues, Play, Puzzle, Search, Solution, Split, Trace,
};
use tilefall_display::{Painter, Palette, Scene};

#[tilefall_firmware::board::entry]
fn main() -> ! {
    game::<Board5>();
    game::<Board10>();
    game::<Board>();
    game::<Wall>();
    keep(read::<Either> as fn(&mut _));
    keep(Wall::is_settled as fn(&_) -> _);
    keep((Board5::new::<3>(any()), Board::new::<20>(any()), Wall::new::<3, 16>(any())));
    keep(Wall::settle as fn(&mut _));
    text::write_answer(any(), any(), any(), keep);
    show(any::<text::ReadError>());
    keep((Palette::<BinaryColor>::MONO, Palette::<Rgb565>::COLOR));
    // CI turns this feature on to show that a reachable panic does stop the program linking.
    if cfg!(feature = "planted-panic") {
        keep(any::<&[u8]>()[any::<usize>()]);
    }
    loop {
        core::hint::spin_loop();
    }
}

/// Takes the address of each function below, so that it is compiled for any value of its argument.
fn game<P: Puzzle>() {
    keep(build::<P> as fn(&mut _));
    keep(play::<P> as fn(&mut _));
    keep(run_game::<P> as fn(&mut _));
    keep(trace::<P> as fn(&mut _));
    keep(draw::<P> as fn(&mut _));
    keep(read::<P> as fn(&mut _));
    keep(search::<P, 10, [u32; 0]> as fn(&mut _));
    keep(search::<P, MAX_MOVES, &mut [u32]> as fn(&mut _));
}

fn build<P: Puzzle>(puzzle: &mut P) {
    keep(P::empty(any(), any()));
    keep(P::from_rows(any::<&[&[u32]]>()));
    keep(P::from_slice(any(), any(), any()));
    show(&*puzzle);
    show(any::<&Solution<P>>());
    keep(puzzle.set(any(), any()));
    keep(puzzle.set_row(any(), any()));
    keep((puzzle.get(any()), puzzle.value()));
    text::write_puzzle(puzzle, any(), keep);
}

fn play<P: Puzzle>(puzzle: &mut P) {
    puzzle.moves().for_each(keep);
    puzzle.cells().for_each(keep);
    puzzle.trace(any()).into_iter().flatten().for_each(keep);
    keep(puzzle.play(any()));
    keep(puzzle.solve(any()));
    puzzle.move_values(any()).into_iter().flatten().for_each(keep);
    show(any::<P::Move>());
}

fn run_game<P: Puzzle>(play: &mut Play<P>) {
    keep(Level::<P>::new(any(), any(), any(), any()));
    keep(any::<Level<P>>().find());
    keep(Play::<P>::new(any(), any(), any()));
    keep(Play::<P>::load(any()));
    keep((play.position(), play.target(), play.line(), play.moves_left(), play.outcome()));
    keep((play.can_play(any()), play.play(any()), play.undo(), play.save(any())));
    play.restart();
}

fn trace<P: Puzzle>(trace: &mut Trace<P>) {
    keep(Trace::<P>::new(any(), any()));
    keep((trace.next(), trace.before(), trace.after(), trace.stages(), trace.motion(any())));
}

fn draw<P: Puzzle>(trace: &mut Trace<P>) {
    let painter = Painter::new(any(), any());
    keep(painter.cell_area(any::<&P>(), any()));
    keep(painter.cell_at(any::<&P>(), any()));
    keep((Scene::<P>::still(any()), Scene::moving(trace, any(), any())));
    keep(painter.show(any::<&Scene<P>>(), &mut AnyScreen));
    keep(painter.update(any::<&Scene<P>>(), any(), &mut AnyScreen));
    keep(painter.draw(any::<&P>(), &mut AnyScreen));
    keep(painter.draw_move(trace, any(), any(), &mut AnyScreen));
}

/// A display that takes any rectangle, and may fail at any time.
struct AnyScreen;

impl OriginDimensions for AnyScreen {
    fn size(&self) -> Size {
        any()
    }
}

impl DrawTarget for AnyScreen {
    type Color = Rgb565;
    type Error = ();

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(&mut self, pixels: I) -> Result<(), ()> {
        pixels.into_iter().for_each(keep);
        any()
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Rgb565) -> Result<(), ()> {
        keep((area, color));
        any()
    }
}

fn read<T: Readable>(reader: &mut Reader<T>) {
    keep(Case::<T>::from_header(any()));
    keep(reader.read(&mut any()).map_err(|error| error.fault.summary()));
    keep(reader.finish());
}

fn search<P: Puzzle, const DEPTH: usize, T: AsMut<[u32]>>(
    search: &mut Search<P, DEPTH, Portable, T>,
) {
    keep(search.start(any(), any(), any()));
    keep(black_box(&mut *search).run(any()));
    keep((search.value(), search.steps()));
    keep(black_box(&search.solution()).as_ref().map(|solution| solution.moves()));
    keep(any::<&mut Level<P>>().run(search, any()));
    keep(any::<&mut Play<P>>().hint(search, any()));
    keep(MoveValues::<P>::new(any(), any()));
    keep(any::<&mut MoveValues<P>>().run(search, any()));
    keep(Beam::<P, Portable, _>::new(any::<&mut [u32]>()));
    keep(search.run_beam(any::<&mut Beam<P, Portable, &mut [u32]>>(), any()));
    keep((search.split(), search.join(any()), search.sync(any())));
    keep(any::<&Split<P>>().solution());
}

fn show(value: impl Display) {
    keep(write!(any::<&mut dyn Write>(), "{value}"));
}

fn keep<T>(value: T) {
    black_box(value);
}

/// A value about which the optimiser can assume nothing, as it comes from a hidden function.
fn any<T>() -> T {
    fn never<T>() -> T {
        loop {
            core::hint::spin_loop();
        }
    }
    black_box(never::<T> as fn() -> T)()
}
