//! Whole tasks in the window, done through its accessibility labels with no display or GPU.

mod analyse;
mod by_hand;
mod check;
mod driver;
mod edit;
mod files;
mod host;
mod keep;
mod layout;
mod load;
mod paste;
mod phone;
mod practise;
mod search;
mod storage;
mod study;
