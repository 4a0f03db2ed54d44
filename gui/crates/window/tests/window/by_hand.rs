//! Testing a program by copy and paste.

use egui::Key;
use egui_kittest::kittest::Queryable;
use tilefall_check::judge_output;
use tilefall_core::Game;
use tilefall_engine::{Engine, Goal};
use tilefall_input::{Item, Reader};

use crate::driver::Window;
use crate::host::Machine;

fn testing(machine: &Machine, problem: &str) -> Window {
    let mut window = Window::on(machine);
    window.click("Check");
    if window.shows("Copy and paste") {
        window.click("Copy and paste");
    }
    window.click(problem);
    window
}

/// Copies the test input that the window offers for the user's program, and returns its right
/// answers. A 2048 board is solved for `moves` moves, and a wall for its own number of marbles.
fn answers(window: &mut Window, moves: usize) -> Vec<u32> {
    window.harness.get_by_label("Copy input").click();
    (0..4).for_each(|_| window.frame());
    let answer = |item| {
        let Item::Case(case) = item else { panic!("more than the judge's form: {item:?}") };
        let moves = if case.question.game() == Game::Tiles { moves } else { case.question.moves };
        Engine::default().solve(&case.question.with_moves(moves), Goal::Value).value
    };
    Reader::new(window.clipboard.as_bytes(), None).map(answer).collect()
}

#[test]
fn boards_come_one_after_another_until_one_is_answered_wrongly() {
    for (machine, problem, moves) in [
        (Machine::browser(), "BOJ 12100: 2048 (Easy)", 5),
        (Machine::default(), "BOJ 12094: 2048 (Hard)", 10),
    ] {
        let mut window = testing(&machine, problem);
        let mut inputs = Vec::new();
        for passed in 1..=2 {
            let [answer] = answers(&mut window, moves)[..] else { panic!("one board to a run") };
            inputs.push(window.clipboard.clone());
            window.paste(&format!("{answer}\n"));
            window.expect_mention(&format!("{passed} of 10 passed"));
        }
        assert_ne!(inputs[0], inputs[1]);
        let answer = answers(&mut window, moves)[0];
        window.paste("3");
        window
            .expect_mention(&format!("Case 3 is wrong: you printed 3, and the answer is {answer}"));
        window.expect("Best line");
        window.paste("Segmentation fault");
        window.expect_mention("no answer for case 3");
        for _ in 2..10 {
            let answer = answers(&mut window, moves)[0];
            window.paste(&answer.to_string());
        }
        window.expect_mention("10 of 10 passed");
        window.expect_mention("All of these cases passed");
    }
}

#[test]
fn walls_are_one_input_which_outlasts_a_reload_and_the_first_wrong_one_opens() {
    let machine = Machine::browser();
    let mut window = testing(&machine, "SWEA 5656: Bricks");
    let mut answers = answers(&mut window, 0);
    let count = answers.len();
    assert!(count >= 10, "{count} walls");
    let link = window.copied(Key::L);
    drop(window);

    let mut window = Window::on(&machine);
    window.paste(&link);
    answers[4] += 1;
    answers[7] += 1;
    window.paste(&judge_output(Game::Bricks, &answers));
    window.expect_mention(&format!("{} of {count} passed", count - 2));
    window.expect_mention("Case 5 is wrong");
    window.expect(&format!("Answer: {}", answers[4] - 1));
}
