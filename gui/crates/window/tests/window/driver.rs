//! The tests' driver, which runs the window with no display and clicks and types as a user would.

use std::rc::Rc;
use std::time::{Duration, Instant};

use egui::{
    Event, Key, Modifiers, OutputCommand, Role, ViewportCommand, ViewportEvent, ViewportId,
};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use tilefall_core::Game;
use tilefall_messages::{Language, say};
use tilefall_window::{App, FileDialog, ReceivedFile, Setup};

use crate::host::{Machine, MockHost};

/// A board that reaches 16 in two moves, unless the first move is down, which parts the two 4s.
pub const BOARD: &str = "3\n4 4 8\n0 2 0\n0 0 0\n";
/// A wall that two marbles clear only if the first goes to column 1, so that the 6 falls into the
/// bottom row.
pub const WALL: &str = "1\n2 7 2\n0 6 0 0 0 0 0\n2 1 1 1 1 1 1\n";

/// Each game in each language.
pub fn games_and_languages() -> impl Iterator<Item = (Game, Language)> {
    [Game::Tiles, Game::Bricks].into_iter().flat_map(|game| Language::ALL.map(|it| (game, it)))
}

pub fn puzzle(game: Game) -> &'static str {
    if game == Game::Tiles { BOARD } else { WALL }
}

const FRAME: Duration = Duration::from_millis(100);
/// How long a test waits for the window. The limit only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Window {
    pub harness: Harness<'static, Option<App>>,
    pub machine: Machine,
    host: Rc<MockHost>,
    pub clipboard: String,
    pub commands: Vec<ViewportCommand>,
}

impl Window {
    pub fn start(machine: &Machine, setup: Setup) -> Self {
        let host = Rc::new(machine.host());
        let app_host = host.clone();
        let frame = move |ui: &mut egui::Ui, app: &mut Option<App>| match app {
            Some(app) => {
                app.logic(ui.ctx());
                app.ui(ui);
            }
            // The first frame only creates the app, as egui loads the app's fonts a frame later.
            None => *app = Some(App::new(ui.ctx(), app_host.clone(), setup)),
        };
        let harness = Harness::builder().with_size([1120.0, 760.0]).build_ui_state(frame, None);
        let (clipboard, commands) = Default::default();
        let mut window = Self { harness, machine: machine.clone(), host, clipboard, commands };
        window.rest();
        window
    }

    pub fn on(machine: &Machine) -> Self {
        Self::start(machine, Setup::default())
    }

    pub fn new() -> Self {
        Self::on(&Machine::default())
    }

    pub fn speaking(machine: &Machine, system_language: Language) -> Self {
        Self::start(machine, Setup { system_language, ..Setup::default() })
    }

    /// A window on a file `a.txt` with this text.
    pub fn with_file(text: &str) -> Self {
        let mut window = Self::new();
        window.machine.write("a.txt", text);
        window.open("a.txt");
        window
    }

    pub fn app(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    pub fn handle(&mut self, event: tilefall_window::HostEvent) {
        self.app().handle(event);
        self.rest();
    }

    pub fn open(&mut self, path: &str) {
        self.handle(tilefall_window::HostEvent::Files(vec![path.into()]));
    }

    /// Drops files as a browser delivers them, with no path. Each file is a name and a text.
    pub fn receive(&mut self, files: &[(&str, &str)]) {
        let file = |&(name, text): &(&str, &str)| ReceivedFile {
            name: name.into(),
            bytes: Ok(text.into()),
        };
        self.handle(tilefall_window::HostEvent::Received(files.iter().map(file).collect()));
    }

    /// Presses the mouse button at a place, holds it over several frames, and lets go.
    pub fn hold(&mut self, place: egui::Pos2) {
        self.harness.hover_at(place);
        self.harness.drag_at(place);
        // Each of the harness's frames lasts a quarter of a second, and egui would not count a
        // press of more than three frames as a click.
        for _ in 0..3 {
            self.frame();
        }
        self.harness.drop_at(place);
        self.rest();
    }

    pub fn place(&self, label: &str) -> egui::Rect {
        self.harness.get_by_label(label).rect()
    }

    /// Takes the file dialog that the window opened last, and forgets any earlier ones.
    #[track_caller]
    pub fn take_dialog(&self) -> FileDialog {
        self.host.dialogs.take().pop().expect("a dialog is open")
    }

    /// Answers the system's file dialog.
    pub fn choose(&mut self, path: &str) {
        let dialog = self.take_dialog();
        self.handle(tilefall_window::HostEvent::Chosen(dialog.request, path.into()));
    }

    pub fn copied(&mut self, key: Key) -> String {
        self.clipboard.clear();
        self.key(key);
        self.clipboard.clone()
    }

    /// Makes a move with the keyboard. `word` is a direction such as `left`, or a column from 1.
    pub fn play(&mut self, word: &str) {
        let keys = match word.parse() {
            Ok(column) => [
                &[Key::ArrowUp][..],
                &vec![Key::ArrowRight; column],
                &[Key::ArrowDown, Key::ArrowUp],
            ]
            .concat(),
            Err(_) => vec![Key::from_name(&(word[..1].to_uppercase() + &word[1..])).unwrap()],
        };
        keys.into_iter().for_each(|key| self.press(Modifiers::NONE, key));
        self.rest();
    }

    /// Types into the top left cell.
    pub fn edit_corner(&mut self, number: &str) {
        self.press(Modifiers::NONE, Key::E);
        self.write(number);
        self.key(Key::E);
    }

    pub fn pasted(text: &str) -> Self {
        let mut window = Self::new();
        window.paste(text);
        window
    }

    /// Runs one frame, with the events queued so far.
    pub fn frame(&mut self) {
        self.machine.contents().clock += FRAME;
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
            self.until(|window| window.harness.state().as_ref().is_some_and(App::is_at_rest));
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

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.press(modifiers, key);
        self.rest();
    }

    /// Queues a key press and its release for the same frame, so that [`Self::frame`] sees the
    /// output that the key causes.
    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.harness.input_mut().events.extend([event(true), event(false)]);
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

    /// Writes the note on the position on show, and gives the keys back to the board.
    pub fn note(&mut self, text: &str) {
        let label = say!(self.app().language(), ui_note);
        self.fill(Role::MultilineTextInput, &label, text);
        self.key(Key::Escape);
    }

    pub fn type_path(&mut self, path: &str) {
        self.fill(Role::TextInput, "Path", path);
        self.key(Key::Enter);
    }

    pub fn press_close(&mut self) {
        self.commands.clear();
        let viewport = self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.events.push(ViewportEvent::Close);
    }

    /// Presses the title bar's close button, and says whether the window let it happen.
    pub fn close(&mut self) -> bool {
        self.press_close();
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

    pub fn labels(&self) -> Vec<String> {
        use egui_kittest::kittest::NodeT;
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        let named = nodes.filter(|node| node.role() != Role::TextRun);
        named.filter_map(|node| node.label().or(node.value())).collect()
    }
}
