//! Both languages have every message, and nothing is left that the program never says.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;
use tilefall_messages::{Language, say};

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '$')
}

/// Each id, with the words of its message.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    FluentResource::try_new(language.source().into()).map_err(|(_, errors)| errors).unwrap();
    let mut messages = BTreeMap::new();
    let mut id = "";
    for line in language.source().lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = words(line).next().unwrap();
            assert!(messages.insert(id, BTreeSet::new()).is_none(), "{id} is defined twice");
        }
        messages.entry(id).and_modify(|found| found.extend(words(line)));
    }
    messages
}

#[test]
fn korean_has_the_same_messages_and_no_other_variables() {
    let [english, korean] = Language::ALL.map(messages);
    let unmatched = english.keys().chain(korean.keys());
    let unmatched: Vec<_> =
        unmatched.filter(|id| english.contains_key(*id) != korean.contains_key(*id)).collect();
    assert!(unmatched.is_empty(), "in one language only: {unmatched:?}");
    for (id, words) in korean {
        for variable in words.into_iter().filter(|word| word.starts_with('$')) {
            assert!(english[id].contains(variable), "{id} is never given {variable}");
        }
    }
}

#[test]
fn every_particle_is_one_that_has_two_forms() {
    for call in Language::Korean.source().split("PARTICLE(").skip(1) {
        let particle = call.split('"').nth(1).unwrap();
        assert!(["은", "이", "을", "과", "으로", "이라", "이면"].contains(&particle), "{particle}");
    }
}

fn rust_sources(folder: &Path) -> String {
    let read = |path: &Path| match path.extension() {
        _ if path.is_dir() && !path.ends_with("node_modules") => rust_sources(path),
        Some(extension) if extension == "rs" => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_message_is_used() {
    let sources = rust_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    let used: BTreeSet<_> = words(&sources).collect();
    // The command line looks up its `help_` messages by flag name at run time, so their ids are not
    // in the source. It has its own test for them.
    let is_unused = |id: &&str| !used.contains(id) && !id.starts_with("help_");
    let unused: Vec<_> = messages(Language::English).into_keys().filter(is_unused).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn plurals_and_particles_follow_the_number() {
    assert_eq!(say!(Language::English, bricks_left, count = 1), "1 brick left");
    assert_eq!(say!(Language::English, bricks_left, count = 2), "2 bricks left");
    assert!(say!(Language::Korean, error_not_a_tile, found = 3).starts_with("3은 "));
    assert!(say!(Language::Korean, error_not_a_tile, found = 5).starts_with("5는 "));
}
