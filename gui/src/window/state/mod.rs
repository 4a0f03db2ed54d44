//! Everything that the window knows, and how each action changes it. Nothing here draws.

mod analysis;
pub mod disk;
mod document;
mod edit;
mod examples;
mod history;
mod keep;
mod line;
mod load;
mod message;
pub mod motion;
mod play;
mod preferences;
mod survey;
mod worker;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};

use anyhow::Context;
use tilefall_core::{Game, MAX_MOVES};

use analysis::Analysis;
pub use analysis::Outcome;
use document::Document;
pub use edit::Edit;
use edit::Editor;
pub use examples::EXAMPLES;
use history::History;
pub use keep::{Keep, Purpose};
use line::Line;
use load::Leaving;
pub use load::{Load, Random};
pub use message::{Action, Dial, Dialog, Effect, Mode, Notice, Report, Severity, Waker};
use play::Playback;
pub use play::{Advice, Play};
use preferences::Preferences;
pub use preferences::{SPEEDS, Theme};
use survey::Survey;

/// Views read the fields, and change them only through [`State::apply`].
#[derive(Debug)]
pub struct State {
    pub document: Document,
    /// How many documents have come before this one.
    pub opened: usize,
    /// Files that were opened together, to switch between.
    pub files: Vec<PathBuf>,
    pub line: Line,
    pub playback: Playback,
    pub editor: Editor,
    pub history: History,
    pub analysis: Analysis,
    pub survey: Survey,
    pub preferences: Preferences,
    pub mode: Mode,
    /// Whether the user has stopped the searches.
    pub stopped: bool,
    /// Seconds for which some search has been under way without a break.
    pub searching_for: f32,
    pub dialog: Option<Dialog>,
    /// A problem, shown until it is dismissed or another puzzle is opened.
    pub notice: Option<Notice>,
    /// A passing word, shown until the next action.
    pub remark: Option<String>,
    /// The 2048 moves last chosen for a puzzle of the user's own. The next one starts with them.
    tile_moves: usize,
    /// Counts the loads, so that a slow file cannot replace what was opened after it.
    loads: u64,
    leaving: Option<Leaving>,
    may_close: bool,
    effects: Vec<Effect>,
    reports: (Sender<Report>, Receiver<Report>),
    reports_due: usize,
    waker: Waker,
}

impl State {
    pub fn new(preferences: Option<PathBuf>, waker: Waker) -> anyhow::Result<Self> {
        let document = EXAMPLES[0].document().context("the built-in example cannot be read")?;
        let (preferences, warning) = Preferences::load(preferences);
        let mut state = Self {
            opened: 0,
            files: Vec::new(),
            line: Line::new(document.question(0)),
            playback: Playback::default(),
            editor: Editor::default(),
            history: History::default(),
            analysis: Analysis::start(&waker)?,
            survey: Survey::start(&waker)?,
            preferences,
            mode: Mode::Analyse,
            stopped: false,
            searching_for: 0.0,
            dialog: None,
            notice: warning.map(Notice::lasting),
            remark: None,
            tile_moves: document.case().question.moves,
            loads: 0,
            leaving: None,
            may_close: false,
            effects: Vec::new(),
            reports: mpsc::channel(),
            reports_due: 0,
            waker,
            document,
        };
        state.survey.reset(state.document.cases.len());
        state.show_case();
        Ok(state)
    }

    pub fn game(&self) -> Game {
        self.document.case().question.puzzle.game()
    }

    pub fn is_searching(&self) -> bool {
        self.analysis.is_busy() || self.survey.is_busy()
    }

    /// Whether nothing will change until the user acts.
    pub fn is_at_rest(&self) -> bool {
        !self.is_searching() && !self.playback.is_moving() && self.reports_due == 0
    }

