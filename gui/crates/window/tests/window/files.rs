//! Saving and exporting, without losing anything.

use egui::{Key, Modifiers};
use tilefall_messages::say;
use tilefall_window::HostEvent;

use crate::driver::{BOARD, WALL, Window, games_and_languages, puzzle};
use crate::host::Machine;

#[test]
fn an_edited_board_is_saved_with_its_moves_and_read_back() {
    let mut window = Window::pasted(BOARD);
    window.edit_corner("512");
    window.key(Key::Plus);
    window.command(Key::S);
    window.choose("new.txt");
    assert_eq!(window.machine.text("new.txt"), "3\n512 4 8\n0 2 0\n0 0 0\n// tilefall moves: 6\n");

    let mut window = Window::on(&window.machine);
    window.command(Key::L);
    window.type_path("\"new.txt\"");
    window.expect("Best result by moves, from none: 512, 512, 512, 512, 512, 512, 512");
}

#[test]
fn a_file_of_both_games_is_saved_with_no_question() {
    let mut window = Window::with_file(&format!("{BOARD}{WALL}{BOARD}"));
    window.key(Key::PageDown);
    window.click("Increase marbles");
    window.command(Key::S);
    let wall = WALL.replace("2 7 2", "3 7 2");
    assert_eq!(window.machine.text("a.txt"), format!("{BOARD}{wall}{BOARD}"));
}

#[test]
fn a_save_that_would_lose_text_asks_first() {
    let commented = format!("// mine\n{BOARD}");
    let broken = format!("{BOARD}2\n2 2\n2 7\n");
    let stray = format!("{WALL}\n2 2\n");
    for (opened, now, warning) in [
        (&*commented, &*commented, "its comments"),
        (&broken, &broken, "could not be read"),
        (&stray, &stray, "would be lost"),
        (BOARD, WALL, "Another program has changed it"),
    ] {
        let mut window = Window::with_file(opened);
        if window.shows("Error") {
            window.click("Open the case before it");
        }
        window.edit_corner("8");
        window.machine.write("a.txt", now);
        window.command(Key::S);
        window.expect_mention(warning);
        window.click("Cancel");
        assert_eq!(window.machine.text("a.txt"), now);
        window.command(Key::S);
        window.click("Overwrite");
        assert_eq!(
            window.machine.text("a.txt"),
            window.copied(Key::C).replace("// tilefall moves: 5\n", "")
        );
    }
}

#[test]
fn overwriting_is_asked_about_once_by_whichever_dialog_took_the_path() {
    let mut window = Window::pasted(BOARD);
    window.machine.write("notes.txt", "precious");
    window.command(Key::S);
    let dialog = window.take_dialog();
    assert!(dialog.filters[0].1.contains(&"txt"));
    window.handle(HostEvent::NoDialog(dialog.request));
    window.type_path("notes.txt");
    window.expect("Overwrite “notes.txt”?");
    assert_eq!(window.machine.text("notes.txt"), "precious");
    window.click("Cancel");
    window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    window.choose("notes.txt");
    assert_eq!(window.machine.text("notes.txt"), BOARD);
}

#[test]
fn a_browser_opens_bytes_and_saves_by_download() {
    let mut window = Window::on(&Machine::browser());
    window.command(Key::O);
    assert_eq!(window.take_dialog().save_as, None);
    window.receive(&[("wall.in", WALL)]);
    window.edit_corner("1");
    window.expect("wall.in (edited)");
    window.command(Key::S);
    assert_eq!(window.machine.text("wall.in"), WALL.replace("0 6", "1 6"));
    assert!(window.close());
}

#[test]
fn a_position_and_a_line_are_exported_with_their_notes_as_text() {
    for (game, language) in games_and_languages() {
        let mut window = Window::speaking(&Machine::default(), language);
        window.paste(puzzle(game));
        window.key(Key::End);
        window.note("<b>&합치기");
        let mut export = |choices: &[&str], path: &str| {
            window.command(Key::E);
            choices.iter().for_each(|choice| window.click(choice));
            window.click(&say!(language, ui_export));
            window.choose(path);
            window.machine.contents().files.pop_first().unwrap()
        };
        let (path, png) = export(&[], "a");
        assert!(path.ends_with("a.png") && png.starts_with(b"\x89PNG"));
        assert!(export(&["GIF"], "a.gif").1.starts_with(b"GIF89a"));
        let start = say!(language, caption_start, state = "");
        for (part, has_start) in
            [(say!(language, ui_export_position), false), (say!(language, ui_export_line), true)]
        {
            let svg = String::from_utf8(export(&["SVG", &part], "a.svg").1).unwrap();
            assert!(svg.contains("&lt;b") && svg.contains("&amp;합치기") && !svg.contains("<b>"));
            assert_eq!(svg.contains(&start), has_start);
        }
    }
}
