//! Small windows, large zoom and crowded boards.

use egui::{Event, Key, Modifiers, MouseWheelUnit, Pos2, Rect, Role, Shape, TouchPhase, vec2};
use egui_kittest::kittest::Queryable;
use tilefall_messages::{Language, say};

use crate::driver::{BOARD, WALL, Window};
use crate::host::Machine;

/// Each piece of text that was painted, and where.
fn painted(window: &Window) -> Vec<(String, Rect)> {
    let text = |shape: &Shape| match shape {
        Shape::Text(text) => Some((text.galley.text().to_owned(), text.visual_bounding_rect())),
        _ => None,
    };
    window.harness.output().shapes.iter().filter_map(|clipped| text(&clipped.shape)).collect()
}

#[test]
fn a_phone_has_room_for_every_control_and_slides_by_swiping() {
    for language in Language::ALL {
        let mut window = Window::speaking(&Machine::browser(), language);
        window.harness.set_size(vec2(390.0, 844.0));
        window.paste(&BOARD.repeat(2));
        for button in window.harness.get_all_by_role(Role::Button) {
            assert!(button.rect().left() >= 0.0 && button.rect().right() <= 390.0, "{button:?}");
        }
        let from = window.harness.get_by_label(&say!(language, ui_swipe)).rect().center();
        window.harness.hover_at(from);
        window.harness.drag_at(from);
        window.harness.hover_at(from + vec2(5.0, 60.0));
        window.harness.drop_at(from + vec2(5.0, 60.0));
        window.rest();
        window.send(Event::PointerGone);
        assert_eq!(window.copied(Key::M), "down");
    }
}

fn resized(text: &str, width: f32, height: f32) -> Window {
    let mut window = Window::speaking(&Machine::browser(), Language::Korean);
    // The harness keeps a margin of 8 for itself.
    window.harness.set_size(vec2(width + 16.0, height + 16.0));
    window.paste(text);
    window
}

/// The rectangle from the first cell to the last.
fn cells(window: &Window, last: &str) -> Rect {
    let cell = |name| window.harness.get_by_label_contains(name).rect();
    cell("1행 1열:").union(cell(last))
}

#[test]
fn the_board_comes_first_at_every_size() {
    let wall = format!("1\n1 10 10\n{}", "1 1 1 1 1 1 1 1 1 1\n".repeat(10));
    for (width, height, least_board, least_wall) in [
        (320.0, 520.0, 170.0, 270.0),
        (375.0, 553.0, 220.0, 320.0),
        (390.0, 380.0, 165.0, 210.0),
        (720.0, 330.0, 140.0, 190.0),
        (800.0, 600.0, 300.0, 360.0),
    ] {
        for (text, last, least) in
            [(BOARD, "3행 3열:", least_board), (&wall, "10행 10열:", least_wall)]
        {
            let board = cells(&resized(text, width, height), last);
            let screen = Rect::from_min_size(Pos2::new(8.0, 8.0), vec2(width, height));
            assert!(screen.contains_rect(board), "{board} is not all in {screen}");
            assert!(board.height() >= least, "{} at {width} by {height}", board.height());
        }
    }
}

#[test]
fn a_phone_scrolls_over_the_move_list_and_keeps_a_note_above_its_keyboard() {
    let mut window = resized(BOARD, 375.0, 800.0);
    let place = |window: &Window, label| window.harness.get_by_label(label).rect();
    let before = place(&window, "시작");
    window.harness.hover_at(before.center());
    window.harness.event(Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, -60.0),
        phase: TouchPhase::Move,
        source: egui::MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    });
    (0..30).for_each(|_| window.frame());
    assert!(
        cells(&window, "3행 3열:").top() < cells(&resized(BOARD, 375.0, 800.0), "3행 3열:").top()
    );

    window.harness.get_by_label("메모").focus();
    window.rest();
    window.harness.set_size(vec2(375.0, 300.0));
    (0..30).for_each(|_| window.frame());
    let note = place(&window, "메모");
    assert!(note.top() > 70.0 && note.bottom() < 300.0, "{note}");
}

#[test]
fn the_editors_controls_stay_where_they_are() {
    for size in [vec2(1120.0, 760.0), vec2(390.0, 1400.0)] {
        let mut window = Window::pasted(WALL);
        window.harness.set_size(size);
        window.key(Key::E);
        let place = window.harness.get_by_label("Decrease width").rect();
        for _ in 0..6 {
            window.harness.get_by_label("Decrease width").click();
            for _ in 0..4 {
                window.frame();
                assert_eq!(window.harness.get_by_label("Decrease width").rect(), place);
            }
        }
        window.expect("row 2, column 1: 2");
        assert!(!window.mentions("column 2:"));
    }
}

#[test]
fn escape_closes_a_menu_and_leaves_the_editor_open() {
    let mut window = Window::pasted(BOARD);
    window.key(Key::E);
    window.click("View");
    window.key(Key::Escape);
    assert!(!window.shows("Light") && window.mentions("Editing"));
}

#[test]
fn the_down_arrow_drops_into_the_column_under_the_pointer() {
    let mut window = Window::pasted(WALL);
    let column = window.harness.get_by_label_contains("Play column 5").rect();
    window.harness.hover_at(column.center());
    window.rest();
    window.key(Key::ArrowDown);
    assert_eq!(window.copied(Key::M), "5");
}

#[test]
fn the_plots_headings_stay_apart_at_large_zoom() {
    let mut window = Window::pasted(BOARD);
    window.play("down");
    window.harness.set_size(vec2(560.0, 520.0));
    window.rest();
    let [title, legend] =
        ["Best result by moves", "dashed: yours"].map(|it| window.harness.get_by_label(it).rect());
    assert!(title.right() <= legend.left(), "{title} and {legend}");
}

#[test]
fn a_crowded_board_writes_only_its_long_tiles_as_powers() {
    let row = "4 64 4096 0 ".repeat(5) + "\n";
    let mut window = Window::pasted(&format!("20\n{}// tilefall moves: 0\n", row.repeat(20)));
    window.harness.set_size(vec2(800.0, 600.0));
    window.rest();
    let board = window.harness.get_by_label("Board to swipe").rect();
    let mut numbers: Vec<_> = painted(&window)
        .into_iter()
        .filter(|(_, at)| board.contains(at.center()))
        .map(|(text, _)| text)
        .collect();
    numbers.sort();
    numbers.dedup();
    assert_eq!(numbers, ["12", "2", "4", "64"]);
}

#[test]
fn the_offer_of_the_last_work_leaves_the_top_value_in_view() {
    for language in Language::ALL {
        let machine = Machine::default();
        machine.write("counterexample-of-monday.txt", BOARD);
        let mut first = Window::speaking(&machine, language);
        first.open("counterexample-of-monday.txt");
        first.edit_corner("2");
        drop(first);

        let mut window = Window::speaking(&machine, language);
        window.harness.set_size(vec2(800.0, 600.0));
        window.rest();
        let up = say!(language, ui_play, mv = say!(language, direction_up));
        let top = window.harness.get_by_label_contains(&up).rect().top();
        for part in ["counterexample-of-monday", &say!(language, ui_continue)] {
            let rect = window.harness.get_by_label_contains(part).rect();
            // The notice's card reaches 8 points below its text, and must not cover the Up move's
            // button.
            assert!(rect.bottom() + 8.0 <= top, "{part} at {rect} is over {top}");
        }
    }
}
