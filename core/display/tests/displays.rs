//! Tests drawing puzzles on LED matrices, on displays with no frame buffer, and on displays that
//! are drawn one strip at a time.

use std::collections::HashSet;
use std::convert::Infallible;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use tilefall_core::bricks::Wall;
use tilefall_core::tiles::{Board, Board5};
use tilefall_core::{Game, Level, Puzzle, Trace};
use tilefall_display::{Painter, Palette, Scene};

const FRAMES_A_STAGE: u16 = 5;

/// A mock display that counts the calls and pixels it is sent, and panics on a pixel outside
/// `band`. Its pixels start in a colour that no palette has, so that an unpainted pixel shows.
#[derive(Clone)]
struct Screen {
    pixels: Vec<Rgb565>,
    width: u32,
    band: Rectangle,
    written: usize,
    calls: usize,
}

impl Screen {
    fn new(size: Size) -> Self {
        let pixels = vec![Rgb565::BLUE; (size.width * size.height) as usize];
        Self {
            pixels,
            width: size.width,
            band: Rectangle::new(Point::zero(), size),
            written: 0,
            calls: 0,
        }
    }

    fn showing(size: Size, scene: &Scene<'_, impl Puzzle>) -> Self {
        let mut screen = Self::new(size);
        painter(size).show(scene, &mut screen).unwrap();
        screen
    }
}

impl Dimensions for Screen {
    fn bounding_box(&self) -> Rectangle {
        self.band
    }
}

impl DrawTarget for Screen {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Rgb565>>,
    {
        self.calls += 1;
        for Pixel(at, color) in pixels {
            assert!(self.band.contains(at), "{at} is outside {:?}", self.band);
            self.pixels[(at.y * self.width as i32 + at.x) as usize] = color;
            self.written += 1;
        }
        Ok(())
    }
}

fn painter(size: Size) -> Painter<Rgb565> {
    Painter::new(Rectangle::new(Point::zero(), size), Palette::COLOR)
}

fn level<P: Puzzle>(seed: u64, width: usize, height: usize) -> P {
    Level::<P>::new(seed, width, height, 4).unwrap().find().unwrap().position().clone()
}

/// Animates a puzzle's solution with `Painter::update`, which sends only what has changed, and
/// checks each frame against a full redraw.
fn check_updates<P: Puzzle>(mut puzzle: P, size: Size) {
    let mut screen = Screen::showing(size, &Scene::still(&puzzle));
    screen.written = 0;
    let mut changed = 0;
    for &mv in puzzle.solve(4).unwrap().moves() {
        let trace = Trace::new(&puzzle, mv).unwrap();
        let frame = |number| Scene::moving(&trace, number, FRAMES_A_STAGE);
        for number in 0..FRAMES_A_STAGE * trace.stages() as u16 {
            let expected = Screen::showing(size, &frame(number + 1)).pixels;
            changed += screen.pixels.iter().zip(&expected).filter(|(old, new)| old != new).count();
            painter(size).update(&frame(number), &frame(number + 1), &mut screen).unwrap();
            assert!(screen.pixels == expected, "frame {number} of {mv} on {puzzle:?}");
        }
        puzzle = trace.after();
    }
    assert!(changed > 0 && screen.written <= 2 * changed, "{} for {changed}", screen.written);
}

#[test]
fn updates_equal_full_redraws_and_send_little_more_than_what_changes() {
    for seed in 0..2 {
        for size in [Size::new(160, 128), Size::new(37, 50), Size::new(8, 8)] {
            check_updates(level::<Board5>(seed, 4, 4), size);
            check_updates(level::<Wall>(seed, 6, 5), size);
        }
    }
    check_updates(level::<Board>(0, 20, 20), Size::new(160, 128));
    check_updates(level::<Wall>(0, 16, 16), Size::new(16, 16));
    // When 1024 appears, the numbers on all tiles are drawn smaller so that its four digits fit.
    let growing = Board5::from_rows(&[[512, 512], [2, 0]]).unwrap();
    check_updates(growing, Size::new(64, 64));
}

#[test]
fn a_frame_of_a_slide_takes_few_calls_and_pixels() {
    let size = Size::new(240, 240);
    for seed in 0..12 {
        let board = level::<Board5>(seed, 4, 4);
        for direction in board.moves() {
            let trace = Trace::new(&board, direction).unwrap();
            let frame = |number| Scene::moving(&trace, number, 8);
            for number in 0..8 {
                let mut screen =
                    Screen { calls: 0, written: 0, ..Screen::showing(size, &frame(number)) };
                painter(size).update(&frame(number), &frame(number + 1), &mut screen).unwrap();
                assert!(screen.pixels == Screen::showing(size, &frame(number + 1)).pixels);
                let Screen { calls, written, .. } = screen;
                assert!(calls <= 210 && written <= 24_000, "{calls} calls, {written} pixels");
            }
        }
    }
}

#[test]
fn an_update_may_go_to_any_other_puzzle() {
    let size = Size::new(60, 50);
    let old = Scene::still(&level::<Wall>(0, 6, 5));
    for new in [level::<Wall>(1, 6, 5), level(1, 4, 7)].iter().map(Scene::still) {
        let mut screen = Screen::showing(size, &old);
        painter(size).update(&old, &new, &mut screen).unwrap();
        assert!(screen.pixels == Screen::showing(size, &new).pixels);
    }
}

#[test]
fn bands_add_up_to_the_whole_picture_at_no_extra_cost() {
    let size = Size::new(160, 128);
    let wall = level::<Wall>(0, 6, 5);
    let trace = Trace::new(&wall, wall.solve(4).unwrap().moves()[0]).unwrap();
    for frame in 0..=FRAMES_A_STAGE * trace.stages() as u16 {
        let scene = Scene::moving(&trace, frame, FRAMES_A_STAGE);
        let mut banded = Screen::new(size);
        for top in (0..128).step_by(4) {
            banded.band = Rectangle::new(Point::new(0, top), Size::new(160, 4));
            painter(size).show(&scene, &mut banded).unwrap();
        }
        let whole = Screen::showing(size, &scene);
        assert!(banded.pixels == whole.pixels && banded.written == whole.written);
    }
}

#[test]
fn a_matrix_has_a_light_for_each_tile_or_brick() {
    fn check(puzzle: &impl Puzzle) {
        let side = puzzle.width() as u32;
        let screen = Screen::showing(Size::new(side, side), &Scene::still(puzzle));
        let lights = screen.pixels.iter().map(|&color| color != Rgb565::BLACK);
        assert!(lights.eq(puzzle.cells().map(|(_, value)| value != 0)));
    }
    for side in [5, 8, 16] {
        check(&level::<Board>(0, side, side));
        check(&level::<Wall>(0, side, side));
    }
}

#[test]
fn no_two_values_share_a_colour() {
    let fill = |game, value| Palette::<Rgb565>::COLOR.0(game, value).fill;
    let bricks: HashSet<_> = (0..=9).map(|brick| fill(Game::Bricks, brick)).collect();
    let tiles: HashSet<_> = (0..=29).map(|rank| fill(Game::Tiles, (1 << rank) >> 1)).collect();
    assert_eq!((bricks.len(), tiles.len()), (10, 30));
}
