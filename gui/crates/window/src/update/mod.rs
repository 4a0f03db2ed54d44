//! How actions, the host's events and passing time change the state.

mod arrival;
mod check;
mod copy;
mod dispatch;
mod export;
mod files;
mod keep;
mod open;
mod output;
mod paste;
mod practice;
mod problems;
mod start;
