//! What the window needs from the system that it runs on: a desktop, a browser or a test.

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use tilefall_check::{Program, Settings};
use tilefall_engine::Status;

use crate::purpose::Purpose;

/// The window holds all of a file's cases at once, so a host reads no more than this, plus a byte.
pub const MAX_FILE_MIB: usize = 64;

/// Work that is called until it is [`Status::Done`].
pub type Task = Box<dyn FnMut() -> Status + Send>;

/// The provided methods suit a host with no threads and no file system.
pub trait Host {
    /// The time since any fixed moment. It must advance within a frame.
    fn now(&self) -> Duration;

    /// The time since 1970.
    fn date(&self) -> Duration;

    /// A seed that differs from call to call, and is short enough to retype.
    fn fresh_seed(&self) -> u64;

    /// Shows a file dialog, and sends an [`HostEvent`] unless it is cancelled. With no [`Disk`], it
    /// only ever opens.
    fn choose(&self, dialog: FileDialog);

    /// Writes all of a file or none of it. With no [`Disk`], the path is a name for a download.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Reads what was stored under a key such as `preferences`. All windows share the keys.
    fn load(&self, key: &str) -> io::Result<Option<Vec<u8>>>;

    /// Stores all of a UTF-8 text or none of it, or with `None`, removes the key.
    fn store(&self, key: &str, value: Option<&[u8]>) -> io::Result<()>;

    fn keys(&self) -> io::Result<Vec<String>>;

    fn disk(&self) -> Option<Arc<dyn Disk>> {
        None
    }

    /// The address that links lead to, with no fragment.
    fn page_address(&self) -> Option<String> {
        None
    }

    /// Starts to check a program. Dropping the result ends it and its processes.
    fn check(
        &self,
        _program: Program,
        _settings: Settings,
        _events: Sender<tilefall_check::CheckEvent>,
    ) -> Option<Box<dyn Any>> {
        None
    }

    /// How many tasks can run at once.
    fn cores(&self) -> usize {
        1
    }

    /// Runs a task on a thread, and repaints when it is done. A task that is handed back is run by
    /// the window, for a part of each frame.
    fn spawn(&self, task: Task) -> Result<(), Task> {
        Err(task)
    }
}

/// Files that have paths, and so can be typed, listed as recent and saved in place.
pub trait Disk: Send + Sync {
    /// The full path for one that is relative, or starts with `~`.
    fn resolve(&self, path: &Path) -> PathBuf;
    fn is_file(&self, path: &Path) -> bool;
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileDialog {
    /// To be sent back with the result.
    pub request: Request,
    pub title: String,
    pub folder: Option<PathBuf>,
    /// The name to suggest for a new file. With `None`, the dialog opens a file.
    pub save_as: Option<String>,
    /// Each kind of file's name, and its extensions.
    pub filters: Vec<(String, Vec<&'static str>)>,
}

/// What a file dialog is for, and for which session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub(crate) purpose: Purpose,
    pub(crate) session: u64,
}

#[derive(Clone, Debug)]
pub struct ReceivedFile {
    pub name: String,
    /// The error says why it cannot be read.
    pub bytes: Result<Vec<u8>, String>,
}

/// Something that happened outside the window. The host passes it to [`App::handle`].
///
/// [`App::handle`]: crate::App::handle
#[derive(Debug)]
pub enum HostEvent {
    /// Files on the [`Disk`] that were dropped, or named at the start.
    Files(Vec<PathBuf>),
    /// Files with no path that were dropped or chosen together.
    Received(Vec<ReceivedFile>),
    /// The fragment of the page's address, with or without its `#`.
    Link(String),
    /// A page's answer to egui's request to paste. `None` if the browser gave no text.
    Clipboard(Option<String>),
    /// The dialog ended with a path, and has already asked about replacing that file.
    Chosen(Request, PathBuf),
    /// The system has no file dialog.
    NoDialog(Request),
}
