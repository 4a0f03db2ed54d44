//! Scripts written against a release, and the files that it saved, keep working.
//!
//! Each folder in `tests/released` is for one release. Its `commands.txt` is what that release
//! printed: `$ ARGUMENTS`, the standard output, and `exit STATUS`. An entry changes only for a
//! break that the changelog lists.

use std::fs;
use std::path::Path;

use serde_json::{Map, Value};

use crate::{command, run};

/// Whether a line of output is still as it was released. A JSON object may have gained keys.
fn keeps(old: &str, new: &str) -> bool {
    match [old, new].map(serde_json::from_str::<Map<String, Value>>) {
        [Ok(old), Ok(new)] => old.iter().all(|(key, value)| new.get(key) == Some(value)),
        _ => old == new,
    }
}

#[test]
fn every_released_command_prints_what_it_did() {
    let mut replayed = 0;
    for release in
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released")).unwrap()
    {
        let folder = release.unwrap().path();
        for entry in fs::read_to_string(folder.join("commands.txt")).unwrap().split("$ ").skip(1) {
            let (arguments, old) = entry.split_once('\n').unwrap();
            let mut command = command(arguments.trim_end());
            command.current_dir(&folder);
            let ran = run(command, "");
            let new = format!("{}exit {}\n", ran.stdout, ran.status);
            let same_length = old.lines().count() == new.lines().count();
            let is_kept = old.lines().zip(new.lines()).all(|(old, new)| keeps(old, new));
            assert!(same_length && is_kept, "{arguments}\nwas:\n{old}\nis:\n{new}");
            replayed += 1;
        }
    }
    assert!(replayed > 0);
}
