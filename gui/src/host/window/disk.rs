//! The window's access to files on the desktop's disk.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tilefall_window::{Disk, MAX_FILE_MIB};

pub struct FileSystem;

impl Disk for FileSystem {
    fn resolve(&self, path: &Path) -> PathBuf {
        match (path.strip_prefix("~"), dirs::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => std::path::absolute(path).unwrap_or_else(|_| path.into()),
        }
    }

    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        // One byte more than the limit is read, so that the caller can tell that a file is too
        // large.
        File::open(path)?.take(((MAX_FILE_MIB as u64) << 20) + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
