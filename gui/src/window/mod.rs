//! The analysis board.
//!
//! Each frame, `view` draws the `state` with the help of `paint` and reports what the user did.
//! The state applies those actions, and `app` carries out what it asks of the system.

mod app;
mod paint;
mod state;
mod view;

use std::path::PathBuf;

use eframe::egui::ViewportBuilder;

pub use app::{App, Setup};

const NO_DISPLAY: &str =
    "there is no display to open the window on, but `tilefall solve FILE` prints the answers here";

/// Runs the window until it is closed.
pub fn open(files: Vec<PathBuf>, moves: Option<usize>) -> anyhow::Result<()> {
    let preferences =
        dirs::config_dir().map(|folder| folder.join("tilefall").join("preferences.json"));
    let setup = Setup { files, moves, preferences, system_dialogs: true };
    let viewport = ViewportBuilder::default()
        .with_app_id("tilefall")
        .with_icon(paint::image::window_icon())
        .with_inner_size([1120.0, 760.0])
        .with_min_inner_size([760.0, 540.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create: eframe::AppCreator =
        Box::new(|creation| Ok(Box::new(App::new(&creation.egui_ctx, setup)?)));
    eframe::run_native("tilefall", options, create).map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) => anyhow::anyhow!(NO_DISPLAY),
        error => anyhow::anyhow!(
            "the window did not open ({error}), but `tilefall solve FILE` prints the answers here"
        ),
    })
}
