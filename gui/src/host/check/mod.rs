//! Checking a program on this computer: compilers, scratch folders and processes.

mod background;
mod compile;
mod launch;
mod process;
mod runner;
mod watch;

pub use background::BackgroundCheck;
pub use process::quote;
pub use runner::{Program, check};
