//! Ends the window on a signal such as Ctrl+C, but only once the user's unsaved puzzles are stored
//! and the processes of any program being checked are gone.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::{consts, flag, low_level};
use tilefall_window::App;

/// Handles signals such as Ctrl+C. A window at rest has nothing to finish and draws no frames, so a
/// signal ends it at once. A busy window ends in its next frame, or at a second signal.
pub struct Signals {
    ends_at_once: Arc<AtomicBool>,
    /// The number of the signal that has arrived, or 0 if none has.
    received: Arc<AtomicUsize>,
}

impl Signals {
    pub fn watch() -> io::Result<Self> {
        let signals = Self { ends_at_once: Arc::new(true.into()), received: Arc::default() };
        let hang_up: &[i32] = cfg_select! {
            unix => &[consts::SIGHUP],
            _ => &[],
        };
        for &signal in consts::TERM_SIGNALS.iter().chain(hang_up) {
            flag::register_conditional_default(signal, signals.ends_at_once.clone())?;
            flag::register(signal, signals.ends_at_once.clone())?;
            flag::register_usize(signal, signals.received.clone(), signal as usize)?;
        }
        Ok(signals)
    }

    /// If a signal has arrived, closes the app and ends the process. Also records whether the app
    /// is at rest, so call this whenever the app may have changed.
    pub fn end_if_signalled(&self, app: &mut App) {
        self.ends_at_once.store(app.is_at_rest(), Ordering::SeqCst);
        if let signal @ 1.. = self.received.load(Ordering::SeqCst) {
            app.close();
            low_level::emulate_default_handler(signal as i32).ok();
        }
    }
}
