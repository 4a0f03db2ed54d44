//! The system's file dialogs.

use std::pin::Pin;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use eframe::CreationContext;
use rfd::AsyncFileDialog;
use tilefall_window::{FileDialog, HostEvent};

/// A dialog that ends with no choice within this time is taken never to have appeared, as on a
/// system that has no file dialogs. A person would not cancel one so fast.
const NEVER_SHOWN: Duration = Duration::from_millis(700);

#[derive(Debug, Default)]
pub struct Dialogs {
    /// The template for every dialog. Only its parent window is set.
    blank: AsyncFileDialog,
    /// The thread that waits for a dialog holds a clone, so a count above 1 means that one is open.
    open: Arc<()>,
}

impl Dialogs {
    pub fn over(window: &CreationContext) -> Self {
        Self { blank: AsyncFileDialog::new().set_parent(window), open: Arc::default() }
    }

    /// Shows a dialog, unless one is open, and passes the user's choice to `report`. The dialog is
    /// made on this thread, as macOS requires, and is waited for on another.
    pub fn show(&self, dialog: FileDialog, report: impl FnOnce(HostEvent) + Send + 'static) {
        if Arc::strong_count(&self.open) > 1 {
            return;
        }
        let FileDialog { request, title, folder, save_as, filters } = dialog;
        let mut dialog =
            self.blank.clone().set_title(title).set_directory(folder.unwrap_or_default());
        // macOS merges the filters and has no wildcard, so it would hide every other file.
        if !(cfg!(target_os = "macos") && filters.iter().any(|(_, kinds)| kinds.contains(&"*"))) {
            for (name, extensions) in filters {
                dialog = dialog.add_filter(name, &extensions);
            }
        }
        let choice: Pin<Box<dyn Future<Output = _> + Send>> = match save_as {
            Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
            None => Box::pin(dialog.pick_file()),
        };
        let asked = Instant::now();
        let open = self.open.clone();
        let wait = move || {
            let chosen = pollster::block_on(choice);
            drop(open);
            match chosen {
                Some(file) => report(HostEvent::Chosen(request, file.path().into())),
                None if asked.elapsed() < NEVER_SHOWN => report(HostEvent::NoDialog(request)),
                None => {}
            }
        };
        thread::Builder::new().spawn(wait).ok();
    }
}
