//! Autosaved copies of the user's unsaved puzzles and edits, which all windows share.
//!
//! A stored copy never changes. A window stores a new copy under a new key, and only then removes
//! the session's previous copy. So no window can destroy work that it has not seen, and no lock is
//! needed.

use std::collections::BTreeMap;
use std::io;
use std::time::Duration;

use super::summary::Summary;
use super::work::Work;
use crate::document::{Name, fingerprint};
use crate::host::Host;
use crate::session::Session;

/// The prefixes of the copies' keys. New keys start with `work-` and the time, so they sort by age.
/// Keys of the first storage format start with `unsaved-`.
const PREFIXES: [&str; 2] = ["work-", "unsaved-"];
/// The shortest time between storing one copy and the next.
const INTERVAL: Duration = Duration::from_millis(250);

#[derive(Debug, Default)]
pub struct Autosave {
    summaries: BTreeMap<String, Summary>,
    /// The copies that the user deleted in this window, kept so that a deletion can be undone.
    deleted: BTreeMap<String, Vec<u8>>,
    /// A random number in this window's keys, which tells them from keys that other windows make in
    /// the same millisecond.
    window: u64,
    /// How many copies this window has tried to store.
    copies: u64,
    /// The time, by the host's clock, at which the next autosave is due.
    next_copy: Duration,
}

impl Autosave {
    pub fn new(host: &dyn Host) -> Self {
        Self { window: host.fresh_seed(), ..Self::default() }
    }

    /// The key and the name of the latest copy.
    pub fn newest(host: &dyn Host) -> Option<(String, Name)> {
        let key = keys(host).into_iter().max()?;
        let name = load(&key, host)?.name;
        Some((key, name))
    }

    /// The storage key of the latest autosaved copy that would give the same shareable link as this
    /// session.
    pub fn with_link_of(session: &Session, host: &dyn Host) -> Option<String> {
        let ending = key_ending(session);
        keys(host).into_iter().filter(|key| key.ends_with(&ending)).max()
    }

    pub fn is_deleted(&self, key: &str) -> bool {
        self.deleted.contains_key(key)
    }

    /// Whether another window has changed or deleted this copy.
    pub fn has_lost(&self, key: &String, host: &dyn Host) -> bool {
        !self.is_deleted(key) && host.keys().is_ok_and(|keys| !keys.contains(key))
    }

    /// The key and the summary of each copy, newest first.
    pub fn list(&self) -> impl Iterator<Item = (&String, &Summary)> {
        self.summaries.iter().rev()
    }

    /// Updates the list with the copies that any window has stored or removed.
    pub fn refresh(&mut self, host: &dyn Host) {
        let mut known = std::mem::take(&mut self.summaries);
        for key in keys(host) {
            if let Some(summary) = known.remove(&key).or_else(|| load(&key, host)) {
                self.summaries.insert(key, summary);
            }
        }
        self.summaries.extend(known.into_iter().filter(|(key, _)| self.deleted.contains_key(key)));
    }

    pub fn is_due(&self, host: &dyn Host) -> bool {
        host.now() >= self.next_copy
    }

    /// Replaces the session's stored copy with a new one. If the session's file holds all of its
    /// work, the old copy is only removed.
    pub fn keep(&mut self, session: &mut Session, host: &dyn Host) -> io::Result<()> {
        let stored = (!session.is_in_file()).then(|| self.store(session, host)).transpose();
        let key = stored.inspect_err(|_| session.copy.refused = Some(session.snapshot()))?;
        if let Some(old) = std::mem::replace(&mut session.copy.key, key) {
            // If the removal fails, the only harm is that the older copy stays in the list.
            host.store(&old, None).ok();
        }
        session.copy.kept = Some(session.snapshot());
        Ok(())
    }

    fn store(&mut self, session: &Session, host: &dyn Host) -> io::Result<String> {
        let start = host.now();
        let date = host.date();
        let window = self.window;
        self.copies += 1;
        let ending = key_ending(session);
        let key =
            format!("{}{:014}-{window}-{:06}{ending}", PREFIXES[0], date.as_millis(), self.copies);
        let work = Work::of(session, date.as_secs());
        let stored = host.store(&key, Some(&serde_json::to_vec(&work)?));
        // Wait 20 times as long as storing took, so that a huge document leaves the window usable.
        self.next_copy = start + INTERVAL.max((host.now() - start) * 20);
        stored.map(|()| key)
    }

    pub fn delete(&mut self, key: &str, host: &dyn Host) -> io::Result<()> {
        let Some(bytes) = host.load(key)? else { return Ok(()) };
        host.store(key, None)?;
        self.deleted.insert(key.into(), bytes);
        Ok(())
    }

    pub fn undelete(&mut self, key: &str, host: &dyn Host) -> io::Result<()> {
        if let Some(bytes) = self.deleted.get(key) {
            host.store(key, Some(bytes))?;
            self.deleted.remove(key);
        }
        Ok(())
    }
}

/// The end of the storage key for a session's autosaved copy: a hash of the text in its shareable
/// link. With it, opening a link finds the matching copy without reading every copy.
fn key_ending(session: &Session) -> String {
    format!("-{:016x}", fingerprint(session.link_text().as_bytes()))
}

fn load(key: &str, host: &dyn Host) -> Option<Summary> {
    Summary::read(&host.load(key).ok().flatten()?)
}

fn keys(host: &dyn Host) -> Vec<String> {
    let mut keys = host.keys().unwrap_or_default();
    keys.retain(|key| PREFIXES.iter().any(|prefix| key.starts_with(prefix)));
    keys
}
