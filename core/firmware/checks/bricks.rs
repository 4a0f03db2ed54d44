//! A program that only solves bricks, for measuring its cost: 12×15 walls, 4 marbles.

#![no_std]
#![no_main]

mod samples;
mod solver;

use samples::{BRICKS, FLOATING, Kind};

const KINDS: [Kind; 5] = [BRICKS[0], BRICKS[1], BRICKS[2], BRICKS[3], FLOATING];

#[tilefall_firmware::board::entry]
fn main() -> ! {
    solver::measure::<tilefall_core::bricks::Wall, 4>([12, 15], &KINDS, 10)
}
