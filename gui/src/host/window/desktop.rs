//! The desktop's [`Host`]: it gives the window clocks, dialogs, files, storage and threads.

use std::any::Any;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant, UNIX_EPOCH};
use std::{io, thread};

use eframe::CreationContext;
use eframe::egui::Context;
use tilefall_check::{Program, Settings};
use tilefall_engine::Status;
use tilefall_window::{Disk, FileDialog, Host, HostEvent, Task};

use super::dialog::Dialogs;
use super::disk::FileSystem;
use super::store::Store;
use crate::host::check::BackgroundCheck;
use crate::host::files;

#[derive(Debug)]
pub struct Desktop {
    start: Instant,
    store: Store,
    dialogs: Dialogs,
    events: Sender<HostEvent>,
    ctx: Context,
}

impl Desktop {
    pub fn new(store: Store, events: Sender<HostEvent>) -> Self {
        Self {
            start: Instant::now(),
            store,
            dialogs: Dialogs::default(),
            events,
            ctx: Context::default(),
        }
    }

    /// Connects this host to the window. The host is made first, because the window's stored size
    /// is read through it.
    pub fn attach(&mut self, creation: &CreationContext) {
        self.ctx = creation.egui_ctx.clone();
        self.dialogs = Dialogs::over(creation);
    }
}

impl Host for Desktop {
    fn now(&self) -> Duration {
        self.start.elapsed()
    }

    fn date(&self) -> Duration {
        UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn fresh_seed(&self) -> u64 {
        crate::host::fresh_seed()
    }

    fn choose(&self, dialog: FileDialog) {
        let events = self.events.clone();
        let ctx = self.ctx.clone();
        self.dialogs.show(dialog, move |event| {
            events.send(event).ok();
            ctx.request_repaint();
        });
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        files::write(path, bytes)
    }

    fn load(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        self.store.load(key)
    }

    fn store(&self, key: &str, value: Option<&[u8]>) -> io::Result<()> {
        self.store.store(key, value)
    }

    fn keys(&self) -> io::Result<Vec<String>> {
        self.store.keys()
    }

    fn disk(&self) -> Option<Arc<dyn Disk>> {
        Some(Arc::new(FileSystem))
    }

    fn check(
        &self,
        program: Program,
        settings: Settings,
        events: Sender<tilefall_check::CheckEvent>,
    ) -> Option<Box<dyn Any>> {
        let send = move |event| drop(events.send(event));
        Some(Box::new(BackgroundCheck::start(program, settings, send)))
    }

    fn cores(&self) -> usize {
        crate::host::cores()
    }

    fn spawn(&self, task: Task) -> Result<(), Task> {
        // The task is sent to the thread, not moved into it, so that it can be handed back to the
        // caller if the thread fails to start.
        let (sender, receiver) = mpsc::channel::<Task>();
        let ctx = self.ctx.clone();
        let work = move || {
            let Ok(mut task) = receiver.recv() else { return };
            while task() != Status::Done {}
            ctx.request_repaint();
        };
        thread::Builder::new().spawn(work).ok();
        sender.send(task).map_err(|unsent| unsent.0)
    }
}
