//! Tests of the data that the window keeps between runs: preferences, and what earlier releases
//! stored.

use egui::{Key, Theme};
use serde_json::{Value, json};
use tilefall_messages::Language;
use tilefall_window::{Setup, stored_size};

use crate::driver::{BOARD, WALL, Window};
use crate::host::Machine;

fn machine_with(preferences: &str) -> Machine {
    let machine = Machine::default();
    machine.contents().store.insert("preferences".into(), preferences.into());
    machine
}

#[test]
fn two_windows_keep_each_others_preferences_and_recent_files() {
    let machine = Machine::default();
    machine.write("board.txt", BOARD);
    machine.write("wall.txt", WALL);
    let mut first = Window::on(&machine);
    let mut second = Window::on(&machine);
    first.key(Key::CloseBracket);
    first.open("board.txt");
    second.click("View");
    second.click("Light");
    second.open("wall.txt");

    let mut third = Window::on(&machine);
    third.expect("Speed: 2×");
    assert_eq!(third.harness.ctx.theme(), Theme::Light);
    third.click("Open");
    third.expect("wall.txt");
    third.click("board.txt");
    third.expect("Answer: 16");
}

#[test]
fn the_released_preferences_open_whole() {
    let machine = machine_with(include_str!("samples/preferences-8ad06a6.json"));
    let mut window = Window::on(&machine);
    assert_eq!(window.harness.ctx.theme(), Theme::Dark);
    window.expect("Speed: 2×");
    window.expect("Play left");
    window.click("Open");
    window.expect("wall.txt");
}

#[test]
fn the_first_formats_of_a_study_a_link_and_unsaved_work_open_whole() {
    let study = include_str!("samples/study-1.txt");
    assert_eq!(Window::pasted(study).copied(Key::C), study);
    assert_eq!(Window::pasted(include_str!("samples/link-1.txt")).copied(Key::C), study);
    let machine = Machine::default();
    machine
        .contents()
        .store
        .insert("unsaved-1".into(), include_bytes!("samples/unsaved-1.json").into());
    let mut window = Window::on(&machine);
    window.click("Continue");
    assert_eq!(window.copied(Key::C), study);
}

#[test]
fn another_version_is_read_as_far_as_it_makes_sense_and_its_keys_are_kept() {
    let machine = machine_with(r#"{"version": 9, "speed": 4, "recent": 3, "sound": true}"#);
    let mut window = Window::on(&machine);
    window.expect("Speed: 4×");
    assert!(!window.shows("Warning"));
    window.key(Key::V);
    let stored: Value = serde_json::from_str(&machine.stored("preferences")).unwrap();
    assert_eq!(
        stored,
        json!({"version": 9, "speed": 4, "recent": 3, "sound": true, "show_values": false})
    );
}

#[test]
fn damaged_preferences_are_set_aside_and_reported() {
    let machine = Machine::default();
    for (damage, kept) in
        [("{\"speed\": ", "preferences.damaged-1"), ("[]", "preferences.damaged-2")]
    {
        machine.contents().store.insert("preferences".into(), damage.into());
        let mut window = Window::on(&machine);
        window.paste(BOARD);
        window.expect_mention(kept);
        assert_eq!(machine.stored(kept), damage);
    }
}

#[test]
fn the_size_is_remembered() {
    let mut window = Window::new();
    window.harness.set_size([900.0, 640.0].into());
    window.rest();
    window.app().flush();
    assert_eq!(stored_size(&window.machine.host()), Some([900.0, 640.0]));
}

#[test]
fn the_language_is_the_flags_then_the_menus_then_the_systems() {
    let machine = Machine::default();
    let mut window = Window::speaking(&machine, Language::Korean);
    window.click("보기");
    window.click("English");
    window.expect("Answer: 1024");
    Window::speaking(&machine, Language::Korean).expect("Answer: 1024");
    let mut window =
        Window::start(&machine, Setup { language: Some(Language::Korean), ..Setup::default() });
    window.click("보기");
    window.click("시스템 언어");
    window.expect("Answer: 1024");
}

#[test]
fn the_second_format_of_work_opens_whole_and_still_knows_its_file() {
    let machine = Machine::default();
    machine.write("a.txt", "2\n1 2 1\n1 1\n1 3 1\n1 1 1\n");
    let work = include_bytes!("samples/work-2.json");
    machine.contents().store.insert("work-1".into(), work.into());
    let mut window = Window::on(&machine);
    window.click("Continue");
    window.expect("Case 1: 1, but yours is 0");
    window.expect("Drop this draft");
    window.command(Key::S);
    assert!(
        machine.text("a.txt").ends_with("// tilefall note: \"메모\"\n"),
        "{:?}",
        window.labels()
    );
}

#[test]
fn the_first_formats_of_a_level_and_its_scores_open_whole() {
    let machine = machine_with(include_str!("samples/scores-1.json"));
    let work = include_bytes!("samples/work-2-level.json");
    machine.contents().store.insert("work-1".into(), work.into());
    let mut window = Window::on(&machine);
    window.click("Continue");
    window.expect("1 move left");
    window.expect("Solved at this grade: 1. In a row with no hint: 1.");
    let mut window = Window::pasted(include_str!("samples/level-link-1.txt"));
    window.expect("Easy, seed 2");
    window.expect("2 moves left");
    assert!(window.copied(Key::C).contains("moves: 2"));
}
