//! Connects the window's state to the egui toolkit: frames, the title, the clipboard and closing.

use std::fmt;
use std::rc::Rc;
use std::time::Duration;

use egui::{Context, ThemePreference, Ui, Vec2, ViewportCommand};
use tilefall_input::link;
use tilefall_messages::{Describe, Language, say};

use crate::document::Name;
use crate::host::{Host, HostEvent};
use crate::paint::theme;
use crate::state::{HostCommand, Setup, State};
use crate::storage::{Preference, Theme};
use crate::transfer::Transfer;
use crate::view;

/// How often the window repaints to show the progress of background work.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
/// The window's size is stored once it has not changed for this long.
const RESIZE_DELAY: Duration = Duration::from_millis(500);

/// The window. The host calls [`Self::logic`] and then [`Self::ui`] in each frame.
pub struct App {
    state: State,
    title: String,
    /// The last text that was packed into a link, and that link.
    link: (String, String),
    theme: Option<Theme>,
    size: Option<Vec2>,
    /// When the window was last resized, if the new size is not yet stored.
    resized_at: Option<Duration>,
}

impl App {
    pub fn new(ctx: &Context, host: Rc<dyn Host>, setup: Setup) -> Self {
        theme::install(ctx);
        let state = State::new(host, setup);
        Self {
            state,
            title: String::new(),
            link: Default::default(),
            theme: None,
            size: None,
            resized_at: None,
        }
    }

    /// Moves the app to a new egui context, as is needed after a browser has taken away the old
    /// context's graphics.
    pub fn attach(&mut self, ctx: &Context) {
        theme::install(ctx);
        self.theme = None;
    }

    /// Handles the browser's refusal to copy a text. Removes the remark that says it was copied,
    /// and returns the labels for a box to copy it from by hand: the instruction, and the close
    /// button.
    pub fn refuse_copy(&mut self) -> [String; 2] {
        self.state.notices.remark = None;
        [say!(self.language(), ui_copy_by_hand), say!(self.language(), ui_close)]
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    /// The address for the browser's address bar: a link to the case on show, or the bare page if
    /// the user has done nothing yet. `None` if the host has no page, or a file is being opened.
    pub fn address(&mut self) -> Option<String> {
        let state = &self.state;
        let page = state.host.page_address()?;
        if !state.transfers.iter().all(Transfer::is_export) {
            return None;
        }
        if !state.session.has_work() && !state.past_sessions.can_go_back() {
            return Some(page);
        }
        let text = state.session.link_text();
        if self.link.0 != text {
            let link = link::write(&page, &text).unwrap_or(page);
            self.link = (text, link);
        }
        Some(self.link.1.clone())
    }

    pub fn language(&self) -> Language {
        self.state.language()
    }

    pub fn handle(&mut self, event: HostEvent) {
        self.state.handle(event);
    }

    /// Stores the user's unsaved puzzles and edits, and returns whether the window could now close
    /// with no loss. Call this when the window may be closed without being asked.
    pub fn flush(&mut self) -> bool {
        self.state.session.enter_typed();
        self.state.store_all_work();
        self.store_size();
        self.state.can_close()
    }

    /// Does what [`Self::flush`] does, ends a check's processes, and waits for picture exports to
    /// finish. Afterwards the host may exit without dropping the app.
    pub fn close(&mut self) {
        self.flush();
        self.state.checker.cancel();
        while self.state.transfers.iter().any(Transfer::is_export) {
            self.state.finish_transfers();
            std::thread::yield_now();
        }
    }

    /// Whether nothing will change until the user acts.
    pub fn is_at_rest(&self) -> bool {
        !self.state.is_busy() && !self.state.session.playback.is_moving() && !self.has_tasks()
    }

    /// Whether any background task is unfinished that [`Host::spawn`] had no thread for. If so, the
    /// desktop or browser code should call [`Self::work`] between frames.
    pub fn has_tasks(&self) -> bool {
        self.state.tasks.has_any()
    }

    /// Spends a few milliseconds on the background tasks that [`Host::spawn`] had no thread for.
    pub fn work(&mut self, ctx: &Context) {
        if self.state.tasks.work() {
            ctx.request_repaint();
        }
    }

    /// Does all of a frame's work but the drawing. Call this before each frame, and also while the
    /// window is minimised.
    pub fn logic(&mut self, ctx: &Context) {
        let state = &mut self.state;
        if ctx.input(|input| input.viewport().close_requested()) && !state.ask_to_close() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        }
        if ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            state.store_all_work();
        }
        let (elapsed, frame) = ctx.input(|input| (input.unstable_dt, input.stable_dt.min(0.25)));
        state.tick(elapsed, frame);
        self.update_title(ctx);
        self.update_theme(ctx);
        self.update_size(ctx);
        self.schedule(ctx);
    }

    /// Draws a frame, and applies what the user did in it.
    pub fn ui(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        let actions = view::show(ui, &self.state);
        if !actions.is_empty() {
            self.state.apply_all(actions);
            ctx.request_repaint();
        }
        for command in self.state.host_commands.drain(..) {
            match command {
                HostCommand::Copy(text) => ctx.copy_text(text),
                HostCommand::Close => ctx.send_viewport_cmd(ViewportCommand::Close),
            }
        }
    }

    /// Asks egui for the next frame, if something will change without the user's input.
    fn schedule(&self, ctx: &Context) {
        if self.state.session.playback.is_moving() {
            ctx.request_repaint();
        } else if self.state.is_busy() || self.has_tasks() || self.resized_at.is_some() {
            ctx.request_repaint_after(PROGRESS_INTERVAL);
        }
    }

    fn update_title(&mut self, ctx: &Context) {
        let state = &self.state;
        let document = &state.session.document;
        let language = state.language();
        let edited = if document.is_edited() { "*" } else { "" };
        let name =
            match (&document.name, state.searches.analysis.optimal(state.session.line.start())) {
                (name, None) => name.describe(language),
                // The window's usual title of name and answer, here "Counterexample: 0", would read
                // as a count of counterexamples.
                (Name::Counterexample, Some(answer)) => {
                    say!(language, ui_title_counterexample, value = answer.value)
                }
                (name, Some(answer)) => format!("{}: {}", name.describe(language), answer.value),
            };
        let title = format!("{edited}{name} - tilefall");
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    fn update_theme(&mut self, ctx: &Context) {
        let theme = self.state.preferences.theme();
        if self.theme.replace(theme) != Some(theme) {
            ctx.set_theme(match theme {
                Theme::System => ThemePreference::System,
                Theme::Light => ThemePreference::Light,
                Theme::Dark => ThemePreference::Dark,
            });
            ctx.request_repaint();
        }
    }

    fn update_size(&mut self, ctx: &Context) {
        let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        let now = self.state.host.now();
        let is_maximised = ctx.input(|input| input.viewport().maximized == Some(true));
        if !is_maximised && self.size.replace(size).is_some_and(|old| old != size) {
            self.resized_at = Some(now);
        }
        if self.resized_at.is_some_and(|at| now >= at + RESIZE_DELAY) {
            self.store_size();
        }
    }

    fn store_size(&mut self) {
        if let Some((_, size)) = self.resized_at.take().zip(self.size) {
            self.state.prefer(Preference::Size(size.into()));
        }
    }
}

impl fmt::Debug for App {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("App").field("title", &self.title).finish_non_exhaustive()
    }
}
