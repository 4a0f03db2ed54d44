//! Pasting moves, answers or a printed board that refer to the open puzzle.

use egui::{Key, Role};
use tilefall_window::HostEvent;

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
    window.expect("Case 1: 1, but yours is missing");
    window.expect("Case 2: 2");

    window.paste(BOARD);
    window.paste("8\n");
    window.expect("Your answer, 8, is wrong for 5 moves");
}

/// Three walls, whose answers are 1, 2 and 0.
const WALLS: &str = "3\n1 2 1\n1 1\n1 3 1\n1 1 1\n1 1 1\n1\n";

#[test]
fn an_output_is_read_in_any_spelling_and_its_fault_of_format_is_named() {
    for (output, fault) in [
        ("#1 1\n#2 2\n#3 0\n\nProcess finished with exit code 0\n", "Line 5 is not an answer"),
        ("#0 1\n#1 2\n#2 0\n", "would refuse this format"),
        ("# 1 1\n# 2 2\n# 3 0\n", "would refuse this format"),
        ("#1 : 1\n#2 : 2\n#3 : 0\n", "would refuse this format"),
        ("#1 1\n#1 2\n#1 0\n", "would refuse this format"),
        ("#11\n#22\n#30\n", "would refuse this format"),
        ("1\n2\n0\n", "would refuse this format"),
        ("0 1\n#1 1\n0 1 1\n#2 2\n#3 0\n", "Line 1 is not an answer"),
    ] {
        let mut window = Window::pasted(WALLS);
        window.paste(output);
        window.expect("All agree");
        window.expect_mention(fault);
    }
}

#[test]
fn a_negative_or_unreadable_answer_is_marked_also_from_a_file() {
    let mut window = Window::pasted(WALLS);
    window.machine.write("output.txt", "#1 -1\n#2 None\n#3 0\n");
    window.open("output.txt");
    window.expect("Case 1: 1, but yours is -1");
    window.expect("Case 2: 2, but yours is missing");
    window.expect("2 differ");
    window.paste("#1 1\n#2 2\n#3 0\n");
    window.expect("All agree");
    assert!(!window.mentions("refuse"));
}

#[test]
fn a_mistyped_puzzle_with_its_answers_is_no_output() {
    let mut window = Window::pasted(WALLS);
    window.paste("1\n1 2 2\n1 1\n1 10\n#1 1\n");
    window.expect_mention("10 is not a brick");
    assert!(!window.mentions("missing"));
}

#[test]
fn no_number_of_a_console_or_a_stack_trace_is_an_answer() {
    let mut window = Window::pasted(WALLS);
    window.paste("1\n2\n\nProcess finished with exit code 0\n");
    window.expect("Case 3: 0, but yours is missing");
    window
        .paste("#1 1\n#2 2\nException in thread \"main\"\n\tat Solution.main(Solution.java:45)\n");
    window.expect("Case 3: 0, but yours is missing");

    window.paste(BOARD);
    window.paste("64\n\nProcess finished with exit code 0\n");
    window.expect("Your answer, 64, is wrong for 5 moves");
}

#[test]
fn the_size_of_a_board_is_never_taken_for_an_answer() {
    for (text, label) in [
        ("3\n2 . 2\n. 4 .\n8 . .\n", "Answer: 16"),
        ("2\n2.0 2.0\n4.0 0.0\n", "Answer: 8"),
        ("2\n2 O\n4 O\n", "found O"),
        ("2\n**2** 2\n**4** 0\n", "found **2**"),
        ("4\n0020\n0000\n0020\n0004\n", "run together"),
    ] {
        let mut window = Window::pasted(BOARD);
        window.paste(text);
        window.expect_mention(label);
        assert!(!window.mentions("Your answer"), "{text}");
    }
}

#[test]
fn a_text_that_could_be_two_things_does_one_and_offers_the_other() {
    let mut window = Window::pasted(WALL);
    window.paste("4\n");
    window.expect_mention("Added a line of 1 marble");
    window.click("Use it as my output");
    window.expect("Your answer, 4, is wrong for 2 marbles");

    let mut window = Window::pasted("2\n1 2 1\n1 1\n1 3 1\n1 1 1\n");
    window.paste("1 1\n2 2\n");
    window.expect("Answer: 4");
    window.click("Use it as my output");
    window.expect("All agree");
}

#[test]
fn joined_studies_with_other_moves_are_refused_as_solve_refuses_them() {
    let mut window = Window::pasted(WALL);
    window.paste(&format!("{BOARD}// tilefall moves: 1\n{BOARD}// tilefall moves: 2\n"));
    window.expect_mention("an earlier one set them to 1");
}

#[test]
fn code_in_a_message_is_shown_without_its_backticks() {
    let mut window = Window::pasted(WALLS);
    window.paste("#1 1\n#1 2\n#1 0\n");
    window.expect_mention("#2 2");
    assert!(!window.mentions("`"));
}

#[test]
fn bare_rows_with_a_bad_value_get_that_cause() {
    let mut window = Window::pasted(BOARD);
    window.paste("4 4 8\n0 3 0\n0 0 0\n");
    window.expect_mention("3 is not a tile");
}

#[test]
fn a_printed_board_is_compared_with_the_position_on_show() {
    for (puzzle, mv, printed, difference) in [
        (
            BOARD,
            "left",
            "[8, 8, 0]\n[2, 0, 0]\n[0, 0, 6]",
            "At row 3, column 3: yours is 6, expected 0",
        ),
        (WALL, "7", "0 6 0 0 0 0 0\n2 1 1 1 1 0 0\n", "At row 2, column 6: yours is 0, expected 1"),
    ] {
        let mut window = Window::pasted(puzzle);
        window.play(mv);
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
    window.handle(tilefall_window::HostEvent::Clipboard(None));
    window.fill(Role::MultilineTextInput, "A puzzle, a link, moves or your output", BOARD);
    window.click("Use this text");
    window.expect("Answer: 16");
    assert!(!window.shows("Use this text"));
}

#[test]
fn a_board_pasted_into_the_field_for_moves_opens() {
    let mut window = Window::new();
    window.fill(Role::SpinButton, "Moves", BOARD);
    window.rest();
    assert_eq!(window.copied(Key::C), format!("{BOARD}// tilefall moves: 5\n"));
}

#[test]
fn mending_starts_on_the_faulty_word() {
    let mut window = Window::pasted(&format!("{}2\n2 4\n7 0\n", BOARD.repeat(20)));
    window.click("Mend the text…");
    window.write("8");
    window.click("Use this text");
    assert!(window.copied(Key::A).ends_with("16\n8\n"), "{}", window.clipboard);
}

#[test]
fn an_input_and_its_output_are_dropped_together_in_either_order() {
    let [input, output] = [("in.txt", WALL), ("out.txt", "#1 3\n")];
    for files in [[input, output], [output, input]] {
        let mut page = Window::on(&Machine::browser());
        page.receive(&files);
        let mut desktop = Window::new();
        for (name, text) in files {
            desktop.machine.write(name, text);
        }
        desktop.handle(HostEvent::Files(files.map(|(name, _)| name.into()).into()));
        for window in [page, desktop] {
            window.expect("Your answer, 3, is wrong for 2 marbles");
            assert!(!window.shows("Warning") && !window.shows("Error"));
        }
    }
    let mut page = Window::on(&Machine::browser());
    page.receive(&[input, ("other.txt", BOARD)]);
    page.expect_mention("Not all of the files were opened");
}
