//! Tests of the window's practice mode, in which the user solves a puzzle unaided.

use egui::Key;
use tilefall_core::Game;
use tilefall_engine::{Engine, Goal};
use tilefall_messages::{Describe, say};
use tilefall_model::{judge_input, level, level_size};

use crate::driver::{BOARD, WALL, Window, games_and_languages};
use crate::host::Machine;

#[test]
fn a_level_is_solved_and_then_analysed_or_followed_by_the_next() {
    for (game, language) in games_and_languages() {
        let mut window = Window::speaking(&Machine::browser(), language);
        let (name, moves) = match game {
            Game::Tiles => (game.describe(language), 4),
            Game::Bricks => (game.describe(language).replace("br", "Br"), 3),
        };
        window.click(&say!(language, ui_menu_practise));
        window.click(&format!("{name}: {}", say!(language, ui_grade_medium)));
        for (seed, then) in
            [(1, say!(language, ui_next_puzzle)), (2, say!(language, ui_see_analysis))]
        {
            let (question, target) = level(game, seed, level_size(game, moves), moves).unwrap();
            window.send(egui::Event::Copy);
            assert_eq!(window.clipboard, judge_input(std::slice::from_ref(&question)));
            window.expect(&say!(language, ui_target, value = target));
            for mv in Engine::default().solve(&question, Goal::Line).line {
                assert!(!window.shows(&say!(language, ui_solved)));
                window.play(&mv.to_string());
            }
            window.expect(&say!(language, ui_solved));
            window.expect(&say!(language, ui_solved_with, hints = 0));
            window.click(&then);
        }
        window.expect(&say!(language, ui_your_line));
        assert_eq!(window.copied(Key::M).split(' ').count(), moves);
    }
}

#[test]
fn nothing_gives_the_line_away_until_a_hint_is_asked_for() {
    let mut window = Window::pasted(WALL);
    window.key(Key::P);
    window.key(Key::B);
    window.key(Key::ArrowRight);
    window.expect("Start · 8 bricks left");
    assert!(!["best", "Best", "Move 1", "breaks"].iter().any(|word| window.mentions(word)));
    assert_eq!(window.copied(Key::M), "");
    window.play("7");
    window.click("Hint");
    window.expect_mention("out of reach");
    window.play("1");
    window.expect("Not solved yet");
    window.click("Start again");
    window.click("Hint");
    window.expect("Hint: play column 1.");
    window.play("1");
    window.play("2");
    window.expect("You found it with 2 hints.");
}

#[test]
fn a_move_that_changes_nothing_does_not_count_and_giving_up_shows_the_attempt() {
    let mut window = Window::pasted(&format!("{BOARD}// tilefall moves: 2\n"));
    window.key(Key::P);
    window.play("up");
    window.expect("2 moves left");
    window.play("down");
    window.click("Give up and analyse");
    window.expect("Move 1: down, a mistake: the best result goes from 16 to 8");
}

fn easy_level(machine: &Machine) -> Window {
    let mut window = Window::on(machine);
    window.click("Practise");
    window.click("2048: Easy");
    window
}

fn solve_level(window: &mut Window, seed: u64) {
    let (question, _) = level(Game::Tiles, seed, level_size(Game::Tiles, 2), 2).unwrap();
    for mv in Engine::default().solve(&question, Goal::Line).line {
        window.play(&mv.to_string());
    }
}

#[test]
fn a_link_to_a_level_opens_as_that_level() {
    let link = easy_level(&Machine::browser()).copied(Key::L);
    let mut window = Window::pasted(&link);
    window.expect("Easy, seed 1");
    assert!(window.mentions("Target") && !window.mentions("Answer"));
    solve_level(&mut window, 1);
    window.expect("You found it with no hints.");
}

#[test]
fn levels_are_counted_once_and_a_look_at_the_analysis_ends_the_streak() {
    let machine = Machine::browser();
    let mut window = easy_level(&machine);
    solve_level(&mut window, 1);
    window.key(Key::Home);
    solve_level(&mut window, 1);
    window.click("Next puzzle");
    solve_level(&mut window, 2);
    window.expect("Solved at this grade: 2. In a row with no hint: 2.");

    window.click("Next puzzle");
    window.click("Give up and analyse");
    window.key(Key::P);
    solve_level(&mut window, 3);
    window.expect("You found it with 1 hint.");
    drop(window);
    easy_level(&machine).expect("Solved at this grade: 3. In a row with no hint: 0.");
}

#[test]
fn a_variation_with_a_note_is_marked() {
    let lines = "// tilefall line: left\n// tilefall line: up\n// tilefall note: down up \"no\"\n";
    let window = Window::pasted(&format!("{BOARD}{lines}"));
    window.expect("Variation at move 1: down, with notes");
    window.expect("Variation at move 1: up");
}

#[test]
fn a_level_counts_once_however_it_is_opened_and_not_at_all_when_edited() {
    let machine = Machine::browser();
    let mut window = easy_level(&machine);
    let link = window.copied(Key::L);
    solve_level(&mut window, 1);
    window.paste(&link);
    window.key(Key::H);
    solve_level(&mut window, 1);
    window.expect("Solved at this grade: 1. In a row with no hint: 1.");

    let level = r#"{"game":"2048","grade":"easy","seed":9}"#;
    window.paste(&format!("// tilefall level: {level}\n2\n2 2\n0 0\n"));
    window.play("left");
    window.expect("Solved!");
    window.expect("Solved at this grade: 1. In a row with no hint: 1.");
}

#[test]
fn reopening_a_level_that_had_a_hint_leaves_the_streak() {
    let mut window = easy_level(&Machine::browser());
    window.key(Key::H);
    window.click("Skip");
    solve_level(&mut window, 2);
    window.key(Key::R);
    window.click("Open Easy, seed 1");
    window.expect("Solved at this grade: 1. In a row with no hint: 1.");
    solve_level(&mut window, 1);
    window.expect("Solved at this grade: 2. In a row with no hint: 1.");
}

#[test]
fn scores_are_stored_once_there_is_room_again() {
    let machine = Machine::browser();
    let mut window = easy_level(&machine);
    machine.contents().is_full = true;
    solve_level(&mut window, 1);
    machine.contents().is_full = false;
    window.click("Next puzzle");
    solve_level(&mut window, 2);
    easy_level(&machine).expect("Solved at this grade: 2. In a row with no hint: 2.");
}

#[test]
fn an_attempt_is_copied_and_saved_and_a_link_says_that_it_hides_it() {
    let mut window = easy_level(&Machine::browser());
    let hidden = "This puzzle has lines or notes. They are hidden until you analyse it.";
    assert!(!window.shows(hidden));
    ["left", "right"].into_iter().for_each(|mv| window.play(mv));
    let line = format!("line: {}\n", window.copied(Key::M));
    assert!(window.copied(Key::C).ends_with(&line), "{}", window.clipboard);
    Window::pasted(&window.copied(Key::L)).expect(hidden);
    window.command(Key::S);
    assert!(window.machine.text("easy-seed-1.txt").ends_with(&line));
}
