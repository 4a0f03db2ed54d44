//! Checking a program on this computer: compilers, scratch folders and processes.

mod background;
mod compile;
mod launch;
mod parallel;
mod process;
mod recipes;
mod runner;
mod scratch;
mod warm;
mod watch;

pub use background::BackgroundCheck;
pub use parallel::for_each;
pub use process::{can_confine, quote};
pub use runner::check;
