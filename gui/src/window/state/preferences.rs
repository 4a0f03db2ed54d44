//! What the window remembers between runs, as a JSON object.
//!
//! Every version of tilefall must read every other's file. So a key that is missing or makes no
//! sense takes its default, a key that is unknown is kept, and no key ever changes its meaning.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::disk;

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

#[derive(Debug)]
pub struct Preferences {
    pub theme: Theme,
    pub speed: f32,
    pub show_values: bool,
    /// Newest first.
    pub recent: Vec<PathBuf>,
    stored: Map<String, Value>,
    path: Option<PathBuf>,
}

impl Preferences {
    /// Never fails, but may come with something that the user should be told.
    pub fn load(path: Option<PathBuf>) -> (Self, Option<String>) {
        let Some(path) = path else { return (Self::from(Map::new(), None), None) };
        let cause = match fs::read(&path).map(|bytes| serde_json::from_slice(&bytes)) {
            Ok(Ok(stored)) => return (Self::from(stored, Some(path)), None),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return (Self::from(Map::new(), Some(path)), None);
            }
            Err(error) => error,
            Ok(Err(damage)) => match set_aside(&path) {
                Ok(kept) => {
                    let warning = format!(
                        "The preferences were damaged ({damage}), so the defaults are in use. \
                         The old file is now {}.",
                        kept.display()
                    );
                    return (Self::from(Map::new(), Some(path)), Some(warning));
                }
                Err(error) => error,
            },
        };
        let warning = format!("Preferences will not be kept: {}: {cause}.", path.display());
        (Self::from(Map::new(), None), Some(warning))
    }

    fn from(stored: Map<String, Value>, path: Option<PathBuf>) -> Self {
        fn get<T: DeserializeOwned>(stored: &Map<String, Value>, key: &str) -> Option<T> {
            T::deserialize(stored.get(key)?).ok()
        }
        Self {
            theme: get(&stored, "theme").unwrap_or_default(),
            speed: get(&stored, "speed").filter(|speed| SPEEDS.contains(speed)).unwrap_or(1.0),
            show_values: get(&stored, "show_values").unwrap_or(true),
            recent: get(&stored, "recent").unwrap_or_default(),
            stored,
            path,
        }
    }

    pub fn note_file(&mut self, path: &Path) {
        self.recent.retain(|recent| recent != path);
        self.recent.insert(0, path.to_owned());
        self.recent.truncate(RECENT_FILES);
    }

    /// After a failure no more attempts are made, so that it is reported once.
    pub fn save(&mut self) -> Result<(), String> {
        let Some(path) = self.path.take() else { return Ok(()) };
        let recent: Vec<_> = self.recent.iter().filter_map(|path| path.to_str()).collect();
        self.stored.entry("version").or_insert(json!(VERSION));
        self.stored.extend([
            ("theme".into(), json!(self.theme)),
            ("speed".into(), json!(self.speed)),
            ("show_values".into(), json!(self.show_values)),
            ("recent".into(), json!(recent)),
        ]);
        let text = format!("{:#}\n", json!(self.stored));
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| disk::write(&path, text.as_bytes()))
            .map_err(|error| {
                format!("Preferences will not be kept: {}: {error}.", path.display())
            })?;
        self.path = Some(path);
        Ok(())
    }
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names =
        (1..u32::MAX).map(|number| path.with_extension(format!("damaged-{number}.json")));
    let kept = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &kept).map(|()| kept)
}
