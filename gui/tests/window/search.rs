//! How deep the window searches, and searches that take too long to wait for.

use eframe::egui::{Event, Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;
use tilefall::window::Setup;
use tilefall_core::Game;
use tilefall_model::{Generator, Recipe};
use tilefall_model::{Question, judge_input};

use crate::driver::{BOARD, Window};

fn bound(game: Game) -> &'static str {
    if game == Game::Tiles { "≥" } else { "≤" }
}

/// A window in the middle of a 32-move search that would outlast any test.
fn searching(game: Game) -> Window {
    let (side, values, field) = match game {
        Game::Tiles => (20, 2..=1024, "Moves"),
        Game::Bricks => (16, 1..=2, "Marbles"),
    };
    let recipe = Recipe { width: side, height: side, density: 90, values, ..Recipe::new(game) };
    let puzzle = Generator::new(1).puzzle(&recipe).unwrap();
    let unimproved = format!("Answer: {}{}", bound(game), puzzle.value());
    let mut window = Window::pasted(&judge_input(&[Question { puzzle, moves: 1 }]));
    window.fill(Role::SpinButton, field, "32");
    window.harness.key_press(Key::Enter);
    window.until(|window| window.shows("Best so far, not proven") && window.mentions("nodes"));
    window.until(|window| window.mentions(bound(game)) && !window.shows(&unimproved));
    window
}

#[test]
fn a_deep_search_is_stopped_and_stays_unproven() {
    for game in [Game::Tiles, Game::Bricks] {
        let mut window = searching(game);
        window.click("Stop");
        window.expect("Stopped, not proven");
        window.expect_mention(&format!("Answer: {}", bound(game)));
        window.expect("Line so far");
        window.expect_mention("Move 1: ");
        assert!(!window.mentions("Proven") && !window.mentions(", best"));

        window.harness.get_by_label("Resume").click();
        window.until(|window| window.shows("Best so far, not proven"));
        window.key(Key::Escape);
        window.expect("Stopped, not proven");
    }
}

#[test]
fn a_new_puzzle_ends_the_search_for_the_old_one() {
    let mut window = searching(Game::Bricks);
    window.paste(BOARD);
    window.expect("Answer: 16");
    window.expect("Proven: it takes 2 moves");
}

#[test]
fn the_moves_come_from_the_command_line_and_every_key_of_a_burst_counts() {
    let mut window = Window::with(Setup { moves: Some(0), ..Setup::default() });
    window.paste(BOARD);
    window.expect("Answer: 8");
    let (key, modifiers) = (Key::Plus, Modifiers::NONE);
    let press = Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
    window.harness.input_mut().events.push(press.clone());
    window.send(press);
    window.expect("Answer: 16");
}