    pub fn may_close(&self) -> bool {
        self.may_close || !self.document.is_edited() && self.editor.typed.is_empty()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn apply(&mut self, action: Action) {
        self.remark = None;
        if !matches!(action, Action::Edit(_) | Action::Escape) {
            self.enter_typed();
        }
        match action {
            Action::Load(action) => self.load(action),
            Action::Play(action) => self.play(action),
            Action::Edit(action) => self.edit(action),
            Action::Keep(action) => self.keep(action),
            Action::Select(index) => self.select(index),
            Action::Moves(moves) => self.set_moves(moves),
            Action::Turn(dial, step) => {
                self.turned(dial, step).into_iter().for_each(|to| self.apply(to));
            }
            Action::Mode(mode) => self.set_mode(mode),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Stop => self.stopped = true,
            Action::Resume => self.stopped = false,
            Action::Show(dialog) => self.dialog = Some(dialog),
            Action::Cancel => (self.dialog, self.leaving) = (None, None),
            Action::Dismiss => self.notice = None,
            Action::Escape => self.escape(),
            Action::Theme(theme) => self.prefer(|preferences| preferences.theme = theme),
            Action::Speed(speed) => self.prefer(|preferences| preferences.speed = speed),
            Action::ShowValues(on) => self.prefer(|preferences| preferences.show_values = on),
            Action::Quit => self.leave(Leaving::Quit),
        }
    }

    /// Lets time pass: takes in what other threads have done, and sets them their next work.
    pub fn tick(&mut self, seconds: f32) {
        while let Ok(report) = self.reports.1.try_recv() {
            self.reports_due -= 1;
            match report {
                Report::Read(load, reading) if load == self.loads => self.take_reading(*reading),
                Report::Read(..) => {}
                Report::Act(action) => self.apply(action),
                Report::Done(text) => self.tell(text),
                Report::Failed(text) => self.complain(text),
            }
        }
        self.analysis.collect();
        self.analysis.collect_best_so_far(self.line.start());
        self.follow_answers();
        self.advance_playback(seconds);
        if let Some(outcome) = self.analysis.outcome(self.line.start()) {
            self.survey.record(self.document.current, outcome);
        }
        if self.stopped {
            self.analysis.stop();
            self.survey.stop();
        } else {
            self.pursue();
            self.survey.advance(&self.document);
        }
        self.searching_for = if self.is_searching() { self.searching_for + seconds } else { 0.0 };
    }

    /// Runs slow work on another thread. Its report is taken in by a later [`State::tick`].
    pub fn in_background(&mut self, work: impl FnOnce() -> Report + Send + 'static) {
        let (reports, waker) = (self.reports.0.clone(), self.waker.clone());
        let started = std::thread::Builder::new().spawn(move || {
            reports.send(work()).ok();
            waker.wake();
        });
        match started {
            Ok(_) => self.reports_due += 1,
            Err(error) => self.complain(format!("Cannot start a thread: {error}.")),
        }
    }

    /// Asks for every value on show: the answer, the moves from here, the line and the plot.
    fn pursue(&self) {
        let (start, here) = (self.line.start(), self.line.here());
        let mut details = Vec::new();
        if self.mode == Mode::Analyse {
            details.extend(here.puzzle.moves().into_iter().filter_map(|step| here.after(step)));
            details.extend_from_slice(self.line.positions());
            details.extend((0..start.moves).map(|moves| start.with_moves(moves)));
        }
        self.analysis.pursue(start.clone(), details);
    }

    /// Starts afresh on the current case.
    fn show_case(&mut self) {
        self.line = Line::new(self.document.question(self.document.current));
        self.playback = Playback::default();
        self.editor.show(self.document.case());
        self.stopped = false;
    }

    fn turned(&self, dial: Dial, step: isize) -> Option<Action> {
        Some(match dial {
            Dial::Moves => Action::Moves(self.line.start().moves.checked_add_signed(step)?),
            Dial::Case => Action::Select(self.document.current.checked_add_signed(step)?),
            Dial::Speed => {
                let now = SPEEDS.iter().position(|&speed| speed == self.preferences.speed)?;
                Action::Speed(*SPEEDS.get(now.checked_add_signed(step)?)?)
            }
        })
    }

    /// Sets the moves for the 2048 board on show, and for those opened after it.
    pub fn start_with_moves(&mut self, moves: usize) {
        self.set_moves(moves);
        self.tile_moves = moves;
    }

    fn select(&mut self, index: usize) {
        if index != self.document.current && index < self.document.cases.len() {
            self.document.current = index;
            self.show_case();
        }
    }

    fn set_moves(&mut self, moves: usize) {
        if moves > MAX_MOVES || moves == self.line.start().moves {
            return;
        }
        let line = self.line.with_moves(moves);
        if self.game() == Game::Bricks {
            self.change(self.document.case().question.puzzle.clone(), Some(moves), None);
        } else {
            self.document.tile_moves = moves;
            if self.document.lesson.is_none() {
                self.tile_moves = moves;
            }
            self.survey.reset(self.document.cases.len());
            self.show_case();
        }
        self.line = line;
    }

    fn set_mode(&mut self, mode: Mode) {
        if mode == Mode::Edit {
            self.play(Play::GoTo(0));
        }
        self.mode = mode;
    }

    /// Backs out of the most pressing thing.
    fn escape(&mut self) {
        if !self.editor.typed.is_empty() {
            self.editor.typed.clear();
        } else if self.is_searching() && !self.stopped {
            self.stopped = true;
        } else if self.notice.take().is_none() {
            self.playback = Playback::default();
            self.mode = Mode::Analyse;
        }
    }

    fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.preferences);
        self.save_preferences();
    }

    fn save_preferences(&mut self) {
        if let Err(warning) = self.preferences.save() {
            self.notice.get_or_insert(Notice::lasting(warning));
        }
    }

    fn tell(&mut self, text: impl Into<String>) {
        self.remark = Some(text.into());
    }

    fn complain(&mut self, text: String) {
        self.notice = Some(Notice::new(Severity::Error, text));
    }
}
