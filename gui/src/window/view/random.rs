//! The form for a new puzzle, random or empty.

use eframe::egui::{Slider, TextEdit, Ui};
use tilefall_core::Game;

use super::editor::size_fields;
use super::{View, widgets, words};
use crate::window::state::{Action, Dialog, Load, Random};
use tilefall_model::Recipe;

impl View<'_> {
    pub(super) fn random(&mut self, ui: &mut Ui, old: &Random) {
        ui.heading("New puzzle");
        let mut new = old.clone();
        let recipe = &mut new.recipe;
        let games = [Game::Tiles, Game::Bricks].map(|game| (game, words::game_name(game)));
        if let Some(game) =
            widgets::field(ui, "Game", |ui| widgets::segments(ui, recipe.game, &games))
        {
            *recipe = Recipe { density: recipe.density, ..Recipe::new(game) };
        }
        if let Some(size) = size_fields(ui, recipe.game, recipe.width, recipe.height) {
            (recipe.width, recipe.height) = size;
        }
        widgets::field(ui, "Density", |ui| {
            ui.spacing_mut().slider_width = 190.0;
            ui.name_inputs("Density", |ui| {
                ui.add(Slider::new(&mut recipe.density, 0..=100).suffix("%"))
            });
        });
        widgets::field(ui, "Seed", |ui| {
            ui.add(TextEdit::singleline(&mut new.seed).desired_width(190.0).margin(6))
                .accessible_name("Seed");
        });
        widgets::note(
            ui,
            match new.seed() {
                Some(_) => "The same seed gives the same puzzle. At 0% it is empty.",
                None => "The seed must be a whole number.",
            },
        );
        if new.recipe != old.recipe || new.seed != old.seed {
            self.act(Action::Show(Dialog::Random(new.clone())));
        }
        self.choices(ui, new.seed().is_some(), vec![("Create", Load::Random(new).into())]);
    }
}
