//! 2048 alone: 20×20, 10 moves.

#![no_std]
#![no_main]

mod samples;
mod solver;

#[tilefall_firmware::board::entry]
fn main() -> ! {
    solver::measure::<tilefall_core::tiles::Board, 10>([20, 20], &samples::TILES, 1)
}
