//! Whole tasks in the window, done through its accessibility labels with no display or GPU.

mod analyse;
mod driver;
mod edit;
mod files;
mod host;
mod layout;
mod load;
mod paste;
mod practise;
mod search;
mod storage;
mod study;
