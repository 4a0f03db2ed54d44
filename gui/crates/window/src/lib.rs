//! The window: an analysis board that runs wherever it is handed a [`Host`].
//!
//! Each frame, `view` draws the `state` with the help of `paint`, and reports the user's `action`s.
//! `update` applies them. The state is made of parts that each keep their own fields:
//!
//! | Part | Holds |
//! |---|---|
//! | `session` | the open `document`, the line on show, the editor and the undo history |
//! | `search` | what is known about the positions on show, and the searches for the rest |
//! | `checker` | a check of the user's own program |
//! | `past_sessions` | the sessions before it, which Undo returns to |
//! | `storage` | preferences, and a copy of every session that was touched |
//! | `transfer` | files on their way in and out |
//! | `notice` | what the user is being told |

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
