//! A seeded model test. Two windows that share their storage are used at random, with crashes, late
//! results and full storage, and no work may be lost.

#[path = "../../tests/window/host.rs"]
#[expect(dead_code, reason = "the tests in `tests/window` use the rest of the mock host")]
mod host;
mod ledger;
mod user;

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use tilefall_engine::Status;

use self::host::{Machine, MockHost};
use self::ledger::{Ledger, UserWork};
use self::user::{FILES, pick};
use crate::action::{Action, Dialog, FileAction};
use crate::document::DocumentCase;
use crate::host::{FileDialog, HostEvent};
use crate::state::{Setup, State};

const SEEDS: u64 = 40;
const STEPS: usize = 500;

/// A window's state with no drawing, which the test drives by applying actions directly.
struct ModelWindow {
    host: Rc<MockHost>,
    state: State,
    /// The open file dialogs, each with the id of the session that was on show when it opened.
    dialogs: Vec<(FileDialog, u64)>,
}

impl ModelWindow {
    fn start(machine: &Machine) -> Self {
        let host = Rc::new(machine.host());
        Self { state: State::new(host.clone(), Setup::default()), host, dialogs: Vec::new() }
    }

    fn wait(&mut self, time: Duration) {
        self.host.machine.contents().clock += time;
        self.state.tick(0.0, 10.0);
    }

    fn cases(&self) -> Vec<Arc<DocumentCase>> {
        self.state.session.document.cases().into()
    }

    /// Asserts that if the window believes the session on show to be stored, its copy exists.
    fn assert_copy_exists(&self) {
        let State { session, autosave, .. } = &self.state;
        if let Some(key) = &session.copy.key
            && !session.is_refused()
        {
            assert!(
                self.host.machine.contents().store.contains_key(key) || autosave.is_deleted(key)
            );
        }
    }

    /// Makes a random edit, perhaps in the same frame as a click on another case, and asserts that
    /// no other case or session changed.
    fn edit(&mut self, rng: &mut Rng) {
        let mut others = self.cases();
        let click = Action::Select(rng.usize(..others.len()));
        others.remove(self.state.session.document.current());
        let past_sessions =
            |state: &State| state.past_sessions.iter().map(UserWork::of).collect::<Vec<_>>();
        let before = past_sessions(&self.state);
        let typing = user::typing(rng, self.state.session.game());
        let frames = [vec![click.clone(), typing.clone()], vec![typing], vec![click]];
        let actions = if rng.bool() { pick(rng, &frames) } else { vec![user::editing(rng)] };
        self.state.apply_all(actions);
        let mut after = self.cases().into_iter();
        assert!(others.iter().all(|old| after.any(|new| new == *old)), "another case changed");
        assert_eq!(past_sessions(&self.state), before);
    }

    /// Answers or cancels a dialog. Returns the path, if the user meant it to be written.
    fn answer(&mut self, rng: &mut Rng) -> Option<PathBuf> {
        if let Some(Dialog::Overwrite(purpose, path, _)) = self.state.dialog.clone() {
            self.state.apply(FileAction::Confirm(purpose, path.clone()).into());
            return Some(path);
        }
        let (dialog, session) = self.dialogs.remove(rng.choice(0..self.dialogs.len())?);
        let Some(name) = dialog.save_as else {
            self.state.handle(HostEvent::Chosen(dialog.request, pick(rng, &FILES).0.into()));
            return None;
        };
        let path = PathBuf::from(rng.choice([Some(&*name), Some(&*name), None]).flatten()?);
        let is_open = self.state.sessions().any(|it| it.id == session);
        self.state.handle(HostEvent::Chosen(dialog.request, path.clone()));
        assert!(!is_open || self.state.session.id == session, "another document was written");
        Some(path)
    }
}

struct World {
    machine: Machine,
    windows: [ModelWindow; 2],
    ledger: Ledger,
}

impl World {
    fn new() -> Self {
        let machine = Machine::manual();
        let files = FILES.map(|(path, text)| (path.into(), text.into()));
        machine.contents().files.extend(files);
        let windows = [ModelWindow::start(&machine), ModelWindow::start(&machine)];
        Self { machine, windows, ledger: Ledger::default() }
    }

    /// Does one random thing in one window. Returns the file that the user chose to save to, if
    /// any.
    fn step(&mut self, rng: &mut Rng) -> Option<PathBuf> {
        let window = &mut self.windows[rng.usize(..2)];
        match rng.u8(..100) {
            0..35 => window.edit(rng),
            35..65 => {
                let action = user::other(rng, &window.state);
                let own = window.state.session.document.file.as_ref().map(|it| it.path.clone());
                let is_save = matches!(action, Action::File(FileAction::Save));
                if let Action::Delete(key) = &action {
                    self.ledger.release(Some(key));
                }
                window.state.apply(action);
                let asked = window.host.dialogs.take().into_iter();
                window.dialogs.extend(asked.map(|dialog| (dialog, window.state.session.id)));
                return if is_save { own } else { None };
            }
            65..72 => return window.answer(rng),
            72..76 => window.state.apply(Action::Cancel),
            76..86 => {
                let mut tasks = window.host.tasks.borrow_mut();
                tasks.retain_mut(|task| rng.u8(..4) == 0 || task() != Status::Done);
            }
            86..96 => window.wait(Duration::from_millis(rng.u64(..400))),
            96..98 => self.machine.contents().is_full = rng.u8(..3) == 0,
            98 if window.state.ask_to_close() => {
                window.state.sessions().for_each(|session| self.ledger.observe(session));
                *window = ModelWindow::start(&self.machine);
            }
            _ => {
                // The window crashes, after a second in which to store its work.
                window.wait(Duration::from_secs(1));
                window.assert_copy_exists();
                for session in window.state.sessions() {
                    self.ledger.observe(session);
                    if session.is_refused() {
                        self.ledger.excuse(session, &window.host);
                    }
                }
                *window = ModelWindow::start(&self.machine);
            }
        }
        None
    }
}

#[test]
fn no_work_is_lost_and_nothing_changes_but_what_the_user_meant() {
    let mut most_wanted = 0;
    for seed in 0..SEEDS {
        let mut rng = Rng::with_seed(seed);
        let mut world = World::new();
        let mut pictures = Vec::new();
        for step in 0..STEPS {
            let before = world.machine.contents().files.clone();
            let chosen = world.step(&mut rng);
            pictures.extend(chosen.clone().filter(|path| path.extension().unwrap() == "svg"));
            for (path, bytes) in world.machine.contents().files.iter() {
                let is_meant = chosen.as_ref() == Some(path) || pictures.contains(path);
                assert!(is_meant || before.get(path) == Some(bytes), "{seed}, {step}: {path:?}");
                world.ledger.saved.insert(String::from_utf8_lossy(bytes).into());
            }
            let open: Vec<_> = world.windows.iter().flat_map(|it| it.state.sessions()).collect();
            open.iter().for_each(|session| world.ledger.observe(session));
            let lost = world.ledger.lost(&open, &world.windows[0].host);
            assert_eq!(lost, None, "seed {seed}, step {step}");
        }
        most_wanted = most_wanted.max(world.ledger.wanted());
    }
    assert!(most_wanted > 20, "only {most_wanted} documents were touched");
}
