//! The window on a desktop.

mod desktop;
mod dialog;
mod disk;
mod renderer;
mod signals;
mod store;

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};

use anyhow::anyhow;
pub use desktop::Desktop;
use eframe::egui::{Context, IconData, Ui, ViewportBuilder};
use eframe::{Error, NativeOptions};
use signals::Signals;
pub use store::Store;
use tilefall_messages::{Language, say};
use tilefall_window::{App, HostEvent, Setup, stored_size};

const FIRST_SIZE: [f32; 2] = [1120.0, 760.0];
const SMALLEST: [f32; 2] = [360.0, 480.0];
const ICON_SIDE: u32 = 128;

/// Runs the window until it is closed.
pub fn open(
    files: Vec<PathBuf>,
    moves: Option<usize>,
    language: Option<Language>,
) -> anyhow::Result<()> {
    let setup = Setup { moves, language, system_language: super::system_language() };
    let language = language.unwrap_or(setup.system_language);
    #[cfg(target_os = "linux")]
    anyhow::ensure!(!lacks_keyboard_library(), say!(language, ui_no_keyboard_library));
    let icon =
        IconData { rgba: tilefall_picture::icon(ICON_SIDE)?, width: ICON_SIDE, height: ICON_SIDE };
    let viewport = ViewportBuilder::default()
        .with_app_id("tilefall")
        .with_icon(icon)
        .with_min_inner_size(SMALLEST);
    let signals = Signals::watch()?;
    let options = NativeOptions { viewport, ..Default::default() };
    let result = renderer::with_any(options, |options| run(options, setup, &files, &signals));
    result.map_err(|error| match error {
        Error::WinitEventLoop(_) => anyhow!(say!(language, ui_no_display)),
        error => anyhow!(say!(language, ui_no_window, cause = error.to_string())),
    })
}

/// Whether the window would use X11 and `libxkbcommon-x11` is missing, which makes `winit` panic.
#[cfg(target_os = "linux")]
fn lacks_keyboard_library() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let uses_x11 = is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") && !is_set("WAYLAND_SOCKET");
    uses_x11 && xkbcommon_dl::x11::xkbcommon_x11_option().is_none()
}

fn run(
    mut options: NativeOptions,
    setup: Setup,
    files: &[PathBuf],
    signals: &Signals,
) -> eframe::Result {
    let (sender, events) = mpsc::channel();
    let mut desktop =
        Desktop::new(Store::new(dirs::config_dir().map(|it| it.join("tilefall"))), sender);
    options.viewport.inner_size = Some(stored_size(&desktop).unwrap_or(FIRST_SIZE).into());
    let create: eframe::AppCreator = Box::new(|creation| {
        desktop.attach(creation);
        let mut app = App::new(&creation.egui_ctx, Rc::new(desktop), setup);
        app.handle(HostEvent::Files(files.into()));
        Ok(Box::new(DesktopApp { app, events, signals }))
    });
    eframe::run_native("tilefall", options, create)
}

/// Adapts the window's [`App`] to `eframe`, and feeds it dropped files, dialog results and signals.
struct DesktopApp<'a> {
    app: App,
    events: Receiver<HostEvent>,
    signals: &'a Signals,
}

impl eframe::App for DesktopApp<'_> {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let dropped = ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        if !dropped.is_empty() {
            self.app
                .handle(HostEvent::Files(dropped.iter().map(|file| file.path().into()).collect()));
        }
        self.events.try_iter().for_each(|event| self.app.handle(event));
        self.app.logic(ctx);
        self.signals.end_if_signalled(&mut self.app);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.app.ui(ui);
        self.signals.end_if_signalled(&mut self.app);
    }

    /// Closes the app here too, because Cmd+Q on macOS exits without a request to close the window.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.close();
    }
}
