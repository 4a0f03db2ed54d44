//! Pasting something about the puzzle that is open.

use egui::{Key, Role};

use crate::driver::{BOARD, WALL, Window};
use crate::host::Machine;

#[test]
fn copied_moves_paste_back() {
    for (puzzle, end) in
        [(BOARD, "After 2 moves · largest tile 16"), (WALL, "After 2 marbles · 0 bricks left")]
    {
        let moves = Window::pasted(puzzle).copied(Key::M);
        let mut window = Window::pasted(puzzle);
        window.paste(&moves);
        window.expect("Your line");
        window.expect(end);
    }
}

#[test]
fn a_programs_output_marks_the_cases_that_differ() {
    let mut window = Window::pasted("3\n1 2 1\n1 1\n1 3 1\n1 1 1\n1 1 1\n1\n");
    window.paste("#1 1\r\n#2 3\r\n#3 0\r\n");
    window.expect("1 differs");
    window.expect("Case 2: 2, but yours is 3");
    window.paste("#2 2\n#4 1\n");
    window.expect("Answers pasted: 2, of which 1 found a case. Cases: 3.");
    assert!(!window.mentions("differ"));

    window.paste(BOARD);
    window.paste("8\n");
    window.expect("Your answer, 8, is wrong for 5 moves");
}

#[test]
fn a_printed_board_is_compared_with_the_position_on_show() {
    for (puzzle, step, printed, difference) in [
        (
            BOARD,
            "left",
            "[8, 8, 0]\n[2, 0, 0]\n[0, 0, 6]",
            "At row 3, column 3: yours is 6, expected 0",
        ),
        (WALL, "7", "0 6 0 0 0 0 0\n2 1 1 1 1 0 0\n", "At row 2, column 6: yours is 0, expected 1"),
    ] {
        let mut window = Window::pasted(puzzle);
        window.play(step);
        window.paste(printed);
        window.expect("1 cell differs");
        window.expect(difference);
        window.click("Back to the board");
        window.expect_mention("After 1 ");
    }
}

#[test]
fn a_whole_puzzle_of_the_same_size_opens_and_offers_the_comparison() {
    let mut window = Window::pasted(BOARD);
    window.paste(&BOARD.replace('8', "32"));
    window.expect("Answer: 32");
    window.click("Compare them");
    window.expect("At row 1, column 3: yours is 32, expected 8");
}

#[test]
fn a_square_of_small_numbers_pasted_over_a_wall_can_be_read_as_a_wall() {
    let mut window = Window::pasted(WALL);
    window.paste("0 1 0\n1 2 1\n1 1 1\n");
    window.expect_mention("This was read as 2048");
    window.click("Read as bricks");
    window.expect("Start · 7 bricks left");
    window.expect("Best result by marbles, from none: 7, 6, 2");
}

#[test]
fn a_page_that_is_refused_the_clipboard_takes_a_paste_through_a_field() {
    let mut window = Window::on(&Machine::browser());
    window.click("Open");
    window.click("Paste");
    assert!(window.commands.contains(&egui::ViewportCommand::RequestPaste));
    window.handle(tilefall_window::Event::Clipboard(None));
    window.fill(Role::MultilineTextInput, "A puzzle, a link, moves or your output", BOARD);
    window.click("Use this text");
    window.expect("Answer: 16");
    assert!(!window.shows("Use this text"));
}
