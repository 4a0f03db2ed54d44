//! Opening documents.

use std::path::PathBuf;

use tilefall_check::{Program, SourceLanguage, hand_test};
use tilefall_core::Game;
use tilefall_input::link;
use tilefall_messages::{Describe, Language, say};
use tilefall_model::{Generator, Level, Question, Recipe};

use super::open_result::{self, session};
use super::problems;
use crate::action::{Check, Dialog, Open};
use crate::document::{Document, Name, Origin, Reading, file_name};
use crate::host::ReceivedFile;
use crate::notice::{Notice, Tone};
use crate::pasted::{Meaning, Pasted};
use crate::session::Session;
use crate::state::State;
use crate::storage::{Autosave, Preference, Work};
use crate::transfer::{OpenResult, Transfer};

/// The number of marbles for a new wall, which is the most that the online judge's problem gives.
const MARBLES: usize = 4;

impl State {
    pub(super) fn open(&mut self, action: Open) {
        if let (Open::Files(paths), Some(disk)) = (&action, self.host.disk())
            && let Some(path) = paths.first().filter(|path| is_source(&file_name(path)))
        {
            return self.offer_check(Program::File(disk.resolve(path)));
        }
        self.dialog = None;
        self.transfers.retain(Transfer::is_export);
        let language = self.language();
        let moves = self.default_moves();
        match action {
            Open::Files(paths) => self.open_files(&paths),
            Open::Received(files) => self.receive(files),
            Open::Origin(origin) => {
                let is_pasted = matches!(origin.name, Name::Pasted);
                let moves = if is_pasted { self.moves_on_show() } else { moves };
                self.load(move || open_result::of_reading(Reading::of(origin, moves), language));
            }
            Open::Question(name, question) => {
                self.show_session(session(Document::of(name, vec![*question])));
            }
            Open::Example(example) => self.show_session(session(example.open(moves))),
            Open::Form => {
                let seed = self.host.fresh_seed().to_string();
                self.dialog = Some(Dialog::Random(Recipe::new(self.session.game()), seed));
            }
            Open::Random(recipe, seed) => self.open_random(&recipe, seed),
            Open::Level(game, grade) => {
                let level = Level { game, grade, seed: self.host.fresh_seed() };
                self.load(move || match level.question() {
                    Ok(question) => {
                        session(Document::of(Name::Level(level), vec![question])).into()
                    }
                    Err(error) => no_puzzle(&error, language).into(),
                });
            }
            Open::Test(problem) => {
                let seed = self.host.fresh_seed();
                self.load(move || {
                    session(Document::of(Name::Test, hand_test(problem, seed))).into()
                });
            }
            Open::Stored(key) => self.open_stored(key),
            Open::Session(id) => drop(self.return_to(id)),
        }
    }

    /// The number of moves for a pasted or random board. It is that of the board on show, or the
    /// default if an example, a level or a wall is on show.
    pub(super) fn moves_on_show(&self) -> usize {
        match (&self.session.document.name, self.session.game()) {
            (Name::Example { .. } | Name::Level(_), _) | (_, Game::Bricks) => self.default_moves(),
            _ => self.session.document.content().board_moves(),
        }
    }

    fn open_random(&mut self, recipe: &Recipe, seed: u64) {
        let moves = if recipe.game == Game::Tiles { self.moves_on_show() } else { MARBLES };
        let name = if recipe.density == 0 { Name::Drawn } else { Name::Random { seed } };
        match Generator::new(seed).puzzle(recipe) {
            Ok(puzzle) => {
                self.show_session(session(Document::of(name, vec![Question { puzzle, moves }])));
            }
            Err(error) => self.notices.post(no_puzzle(&error, self.language())),
        }
    }

