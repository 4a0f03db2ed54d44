//! The pixels that `Painter` draws, and where it says that the cells are.

use embedded_graphics::mock_display::MockDisplay;
use embedded_graphics::pixelcolor::{BinaryColor, Rgb565};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use tilefall_core::bricks::{Column, Wall};
use tilefall_core::tiles::{Board, Direction};
use tilefall_core::{Cell, Level, Puzzle, Trace};
use tilefall_display::{Painter, Palette};

fn picture<C: PixelColor, E: std::fmt::Debug>(
    draw: impl FnOnce(&mut MockDisplay<C>) -> Result<(), E>,
) -> MockDisplay<C> {
    let mut display = MockDisplay::new();
    display.set_allow_overdraw(true);
    draw(&mut display).unwrap();
    display
}

fn mono(width: u32, height: u32) -> Painter<BinaryColor> {
    Painter::new(Rectangle::new(Point::zero(), Size::new(width, height)), Palette::MONO)
}

#[test]
fn bricks_are_outlined_and_bombs_are_solid() {
    let wall = Wall::from_rows(&[[1, 0, 7]]).unwrap();
    picture(|display| mono(30, 10).draw(&wall, display)).assert_pattern(&[
        "#########           #########",
        "#.......#           #########",
        "#...#...#           ###...###",
        "#..##...#           #####.###",
        "#...#...#           #####.###",
        "#...#...#           #####.###",
        "#..###..#           #####.###",
        "#.......#           #########",
        "#########           #########",
    ]);
}

#[test]
fn a_tile_too_long_for_its_cell_shows_its_exponent() {
    let board = Board::from_rows(&[[1 << 20]]).unwrap();
    picture(|display| mono(12, 12).draw(&board, display)).assert_pattern(&[
        "###########",
        "#.........#",
        "#.........#",
        "#.###.###.#",
        "#...#.#.#.#",
        "#.###.#.#.#",
        "#.#...#.#.#",
        "#.###.###.#",
        "#.........#",
        "#.........#",
        "###########",
    ]);
}

#[test]
fn half_way_a_tile_is_between_its_cells_and_a_blast_has_half_its_reach() {
    let board = Board::from_rows(&[[0, 2], [0, 0]]).unwrap();
    let slide = Trace::new(&board, Direction::Left).unwrap();
    let drawn = picture(|display| mono(40, 40).draw_move(&slide, 2, 4, display));
    assert!((0..40).filter(|&x| drawn.get_pixel(Point::new(x, 0)).is_some()).eq(10..29));

    let blast = Trace::new(&Wall::from_rows(&[[5, 0, 0, 0, 0]]).unwrap(), Column(0)).unwrap();
    let area = picture(|display| mono(50, 10).draw_move(&blast, 2, 4, display)).affected_area();
    assert_eq!(area.size.width, 4 + 20);
}

fn check_moves<P: Puzzle, C: PixelColor>(palette: Palette<C>, width: usize, height: usize) {
    let puzzle = Level::<P>::new(3, width, height, 3).unwrap().find().unwrap().position().clone();
    for size in [Size::zero(), Size::new(3, 50), Size::new(21, 23), Size::new(56, 50)] {
        let area = Rectangle::new(Point::new(5, 7), size);
        let painter = Painter::new(area, palette);
        for mv in puzzle.moves() {
            let trace = Trace::new(&puzzle, mv).unwrap();
            let mut after = puzzle.clone();
            after.play(mv).unwrap();
            let frame = |frame| picture(|display| painter.draw_move(&trace, frame, 3, display));
            let last = 3 * trace.stages() as u16;
            assert!(frame(0) == picture(|display| painter.draw(&puzzle, display)));
            assert!(frame(last) == picture(|display| painter.draw(&after, display)));
            for drawn in (0..last).map(|number| frame(number).affected_area()) {
                assert!(drawn.is_zero_sized() || area.intersection(&drawn) == drawn, "{drawn:?}");
            }
        }
    }
}

#[test]
fn a_move_runs_from_before_to_after_and_stays_in_its_area() {
    check_moves::<Board, _>(Palette::MONO, 4, 4);
    check_moves::<Wall, _>(Palette::MONO, 6, 5);
    check_moves::<Board, Rgb565>(Palette::COLOR, 3, 3);
    check_moves::<Wall, Rgb565>(Palette::COLOR, 4, 7);
}

#[test]
fn a_cell_is_where_it_is_said_to_be() {
    let wall = Wall::from_rows(&[[0, 0], [0, 3]]).unwrap();
    let painter = mono(60, 40);
    let drawn = picture(|display| painter.draw(&wall, display)).affected_area();
    assert_eq!(painter.cell_area(&wall, Cell::new(1, 1)), Some(drawn));
    assert_eq!(painter.cell_area(&wall, Cell::new(0, 2)), None);
}

#[test]
fn every_pixel_of_a_cell_is_a_touch_on_it_and_none_outside_the_puzzle_is() {
    let wall = Wall::from_rows(&[[0, 0, 1], [0, 3, 1]]).unwrap();
    let painter = Painter::new(Rectangle::new(Point::new(5, 7), Size::new(40, 20)), Palette::MONO);
    for (cell, _) in wall.cells() {
        let area = painter.cell_area(&wall, cell).unwrap();
        assert!(area.points().all(|point| painter.cell_at(&wall, point) == Some(cell)));
    }
    for (x, y) in [(9, 7), (40, 7), (10, 6), (10, 27), (i32::MIN, i32::MAX)] {
        assert_eq!(painter.cell_at(&wall, Point::new(x, y)), None);
    }
}
