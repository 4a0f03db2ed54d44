//! Bricks alone: 12×15, 4 marbles.

#![no_std]
#![no_main]

mod samples;
mod solver;

#[tilefall_firmware::board::entry]
fn main() -> ! {
    solver::measure::<tilefall_core::bricks::Wall, 4>([12, 15], &samples::BRICKS, 10)
}
