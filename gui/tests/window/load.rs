//! Every way in, with good input and bad.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{DroppedFile, Event, Key, Role};
use tilefall::window::Setup;

use crate::driver::{BOARD, Folder, WALL, Window};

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
    window.expect_mention("reads two ways");
    window.expect("1 3 2");
    window.click("Read as bricks");
    window.expect("Start · 6 bricks");
}

#[test]
fn a_missing_file_is_named() {
    let window = Window::on(&Folder::new().path("absent.txt"));
    window.expect_mention("absent.txt: ");
    window.expect("Answer: 1024");
}

#[test]
fn cases_are_listed_with_their_answers_and_a_wrong_stated_one_is_marked() {
    let mut window = Window::pasted("2\n1 2 1\n1 1\n1 3 1\n1 1 1\n#1 1\n#2 0\n");
    window.expect("Case 1: 1");
    window.expect("The stated answer agrees");
    window.expect("Case 2: 2, but 0 is stated");
    window.click("1 differs");
    window.expect("The stated answer, 0, differs");
    window.key(Key::Plus);
    assert!(!window.mentions("stated"), "it was stated for one marble");
    window.key(Key::Minus);
    window.expect("The stated answer, 0, differs");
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
    window.expect("Case 10000: 8, but 4 is stated");
}

#[test]
fn several_files_are_listed() {
    let folder = Folder::new();
    let files = vec![folder.write("board.txt", BOARD), folder.write("wall.txt", WALL)];
    let mut window = Window::with(Setup { files, ..Setup::default() });
    window.expect("Answer: 16");
    window.click("wall.txt");
    window.expect("Answer: 0");
}

#[test]
fn a_dropped_file_opens() {
    #[derive(Debug)]
    struct Dropped(PathBuf);
    impl DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }
        fn bytes(&self) -> Result<Vec<u8>, String> {
            Err("the window reads the path".into())
        }
    }
    let (folder, mut window) = (Folder::new(), Window::new());
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(folder.write("a.txt", BOARD))));
    window.rest();
    window.expect("Answer: 16");
}

#[test]
fn a_seed_decides_a_random_puzzle() {
    let mut window = Window::new();
    let puzzles = ["7", "8", "7"].map(|seed| {
        window.command(Key::N);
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
