//! Saving, copying and exporting, and the questions that stop them from losing anything.

use std::path::{Path, PathBuf};

use super::document::Source;
use super::{Dialog, Effect, Load, State, disk};
use tilefall_input as input;
use tilefall_model::{Question, judge_input};

/// What a path is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    Export,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Keep {
    Save,
    /// Asks for a path with the system's dialog.
    Choose(Purpose),
    /// Asks for a path with a text field.
    Type(Purpose),
    Use(Purpose, PathBuf),
    /// Writes, now that the user knows what it replaces.
    Overwrite(Purpose, PathBuf),
    Discard,
    CopyPuzzle,
    CopyLine,
}

impl State {
    pub(super) fn keep(&mut self, action: Keep) {
        self.dialog = None;
        match action {
            Keep::Save => self.keep(match self.document.source.path.clone() {
                Some(path) => Keep::Use(Purpose::Save, path),
                None => Keep::Choose(Purpose::Save),
            }),
            Keep::Choose(purpose) => self.effects.push(Effect::Choose(purpose)),
            Keep::Type(purpose) => {
                let text = match purpose {
                    Purpose::Open => String::new(),
                    _ => self.suggested_path(purpose).to_string_lossy().into_owned(),
                };
                self.dialog = Some(Dialog::Path(purpose, text));
            }
            Keep::Use(Purpose::Open, path) | Keep::Overwrite(Purpose::Open, path) => {
                self.load(Load::Files(vec![path]));
            }
            Keep::Use(purpose, path) => {
                let path = std::path::absolute(&path).unwrap_or(path);
                match self.cost_of_writing(purpose, &path) {
                    Some(cost) => self.dialog = Some(Dialog::Overwrite(purpose, path, cost)),
                    None => self.keep(Keep::Overwrite(purpose, path)),
                }
            }
            Keep::Overwrite(Purpose::Save, path) => self.save(path),
            Keep::Overwrite(Purpose::Export, path) => self.effects.push(Effect::Export(path)),
            Keep::Discard => self.finish_leaving(),
            Keep::CopyPuzzle => {
                let here = self.line.here();
                let text =
                    judge_input(&[Question { puzzle: here.puzzle.clone(), moves: here.moves }]);
                self.effects.push(Effect::Copy(text));
                self.tell("Copied this position in the judge's format.");
            }
            Keep::CopyLine if self.line.steps().is_empty() => {
                self.tell("There are no moves to copy.");
            }
            Keep::CopyLine => {
                self.effects.push(Effect::Copy(self.line.text()));
                self.tell("Copied the moves.");
            }
        }
    }

    /// For opening, just a folder.
    pub fn suggested_path(&self, purpose: Purpose) -> PathBuf {
        let own = self.document.source.path.as_ref();
        let folder = own.or(self.preferences.recent.first()).and_then(|path| path.parent());
        let folder = folder.map_or_else(|| std::env::current_dir().unwrap_or_default(), Into::into);
        let stem = own.and_then(|path| path.file_stem()).map(|stem| stem.to_string_lossy());
        folder.join(match (purpose, stem) {
            (Purpose::Open, _) => String::new(),
            (Purpose::Save, Some(stem)) => format!("{stem}-copy.txt"),
            (Purpose::Save, None) => "puzzle.txt".into(),
            (Purpose::Export, stem) => format!("{}.png", stem.as_deref().unwrap_or("puzzle")),
        })
    }

    /// What would be lost by writing there, if anything.
    fn cost_of_writing(&self, purpose: Purpose, path: &Path) -> Option<&'static str> {
        if !path.is_file() {
            return None;
        }
        let source = &self.document.source;
        if purpose != Purpose::Save || source.path.as_deref() != Some(path) {
            return Some("It exists already, and all that it holds would be replaced.");
        }
        if !disk::read(path).is_ok_and(|bytes| *bytes == *source.bytes) {
            return Some("Another program has changed it, and those changes would be lost.");
        }
        let old = input::read_all(&source.bytes, Some(self.game()));
        if old.error.is_some() {
            Some("Part of it could not be read, and that part would be lost.")
        } else if old.has_notes {
            Some(
                "Only the puzzles are written, so its comments, answers and other text would be lost.",
            )
        } else {
            None
        }
    }

    fn save(&mut self, path: PathBuf) {
        let questions: Vec<_> =
            self.document.cases.iter().map(|case| case.question.clone()).collect();
        let text = judge_input(&questions);
        if let Err(error) = disk::write(&path, text.as_bytes()) {
            self.leaving = None;
            return self.complain(format!("Cannot save {}: {error}.", path.display()));
        }
        let (name, moves) = (disk::name_of(&path), self.document.tile_moves);
        // Read back, a 2048 case has the judge's number of moves and not the one chosen here.
        self.tell(match self.document.case() {
            case if super::document::marbles(case).is_none() && case.question.moves != moves => {
                format!(
                    "Saved {name}. A 2048 file holds no move count: solve it with --moves {moves}."
                )
            }
            _ => format!("Saved {name}."),
        });
        self.document.saved_as(Source { path: Some(path), ..Source::text(name, &text) });
        self.note_file();
        self.finish_leaving();
    }
}
