//! Joins each language's `.ftl` files, and declares a struct for each English message with a field
//! for each of its variables, so that the compiler can check every `say!`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=text");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let english = joined("text/en".as_ref())?;
    fs::write(out.join("en.ftl"), &english)?;
    fs::write(out.join("ko.ftl"), joined("text/ko".as_ref())?)?;

    let mut structs = String::new();
    for (id, variables) in messages(&english) {
        let fields: String = variables.iter().map(|name| format!("pub {name}: (), ")).collect();
        structs += &format!("pub struct {id} {{ {fields}}}\n");
    }
    fs::write(out.join("ids.rs"), structs)
}

fn joined(folder: &Path) -> io::Result<String> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let paths: BTreeSet<_> = paths.collect::<io::Result<_>>()?;
    paths.into_iter().map(fs::read_to_string).collect()
}

/// Maps each message's id to the names of its variables. A message starts with its id at the left
/// margin, and its further lines are indented.
fn messages(text: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    fn word(text: &str) -> &str {
        text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or_default()
    }
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        id = Some(word(line)).filter(|word| !word.is_empty()).unwrap_or(id);
        let variables = line.split('$').skip(1).map(word).filter(|name| !name.is_empty());
        messages.entry(id).or_default().extend(variables);
    }
    messages.remove("");
    messages
}
