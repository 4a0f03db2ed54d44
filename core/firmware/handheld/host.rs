//! The handheld on the host. It writes the same frames to standard output, 1,024 bytes each.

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
