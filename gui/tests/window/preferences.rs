//! What is remembered between runs.

use eframe::egui::{Key, Theme};
use serde_json::{Value, json};
use tilefall::window::Setup;

use crate::driver::{BOARD, Folder, Window};

fn window(folder: &Folder, file: Option<&str>) -> Window {
    let files = file.map(|name| folder.write(name, BOARD)).into_iter().collect();
    Window::with(Setup { files, preferences: Some(folder.path("p.json")), ..Setup::default() })
}

#[test]
fn they_outlast_the_window() {
    let folder = Folder::new();
    let mut first = window(&folder, Some("board.txt"));
    first.key(Key::CloseBracket);
    first.click("View");
    first.click("Light");

    let mut second = window(&folder, None);
    second.expect("Speed: 2×");
    assert_eq!(second.harness.ctx.theme(), Theme::Light);
    second.click("Open");
    second.click("board.txt");
    second.expect("Answer: 16");
}

#[test]
fn another_version_is_read_as_far_as_it_makes_sense_and_its_keys_are_kept() {
    let folder = Folder::new();
    folder.write("p.json", r#"{"version": 9, "speed": 4, "recent": 3, "sound": true}"#);
    let mut window = window(&folder, None);
    window.expect("Speed: 4×");
    assert!(!window.shows("Warning"));
    window.key(Key::V);
    let stored: Value = serde_json::from_str(&folder.read("p.json")).unwrap();
    let expected = json!({
        "version": 9, "speed": 4.0, "recent": [], "sound": true, "show_values": false, "theme": "system"
    });
    assert_eq!(stored, expected);
}

#[test]
fn a_damaged_file_is_set_aside_and_reported() {
    let folder = Folder::new();
    for (damage, kept) in [("{\"speed\": ", "p.damaged-1.json"), ("[]", "p.damaged-2.json")] {
        folder.write("p.json", damage);
        let window = window(&folder, Some("board.txt"));
        window.expect("Answer: 16");
        window.expect_mention(kept);
        assert_eq!(folder.read(kept), damage);
        assert!(folder.read("p.json").contains("\"version\": 1"));
    }
}
