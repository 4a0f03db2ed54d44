//! Joins the state to the windowing system: frames, the clipboard, file dialogs and closing.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::egui::{Context, ThemePreference, Ui, ViewportCommand};

use super::paint::{image, theme};
use super::state::{Action, Effect, Keep, Load, Purpose, Report, State, Theme, Waker, disk};
use super::view;

/// How often a search's progress is redrawn.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);
/// Nobody cancels a dialog this fast. One that ends sooner was never shown: the system has none.
const NEVER_SHOWN: Duration = Duration::from_millis(700);

/// What the window is started with. The default touches nothing outside the process.
#[derive(Debug, Default)]
pub struct Setup {
    pub files: Vec<PathBuf>,
    /// For 2048 boards, whose files cannot hold it.
    pub moves: Option<usize>,
    pub preferences: Option<PathBuf>,
    /// If not, paths are typed.
    pub system_dialogs: bool,
}

#[derive(Debug)]
pub struct App {
    state: State,
    system_dialogs: bool,
    /// Shared with the thread that waits for a system dialog, while there is one.
    choosing: Arc<()>,
    title: String,
    theme: Option<Theme>,
}

impl App {
    pub fn new(ctx: &Context, setup: Setup) -> anyhow::Result<Self> {
        theme::install(ctx);
        let window = ctx.clone();
        let mut state =
            State::new(setup.preferences, Waker::new(move || window.request_repaint()))?;
        if let Some(moves) = setup.moves {
            state.start_with_moves(moves);
        }
        state.apply(Load::Files(setup.files).into());
        Ok(Self {
            state,
            system_dialogs: setup.system_dialogs,
            choosing: Arc::default(),
            title: String::new(),
            theme: None,
        })
    }

    /// Whether nothing will change until the user acts.
    pub fn is_at_rest(&self) -> bool {
        self.state.is_at_rest()
    }

    fn carry_out(&mut self, ctx: &Context, effect: Effect) {
        match effect {
            Effect::Copy(text) => ctx.copy_text(text),
            Effect::Close => ctx.send_viewport_cmd(ViewportCommand::Close),
            Effect::Choose(purpose) if self.system_dialogs => self.choose(purpose),
            Effect::Choose(purpose) => self.state.apply(Keep::Type(purpose).into()),
            Effect::Export(path) => {
                let puzzle = self.state.line.here().puzzle.clone();
                let (motion, theme) = (self.state.playback.motion.clone(), ctx.theme());
                self.state.in_background(move || {
                    let png = image::board_png(&puzzle, motion.as_ref(), theme);
                    match png.map_err(Into::into).and_then(|png| disk::write(&path, &png)) {
                        Ok(()) => Report::Done(format!("Exported {}.", disk::name_of(&path))),
                        Err(error) => {
                            Report::Failed(format!("Cannot write {}: {error}.", path.display()))
                        }
                    }
                });
            }
        }
    }

    /// The dialog is made on this thread, as macOS requires, and waited for on another.
    fn choose(&mut self, purpose: Purpose) {
        if Arc::strong_count(&self.choosing) > 1 {
            return;
        }
        let suggestion = self.state.suggested_path(purpose);
        let dialog = rfd::AsyncFileDialog::new().set_title(view::title_for(purpose));
        let choice: Pin<Box<dyn Future<Output = _> + Send>> = match purpose {
            Purpose::Open => Box::pin(dialog.set_directory(suggestion).pick_file()),
            Purpose::Save | Purpose::Export => Box::pin(
                dialog
                    .set_directory(suggestion.parent().unwrap_or(&suggestion))
                    .set_file_name(disk::name_of(&suggestion))
                    .save_file(),
            ),
        };
        let (asked, choosing) = (Instant::now(), self.choosing.clone());
        self.state.in_background(move || {
            let _until_closed = choosing;
            Report::Act(match pollster::block_on(choice) {
                Some(file) => Keep::Use(purpose, file.path().to_owned()).into(),
                None if asked.elapsed() < NEVER_SHOWN => Keep::Type(purpose).into(),
                None => Action::Cancel,
            })
        });
    }

    fn update_frame(&mut self, ctx: &Context) {
        let title = view::window_title(&self.state);
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        let theme = self.state.preferences.theme;
        if self.theme.replace(theme) != Some(theme) {
            ctx.set_theme(match theme {
                Theme::System => ThemePreference::System,
                Theme::Light => ThemePreference::Light,
                Theme::Dark => ThemePreference::Dark,
            });
            ctx.request_repaint();
        }
    }
}

impl eframe::App for App {
    /// This runs even while the window is minimised.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.state.may_close() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.state.apply(Action::Quit);
        }
        self.state.tick(ctx.input(|input| input.stable_dt).min(0.25));
        self.update_frame(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        let actions = view::show(ui, &self.state);
        if !actions.is_empty() || self.state.playback.is_moving() {
            ctx.request_repaint();
        } else if self.state.is_searching() {
            ctx.request_repaint_after(PROGRESS_INTERVAL);
        }
        for action in actions {
            self.state.apply(action);
        }
        for effect in self.state.take_effects() {
            self.carry_out(&ctx, effect);
            ctx.request_repaint();
        }
    }
}
