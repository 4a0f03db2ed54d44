//! The window's keys, each a JSON file in one folder.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::disk;

#[derive(Debug)]
pub struct Store {
    /// With none, nothing can be stored.
    folder: Option<PathBuf>,
    /// The system releases these locks however the process ends.
    claims: RefCell<HashMap<String, File>>,
}

impl Store {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, claims: RefCell::default() }
    }

    pub fn load(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        unless_absent(self.path(key, "json").and_then(fs::read))
    }

    pub fn store(&self, key: &str, value: Option<&[u8]>) -> io::Result<()> {
        match value {
            Some(bytes) => disk::write(&self.new_path(key, "json")?, bytes),
            None => unless_absent(self.path(key, "json").and_then(fs::remove_file)).map(drop),
        }
    }

    /// Where locks do not work, every claim succeeds.
    pub fn claim(&self, key: &str) -> bool {
        let mut claims = self.claims.borrow_mut();
        if !claims.contains_key(key)
            && let Ok(file) = self.new_path(key, "lock").and_then(File::create)
        {
            if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                return false;
            }
            claims.insert(key.into(), file);
        }
        true
    }

    fn path(&self, key: &str, extension: &str) -> io::Result<PathBuf> {
        Ok(self.folder.as_ref().ok_or(ErrorKind::NotFound)?.join(format!("{key}.{extension}")))
    }

    fn new_path(&self, key: &str, extension: &str) -> io::Result<PathBuf> {
        self.folder.iter().try_for_each(fs::create_dir_all)?;
        self.path(key, extension)
    }
}

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_share_the_values_and_a_claim_lasts_as_long_as_its_window() {
        let home = tempfile::tempdir().unwrap();
        let [first, second] = [(); 2].map(|()| Store::new(Some(home.path().join("tilefall"))));
        assert_eq!(second.load("preferences").unwrap(), None);
        first.store("preferences", Some(b"{}")).unwrap();
        assert_eq!(fs::read(home.path().join("tilefall/preferences.json")).unwrap(), b"{}");
        assert!(first.claim("unsaved-1") && first.claim("unsaved-1") && !second.claim("unsaved-1"));
        drop(first);
        assert!(second.claim("unsaved-1"));
    }
}
