//! Opening puzzles: files, pasted text, examples and random ones.

use std::path::PathBuf;

use tilefall_core::Game;
use tilefall_messages::{Describe, Language};

use super::document::{Document, Reading, Source};
use super::examples::Example;
use super::{Action, Dialog, Effect, History, Mode, Notice, Report, Severity, State, disk};
use tilefall_input as input;
use tilefall_model::{Generator, Question, Recipe, judge_input};

/// For a new wall: the most that the judge gives.
const MARBLES: usize = 4;

#[derive(Clone, Debug)]
pub enum Load {
    /// Shows the first and lists the others.
    Files(Vec<PathBuf>),
    File(PathBuf),
    Paste(String),
    ReadAs(Source, Game),
    Example(&'static Example),
    Random(Random),
}

/// The form for a new puzzle.
#[derive(Clone, Debug)]
pub struct Random {
    pub recipe: Recipe,
    /// As typed.
    pub seed: String,
}

impl Random {
    pub fn new(game: Game) -> Self {
        Self { recipe: Recipe::new(game), seed: crate::host::fresh_seed().to_string() }
    }

    pub fn seed(&self) -> Option<u64> {
        self.seed.trim().parse().ok()
    }

    fn source(&self) -> anyhow::Result<Source> {
        let seed = self.seed().ok_or_else(|| anyhow::anyhow!("the seed is not a whole number"))?;
        let puzzle = Generator::new(seed)
            .puzzle(&self.recipe)
            .map_err(|error| anyhow::anyhow!(error.describe(Language::English)))?;
        let text = judge_input(&[Question { puzzle, moves: MARBLES }]);
        Ok(Source::text(format!("Random, seed {seed}"), &text))
    }
}

/// What waits for the user to decide about unsaved edits.
#[derive(Debug)]
pub enum Leaving {
    For(Box<Document>, Option<Notice>),
    Quit,
}

impl State {
    pub(super) fn load(&mut self, action: Load) {
        (self.dialog, self.leaving) = (None, None);
        self.loads += 1;
        let ticket = self.loads;
        match action {
            Load::Files(paths) => {
                let absolute = |path: PathBuf| std::path::absolute(&path).unwrap_or(path);
                let paths: Vec<_> = paths.into_iter().map(absolute).collect();
                let Some(first) = paths.first().cloned() else { return };
                if paths.len() > 1 {
                    self.files = paths;
                }
                self.load(Load::File(first));
            }
            Load::File(path) => self.in_background(move || match disk::read(&path) {
                Ok(bytes) => {
                    let name = disk::name_of(&path);
                    let source = Source { name, path: Some(path), bytes: bytes.into() };
                    Report::Read(ticket, Box::new(Reading::of(source, None)))
                }
                Err(error) => Report::Failed(format!("Cannot open {}: {error}.", path.display())),
            }),
            Load::Paste(text) => {
                self.take_reading(Reading::of(Source::text("Pasted", &text), None));
            }
            Load::ReadAs(source, game) => self.take_reading(Reading::of(source, Some(game))),
            Load::Example(example) => match example.document() {
                Some(document) => self.leave(Leaving::For(Box::new(document), None)),
                None => self.complain(format!("The example “{}” cannot be read.", example.title)),
            },
            Load::Random(random) => match random.source() {
                Ok(source) => self.take_reading(Reading::of(source, Some(random.recipe.game))),
                Err(error) => self.complain(format!("No puzzle was made: {error}.")),
            },
        }
    }

    pub(super) fn take_reading(&mut self, reading: Reading) {
        let notice = notice_of(&reading);
        match Document::new(reading.source, reading.found.cases, self.tile_moves) {
            Some(document) => self.leave(Leaving::For(Box::new(document), notice)),
            None => self.notice = notice,
        }
    }

    /// Gives up the document, after asking if that would lose edits.
    pub(super) fn leave(&mut self, leaving: Leaving) {
        self.leaving = Some(leaving);
        if self.document.is_edited() {
            self.dialog = Some(Dialog::Unsaved);
        } else {
            self.finish_leaving();
        }
    }

    pub(super) fn finish_leaving(&mut self) {
        match self.leaving.take() {
            None => {}
            Some(Leaving::Quit) => {
                self.may_close = true;
                self.effects.push(Effect::Close);
            }
            Some(Leaving::For(document, notice)) => {
                self.document = *document;
                self.opened += 1;
                if !self.files.iter().any(|path| self.document.source.path.as_ref() == Some(path)) {
                    self.files.clear();
                }
                self.history = History::default();
                self.editor.brush = 2;
                self.survey.reset(self.document.cases.len());
                self.show_case();
                // A word about the preferences must outlast the loading of the first file.
                let lasting = self.notice.take().filter(|notice| notice.lasting);
                self.notice = notice.or(lasting);
                self.mode = Mode::Analyse;
                self.note_file();
            }
        }
    }

    pub(super) fn note_file(&mut self) {
        if let Some(path) = &self.document.source.path {
            self.preferences.note_file(path);
            self.save_preferences();
        }
    }
}

fn notice_of(Reading { source, found }: &Reading) -> Option<Notice> {
    let place = |at: &input::Diagnostic| {
        format!(
            "{}, line {}, column {}: {}.",
            source.name,
            at.line,
            at.column,
            at.cause.describe(Language::English)
        )
    };
    if let Some(error) = &found.error {
        let consequence = match found.cases.len() {
            0 => "The board is unchanged.".into(),
            1 => "Only the case before it is shown.".into(),
            count => format!("Only the {count} cases before it are shown."),
        };
        let mut notice = Notice::new(Severity::Error, format!("{} {consequence}", place(error)));
        if let Some(input::Excerpt { before, marked, after }) = &error.excerpt {
            let [before, marked, after] =
                [before, marked, after].map(|part| tilefall_messages::printable(part));
            let mark =
                " ".repeat(before.chars().count()) + &"^".repeat(marked.chars().count().max(1));
            notice.quote = vec![before + &marked + &after, mark];
        }
        if error.game_would_help() {
            let read_as = |game| Action::Load(Load::ReadAs(source.clone(), game));
            notice.remedies = [Game::Tiles, Game::Bricks]
                .map(|game| (format!("Read as {game}"), read_as(game)))
                .into();
        }
        return Some(notice);
    }
    if found.cases.is_empty() {
        let text = format!("{} holds no puzzle. The board is unchanged.", source.name);
        return Some(Notice::new(Severity::Error, text));
    }
    let mut lines: Vec<_> = found.warnings.iter().take(2).map(place).collect();
    if found.warnings.len() > lines.len() {
        let more = found.warnings.len() - lines.len();
        lines.push(format!("`tilefall solve` lists {more} more."));
    }
    (!lines.is_empty()).then(|| Notice::new(Severity::Warning, lines.join("\n")))
}
