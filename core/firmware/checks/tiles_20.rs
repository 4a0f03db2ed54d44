//! A program that only solves 2048, for measuring its cost: 20×20 boards, 10 moves.

#![no_std]
#![no_main]

mod samples;
mod solver;

#[tilefall_firmware::board::entry]
fn main() -> ! {
    solver::measure::<tilefall_core::tiles::Board, 10>([20, 20], &samples::TILES, 1)
}