    fn open_files(&mut self, paths: &[PathBuf]) {
        if let Some(fragment) = paths.first().and_then(|path| link::fragment(path.to_str()?)) {
            return self.open_link(fragment);
        }
        let Some(disk) = self.host.disk() else { return };
        let paths: Vec<_> = paths.iter().map(|path| disk.resolve(path)).collect();
        if paths.len() > 1 {
            self.listed.clone_from(&paths);
        }
        let language = self.language();
        let moves = self.default_moves();
        self.load(move || {
            let read =
                |path: &PathBuf| (path.clone(), disk.read(path).map_err(|it| it.to_string()));
            let count = if paths.len() == 2 { 2 } else { 1 };
            open_result::of_files(paths.iter().take(count).map(read).collect(), moves, language)
        });
    }

    fn receive(&mut self, files: Vec<ReceivedFile>) {
        if files.first().is_some_and(|file| is_source(&file.name)) {
            return self.check(Check::Form);
        }
        let language = self.language();
        let moves = self.default_moves();
        let count = files.len();
        let files = files.into_iter().map(|file| (file.name.into(), file.bytes)).collect();
        self.load(move || {
            let mut result = open_result::of_files(files, moves, language);
            let is_pair = result.session.is_some() && result.unread.is_some();
            // Files that a browser delivers have no paths, so the unopened ones cannot be listed
            // for the user to switch to.
            if count > 1 + usize::from(is_pair) && result.notice.is_none() {
                result.notice = Some(Notice::new(Tone::Warning, say!(language, ui_one_file)));
            }
            result
        });
    }

    pub(super) fn open_link(&mut self, fragment: &str) {
        let language = self.language();
        let bytes = match link::read(fragment) {
            Ok(bytes) => bytes,
            Err(fault) => return self.notices.show_error(problems::bad_link(fault, language)),
        };
        let reading = Reading::of(Origin::new(Name::Link, bytes), self.default_moves());
        let result = open_result::of_reading(reading, language);
        self.dialog = None;
        self.transfers.retain(Transfer::is_export);
        // If the link was made from an autosaved document, open that instead, as it also has the
        // other puzzles, the user's answers and any practice attempt.
        self.store_all_work();
        if result.notice.is_none()
            && let Some(session) = &result.session
            && let Some(key) = Autosave::with_link_of(session, &*self.host)
        {
            self.open_stored(key);
        } else {
            self.show_opened(result);
        }
    }

    fn open_stored(&mut self, key: String) {
        let own = self.sessions().find(|session| session.copy.key.as_ref() == Some(&key));
        if let Some(id) = own.map(|session| session.id) {
            self.return_to(id);
            return;
        }
        let language = self.language();
        let gone = Notice::error(say!(language, ui_work_gone));
        let gone = gone.with(say!(language, ui_work), Dialog::Recent);
        let bytes = self.host.load(&key).ok().flatten();
        self.load(move || {
            let work = bytes.and_then(|bytes| serde_json::from_slice::<Work>(&bytes).ok());
            let Some((mut session, reading)) = work.map(Work::open) else { return gone.into() };
            if let Some(session) = &mut session {
                session.copy.key = Some(key);
            }
            let notice = problems::of(&reading, language);
            OpenResult { session: session.map(Session::untouched), notice, unread: None }
        });
    }

    /// Opens something in the background.
    fn load(&mut self, work: impl FnOnce() -> OpenResult + Send + 'static) {
        self.transfers.push(Transfer::Opening(self.tasks.run(work)));
    }

    pub(super) fn show_opened(&mut self, OpenResult { session, notice, unread }: OpenResult) {
        let has_puzzles = session.is_some();
        if let Some(session) = session {
            if let Some(file) = &session.document.file
                && self.host.disk().is_some()
            {
                self.prefer(Preference::Recent(file.path.clone()));
            }
            self.show_session(session);
        }
        let is_output =
            |text: &String| Pasted::recognise(text, None, &self.session).meaning == Meaning::Output;
        let output = unread.filter(is_output);
        if let Some(notice) = notice
            && (has_puzzles || output.is_none())
        {
            self.notices.post(notice);
        }
        if let Some(text) = output {
            self.use_output(&text);
        }
    }
}

fn is_source(name: &str) -> bool {
    SourceLanguage::of_file(name).is_some()
}

fn no_puzzle(cause: &impl Describe, language: Language) -> Notice {
    Notice::error(say!(language, ui_no_puzzle_made, cause = cause.describe(language)))
}
