//! How actions, the host's events and passing time change the state.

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
