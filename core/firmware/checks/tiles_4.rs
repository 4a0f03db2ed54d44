//! A program that only solves 2048, for measuring its cost: 4×4 boards, 10 moves.

#![no_std]
#![no_main]

mod samples;
mod solver;

#[tilefall_firmware::board::entry]
fn main() -> ! {
    solver::measure::<tilefall_core::tiles::Board5, 10>([4, 4], &samples::TILES, 25)
}
