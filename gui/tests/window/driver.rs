//! A window to drive as a user would.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use eframe::egui::{
    Event, Key, Modifiers, OutputCommand, Role, ViewportCommand, ViewportEvent, ViewportId,
};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use tempfile::TempDir;
use tilefall::window::{App, Setup};

/// 16 in two moves, unless the first is down, which parts the two 4s.
pub const BOARD: &str = "3\n4 4 8\n0 2 0\n0 0 0\n";
/// The first marble must go to column 1, so that the 6 falls to where it sweeps the floor.
pub const WALL: &str = "1\n2 7 2\n0 6 0 0 0 0 0\n2 1 1 1 1 1 1\n";

/// Only so that a hang ends as a failure.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Window {
    pub harness: Harness<'static, App>,
    pub clipboard: String,
    pub commands: Vec<ViewportCommand>,
}

impl Window {
    pub fn with(setup: Setup) -> Self {
        let builder = Harness::builder().with_size([1120.0, 760.0]);
        let harness = builder.build_eframe(|creation| App::new(&creation.egui_ctx, setup).unwrap());
        let mut window = Self { harness, clipboard: String::new(), commands: Vec::new() };
        window.rest();
        window
    }

    pub fn new() -> Self {
        Self::with(Setup::default())
    }

    pub fn on(path: &Path) -> Self {
        Self::with(Setup { files: vec![path.into()], ..Setup::default() })
    }

    pub fn pasted(text: &str) -> Self {
        let mut window = Self::new();
        window.paste(text);
        window
    }

    /// One frame, with the events queued so far.
    pub fn frame(&mut self) {
        self.harness.step();
        let output = self.harness.output();
        for command in &output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
        self.commands
            .extend(output.viewport_output.values().flat_map(|view| view.commands.clone()));
    }

    pub fn until(&mut self, done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < PATIENCE, "still waiting, with {:#?}", self.labels());
            std::thread::sleep(Duration::from_millis(2));
            self.frame();
        }
    }

    /// Lets the window take in the input, and finish all that follows from it.
    pub fn rest(&mut self) {
        for _ in 0..2 {
            self.frame();
            self.frame();
            self.until(|window| window.harness.state().is_at_rest());
        }
        self.harness.check_accessibility();
    }

    pub fn send(&mut self, event: Event) {
        self.harness.input_mut().events.push(event);
        self.rest();
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Event::Paste(text.into()));
    }

    pub fn write(&mut self, text: &str) {
        for letter in text.chars() {
            self.send(Event::Text(letter.into()));
        }
    }

    pub fn key(&mut self, key: Key) {
        self.chord(Modifiers::NONE, key);
    }

    pub fn command(&mut self, key: Key) {
        self.chord(Modifiers::COMMAND, key);
    }

    /// Down and up in one frame, so that the frame's output is the one that is read.
    pub fn chord(&mut self, modifiers: Modifiers, key: Key) {
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.harness.input_mut().events.push(event(true));
        self.send(event(false));
    }

    pub fn click(&mut self, label: &str) {
        self.harness.get_by_role_and_label(Role::Button, label).click();
        self.frame();
        self.harness.remove_cursor();
        self.rest();
    }

    /// Replaces the text of a field, without waiting for what follows.
    pub fn fill(&mut self, role: Role, label: &str, text: &str) {
        self.harness.get_by_role_and_label(role, label).focus();
        self.frame();
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Paste(text.into()));
        self.frame();
    }

    pub fn give_path(&mut self, path: &Path) {
        self.fill(Role::TextInput, "Path", path.to_str().unwrap());
        self.key(Key::Enter);
    }

    /// Presses the title bar's close button, and says whether the window let it happen.
    pub fn close(&mut self) -> bool {
        self.commands.clear();
        let viewport = self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.events.push(ViewportEvent::Close);
        self.rest();
        !self.commands.contains(&ViewportCommand::CancelClose)
    }

    pub fn shows(&self, label: &str) -> bool {
        self.harness.query_all_by_label(label).next().is_some()
    }

    pub fn mentions(&self, part: &str) -> bool {
        self.harness.query_all_by_label_contains(part).next().is_some()
    }

    #[track_caller]
    pub fn expect(&self, label: &str) {
        assert!(self.shows(label), "no {label:?} in {:#?}", self.labels());
    }

    #[track_caller]
    pub fn expect_mention(&self, part: &str) {
        assert!(self.mentions(part), "no {part:?} in {:#?}", self.labels());
    }

    fn labels(&self) -> Vec<String> {
        use egui_kittest::kittest::NodeT;
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        let named = nodes.filter(|node| node.role() != Role::TextRun);
        named.filter_map(|node| node.label().or(node.value())).collect()
    }
}

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }
}
