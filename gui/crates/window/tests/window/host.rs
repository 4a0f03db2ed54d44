//! The mock host, which runs a window on a computer that exists only in memory.
//!
//! The model test in `src/tests` includes this file too.

#[path = "program.rs"]
mod program;

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::time::Duration;

use tilefall_check::{CheckEvent, Program, Settings};
use tilefall_engine::Status;
use tilefall_window::{Disk, FileDialog, Host, Task};

pub const PAGE: &str = "https://example.org/tilefall/";

/// The state of a [`Machine`], which a test may read and change.
#[derive(Default)]
pub struct Contents {
    pub files: BTreeMap<PathBuf, Vec<u8>>,
    /// The key-value store that holds the window's preferences and autosaved documents.
    pub store: BTreeMap<String, Vec<u8>>,
    /// A handle for each check of a user's program that was started. A handle is alive until the
    /// window drops it.
    pub checks: Vec<Weak<()>>,
    /// Whether `store` refuses new values.
    pub is_full: bool,
    /// The seed that `fresh_seed` returns next.
    next_seed: u64,
    pub clock: Duration,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum MachineKind {
    /// A desktop has a disk, and runs each task on a thread.
    #[default]
    Desktop,
    /// A browser has no threads and no disk. The files that the window writes are downloads.
    Browser,
    /// A browser whose clock runs so fast that a frame has room for only a few slices of work.
    SlowBrowser,
    /// A desktop with one core, on which only the test advances the clock and runs the tasks.
    Manual,
}

/// A computer in memory. Windows started on the same machine share its files, store and clock.
#[derive(Clone, Default)]
pub struct Machine {
    kind: MachineKind,
    contents: Arc<Mutex<Contents>>,
    /// While a test holds this lock, no background task or check of a program starts on a thread.
    pub gate: Arc<Mutex<()>>,
}

impl Machine {
    pub fn browser() -> Self {
        Self { kind: MachineKind::Browser, ..Self::default() }
    }

    pub fn slow_browser() -> Self {
        Self { kind: MachineKind::SlowBrowser, ..Self::default() }
    }

    #[allow(dead_code, reason = "only the model test uses it")]
    pub fn manual() -> Self {
        Self { kind: MachineKind::Manual, ..Self::default() }
    }

    fn is_browser(&self) -> bool {
        matches!(self.kind, MachineKind::Browser | MachineKind::SlowBrowser)
    }

    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap()
    }

    pub fn write(&self, path: &str, text: &str) {
        self.contents().files.insert(path.into(), text.into());
    }

    pub fn text(&self, path: &str) -> String {
        String::from_utf8(self.read(path.as_ref()).unwrap()).unwrap()
    }

    pub fn stored(&self, key: &str) -> String {
        String::from_utf8(self.contents().store[key].clone()).unwrap()
    }

    pub fn host(&self) -> MockHost {
        MockHost { machine: self.clone(), dialogs: RefCell::default(), tasks: RefCell::default() }
    }
}

impl Disk for Machine {
    fn resolve(&self, path: &Path) -> PathBuf {
        path.into()
    }

    fn is_file(&self, path: &Path) -> bool {
        self.contents().files.contains_key(path)
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.contents().files.get(path).cloned().ok_or(io::ErrorKind::NotFound.into())
    }
}

/// The host of one window on a [`Machine`].
pub struct MockHost {
    pub machine: Machine,
    /// The file dialogs that the window has opened and the test has not yet taken, oldest first.
    pub dialogs: RefCell<Vec<FileDialog>>,
    /// The background tasks that wait for the test to run them. Only the `Manual` kind of mock
    /// machine leaves tasks here.
    pub tasks: RefCell<Vec<Task>>,
}

impl Host for MockHost {
    /// Each call advances the clock, so that work with a time limit ends. On a manual machine the
    /// clock stands still.
    fn now(&self) -> Duration {
        let mut contents = self.machine.contents();
        contents.clock += Duration::from_micros(match self.machine.kind {
            MachineKind::Desktop | MachineKind::Browser => 500,
            MachineKind::SlowBrowser => 2000,
            MachineKind::Manual => 0,
        });
        contents.clock
    }

    fn date(&self) -> Duration {
        self.now()
    }

    fn fresh_seed(&self) -> u64 {
        let mut contents = self.machine.contents();
        contents.next_seed += 1;
        contents.next_seed - 1
    }

    fn choose(&self, dialog: FileDialog) {
        self.dialogs.borrow_mut().push(dialog);
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if path.starts_with("absent") {
            return Err(io::ErrorKind::NotFound.into());
        }
        self.machine.contents().files.insert(path.into(), bytes.into());
        Ok(())
    }

    fn load(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.machine.contents().store.get(key).cloned())
    }

    fn store(&self, key: &str, value: Option<&[u8]>) -> io::Result<()> {
        let Contents { store, is_full, .. } = &mut *self.machine.contents();
        if *is_full && value.is_some() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        store.remove(key);
        store.extend(value.map(|value| (key.into(), value.into())));
        Ok(())
    }

    fn keys(&self) -> io::Result<Vec<String>> {
        Ok(self.machine.contents().store.keys().cloned().collect())
    }

    fn disk(&self) -> Option<Arc<dyn Disk>> {
        (!self.machine.is_browser()).then(|| Arc::new(self.machine.clone()) as _)
    }

    fn page_address(&self) -> Option<String> {
        self.machine.is_browser().then(|| PAGE.into())
    }

    fn check(
        &self,
        program: Program,
        settings: Settings,
        events: Sender<CheckEvent>,
    ) -> Option<Box<dyn Any>> {
        let handle = Arc::new(());
        self.machine.contents().checks.push(Arc::downgrade(&handle));
        let source = match program {
            Program::File(path) => self.machine.read(&path).unwrap(),
            // The tests' pasted code opens with a comment such as `//right`, whose text says how
            // the mock program behaves.
            Program::Text(_, text) => text.lines().next().unwrap()[2..].into(),
            Program::Command { .. } => panic!("the window runs no commands"),
        };
        let gate = self.machine.gate.clone();
        let alive = Arc::downgrade(&handle);
        std::thread::spawn(move || {
            drop(gate.lock());
            program::check(source, settings, events, alive);
        });
        Some(Box::new(handle))
    }

    fn cores(&self) -> usize {
        if self.machine.kind == MachineKind::Desktop { 3 } else { 1 }
    }

    fn spawn(&self, mut task: Task) -> Result<(), Task> {
        if self.machine.is_browser() {
            return Err(task);
        }
        if self.machine.kind == MachineKind::Manual {
            self.tasks.borrow_mut().push(task);
            return Ok(());
        }
        let gate = self.machine.gate.clone();
        std::thread::spawn(move || {
            drop(gate.lock());
            while task() != Status::Done {
                std::thread::yield_now();
            }
        });
        Ok(())
    }
}
