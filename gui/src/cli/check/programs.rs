//! Finds the learners' programs to check, from the files, folders or command given to `check`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use tilefall_check::{Program, SourceLanguage};
use tilefall_messages::{Language, printable, say};
use walkdir::{DirEntry, WalkDir};

/// Whether the file's name is that of source code. Languages that `check` cannot compile count too,
/// so that such a student's file gets an error and is not silently skipped.
fn has_source_name(path: &Path) -> bool {
    let name = path.to_string_lossy();
    SourceLanguage::of_file(&name).is_some() || SourceLanguage::is_other(&name)
}

/// The programs to check, of which there is at least one: the `command` after `--`, or else the
/// `sources`. A folder stands for the source files in it, at any depth, in order of name.
pub fn named(
    sources: &[PathBuf],
    command: &[OsString],
    language: Language,
) -> anyhow::Result<Vec<Program>> {
    if let [path, arguments @ ..] = command {
        return Ok(vec![Program::Command { path: path.clone(), arguments: arguments.into() }]);
    }
    if let Some(first) = sources.first() {
        let is_command = !has_source_name(first) && !first.is_dir() && which::which(first).is_ok();
        let name = printable(&first.to_string_lossy());
        ensure!(!is_command, say!(language, check_needs_dashes, name = name));
    }
    let mut files = Vec::new();
    for source in sources {
        if !source.is_dir() {
            files.push(source.clone());
            continue;
        }
        let name = printable(&source.to_string_lossy());
        let is_shown =
            |it: &DirEntry| it.depth() == 0 || !it.file_name().to_string_lossy().starts_with('.');
        let before = files.len();
        for entry in WalkDir::new(source).sort_by_file_name().into_iter().filter_entry(is_shown) {
            let path =
                entry.with_context(|| say!(language, file_unread, name = &name))?.into_path();
            if has_source_name(&path) && !path.is_dir() {
                files.push(path);
            }
        }
        ensure!(files.len() > before, say!(language, check_no_source, name = name));
    }
    Ok(files.into_iter().map(Program::File).collect())
}

pub fn name(program: &Program) -> String {
    match program {
        Program::File(path) => path.to_string_lossy().into(),
        Program::Command { path, .. } => path.to_string_lossy().into(),
        Program::Text(language, _) => language.name().into(),
    }
}
