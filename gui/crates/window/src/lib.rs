//! The window: an analysis board that runs wherever it is handed a [`Host`].
//!
//! In each frame, the `view` module draws the `State` with the help of `paint`, and returns what
//! the user did as `Action`s. The `update` module applies those actions to the state, which has
//! these parts:
//!
//! | Part | Holds |
//! |---|---|
//! | `session` | the open `document`, the line on show, the editor and the undo history |
//! | `search` | what is known about the positions on show, and the searches for the rest |
//! | `checker` | a check of the user's own program |
//! | `past_sessions` | the sessions that were on show before, which Undo returns to |
//! | `storage` | preferences, and a copy of every session that the user has worked on |
//! | `transfer` | files that are being opened, and pictures that are being exported |
//! | `notice` | what the user is being told |

#[cfg(test)]
extern crate self as tilefall_window;

mod action;
mod animation;
mod app;
mod checker;
mod comparison;
mod document;
mod host;
mod notice;
mod paint;
mod past_sessions;
mod pasted;
mod purpose;
mod search;
mod session;
mod state;
mod storage;
mod tasks;
#[cfg(test)]
mod tests;
mod transfer;
mod update;
mod view;
mod words;

pub use app::App;
pub use host::{Disk, FileDialog, Host, HostEvent, MAX_FILE_MIB, ReceivedFile, Request, Task};
pub use state::Setup;
pub use storage::stored_size;
