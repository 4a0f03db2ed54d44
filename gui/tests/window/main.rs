//! Whole tasks in the window, done through its accessibility labels with no display or GPU.

#![cfg(feature = "window")]

mod analyse;
mod driver;
mod edit;
mod keep;
mod load;
mod preferences;
mod search;
