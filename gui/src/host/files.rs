//! Writes files so that a failure leaves no half-written file. All the user's files are written
//! here.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// The file that [`write_all`] could not write, and why.
#[derive(Debug)]
pub struct WriteError {
    pub path: PathBuf,
    pub error: io::Error,
}

/// Creates or replaces a file. An existing file keeps its permissions, and links to it still work.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Staged::new(path, bytes)?.commit()
}

/// Writes several files. None is replaced until the new contents of all of them are on the disk.
pub fn write_all(files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> Result<(), WriteError> {
    let failure = |path: &Path, error| WriteError { path: path.into(), error };
    let mut staged = Vec::new();
    for (path, bytes) in files {
        let path = path.as_ref();
        staged.push((path, Staged::new(path, bytes.as_ref()).map_err(|it| failure(path, it))?));
    }
    staged.into_iter().try_for_each(|(path, file)| file.commit().map_err(|it| failure(path, it)))
}

/// Tests whether `path` can be written, without changing it. Call this before slow work.
pub fn check_writable(path: &Path) -> io::Result<()> {
    Staged::new(path, &[]).map(drop)
}

/// A file's new contents, written to a temporary file beside it until `commit` puts them in place.
/// Dropping this removes the temporary file.
struct Staged<'a> {
    path: PathBuf,
    bytes: &'a [u8],
    copy: NamedTempFile,
}

impl<'a> Staged<'a> {
    fn new(path: &Path, bytes: &'a [u8]) -> io::Result<Self> {
        let path = link_target(path)?;
        let old = fs::metadata(&path).ok();
        match &old {
            Some(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Some(old) if !old.is_file() => return Err(ErrorKind::Unsupported.into()),
            Some(old) if old.permissions().readonly() => {
                return Err(ErrorKind::PermissionDenied.into());
            }
            _ => {}
        }
        // The copy is opened like any new file, so it does not get a temporary file's private
        // permissions.
        let mut copy = tempfile::Builder::new()
            .prefix(".tilefall")
            .make_in(path.parent().unwrap_or(&path), |path| File::create_new(path))?;
        if let Some(old) = old {
            copy.as_file().set_permissions(old.permissions())?;
        }
        copy.as_file_mut().write_all(bytes)?;
        sync(copy.as_file())?;
        Ok(Self { path, bytes, copy })
    }

    fn commit(self) -> io::Result<()> {
        let Self { path, bytes, mut copy } = self;
        if !has_other_hard_links(&path) {
            copy.persist(path)?;
            return Ok(());
        }
        // Renaming the copy would cut this path off from the file's other hard links, so the file
        // is overwritten in place. If that fails, the copy is kept.
        overwrite(&path, bytes).inspect_err(|_| copy.disable_cleanup(true))
    }
}

/// Where the symbolic links at a path lead, whether or not a file is there yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    // Linux itself follows at most 40 symbolic links.
    for _ in 0..40 {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    fs::canonicalize(path)
}

fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| sync_plainly(file, error))
}

/// Falls back on a plain `fsync` if `error` says that `sync_all` is unsupported. On macOS
/// `sync_all` asks for `F_FULLFSYNC`, which an SMB share does not have.
fn sync_plainly(file: &File, error: io::Error) -> io::Result<()> {
    cfg_select! {
        unix => {
            let unsupported = [libc::ENOTSUP, libc::ENOTTY, libc::EINVAL].map(Some);
            if !unsupported.contains(&error.raw_os_error()) {
                return Err(error);
            }
            Ok(rustix::fs::fsync(file)?)
        }
        _ => { _ = file; Err(error) }
    }
}

fn has_other_hard_links(path: &Path) -> bool {
    cfg_select! {
        unix => fs::metadata(path).is_ok_and(|it| std::os::unix::fs::MetadataExt::nlink(&it) > 1),
        _ => { _ = path; false }
    }
}

/// Overwrites a file in place. The part beyond the old length is appended first, so that a full
/// disk is noticed before any old byte has changed.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut end = File::options().append(true).open(path)?;
    let mut start = File::options().write(true).open(path)?;
    let old_length = end.metadata()?.len();
    let (head, tail) = bytes.split_at(bytes.len().min(old_length as usize));
    end.write_all(tail).inspect_err(|_| _ = start.set_len(old_length))?;
    start.write_all(head)?;
    start.set_len(bytes.len() as u64)?;
    sync(&start)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_written_leaves_the_others_as_they_were() {
        let folder = tempfile::tempdir().unwrap();
        let [old, new, bad] = ["old", "new", "absent/bad"].map(|name| folder.path().join(name));
        write(&old, b"old").unwrap();
        let failure = write_all(&[(&old, "1"), (&new, "2"), (&bad, "3")]).unwrap_err();
        assert_eq!(failure.path, bad);
        assert_eq!(fs::read(old).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn every_hard_link_sees_the_new_text_and_no_copy_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let [one, other] = ["one", "other"].map(|name| folder.path().join(name));
        write(&one, b"the longer text").unwrap();
        fs::hard_link(&one, &other).unwrap();
        write(&one, b"short").unwrap();
        assert_eq!(fs::read(&other).unwrap(), b"short");
        write(&one, b"a longer text again").unwrap();
        assert_eq!(fs::read(&other).unwrap(), b"a longer text again");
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

    #[cfg(unix)]
    #[test]
    fn links_to_a_file_that_is_not_there_yet_are_kept_and_a_loop_is_an_error() {
        use std::os::unix::fs::symlink;
        let folder = tempfile::tempdir().unwrap();
        let [real, near, far, round] =
            ["real", "near", "far", "round"].map(|name| folder.path().join(name));
        symlink("real", &near).unwrap();
        symlink(&near, &far).unwrap();
        write(&far, b"new").unwrap();
        assert!(far.is_symlink() && near.is_symlink() && fs::read(real).unwrap() == b"new");
        symlink("round", &round).unwrap();
        assert!(write(&round, b"new").is_err() && round.is_symlink());
    }

    #[cfg(unix)]
    #[test]
    fn a_full_sync_may_be_unsupported_but_may_not_fail() {
        let file = tempfile::tempfile().unwrap();
        assert!(sync_plainly(&file, io::Error::from_raw_os_error(libc::ENOTSUP)).is_ok());
        assert!(sync_plainly(&file, io::Error::from_raw_os_error(libc::EIO)).is_err());
    }
}
