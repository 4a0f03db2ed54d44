//! The file that a document is saved in.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// The file's path, or in a browser only its name.
    pub path: PathBuf,
    /// A hash of the file's bytes as last read or written, to notice another program's changes.
    pub fingerprint: Option<u64>,
    /// What the file holds that saving would not write back.
    pub loss: Option<Loss>,
}

/// What writing over a file would destroy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Loss {
    /// The file is not known to be this document's, so all that it holds would be lost.
    Everything,
    /// Another program has changed the file since it was read or written.
    OutsideChanges,
    /// A part of the file could not be read.
    UnreadText,
    /// The file has a layout, comments or answers that saving does not write.
    OtherText,
}

/// Hashes a file's bytes, to notice when another program changes it. The algorithm must never
/// change, as the window stores these hashes between runs.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    SipHasher13::new().hash(bytes)
}
