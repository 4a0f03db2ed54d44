//! The dialogs' forms for making a new puzzle and for exporting a picture.

use egui::{Context, Slider, TextEdit, Theme, Ui};
use tilefall_core::Game;
use tilefall_messages::say;
use tilefall_model::Recipe;
use tilefall_picture::Format;

use super::View;
use super::editor::size_fields;
use super::widgets::{self, field, segments};
use crate::action::{Dialog, FileAction, Open};
use crate::purpose::{Export, Purpose};

impl View<'_> {
    pub(super) fn random(&mut self, ui: &mut Ui, old: &Recipe, old_seed: &str) {
        let language = self.language;
        let mut recipe = old.clone();
        let mut typed = old_seed.to_owned();
        ui.heading(say!(language, ui_new_puzzle));
        let games = [Game::Tiles, Game::Bricks].map(|game| (game, self.words.game(game)));
        if let Some(game) =
            field(ui, &say!(language, ui_game), |ui| segments(ui, recipe.game, &games))
        {
            recipe = Recipe { density: recipe.density, ..Recipe::new(game) };
        }
        field(ui, "", |ui| widgets::note(ui, self.words.problems(recipe.game)));
        if let Some(size) = size_fields(ui, language, recipe.game, (recipe.width, recipe.height)) {
            (recipe.width, recipe.height) = size;
        }
        let name = say!(language, ui_density);
        field(ui, &name, |ui| {
            ui.spacing_mut().slider_width = (ui.available_width() - 70.0).min(180.0);
            ui.name_inputs(&name, |ui| {
                ui.add(Slider::new(&mut recipe.density, 0..=100).suffix("%"))
            })
        });
        let name = say!(language, ui_seed);
        field(ui, &name, |ui| {
            ui.add(TextEdit::singleline(&mut typed).desired_width(180.0).margin(6))
                .accessible_name(&name)
        });
        let seed = typed.trim().parse().ok();
        widgets::note(
            ui,
            if seed.is_some() {
                say!(language, ui_seed_note)
            } else {
                say!(language, ui_seed_wrong)
            },
        );
        if recipe != *old || typed != old_seed {
            self.act(Dialog::Random(recipe.clone(), typed));
        }
        let create = Open::Random(recipe, seed.unwrap_or_default());
        self.choices(ui, seed.is_some(), vec![(say!(language, ui_create), create.into())]);
    }

    pub(super) fn export_form(&self, ctx: &Context) -> Dialog {
        let dark = ctx.theme() == Theme::Dark;
        Dialog::Export(Export { format: Format::Png, whole_line: false, dark })
    }

    pub(super) fn export(&mut self, ui: &mut Ui, old: Export) {
        let language = self.language;
        let mut new = old;
        ui.heading(say!(language, ui_title_export));
        let parts =
            [(false, say!(language, ui_export_position)), (true, say!(language, ui_export_line))];
        if let Some(whole_line) =
            field(ui, &say!(language, ui_export_what), |ui| segments(ui, old.whole_line, &parts))
        {
            new.whole_line = whole_line;
        }
        let formats = Format::ALL.map(|it| (it, it.extension().to_uppercase()));
        if let Some(format) =
            field(ui, &say!(language, ui_export_format), |ui| segments(ui, old.format, &formats))
        {
            new.format = format;
            new.whole_line = old.whole_line || format == Format::Gif;
        }
        let themes =
            [(false, say!(language, ui_theme_light)), (true, say!(language, ui_theme_dark))];
        if let Some(dark) =
            field(ui, &say!(language, ui_theme), |ui| segments(ui, old.dark, &themes))
        {
            new.dark = dark;
        }
        widgets::note(ui, say!(language, ui_export_note));
        if new != old {
            self.act(Dialog::Export(new));
        }
        let choose = FileAction::Choose(Purpose::Export(new));
        self.choices(ui, true, vec![(say!(language, ui_export), choose.into())]);
    }
}
