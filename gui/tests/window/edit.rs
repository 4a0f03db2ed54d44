//! Changing a puzzle.

use eframe::egui::{Event, Key, Role};
use egui_kittest::kittest::Queryable;

use crate::driver::{BOARD, WALL, Window};

#[test]
fn a_stroke_paints_every_cell_on_its_way_and_is_undone_as_one() {
    let mut window = Window::pasted(BOARD);
    window.click("Edit");
    window.click("Brush 64");
    let [from, to] = ["row 3, column 1: empty", "row 3, column 3: empty"]
        .map(|cell| window.harness.get_by_label(cell).rect().center());
    window.harness.hover_at(from);
    window.harness.drag_at(from);
    window.harness.hover_at(to);
    window.harness.drop_at(to);
    window.rest();
    window.expect("row 3, column 2: 64");
    window.expect("Answer: 128");
    window.click("Undo");
    window.expect("row 3, column 1: empty");
    window.expect("Answer: 16");
    assert!(!window.mentions("(edited)"));
}

#[test]
fn a_typed_number_that_is_no_tile_is_refused() {
    let mut window = Window::pasted(BOARD);
    window.key(Key::E);
    window.write("12");
    window.key(Key::Enter);
    window.expect_mention("At row 1, column 1: 12 is not a tile");
    window.expect("row 1, column 1: 4");
}

#[test]
fn a_resized_wall_stays_on_the_ground() {
    let mut window = Window::pasted(WALL);
    window.click("Edit");
    window.click("Decrease height");
    window.click("Decrease width");
    window.click("Increase height");
    window.send(Event::Copy);
    assert_eq!(window.clipboard, "1\n2 6 2\n0 0 0 0 0 0\n2 1 1 1 1 1\n");
    window.click("Clear the board");
    window.expect("row 2, column 1: empty");
    for _ in 0..4 {
        window.command(Key::Z);
    }
    window.send(Event::Copy);
    assert_eq!(window.clipboard, WALL);
}

#[test]
fn the_text_view_changes_the_board_or_names_the_faulty_line() {
    let mut window = Window::pasted(BOARD);
    window.click("Edit");
    window.fill(Role::MultilineTextInput, "Puzzle as text", "2\n32 32\n0 3\n");
    window.rest();
    window.expect_mention("Line 3: 3 is not a tile");
    window.expect("Answer: 16");
    window.fill(Role::MultilineTextInput, "Puzzle as text", "2\n32 32\n0 2\n");
    window.rest();
    assert!(!window.mentions("Line 3"));
    window.expect("Answer: 64");
}
