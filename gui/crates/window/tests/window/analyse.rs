//! Tests of watching the solver's best moves in the window, and of playing other moves.

use egui::{Event, Key, Role};
use egui_kittest::kittest::Queryable;

use crate::driver::{BOARD, WALL, Window};

#[test]
fn a_pasted_board_is_solved_and_steps_to_its_answer() {
    let mut window = Window::pasted(BOARD);
    window.expect("Answer: 16");
    window.expect("Proven: it takes 2 moves");
    window.expect("Best result by moves, from none: 8, 8, 16, 16, 16, 16");
    window.click("Step forward");
    window.click("Step forward");
    window.expect("After 2 moves · largest tile 16");
    window.expect("row 1, column 1: 16");
    window.click("Go to the start");
    window.expect("row 1, column 3: 8");
}

#[test]
fn a_pasted_wall_is_solved_and_plays_to_its_answer() {
    let mut window = Window::pasted(WALL);
    window.expect("Answer: 0");
    window.click("Play the line");
    window.expect("After 2 marbles · 0 bricks left");
    window.expect("row 2, column 7: empty");
    window.key(Key::M);
    assert_eq!(window.clipboard, "1 2");
}

#[test]
fn a_bad_slide_is_marked_and_can_be_undone() {
    let mut window = Window::pasted(BOARD);
    for _ in 0..3 {
        window.key(Key::Minus);
    }
    window.expect("Play left: 16, best");
    window.expect("Play down: 8");
    window.key(Key::ArrowDown);
    let mistake = "Move 1: down, a mistake: the best result goes from 16 to 8";
    window.expect(mistake);
    window.command(Key::Z);
    assert!(!window.mentions("mistake"));
    window.expect("Best line");
    window.command(Key::Y);
    window.expect(mistake);
}

#[test]
fn a_bad_marble_is_marked_and_the_best_line_goes_on_from_it() {
    let mut window = Window::pasted(WALL);
    window.expect("Play column 1: 0, best");
    window.click("Play column 7: 5");
    window.expect("Move 1: column 7, a mistake: the best result goes from 0 to 5");
    window.expect("marble 1, column 7: 7 bricks left");
    window.click("Follow the best line");
    window.expect("After 2 marbles · 5 bricks left");
    window.click("Play column 3");
    window.expect_mention("No moves are left");
}

#[test]
fn a_hint_names_the_move_while_the_values_are_hidden() {
    let mut window = Window::pasted(WALL);
    window.key(Key::V);
    window.expect("Play column 1");
    window.key(Key::H);
    window.expect("Hint: play column 1.");
}

#[test]
fn a_blast_is_previewed_and_stepped_wave_by_wave() {
    let mut window = Window::pasted("1\n1 4 1\n2 3 1 1\n");
    let column = window.harness.get_by_label("row 1, column 1: 2").rect().center();
    window.send(Event::PointerMoved(column));
    window.expect("Column 1 breaks 4 bricks in 3 waves");
    window.send(Event::PointerGone);
    for wave in ["1 of 3 breaks 1 brick", "2 of 3 breaks 1 brick", "3 of 3 breaks 2 bricks"] {
        window.key(Key::W);
        window.expect(&format!("Marble 1 · wave {wave}"));
    }
    window.key(Key::W);
    window.expect("After 1 marble · 0 bricks left");
}

#[test]
fn the_keyboard_aims_drops_and_scrubs() {
    let mut window = Window::pasted(WALL);
    window.key(Key::ArrowLeft);
    window.expect("Column 7 breaks 1 brick in 1 wave");
    window.key(Key::ArrowDown);
    window.expect_mention("Move 1: column 7");
    window.harness.get_by_role(Role::Slider).focus();
    window.rest();
    window.key(Key::ArrowLeft);
    window.expect("Start · 8 bricks left");
}

#[test]
fn tab_and_enter_work_the_menus() {
    let mut window = Window::new();
    for key in [Key::Tab, Key::Tab, Key::Enter, Key::ArrowDown, Key::ArrowDown, Key::Enter] {
        window.key(key);
    }
    window.expect_mention("does not merge again");
    assert!(!window.shows("A stuck board"));
    window.key(Key::ArrowLeft);
    window.expect("row 1, column 1: 8");
}

#[test]
fn help_gives_the_rules_and_keys() {
    let mut window = Window::new();
    window.key(Key::F1);
    window.expect_mention("A marble breaks the top brick");
    window.expect("Step one wave of a blast");
    window.key(Key::Escape);
    assert!(!window.shows("Rules and keys"));
}

#[test]
fn rows_and_columns_are_numbered_from_0_on_request_but_moves_are_copied_from_1() {
    let mut window = Window::pasted(WALL);
    window.click("View");
    window.click("Number rows and columns from 0");
    window.expect("row 0, column 1: 6");
    window.expect("Play column 0: 0, best");
    assert_eq!(window.copied(Key::M), "1 2");
}
