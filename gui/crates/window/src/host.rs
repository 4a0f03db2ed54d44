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

/// The size of the largest file that the window opens, as it holds all of a file's cases in memory.
/// A host need read only one byte more than this, to show that a file is too large.
pub const MAX_FILE_MIB: usize = 64;

/// A piece of background work, which is called repeatedly until it returns [`Status::Done`].
pub type Task = Box<dyn FnMut() -> Status + Send>;

/// The system that the window runs on. The default methods suit a host with no threads and no file
/// system.
pub trait Host {
    /// The time since any fixed moment. It must advance within a frame.
    fn now(&self) -> Duration;

    /// The time since 1970.
    fn date(&self) -> Duration;

    /// A seed that differs from call to call, and is short enough to retype.
    fn fresh_seed(&self) -> u64;

    /// Shows a file dialog, and sends a [`HostEvent`] unless the user cancels it. A host with no
    /// [`Disk`] is only asked for dialogs that open a file, never for ones that save.
    fn choose(&self, dialog: FileDialog);

    /// Writes all of a file or none of it. With no [`Disk`], the path is a name for a download.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Reads what was stored under a key such as `preferences`. All windows share the keys.
    fn load(&self, key: &str) -> io::Result<Option<Vec<u8>>>;

    /// Stores a UTF-8 text under a key, either whole or not at all. `None` removes the key.
    fn store(&self, key: &str, value: Option<&[u8]>) -> io::Result<()>;

    /// Lists all the keys that have something stored.
    fn keys(&self) -> io::Result<Vec<String>>;

    /// The file system, if the host has one.
    fn disk(&self) -> Option<Arc<dyn Disk>> {
        None
    }

    /// The address of the web page that links should lead to, with no `#` fragment.
    fn page_address(&self) -> Option<String> {
        None
    }

    /// Starts to check a program, or returns `None` if the host cannot run programs. Dropping the
    /// returned handle ends the check and its processes.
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

    /// Runs a task on a thread, and repaints when it is done. A host with no thread for the task
    /// hands it back as the error. The window then runs it in [`App::work`](crate::App::work)
    /// between frames, and briefly in each frame.
    fn spawn(&self, task: Task) -> Result<(), Task> {
        Err(task)
    }
}

/// A file system. With one, the user can type a path, reopen a recent file and save in place.
pub trait Disk: Send + Sync {
    /// Turns a path that is relative, or starts with `~`, into a full path.
    fn resolve(&self, path: &Path) -> PathBuf;
    fn is_file(&self, path: &Path) -> bool;
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileDialog {
    /// The host sends this request back in the [`HostEvent`] that ends the dialog.
    pub request: Request,
    pub title: String,
    pub folder: Option<PathBuf>,
    /// The name to suggest for a new file. With `None`, the dialog opens a file.
    pub save_as: Option<String>,
    /// The file types to offer, each as a label and its extensions.
    pub filters: Vec<(String, Vec<&'static str>)>,
}

/// Why a file dialog was opened, such as to save, and the id of the session (the open document)
/// that it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub(crate) purpose: Purpose,
    pub(crate) session: u64,
}

/// A file that came with its content and no path, as files do in a browser.
#[derive(Clone, Debug)]
pub struct ReceivedFile {
    pub name: String,
    /// The file's content, or the reason why it cannot be read.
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
    /// The clipboard's text, which a web page sends after egui has asked to paste. `None` if the
    /// browser gave no text.
    Clipboard(Option<String>),
    /// The user chose this path in a file dialog, which has already asked about replacing the file.
    Chosen(Request, PathBuf),
    /// The system has no file dialog.
    NoDialog(Request),
}
