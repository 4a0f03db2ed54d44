//! Files that are being opened, and pictures that are being exported, in the background.

use std::path::PathBuf;
use std::sync::mpsc::Receiver;

use crate::notice::Notice;
use crate::session::Session;

pub enum Transfer {
    /// Something that is being opened. There is at most one such transfer, so that a slow file
    /// cannot replace what was opened after it.
    Opening(Receiver<OpenResult>),
    /// A picture that is being drawn for this path. The receiver gets its bytes, or an error
    /// message.
    Export(PathBuf, Receiver<Result<Vec<u8>, String>>),
}

impl Transfer {
    pub fn is_export(&self) -> bool {
        matches!(self, Self::Export(..))
    }
}

/// The result of opening a file, a link or a text.
#[derive(Default)]
pub struct OpenResult {
    pub session: Option<Session>,
    pub notice: Option<Notice>,
    /// The opened text, if it was short and held no puzzle. It may be the output of the user's
    /// program.
    pub unread: Option<String>,
}

impl From<Session> for OpenResult {
    fn from(session: Session) -> Self {
        Self { session: Some(session), ..Self::default() }
    }
}

impl From<Notice> for OpenResult {
    fn from(notice: Notice) -> Self {
        Self { notice: Some(notice), ..Self::default() }
    }
}
