//! Every way to open a puzzle, with good input and bad.

use egui::{Event, Key, Role};
use egui_kittest::kittest::Queryable;

use crate::driver::{BOARD, WALL, Window};

#[test]
fn it_opens_on_a_solved_example() {
    let window = Window::new();
    window.expect("Answer: 1024");
    window.expect("Proven: it takes 5 moves");
}

#[test]
fn every_example_has_the_answer_that_its_lesson_needs() {
    let mut window = Window::new();
    for (title, answer) in [
        ("One merge a move", 8),
        ("Three in a row", 32),
        ("Merging across gaps", 64),
        ("A stuck board", 64),
        ("A chain reaction", 5),
        ("Blasts cross gaps", 7),
        ("Dig first", 3),
        ("Falling into range", 0),
        ("Cleared early", 0),
        ("Slide and merge", 1024),
    ] {
        window.click("Examples");
        window.click(title);
        window.expect(title);
        window.expect(&format!("Answer: {answer}"));
        assert!(!window.shows("Warning"), "{title}");
    }
}

#[test]
fn bad_text_is_explained_and_keeps_the_board() {
    for (good, answer, bad, cause) in [
        (BOARD, "Answer: 16", "3\n2 2 2\n4 6 4\n2 2 16\n", "line 3, column 3: 6 is not a tile"),
        (WALL, "Answer: 0", "1\n1 3 2\n1 1 1\n1 12 1\n", "line 4, column 3: 12 is not a brick"),
        (BOARD, "Answer: 16", "\n", "The board is unchanged"),
    ] {
        let mut window = Window::pasted(good);
        window.paste(bad);
        window.expect_mention(cause);
        window.expect(answer);
        window.click("Dismiss");
        assert!(!window.mentions(cause));
    }
}

#[test]
fn text_that_reads_two_ways_lets_the_user_name_the_game() {
    let mut window = Window::pasted("3\n1 3 2\n2 2 2\n2 2 2\n");
    window.expect_mention("either one wall");
    window.expect("1 3 2");
    window.click("Read as bricks");
    window.expect("Start · 6 bricks left");
}

#[test]
fn a_missing_file_is_named() {
    let mut window = Window::new();
    window.open("absent.txt");
    window.expect_mention("absent.txt: ");
    window.expect("Answer: 1024");
}

#[test]
fn cases_are_listed_with_their_answers_and_a_wrong_stated_one_is_marked() {
    let mut window = Window::pasted("2\n1 2 1\n1 1\n1 3 1\n1 1 1\n#1 1\n#2 0\n");
    window.expect("Case 1: 1");
    window.expect("Your answer agrees");
    window.expect("Case 2: 2, but yours is 0");
    window.click("1 differs");
    window.expect("Your answer, 0, is wrong for 1 marble");
    window.key(Key::Plus);
    assert!(!window.mentions("Your answer"), "it was stated for one marble");
    window.key(Key::Minus);
    window.expect("Your answer, 0, is wrong for 1 marble");
}

#[test]
fn ten_thousand_cases_are_all_answered_and_only_the_visible_are_drawn() {
    let mut text: String = (0..9999).map(|case| format!("1\n{}\n", 2 << (case % 20))).collect();
    text += "2\n4 4\n0 0\n=> 4\n";
    let mut window = Window::pasted(&text);
    window.expect("10000 cases");
    window.expect("Case 3: 8");
    assert!(!window.mentions("answered") && !window.mentions("Case 100:"));
    window.click("1 differs");
    window.expect("Case 10000: 8, but yours is 4");
}

#[test]
fn several_files_are_listed() {
    let mut window = Window::new();
    window.machine.write("board.txt", BOARD);
    window.machine.write("wall.txt", WALL);
    window.handle(tilefall_window::HostEvent::Files(vec!["board.txt".into(), "wall.txt".into()]));
    window.expect("Answer: 16");
    window.click("wall.txt");
    window.expect("Answer: 0");
}

#[test]
fn a_wall_with_its_width_and_height_swapped_gets_the_hint() {
    Window::pasted("1\n1 2 3\n1 1 1\n2 2 2\n").expect_mention("Are W and H swapped?");
}

#[test]
fn an_error_leaves_the_board_its_size_and_goes_at_the_next_move() {
    let mut window = Window::pasted(BOARD);
    let cell = |window: &Window| window.harness.get_by_label("row 3, column 3: empty").rect();
    let before = cell(&window);
    window.paste("2\n2 2\n2 7\n");
    window.expect("Error");
    assert_eq!(cell(&window), before);
    window.play("left");
    assert!(!window.shows("Error"));
}

#[test]
fn a_pasted_board_gets_the_moves_on_show_and_not_those_chosen_earlier() {
    let stated = "4\n2 2 4 8\n0 0 0 16\n0 0 0 32\n0 0 0 0\n";
    let mut window = Window::pasted(BOARD);
    for _ in 0..3 {
        window.key(Key::Minus);
    }
    window.paste(stated);
    window.expect("Answer: 32");
    window.click("Examples");
    window.click("A stuck board");
    window.paste(&format!("{stated}=> 64\n"));
    window.expect("Your answer agrees");
}

#[test]
fn a_seed_decides_a_random_puzzle() {
    let mut window = Window::new();
    let puzzles = ["7", "8", "7"].map(|seed| {
        if seed == "7" {
            window.command(Key::N);
        } else {
            window.key(Key::N);
        }
        window.fill(Role::TextInput, "Seed", seed);
        window.fill(Role::SpinButton, "Size", "6");
        window.key(Key::Enter);
        window.expect(&format!("Random, seed {seed}"));
        window.send(Event::Copy);
        window.clipboard.clone()
    });
    assert!(puzzles[0].starts_with("6\n"));
    assert_ne!(puzzles[0], puzzles[1]);
    assert_eq!(puzzles[0], puzzles[2]);
}

#[test]
fn a_file_of_too_many_cases_points_to_solve() {
    let mut window = Window::with_file(&"1\n2\n".repeat(100_001));
    window.expect_mention("limit of 100000 cases; tilefall solve");
    window.expect("Answer: 1024");
    window.machine.write("a.txt", &"1\n2\n".repeat(100_000));
    window.open("a.txt");
    window.expect("100000 cases");
}
