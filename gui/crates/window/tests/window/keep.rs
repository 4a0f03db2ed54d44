//! Tests that no action in the window loses a document that the user has worked on.

use egui::{Event, Key, Modifiers, Role, ViewportCommand};
use egui_kittest::kittest::Queryable;
use tilefall_messages::say;

use crate::driver::{BOARD, WALL, Window, games_and_languages, puzzle};
use crate::host::Machine;

const WALLS: &str = "2\n1 3 1\n1 1 1\n2 5 1\n1 1 1 1 1\n";

/// Ends the window as a crash would, starts another, and reopens the last autosaved document there.
fn reloaded(window: Window) -> Window {
    let machine = window.machine.clone();
    drop(window);
    let mut window = Window::on(&machine);
    window.click("Continue");
    window
}

fn copies(machine: &Machine) -> usize {
    machine.contents().store.keys().filter(|key| key.starts_with("work-")).count()
}

#[test]
fn a_paste_with_an_error_changes_nothing_and_offers_what_was_read() {
    let mut window = Window::pasted(BOARD);
    window.play("down");
    window.paste("8\n");
    window.paste(&format!("{WALL}1\n1 2 1\n1 O\n"));
    window.expect_mention("line 7, column 3");
    window.expect("Your line");
    window.expect_mention("Your answer, 8");
    window.click("Open the case before it");
    window.expect("Answer: 0");
    window.click("Undo");
    window.expect_mention("After 1 move");
    window.expect_mention("Your answer, 8");
    window.click("Redo");
    window.expect("Answer: 0");
}

#[test]
fn a_paste_with_an_error_can_be_mended_in_a_field() {
    let mut window = Window::pasted("2\n2 2\n2 7\n");
    window.click("Mend the text…");
    window.fill(Role::MultilineTextInput, "A puzzle, a link, moves or your output", BOARD);
    window.click("Use this text");
    window.expect("Answer: 16");
}

#[test]
fn bare_answers_go_to_the_open_walls_and_can_be_undone() {
    let mut window = Window::pasted(&format!("5\n{}", "1 3 1\n1 1 1\n".repeat(5)));
    window.paste("2\n0\n0\n4\n8\n");
    window.expect("4 differ");
    window.paste("2\n2\n2\n2\n8\n");
    window.expect("1 differs");
    window.command(Key::Z);
    reloaded(window).expect("4 differ");
}

#[test]
fn a_counterexample_leaves_what_was_pasted_during_the_check_on_show() {
    let mut window = Window::new();
    window.machine.write("a.py", "wrong");
    window.open("a.py");
    window.harness.get_by_label("Run the check").click();
    let gate = window.machine.gate.clone();
    let closed = gate.lock().unwrap();
    window.until(|window| window.shows("Checking…"));
    window.harness.event(Event::Paste(WALL.into()));
    window.until(|window| window.shows("Pasted"));
    drop(closed);
    window.rest();
    window.expect("Pasted");
    window.click("Open the counterexample");
    window.expect("Yours");
    window.command(Key::Z);
    window.expect("Pasted");
}

#[test]
fn a_typed_number_changes_its_own_case_alone() {
    for (field, typed, first) in [("Marbles", "3", "3 3 1\n1 1 1"), ("Width", "2", "1 2 1\n1 1")] {
        let mut window = Window::with_file(WALLS);
        window.key(Key::E);
        window.fill(Role::SpinButton, field, typed);
        window.click("Case 2: 3");
        window.expect("a.txt (edited)");
        window.command(Key::S);
        assert_eq!(window.machine.text("a.txt"), WALLS.replace("1 3 1\n1 1 1", first));
    }
}

#[test]
fn the_first_digit_of_a_width_crops_nothing() {
    let mut window = Window::pasted(WALL);
    window.key(Key::E);
    window.fill(Role::SpinButton, "Width", "1");
    window.write("0");
    window.key(Key::Enter);
    window.key(Key::E);
    assert!(window.copied(Key::C).ends_with("2 1 1 1 1 1 1 0 0 0\n"));
}

#[test]
fn a_draft_with_a_typo_stays_with_its_case_until_it_is_dropped() {
    let draft = "1 3 2\n1 1 O\n";
    let mut window = Window::pasted(WALLS);
    window.key(Key::E);
    window.fill(Role::MultilineTextInput, "Puzzle as text", draft);
    window.click("Analyse");
    let mut window = reloaded(window);
    window.key(Key::PageDown);
    assert!(!window.shows("Drop this draft"));
    window.key(Key::PageUp);
    assert_eq!(window.harness.get_by_label("Puzzle as text").value().unwrap(), draft);
    window.click("Drop this draft");
    assert!(!window.mentions("Line 2"));
}

#[test]
fn a_path_is_used_for_what_its_own_dialog_asked() {
    let mut window = Window::pasted(BOARD);
    window.machine.write("wall.txt", WALL);
    window.command(Key::O);
    let opening = window.take_dialog();
    window.command(Key::S);
    window.handle(tilefall_window::HostEvent::Chosen(opening.request, "wall.txt".into()));
    window.expect("Answer: 0");
    window.choose("board.txt");
    assert_eq!(window.machine.text("wall.txt"), WALL);
    assert_eq!(window.machine.text("board.txt"), BOARD);
}

#[test]
fn saving_over_another_layout_asks_first_on_the_desktop_and_on_the_page() {
    for (name, text) in
        [("a.csv", "2,2\n4,0\n"), ("a.json", "[[2, 2], [4, 0]]"), ("a.txt", "# mine\n1\n2\n")]
    {
        for machine in [Machine::default(), Machine::browser()] {
            machine.write(name, text);
            let mut window = Window::on(&machine);
            window.open(name);
            if !window.shows(name) {
                window.receive(&[(name, text)]);
            }
            window.command(Key::S);
            window.expect_mention("Its layout");
            assert_eq!(machine.text(name), text);
        }
    }
}

