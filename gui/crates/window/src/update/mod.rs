//! How the user's actions, events from the system and passing time change the window's state.

mod check;
mod copy;
mod dispatch;
mod export;
mod files;
mod open;
mod open_result;
mod output;
mod paste;
mod practice;
mod problems;
mod sessions;
mod start;
