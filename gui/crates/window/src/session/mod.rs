//! The open document and the user's place in it. Nothing here searches, draws or touches a file.

mod editing;
mod editor;
mod history;
mod line;
mod open;
mod playback;
mod playing;
mod remark;

pub use editor::{Edit, Fault};
pub use open::{Mode, Session};
pub use playback::Advice;
pub use playing::{Play, Variation};
pub use remark::Remark;
