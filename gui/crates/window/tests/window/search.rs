//! How deep the window searches, and searches that take too long to wait for.

use egui::{Event, Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;
use tilefall_core::Game;
use tilefall_engine::{Engine, Goal};
use tilefall_model::{Generator, Question, Recipe, Shape, judge_input};
use tilefall_window::Setup;

use crate::driver::{BOARD, Window};
use crate::host::Machine;

fn bound(game: Game) -> &'static str {
    if game == Game::Tiles { "≥" } else { "≤" }
}

/// Returns a window that has just been given 32 moves for a random puzzle of the largest size, and
/// the puzzle's value before any move.
fn deep(machine: &Machine, game: Game, shape: Shape, density: u8) -> (Window, u32) {
    let (side, values, field) = match game {
        Game::Tiles => (20, 2..=1024, "Moves"),
        Game::Bricks => (16, 1..=2, "Marbles"),
    };
    let recipe = Recipe { game, width: side, height: side, density, shape, values };
    let puzzle = Generator::new(1).puzzle(&recipe).unwrap();
    let mut window = Window::on(machine);
    let value = puzzle.value();
    window.paste(&judge_input(&[Question { puzzle, moves: 1 }]));
    window.fill(Role::SpinButton, field, "32");
    window.harness.key_press(Key::Enter);
    (window, value)
}

/// A window in the middle of a search that would outlast any test.
fn searching(machine: &Machine, game: Game) -> Window {
    let shape = if game == Game::Tiles { Shape::Uniform } else { Shape::Low };
    let (mut window, value) = deep(machine, game, shape, 100);
    let unimproved = format!("Answer: {}{value}", bound(game));
    window.until(|window| window.shows("Best so far, not proven") && window.mentions(" steps"));
    window.until(|window| window.mentions(bound(game)) && !window.shows(&unimproved));
    window
}

/// Reads the number of search steps from the progress label, such as `3 s · 1.5 M steps`.
fn steps(window: &Window) -> f64 {
    let label = window.labels().into_iter().find(|label| label.ends_with(" steps")).unwrap();
    let count = label.split_once(" · ").unwrap().1.trim_end_matches(" steps");
    count.replace(" k", "e3").replace(" M", "e6").replace(" G", "e9").parse().unwrap()
}

#[test]
fn a_deep_search_shows_its_line_and_goes_on_from_where_it_was_stopped() {
    for (machine, game) in
        [(Machine::default(), Game::Tiles), (Machine::slow_browser(), Game::Bricks)]
    {
        let mut window = searching(&machine, game);
        window.expect_mention("Move 1: ");
        window.click("Stop");
        window.expect("Stopped, not proven");
        window.expect_mention(&format!("Answer: {}", bound(game)));
        window.expect("Line so far");
        window.expect_mention("Move 1: ");
        assert!(!window.mentions("Proven") && !window.mentions(", best"));

        let stopped_at = steps(&window);
        window.harness.get_by_label("Resume").click();
        window.until(|window| {
            assert!(steps(window) >= stopped_at, "it started again");
            steps(window) > stopped_at
        });
        window.key(Key::Escape);
        window.expect("Stopped, not proven");
    }
}

#[test]
fn a_cleared_wall_is_the_proven_answer_while_a_shorter_line_is_sought() {
    let (mut window, _) = deep(&Machine::slow_browser(), Game::Bricks, Shape::Uniform, 70);
    window.until(|window| window.shows("Answer: 0"));
    window.expect("Proven to be the best value");
    window.click("Stop");
    window.expect("A shorter line may exist");
    window.expect("Best line");
}

#[test]
fn a_new_puzzle_ends_the_search_for_the_old_one() {
    let mut window = searching(&Machine::default(), Game::Bricks);
    window.paste(BOARD);
    window.expect("Answer: 16");
    window.expect("Proven: it takes 2 moves");
}

#[test]
fn the_moves_come_from_the_command_line_and_every_key_of_a_burst_counts() {
    let mut window =
        Window::start(&Machine::default(), Setup { moves: Some(0), ..Setup::default() });
    window.paste(BOARD);
    window.expect("Answer: 8");
    let key = Key::Plus;
    let modifiers = Modifiers::NONE;
    let press = Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
    window.harness.input_mut().events.push(press.clone());
    window.send(press);
    window.expect("Answer: 16");
}

#[test]
fn a_file_that_is_reopened_while_its_cases_are_searched_gets_every_answer_proven() {
    let recipe =
        Recipe { width: 12, height: 12, density: 100, values: 1..=2, ..Recipe::new(Game::Bricks) };
    let mut random = Generator::new(3);
    let walls = [(); 12].map(|()| Question { puzzle: random.puzzle(&recipe).unwrap(), moves: 5 });
    let mut window = Window::new();
    let text = judge_input(&walls);
    for _ in 0..5 {
        window.harness.input_mut().events.push(Event::Paste(text.clone()));
        window.frame();
        window.frame();
    }
    window.rest();
    for (number, wall) in (1..).zip(&walls) {
        let value = Engine::default().solve(wall, Goal::Value).value;
        window.expect(&format!("Case {number}: {value}"));
    }
}
