//! Runs the handheld game on a microcontroller, from a fixed list of button presses. QEMU writes
//! each frame to standard output.

#![no_std]
#![no_main]

mod game;
mod screen;
mod script;

use tilefall_firmware::meter::Meter;

#[tilefall_firmware::board::entry]
fn main() -> ! {
    let mut meter = Meter::start();
    let result = script::run(|work| meter.slice(work), |frame| Meter::dump(&frame.0));
    meter.finish(result.is_err());
    loop {
        core::hint::spin_loop();
    }
}
