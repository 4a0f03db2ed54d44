//! `check --save`: writes an input that the checked program fails on, and its right answer, to
//! files.

use std::collections::HashSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::Context;
use same_file::is_same_file;
use tilefall_check::Trial;
use tilefall_messages::{Language, printable, say};

use crate::host::files;

/// Writes the trial's input and expected output to `counterexample.in` and `.out` in `folder`, and
/// returns the path of the first. If either would replace `own_input`, the user's `--input` file,
/// they are named `counterexample-2` instead.
pub fn save(
    trial: &Trial,
    folder: &Path,
    own_input: Option<&Path>,
    language: Language,
) -> anyhow::Result<PathBuf> {
    let is_own =
        |path: &Path| own_input.is_some_and(|own| is_same_file(own, path).unwrap_or(false));
    let mut input = folder.join("counterexample.in");
    if is_own(&input) || is_own(&input.with_extension("out")) {
        input.set_file_name("counterexample-2.in");
    }
    let texts = [(&input, trial.input()), (&input.with_extension("out"), trial.expected_output())];
    fs::create_dir_all(folder)
        .and_then(|()| files::write_all(&texts).map_err(|failure| failure.error))
        .context(say!(language, check_unsaved, folder = printable(&folder.to_string_lossy())))?;
    Ok(input)
}

/// A distinct folder name for each program, made from its path below the folder that they all
/// share. For example, `w3/kim/Main.java` beside `w3/lee/Main.java` gets `kim-Main-java`.
pub fn folder_names(programs: &[String]) -> Vec<String> {
    let parts = |program: &String| {
        let normal =
            Path::new(program).components().filter(|it| matches!(it, Component::Normal(_)));
        normal.map(|part| part.as_os_str().to_string_lossy().into_owned()).collect()
    };
    let paths: Vec<Vec<String>> = programs.iter().map(parts).collect();
    let is_shared = |&depth: &usize| {
        paths.iter().all(|path| depth + 1 < path.len() && path[depth] == paths[0][depth])
    };
    let shared = (0..paths.first().map_or(0, Vec::len)).take_while(is_shared).count();
    let mut taken = HashSet::new();
    let name = |path: &Vec<String>| {
        // Dots are replaced, or the folder for `kim.py` could have the same path as that file.
        let mut name = path[shared..].join("-").replace('.', "-");
        // Some file systems ignore case.
        while !taken.insert(name.to_lowercase()) {
            name += "-2";
        }
        name
    };
    paths.iter().map(name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_program_of_a_class_has_a_folder_of_its_own() {
        let programs = ["../w3/kim/Main.java", "../w3/lee/Main.java", "../w3/Kim-Main.java"];
        let names = folder_names(&programs.map(String::from));
        assert_eq!(names, ["kim-Main-java", "lee-Main-java", "Kim-Main-java-2"]);
    }
}
