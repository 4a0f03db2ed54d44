//! Opening documents.

use std::path::PathBuf;

use tilefall_check::{Program, SourceLanguage};
use tilefall_core::Game;
use tilefall_input::{decode, link};
use tilefall_messages::{Describe, Language, printable, say};
use tilefall_model::{Generator, Level, Question, Recipe};

use super::problems;
use crate::action::{Check, Dialog, Open};
use crate::document::{Document, Name, Reading, Source, file_name};
use crate::host::MAX_FILE_MIB;
use crate::notice::Notice;
use crate::pasted::{Meaning, Pasted};
use crate::session::{Mode, Session};
use crate::state::State;
use crate::storage::{Preference, Work};
use crate::transfer::{Arrival, Transfer};

/// For a new wall: the most that the judge gives.
const MARBLES: usize = 4;
const LONGEST_OUTPUT: usize = 1 << 20;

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
            Open::Source(source) => {
                let is_pasted = matches!(source.name, Name::Pasted);
                let moves = if is_pasted { self.moves_on_show() } else { moves };
                self.load(move || arrival(Reading::of(source, moves), language));
            }
            Open::Question(name, question) => {
                self.show_session(session(Document::single(name, *question)));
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
                    Ok(question) => session(Document::single(Name::Level(level), question)).into(),
                    Err(error) => no_puzzle(&error, language).into(),
                });
            }
            Open::Stored(key) => self.open_stored(key),
            Open::Session(id) => drop(self.return_to(id)),
        }
    }

    /// The moves for a pasted or random board: those on show, if the user chose them.
    pub(super) fn moves_on_show(&self) -> usize {
        match (&self.session.document.name, self.session.game()) {
            (Name::Example { .. } | Name::Level(_), _) | (_, Game::Bricks) => self.default_moves(),
            _ => self.session.document.board_moves(),
        }
    }

    fn open_random(&mut self, recipe: &Recipe, seed: u64) {
        let moves = if recipe.game == Game::Tiles { self.moves_on_show() } else { MARBLES };
        let name = if recipe.density == 0 { Name::Drawn } else { Name::Random { seed } };
        match Generator::new(seed).puzzle(recipe) {
            Ok(puzzle) => {
                self.show_session(session(Document::single(name, Question { puzzle, moves })));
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
        let Some(path) = paths.first().cloned() else { return };
        if paths.len() > 1 {
            self.listed = paths;
        }
        let language = self.language();
        let moves = self.default_moves();
        self.load(move || {
            let bytes = disk.read(&path).map_err(|error| error.to_string());
            match file_source(path, bytes, language) {
                Ok(source) => arrival(Reading::of(source, moves), language),
                Err(text) => Notice::error(text).into(),
            }
        });
    }

    pub(super) fn receive(&mut self, name: String, bytes: Result<Vec<u8>, String>) {
        if is_source(&name) {
            return self.check(Check::Form);
        }
        match file_source(name.into(), bytes, self.language()) {
            Ok(source) => self.apply(Open::Source(source).into()),
            Err(text) => self.notices.complain(text),
        }
    }

    pub(super) fn open_link(&mut self, fragment: &str) {
        match link::read(fragment) {
            Ok(bytes) => self.apply(Open::Source(Source::new(Name::Link, bytes)).into()),
            Err(fault) => self.notices.complain(problems::bad_link(fault, self.language())),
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
            Arrival { session: session.map(Session::untouched), notice, unread: None }
        });
    }

    fn load(&mut self, work: impl FnOnce() -> Arrival + Send + 'static) {
        self.transfers.push(Transfer::Opening(self.tasks.run(work)));
    }

    pub(super) fn arrive(&mut self, Arrival { session, notice, unread }: Arrival) {
        if let Some(text) = unread
            && Pasted::recognise(&text, None, &self.session).meaning == Meaning::Output
        {
            return self.use_output(&text);
        }
        if let Some(session) = session {
            let file = session.document.file.as_ref().filter(|_| self.host.disk().is_some());
            if let Some(file) = file {
                self.prefer(Preference::Recent(file.path.clone()));
            }
            self.show_session(session);
        }
        if let Some(notice) = notice {
            self.notices.post(notice);
        }
    }
}

pub(super) fn arrival(mut reading: Reading, language: Language) -> Arrival {
    let notice = problems::of(&reading, language);
    let bytes = &reading.source.bytes;
    let is_unread = reading.cases == 0 && bytes.len() <= LONGEST_OUTPUT;
    let unread = is_unread.then(|| decode(bytes).into());
    let session = reading.take_document().map(|document| match document.file {
        Some(_) => session(document),
        // What was pasted or came by a link cannot be had again, so it is stored at once.
        None => in_its_mode(document),
    });
    Arrival { session, notice, unread }
}

fn session(document: Document) -> Session {
    let is_pasted = matches!(document.name, Name::Pasted);
    let session = in_its_mode(document);
    if is_pasted { session } else { session.untouched() }
}

fn in_its_mode(document: Document) -> Session {
    let mut session = Session::new(document);
    match session.document.name {
        Name::Level(_) => session.set_mode(Mode::Practise),
        Name::Drawn => session.set_mode(Mode::Edit),
        _ => {}
    }
    session
}

fn is_source(name: &str) -> bool {
    SourceLanguage::of_file(name).is_some()
}

fn no_puzzle(cause: &impl Describe, language: Language) -> Notice {
    Notice::error(say!(language, ui_no_puzzle_made, cause = cause.describe(language)))
}

fn file_source(
    path: PathBuf,
    bytes: Result<Vec<u8>, String>,
    language: Language,
) -> Result<Source, String> {
    let cause = match bytes {
        Ok(bytes) if bytes.len() <= MAX_FILE_MIB << 20 => {
            let source = Source::new(Name::Given(file_name(&path)), bytes);
            return Ok(Source { path: Some(path), ..source });
        }
        Ok(_) => say!(language, ui_file_too_large, limit = MAX_FILE_MIB),
        Err(cause) => cause,
    };
    Err(say!(language, ui_cannot_open, name = printable(&path.to_string_lossy()), cause = cause))
}
