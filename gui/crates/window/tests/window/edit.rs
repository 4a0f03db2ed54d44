//! Changing a puzzle.

use egui::{Event, Key, Role};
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
    window.send(Event::Copy);
    assert_eq!(window.clipboard, "1\n2 6 1\n2 1 1 1 1 1\n");
    window.click("Increase height");
    window.click("Increase height");
    window.send(Event::Copy);
    assert_eq!(window.clipboard, "1\n2 6 3\n0 0 0 0 0 0\n0 6 0 0 0 0\n2 1 1 1 1 1\n");
    window.click("Clear the board");
    window.expect("row 2, column 1: empty");
    for _ in 0..2 {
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

#[test]
fn floating_bricks_get_a_warning_and_can_be_let_fall() {
    let mut window = Window::pasted("1\n1 2 2\n0 0\n0 1\n");
    window.key(Key::E);
    assert!(!window.mentions("floating"));
    window.write("3");
    window.expect_mention("Some bricks are floating");
    window.click("Let them fall");
    window.expect("row 2, column 1: 3");
    assert!(!window.mentions("floating"));
}

#[test]
fn a_change_and_its_opposite_are_no_edit() {
    let mut window = Window::with_file(WALL);
    window.key(Key::Plus);
    window.expect("a.txt (edited)");
    window.key(Key::Minus);
    window.expect("a.txt");
    window.edit_corner("4");
    window.expect("a.txt (edited)");
    window.key(Key::E);
    window.key(Key::ArrowLeft);
    window.write("0");
    assert!(window.close());
}

#[test]
fn a_later_position_is_edited_as_a_new_case() {
    let mut window = Window::pasted(BOARD);
    window.play("left");
    window.edit_corner("64");
    window.expect("Case 1: 16");
    window.expect("Case 2: 64");
    window.expect("row 1, column 2: 8");
    window.command(Key::Z);
    window.expect("After 1 move · largest tile 8");
    assert!(!window.mentions("Case 2"));
}

#[test]
fn cases_are_added_duplicated_and_deleted_and_their_answers_copied() {
    let mut window = Window::with_file(WALL);
    window.key(Key::E);
    window.click("Duplicate");
    window.click("Decrease marbles");
    window.click("Add");
    window.write("1");
    window.key(Key::E);
    assert_eq!(window.copied(Key::A), "#1 0\n#2 6\n#3 0\n");
    window.click("Case 1: 0");
    window.key(Key::E);
    window.click("Delete");
    window.command(Key::S);
    let rest = "1 7 2\n1 0 0 0 0 0 0\n0 0 0 0 0 0 0\n";
    assert_eq!(window.machine.text("a.txt"), WALL.replace("1\n2 7", "2\n1 7") + rest);
    window.command(Key::Z);
    window.expect("3 cases");
    window.expect("Case 2: 6");
}

#[test]
fn a_held_click_that_makes_a_case_paints_one_cell_and_moves_nothing() {
    for width in [800.0, 1120.0] {
        let mut window = Window::pasted(BOARD);
        window.harness.set_size([width, 760.0].into());
        window.play("down");
        window.key(Key::E);
        window.click("Brush 64");
        let cell = window.place("row 1, column 2: empty");
        let duplicate = window.place("Duplicate");
        window.hold(cell.left_center() + egui::vec2(4.0, 0.0));
        window.expect("2 cases");
        assert_eq!(window.place("row 1, column 2: 64"), cell);
        assert_eq!(window.place("Duplicate"), duplicate);
        window.key(Key::E);
        assert_eq!(window.copied(Key::C).matches("64").count(), 1, "{}", window.clipboard);
    }
}

#[test]
fn duplicate_stays_under_the_pointer() {
    for size in [[1120.0, 760.0], [800.0, 600.0], [390.0, 1400.0]] {
        let mut window = Window::pasted(WALL);
        window.harness.set_size(size.into());
        window.play("1");
        window.key(Key::E);
        let places = |window: &Window| ["Duplicate", "Increase width"].map(|it| window.place(it));
        let before = places(&window);
        window.hold(before[0].center());
        assert!(window.shows("2 cases") || window.shows("/ 2"));
        assert_eq!(places(&window), before);
    }
}

#[test]
fn editing_the_start_keeps_the_users_line() {
    let mut window = Window::pasted(BOARD);
    window.play("down");
    window.key(Key::Home);
    window.edit_corner("8");
    assert!(window.copied(Key::C).ends_with("line: down\n"), "{}", window.clipboard);
}

#[test]
fn what_is_painted_beside_a_draft_outlasts_its_mending() {
    let mut window = Window::pasted(BOARD);
    window.key(Key::E);
    window.fill(Role::MultilineTextInput, "Puzzle as text", "2\n2 O\n0 0\n");
    window.key(Key::Escape);
    window.click("Brush 64");
    window.hold(window.place("row 3, column 3: empty").center());
    window.key(Key::PageUp);
    window.fill(Role::MultilineTextInput, "Puzzle as text", "2\n2 0\n0 0\n");
    window.key(Key::Escape);
    window.key(Key::E);
    assert_eq!(window.copied(Key::A), "2\n64\n");
}

#[test]
fn a_typed_tile_is_entered_before_any_other_edit() {
    for button in ["Duplicate", "Increase size", "Brush 4"] {
        let mut window = Window::pasted(BOARD);
        window.key(Key::E);
        window.write("64");
        window.hold(window.place(button).center());
        window.expect("row 1, column 1: 64");
    }
}

#[test]
fn bricks_typed_with_spaces_fill_one_cell_each() {
    let mut window = Window::pasted("1\n1 3 2\n0 0 0\n0 0 0\n");
    window.key(Key::E);
    for (digit, key) in
        ["1", "2", "3", "4"].into_iter().zip([Key::Space, Key::Space, Key::Enter, Key::Space])
    {
        window.write(digit);
        window.key(key);
    }
    window.key(Key::Space);
    window.write("5");
    window.key(Key::E);
    assert_eq!(window.copied(Key::C), "1\n1 3 2\n1 2 3\n4 0 5\n");
}
