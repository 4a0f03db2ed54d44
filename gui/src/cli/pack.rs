//! `tilefall gen --pack`: writes input and answer files with which a judge can test solutions.

use std::fs;
use std::path::Path;

use anyhow::{Context, Error, bail, ensure};
use tilefall_check::{judge_output, pack};
use tilefall_core::Game;
use tilefall_engine::{Engine, Goal};
use tilefall_messages::{Language, printable, say};
use tilefall_model::judge_input;

use super::status::tell;
use crate::host::files::{self, WriteError};

/// Writes `1.in`, `1.out`, `2.in` and so on into `folder`. Writes nothing if any of them exists.
pub fn write(
    folder: &Path,
    game: Game,
    moves: Option<usize>,
    seed: u64,
    language: Language,
) -> anyhow::Result<()> {
    // The test data is known to expose every known mistake in learners' programs only with the
    // numbers of moves that the online judges use: the default, or 5 or 10 in 2048.
    let is_judges = matches!((game, moves), (_, None) | (Game::Tiles, Some(5 | 10)));
    ensure!(is_judges, say!(language, pack_moves));

    let engine = Engine::default();
    let inputs = pack(game, moves, seed);
    let mut files = Vec::new();
    for (number, questions) in (1..).zip(&inputs) {
        let answers: Vec<_> =
            questions.iter().map(|it| engine.solve(it, Goal::Value).value).collect();
        files.push((folder.join(format!("{number}.in")), judge_input(questions)));
        files.push((folder.join(format!("{number}.out")), judge_output(game, &answers)));
    }

    let name = |path: &Path| printable(&path.to_string_lossy());
    if let Some((taken, _)) = files.iter().find(|(path, _)| path.exists()) {
        bail!(say!(language, pack_name_taken, name = name(taken)));
    }
    let unwritten = |path: &Path| say!(language, file_unwritten, name = name(path));
    fs::create_dir_all(folder).with_context(|| unwritten(folder))?;
    files::write_all(&files)
        .map_err(|WriteError { path, error }| Error::new(error).context(unwritten(&path)))?;
    tell(say!(language, pack_written, count = inputs.len(), name = name(folder)));
    Ok(())
}
