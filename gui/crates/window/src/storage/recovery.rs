//! A stored copy of unsaved work, for the next start if this window ends without asking.
//!
//! Each window claims a key of its own, so one that is still running is never taken for crashed.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::host::Host;

const KEYS: usize = 32;
/// The least time between two copies.
const INTERVAL: Duration = Duration::from_millis(250);

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Unsaved {
    pub name: String,
    pub path: Option<PathBuf>,
    /// The one on show, counted from 0.
    pub case: usize,
    /// As it would be saved.
    pub text: String,
}

#[derive(Debug, Default)]
pub struct Recovery {
    key: Option<String>,
    /// The revision that the key holds.
    stored: Option<u64>,
    next_copy: Duration,
    /// After a failure nothing more is stored, so that it is reported once.
    has_failed: bool,
}

fn keys() -> impl Iterator<Item = String> {
    (1..=KEYS).map(|number| format!("unsaved-{number}"))
}

impl Recovery {
    /// The work of windows that have ended, with its keys.
    pub fn abandoned(host: &dyn Host) -> Vec<(String, Unsaved)> {
        let work = |key: String| {
            let work = serde_json::from_slice(&host.load(&key).ok()??).ok()?;
            host.claim(&key).then_some((key, work))
        };
        keys().filter_map(work).collect()
    }

    /// Goes on with abandoned work, under its key.
    pub fn adopt(&mut self, key: String, host: &dyn Host) {
        if let Some(old) = self.key.replace(key).filter(|_| self.stored.is_some()) {
            host.store(&old, None).ok();
        }
        self.stored = Some(0);
    }

    /// `unsaved` is the document's revision, if it has unsaved work.
    pub fn is_behind(&self, unsaved: Option<u64>) -> bool {
        unsaved != self.stored && !self.has_failed
    }

    pub fn is_due(&self, host: &dyn Host) -> bool {
        host.now() >= self.next_copy
    }

    /// Stores a copy, or with no unsaved work, removes it.
    pub fn update(
        &mut self,
        unsaved: Option<u64>,
        work: impl FnOnce() -> Unsaved,
        host: &dyn Host,
    ) -> io::Result<()> {
        let start = host.now();
        let result = self.write(unsaved.map(|_| work()), host);
        // A huge document is copied seldom, so that the window stays usable.
        self.next_copy = start + INTERVAL.max((host.now() - start) * 20);
        (self.stored, self.has_failed) = (unsaved, result.is_err());
        result
    }

    fn write(&mut self, work: Option<Unsaved>, host: &dyn Host) -> io::Result<()> {
        let Some(work) = work else {
            return self.key.take().map_or(Ok(()), |key| host.store(&key, None));
        };
        let free = || keys().find(|key| matches!(host.load(key), Ok(None)) && host.claim(key));
        let key = self.key.take().or_else(free).ok_or(io::ErrorKind::StorageFull)?;
        host.store(self.key.insert(key), Some(&serde_json::to_vec(&work)?))
    }
}
