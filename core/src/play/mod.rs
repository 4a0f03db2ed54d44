//! A game in play, and its saved form.

mod bits;
mod game;
mod save;

pub use game::{Outcome, Play};