#[test]
fn work_outlasts_its_window_and_leaves_the_list_once_its_file_holds_it() {
    for (game, language) in games_and_languages() {
        let machine = Machine::default();
        machine.write("a.txt", puzzle(game));
        let mut first = Window::speaking(&machine, language);
        first.open("a.txt");
        assert_eq!(copies(&machine), 0);
        first.edit_corner("2");
        first.note("mine");
        let work = first.copied(Key::C);
        assert!(first.close());

        let mut second = Window::speaking(&machine, language);
        second.key(Key::R);
        second.expect_mention(&say!(language, ui_age_now));
        second.click(&say!(language, ui_work_open, name = "a.txt"));
        second.expect(&say!(language, ui_edited, name = "a.txt"));
        second.command(Key::S);
        assert_eq!((machine.text("a.txt"), copies(&machine)), (work, 0));
    }
}

#[test]
fn lines_on_an_example_and_a_level_in_progress_outlast_the_window() {
    let mut window = Window::on(&Machine::browser());
    window.play("up");
    window.key(Key::Home);
    window.play("right");
    let study = window.copied(Key::C);
    let mut window = reloaded(window);
    window.expect_mention("Every tile slides");
    assert_eq!(window.copied(Key::C), study);

    window.click("Practise");
    window.click("Bricks: Expert");
    window.key(Key::H);
    window.play("1");
    let mut window = reloaded(window);
    window.expect("4 marbles left");
    window.expect("Skip");
    assert!(!window.mentions("Answer"));
    window.click("Take back");
    window.expect("5 marbles left");
}

#[test]
fn a_number_being_typed_at_exit_is_kept() {
    let mut window = Window::pasted(BOARD);
    window.key(Key::E);
    window.write("512");
    assert!(window.app().flush());
    reloaded(window).expect("Answer: 512");
}

#[test]
fn deleting_is_explicit_and_can_be_undone() {
    let machine = Window::pasted(BOARD).machine;
    let mut window = Window::on(&machine);
    window.click("Dismiss");
    window.key(Key::R);
    window.click("Delete Pasted");
    assert_eq!(copies(&machine), 0);
    window.click("Bring back Pasted");
    reloaded(window).expect("Answer: 16");
}

#[test]
fn full_storage_is_told_of_drops_nothing_and_is_tried_again() {
    let mut window = Window::pasted(WALL);
    window.machine.contents().is_full = true;
    window.paste(BOARD);
    window.expect_mention("cannot be stored");
    window.expect("Pasted (not kept)");
    assert_eq!(copies(&window.machine), 1);
    assert!(!window.app().flush() && !window.close());
    window.click("Cancel");

    window.machine.contents().is_full = false;
    window.edit_corner("512");
    assert!(!window.mentions("cannot be stored"));
    assert_eq!(copies(&window.machine), 2);
    reloaded(window).expect("Answer: 512");
}

#[test]
fn a_download_is_not_taken_for_a_save() {
    let mut window = Window::on(&Machine::browser());
    window.paste(BOARD);
    window.note("mine");
    window.command(Key::S);
    assert!(!window.mentions("Saved"));
    window.expect("Sent pasted.txt to the browser's downloads.");
    assert_eq!(window.machine.text("pasted.txt"), reloaded(window).copied(Key::C));
}

#[test]
fn closing_waits_for_an_export() {
    let mut window = Window::pasted(BOARD);
    window.command(Key::E);
    window.click("Export");
    let request = window.take_dialog().request;
    let gate = window.machine.gate.clone();
    let closed = gate.lock().unwrap();
    window.app().handle(tilefall_window::HostEvent::Chosen(request, "a.png".into()));
    window.press_close();
    window.until(|window| window.shows("Close anyway"));
    window.press(Modifiers::NONE, Key::Enter);
    window.frame();
    assert!(!window.commands.contains(&ViewportCommand::Close));
    drop(closed);
    window.rest();
    assert!(window.commands.contains(&ViewportCommand::Close));
    assert!(window.machine.contents().files.contains_key(std::path::Path::new("a.png")));
}

#[test]
fn work_on_show_is_stored_again_when_another_window_changes_or_deletes_its_copy() {
    for (button, left) in [("Open Pasted", 2), ("Delete Pasted", 1)] {
        let machine = Machine::browser();
        let mut first = Window::on(&machine);
        first.paste(BOARD);
        first.note("mine");
        let mut second = Window::on(&machine);
        second.key(Key::R);
        second.click(button);
        if left == 2 {
            second.note("theirs");
        }
        assert!(first.app().flush());
        assert_eq!(copies(&machine), left);
        assert!(reloaded(first).copied(Key::C).contains("mine"));
    }
}

#[test]
fn rows_of_recent_work_differ_and_a_link_adds_only_one() {
    let machine = Machine::browser();
    let mut window = Window::on(&machine);
    window.paste(BOARD);
    window.note("mine");
    let link = window.copied(Key::L);
    window.paste(WALLS);
    window.key(Key::R);
    window.expect("mine");
    window.expect("Just now · 3×3 · 5 moves");
    window.expect("Just now · 2 cases · 3×1 · 1 marble");

    let other = Machine::browser();
    for _ in 0..3 {
        let mut window = Window::on(&other);
        window.paste(&link);
        assert_eq!(window.app().address(), Some(link.clone()));
    }
    assert_eq!(copies(&other), 1);
}
