//! What a document is called.

use std::path::Path;

use serde::{Deserialize, Serialize};
use tilefall_messages::{Describe, Language, printable, say};
use tilefall_model::Level;

use super::examples::{EXAMPLES, Example};

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Name {
    Pasted,
    Link,
    Counterexample,
    Example {
        id: String,
    },
    /// A puzzle that started empty, for the user to fill in.
    Drawn,
    /// Inputs to test a program with, by copy and paste.
    Test,
    Random {
        seed: u64,
    },
    Level(Level),
    /// A file's name.
    #[serde(untagged)]
    Given(String),
}

impl Name {
    pub fn level(&self) -> Option<Level> {
        let Self::Level(level) = self else { return None };
        Some(*level)
    }

    pub fn example(&self) -> Option<&'static Example> {
        let Self::Example { id } = self else { return None };
        EXAMPLES.iter().find(|example| example.id == id)
    }
}

impl Describe for Name {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Given(name) => printable(name),
            Self::Pasted => say!(language, ui_name_pasted),
            Self::Counterexample => say!(language, ui_name_counterexample),
            Self::Test => say!(language, ui_name_test),
            Self::Link => say!(language, ui_name_link),
            Self::Example { id } => {
                self.example().map_or_else(|| printable(id), |example| (example.title)(language))
            }
            Self::Drawn => say!(language, ui_new_puzzle),
            Self::Random { seed } => say!(language, ui_name_random, seed = seed.to_string()),
            Self::Level(Level { grade, seed, .. }) => {
                let grade = grade.describe(language);
                let seed = seed.to_string();
                say!(language, ui_name_level, grade = grade, seed = seed)
            }
        }
    }
}

pub fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}
