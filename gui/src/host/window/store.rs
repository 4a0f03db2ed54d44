//! The window's key-value storage, for preferences and the user's recent unsaved puzzles. Each key
//! is a file `<key>.json`.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::host::files;

#[derive(Debug)]
pub struct Store {
    /// The folder of the files. It is `None` if the system has no configuration folder, and then
    /// nothing can be stored.
    folder: Option<PathBuf>,
}

impl Store {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder }
    }

    pub fn load(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        unless_absent(self.path(key).and_then(fs::read))
    }

    /// Sets the key's value, or deletes the key if `value` is `None`.
    pub fn store(&self, key: &str, value: Option<&[u8]>) -> io::Result<()> {
        let Some(bytes) = value else {
            return unless_absent(self.path(key).and_then(fs::remove_file)).map(drop);
        };
        fs::create_dir_all(self.folder()?)?;
        files::write(&self.path(key)?, bytes)
    }

    pub fn keys(&self) -> io::Result<Vec<String>> {
        let names = fs::read_dir(self.folder()?)?.flatten().map(|entry| entry.file_name());
        Ok(names.filter_map(|name| Some(name.to_str()?.strip_suffix(".json")?.into())).collect())
    }

    fn folder(&self) -> io::Result<&Path> {
        self.folder.as_deref().ok_or(ErrorKind::NotFound.into())
    }

    fn path(&self, key: &str) -> io::Result<PathBuf> {
        Ok(self.folder()?.join(format!("{key}.json")))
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
    fn windows_share_the_keys_and_their_values() {
        let home = tempfile::tempdir().unwrap();
        let [first, second] = [(); 2].map(|()| Store::new(Some(home.path().join("tilefall"))));
        assert_eq!(second.load("preferences").unwrap(), None);
        first.store("preferences", Some(b"{}")).unwrap();
        assert_eq!(fs::read(home.path().join("tilefall/preferences.json")).unwrap(), b"{}");
        assert_eq!(second.keys().unwrap(), ["preferences"]);
        second.store("preferences", None).unwrap();
        assert_eq!(first.load("preferences").unwrap(), None);
    }
}
