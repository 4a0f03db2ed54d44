//! Runs the handheld game on a PC, from a fixed list of button presses. Each frame goes to standard
//! output as 1,024 bytes, which CI compares with the frames from the emulated board.

mod game;
mod screen;
mod script;

use std::error::Error;
use std::io::{Write, stdout};

fn main() -> Result<(), Box<dyn Error>> {
    let mut frames = Vec::new();
    script::run(|work| work(), |frame| frames.extend(frame.0))?;
    Ok(stdout().write_all(&frames)?)
}
