//! The file that a document is saved in.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// In a browser, only its name.
    pub path: PathBuf,
    /// Of its bytes as last read or written, to notice another program's changes.
    pub fingerprint: Option<u64>,
    /// What it holds that saving would not write back.
    pub loss: Option<Loss>,
}

/// What writing over a file would destroy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Loss {
    Everything,
    OutsideChanges,
    UnreadText,
    OtherText,
}

/// Stored work holds these, so the algorithm is fixed.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    SipHasher13::new().hash(bytes)
}
