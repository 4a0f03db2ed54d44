//! Opening what the user named.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, bail};

use tilefall_messages::printable;

/// A file or standard input, unbuffered, with the name that messages call it by.
pub struct Source {
    pub name: String,
    pub stream: Box<dyn Read + Send>,
}

impl Source {
    /// Opens a file; `-` is standard input. A binary file is refused by the reader.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        if path == Path::new("-") {
            return Ok(Self { name: "<stdin>".into(), stream: Box::new(io::stdin()) });
        }
        let name = printable(&path.to_string_lossy());
        if path.is_dir() {
            bail!("cannot read {name}: it is a folder; name the files in it");
        }
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        Ok(Self { name, stream: Box::new(file) })
    }
}

impl std::fmt::Debug for Source {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Source").field("name", &self.name).finish_non_exhaustive()
    }
}
