//! What a document is called.

use std::path::Path;

use tilefall_messages::{Describe, Language, printable, say};

use super::examples::Example;
use super::grade::Level;

#[derive(Clone, Debug)]
pub enum Name {
    Given(String),
    Pasted,
    Link,
    Counterexample,
    Example(&'static Example),
    Random { seed: u64 },
    Level(Level),
}

impl Describe for Name {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Given(name) => printable(name),
            Self::Pasted => say!(language, ui_name_pasted),
            Self::Counterexample => say!(language, ui_name_counterexample),
            Self::Link => say!(language, ui_name_link),
            Self::Example(example) => (example.title)(language),
            Self::Random { seed } => say!(language, ui_name_random, seed = seed.to_string()),
            Self::Level(Level { grade, seed, .. }) => {
                let (grade, seed) = (grade.describe(language), seed.to_string());
                say!(language, ui_name_level, grade = grade, seed = seed)
            }
        }
    }
}

pub fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}
