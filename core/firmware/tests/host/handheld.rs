//! Tests that the handheld game's scripted button presses go wrong, take hints and solve both
//! games, and that its colour display's updates match a full redraw. CI separately requires the
//! same frames from the emulated micro:bit.

#[path = "../../handheld/colour.rs"]
mod colour;
#[path = "../../handheld/game.rs"]
mod game;
#[path = "../../handheld/screen.rs"]
mod screen;
#[path = "../../handheld/script.rs"]
mod script;

use embedded_graphics::framebuffer::{Framebuffer, buffer_size};
use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_5X7};
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::pixelcolor::raw::{BigEndian, RawU16};
use embedded_graphics::{pixelcolor::BinaryColor, prelude::*, text::Text};
use game::{Button, Handheld};
use screen::Frame;

/// The pixels in the bottom right corner of a frame, where a message such as "Solved!" appears.
fn corner(frame: &Frame) -> Vec<u8> {
    frame.0.chunks(16).skip(44).flat_map(|row| &row[10..]).copied().collect()
}

#[test]
fn the_script_goes_wrong_takes_hints_and_solves_both_games() {
    let messages = ["Stuck", "Undo!", "Try up", "Try here", "Solved!"].map(|message| {
        let mut frame = Frame([0; _]);
        let style = MonoTextStyle::new(&FONT_5X7, BinaryColor::On);
        Text::new(message, Point::new(78, 52), style).draw(&mut frame).unwrap();
        (message, corner(&frame))
    });
    let mut shown = Vec::new();
    let read = |frame: &Frame| messages.iter().find(|known| known.1 == corner(frame));
    script::run(|work| work(), |frame| shown.push(read(frame).map(|known| known.0))).unwrap();
    shown.dedup();
    let shown: Vec<_> = shown.into_iter().flatten().collect();
    let tiles = ["Undo!", "Stuck", "Try up", "Solved!"];
    assert_eq!(shown[..8], [tiles, ["Try here", "Try here", "Try here", "Solved!"]].concat());
}

#[test]
fn the_colour_view_always_shows_what_a_fresh_one_would() {
    const SIDE: usize = colour::SIDE as usize;
    type Display =
        Framebuffer<Rgb565, RawU16, BigEndian, SIDE, SIDE, { buffer_size::<Rgb565>(SIDE, SIDE) }>;
    use Button::*;

    let mut handheld = Handheld::new();
    handheld.start(1, &[]).unwrap();
    let mut view = colour::View::default();
    let mut display = Display::new();
    for button in [Hint, Left, Up, Undo, Next, Right, Hint, Down, Down, Undo, Next, Hint] {
        handheld.press(button).unwrap();
        // The next button comes before a long move has been shown to its end.
        for _ in 0..6 {
            handheld.animate();
            view.show(&handheld, &mut display).unwrap();
            let mut fresh = Display::new();
            colour::View::default().show(&handheld, &mut fresh).unwrap();
            assert!(display.data() == fresh.data());
            assert!(display.data().iter().any(|&byte| byte != 0));
            while handheld.think().unwrap().is_pending() {}
        }
    }
}
