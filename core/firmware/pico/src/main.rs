//! The handheld on a Raspberry Pi Pico, with the pins of a Waveshare Pico-LCD-1.3.
//!
//! This program has been built, but has never run on a board.

#![no_std]
#![no_main]

mod buttons;
#[path = "../../handheld/colour.rs"]
mod colour;
#[path = "../../handheld/game.rs"]
#[expect(dead_code, reason = "its saves and its 128×64 picture are for other boards")]
mod game;

use buttons::Buttons;
use colour::{SIDE, View};
use defmt::{info, unwrap};
use defmt_rtt as _;
use embassy_executor::Spawner;
use embassy_futures::{select::select, yield_now};
use embassy_rp::gpio::{Input, Level, Output, Pull};
use embassy_rp::spi::{self, Spi};
use embassy_time::{Delay, Duration, Timer};
use embedded_hal_bus::spi::ExclusiveDevice;
use game::{Button, Handheld};
use mipidsi::options::{ColorInversion, Orientation, Rotation};
use mipidsi::{Builder, interface::SpiInterface, models::ST7789};
use panic_probe as _;

const FRAME: Duration = Duration::from_hz(30);
/// The SPI clock: a quarter of the system clock, and half of the most that an ST7789 takes.
const SPI_HZ: u32 = 31_250_000;

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let pins = embassy_rp::init(Default::default());
    let mut buttons = Buttons::new([
        (Button::Up, Input::new(pins.PIN_2, Pull::Up)),
        (Button::Down, Input::new(pins.PIN_18, Pull::Up)),
        (Button::Left, Input::new(pins.PIN_16, Pull::Up)),
        (Button::Right, Input::new(pins.PIN_20, Pull::Up)),
        (Button::Hint, Input::new(pins.PIN_15, Pull::Up)),
        (Button::Undo, Input::new(pins.PIN_17, Pull::Up)),
        (Button::Next, Input::new(pins.PIN_21, Pull::Up)),
    ]);

    let mut config = spi::Config::default();
    config.frequency = SPI_HZ;
    let bus = Spi::new_blocking_txonly(pins.SPI1, pins.PIN_10, pins.PIN_11, config);
    let Ok(device) = ExclusiveDevice::new(bus, Output::new(pins.PIN_9, Level::High), Delay);
    let mut buffer = [0; 512];
    let interface = SpiInterface::new(device, Output::new(pins.PIN_8, Level::Low), &mut buffer);
    let display = Builder::new(ST7789, interface)
        .display_size(SIDE, SIDE)
        .orientation(Orientation::new().rotate(Rotation::Deg90))
        .invert_colors(ColorInversion::Inverted)
        .reset_pin(Output::new(pins.PIN_12, Level::High))
        .init(&mut Delay);
    let mut display = unwrap!(display.ok(), "the display did not start");
    let _backlight = Output::new(pins.PIN_13, Level::High);

    let mut handheld = Handheld::new();
    let mut view = View::default();
    unwrap!(handheld.start(1, &[]));
    loop {
        let next_frame = Timer::after(FRAME);
        if let Some(button) = buttons.pressed() {
            info!("button {} on level {}", button as u8, handheld.number);
            unwrap!(handheld.press(button));
        }
        handheld.animate();
        unwrap!(view.show(&handheld, &mut display).ok(), "the display refused a frame");
        select(think(&mut handheld), next_frame).await;
    }
}

/// Generates the level's puzzle or finds a hint, and then sleeps. The progress is kept in
/// `handheld`, so dropping this future when a frame is due loses none of it.
async fn think(handheld: &mut Handheld) {
    while unwrap!(handheld.think()).is_pending() {
        yield_now().await;
    }
    core::future::pending().await
}
