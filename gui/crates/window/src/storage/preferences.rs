//! What the window remembers between runs, as a JSON object.
//!
//! Every version of tilefall must read every other version's preferences. So a key that is missing
//! or makes no sense takes its default, an unknown key is kept, and no key ever changes its
//! meaning.

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use tilefall_core::Game;
use tilefall_messages::Language;
use tilefall_model::{Grade, Level};

use crate::host::Host;

const KEY: &str = "preferences";
const VERSION: u64 = 1;
const RECENT_FILES: usize = 8;
pub const SPEEDS: [f32; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// A change to the preferences.
#[derive(Clone, Debug, PartialEq)]
pub enum Preference {
    Theme(Theme),
    /// The user's language. `None` follows the system's.
    Language(Option<Language>),
    Speed(f32),
    ShowValues(bool),
    CountFrom(usize),
    Size([f32; 2]),
    Recent(PathBuf),
    /// The source file of the user's program that was last checked.
    Solution(PathBuf),
    Solved {
        level: Level,
        is_unaided: bool,
    },
    EndStreak,
}

#[derive(Debug)]
pub enum StorageProblem {
    /// The stored preferences were damaged. Their text has been moved to the key `kept_as`.
    Damaged { kept_as: String },
    /// The storage could not be read or written.
    NotKept(io::Error),
}

#[derive(Debug, Default)]
pub struct Preferences {
    /// The values as they were last read or stored.
    stored: Map<String, Value>,
    /// The changes that are not yet stored. Each refresh tries to store them again.
    waiting: Vec<Preference>,
    /// The values in use: `stored`, with the changes in `waiting` applied.
    values: Map<String, Value>,
    /// Whether the last refresh failed, so that a run of failures is reported only once.
    has_failed: bool,
}

/// The window's last size, in points.
pub fn stored_size(host: &dyn Host) -> Option<[f32; 2]> {
    let bytes = host.load(KEY).ok().flatten()?;
    let values = serde_json::from_slice(&bytes).ok()?;
    let size: [f32; 2] = Preferences { values, ..Preferences::default() }.get("size")?;
    size.iter().all(|side| (200.0..=16384.0).contains(side)).then_some(size)
}

impl Preferences {
    pub fn theme(&self) -> Theme {
        self.get("theme").unwrap_or_default()
    }

    pub fn language(&self) -> Option<Language> {
        Language::from_tag(self.values.get("language")?.as_str()?)
    }

    pub fn speed(&self) -> f32 {
        self.get("speed").filter(|speed| SPEEDS.contains(speed)).unwrap_or(1.0)
    }

    pub fn show_values(&self) -> bool {
        self.get("show_values").unwrap_or(true)
    }

    /// The number of the first row and column.
    pub fn count_from(&self) -> usize {
        self.get("count_from").filter(|&first| first <= 1).unwrap_or(1)
    }

    /// The files that were recently opened or saved, newest first.
    pub fn recent(&self) -> Vec<PathBuf> {
        self.get("recent").unwrap_or_default()
    }

    pub fn solution(&self) -> Option<PathBuf> {
        self.get("solution")
    }

    /// How many practice levels of this game and difficulty the user has solved.
    pub fn solved(&self, game: Game, grade: Grade) -> u64 {
        self.all_solved().get(&game).and_then(|counts| counts.get(&grade)).copied().unwrap_or(0)
    }

    fn all_solved(&self) -> HashMap<Game, HashMap<Grade, u64>> {
        self.get("solved").unwrap_or_default()
    }

    pub fn has_solved(&self, level: Level) -> bool {
        self.levels().contains(&level_name(level))
    }

    fn levels(&self) -> Vec<String> {
        self.get("levels").unwrap_or_default()
    }

    /// How many levels in a row have been solved with no hint.
    pub fn streak(&self) -> u64 {
        self.get("streak").unwrap_or(0)
    }

    fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        T::deserialize(self.values.get(key)?).ok()
    }

    /// Reads the stored preferences, which another window may have changed, and stores this
    /// window's waiting changes on top of them.
    pub fn refresh(&mut self, host: &dyn Host) -> Option<StorageProblem> {
        let read = self.read(host);
        self.values.clone_from(&self.stored);
        for preference in self.waiting.clone() {
            self.change(preference);
        }
        let result = read.and_then(|problem| self.store(host).map(|()| problem));
        let had_failed = std::mem::replace(&mut self.has_failed, result.is_err());
        result.unwrap_or_else(|error| (!had_failed).then_some(StorageProblem::NotKept(error)))
    }

    /// Changes one preference. The others are read again first, so that changes made by other
    /// windows are kept.
    pub fn set(&mut self, preference: Preference, host: &dyn Host) -> Option<StorageProblem> {
        self.waiting.push(preference);
        self.refresh(host)
    }

    fn change(&mut self, preference: Preference) {
        let (key, value) = match preference {
            Preference::Theme(theme) => ("theme", json!(theme)),
            Preference::Language(language) => ("language", json!(language.map(Language::code))),
            Preference::Speed(speed) => ("speed", json!(speed)),
            Preference::ShowValues(shown) => ("show_values", json!(shown)),
            Preference::CountFrom(first) => ("count_from", json!(first)),
            Preference::Size(size) => ("size", json!(size.map(f32::round))),
            Preference::Solution(path) => ("solution", json!(path.to_str())),
            Preference::EndStreak => ("streak", json!(0)),
            Preference::Solved { level, .. } if self.has_solved(level) => return,
            Preference::Solved { level: level @ Level { game, grade, .. }, is_unaided } => {
                let levels = [self.levels(), vec![level_name(level)]].concat();
                let streak = self.streak().saturating_add(is_unaided.into());
                self.values.insert("levels".into(), json!(levels));
                self.values.insert("streak".into(), json!(streak));
                let mut solved = self.all_solved();
                let count = self.solved(game, grade).saturating_add(1);
                solved.entry(game).or_default().insert(grade, count);
                ("solved", json!(solved))
            }
            Preference::Recent(path) => {
                let older = self.recent();
                let paths = [&path].into_iter().chain(older.iter().filter(|old| **old != path));
                ("recent", paths.filter_map(|path| path.to_str()).take(RECENT_FILES).collect())
            }
        };
        self.values.entry("version").or_insert(json!(VERSION));
        self.values.insert(key.into(), value);
    }

    fn store(&mut self, host: &dyn Host) -> io::Result<()> {
        if !self.waiting.is_empty() {
            host.store(KEY, Some(format!("{:#}\n", json!(self.values)).as_bytes()))?;
            self.stored.clone_from(&self.values);
            self.waiting.clear();
        }
        Ok(())
    }

    fn read(&mut self, host: &dyn Host) -> io::Result<Option<StorageProblem>> {
        let Some(bytes) = host.load(KEY)? else { return Ok(None) };
        if let Ok(stored) = serde_json::from_slice(&bytes) {
            self.stored = stored;
            return Ok(None);
        }
        let mut keys = (1..1000).map(|number| format!("{KEY}.damaged-{number}"));
        let free = keys.find(|key| matches!(host.load(key), Ok(None)));
        let kept_as = free.ok_or(io::ErrorKind::AlreadyExists)?;
        host.store(&kept_as, Some(&bytes))?;
        host.store(KEY, None)?;
        Ok(Some(StorageProblem::Damaged { kept_as }))
    }
}

/// The name under which a solved level is stored, such as `2048 easy 7`.
fn level_name(Level { game, grade, seed }: Level) -> String {
    format!("{} {} {seed}", json!(game), json!(grade)).replace('"', "")
}
