//! Reading and writing whole files.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Write};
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
        File::open(path)?.take(((MAX_FILE_MIB as u64) << 20) + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// Writes all of the file or none of it, keeping its permissions and every link to it.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Some(old) if !old.is_file() => return Err(ErrorKind::Unsupported.into()),
        Some(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    // Opened like any new file, so that it does not get a temporary file's private permissions.
    let mut copy = tempfile::Builder::new()
        .prefix(".tilefall")
        .make_in(path.parent().unwrap_or(&path), |path| File::create_new(path))?;
    if let Some(old) = &old {
        copy.as_file().set_permissions(old.permissions())?;
    }
    copy.write_all(bytes)?;
    copy.as_file().sync_all()?;
    if !old.as_ref().is_some_and(may_have_other_names) {
        copy.persist(&path)?;
        return Ok(());
    }
    // Renaming the copy would part this name from the others. It stays if this write is cut short.
    let mut file = File::options().write(true).open(&path)?;
    let written = file.write_all(bytes).and_then(|()| file.set_len(bytes.len() as u64));
    written.and_then(|()| file.sync_all()).inspect_err(|_| copy.disable_cleanup(true))
}

#[cfg(unix)]
fn may_have_other_names(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

/// The standard library cannot count hard links here.
#[cfg(not(unix))]
fn may_have_other_names(_: &Metadata) -> bool {
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_hard_link_sees_the_new_text_and_no_copy_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let [one, other] = ["one", "other"].map(|name| folder.path().join(name));
        write(&one, b"the longer text").unwrap();
        fs::hard_link(&one, &other).unwrap();
        write(&one, b"short").unwrap();
        assert_eq!(fs::read(other).unwrap(), b"short");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }

    #[cfg(unix)]
    #[test]
    fn a_symbolic_link_and_the_permissions_are_kept() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [real, link] = ["real", "link"].map(|name| folder.path().join(name));
        fs::write(&real, "old").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&real, &link).unwrap();
        write(&link, b"new").unwrap();
        assert!(link.is_symlink() && fs::read(&real).unwrap() == b"new");
        assert_eq!(fs::metadata(real).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
