//! The bar along the top: menus, the document's name, the mode and the theme.

use egui::containers::menu::MenuButton;
use egui::{
    Align, Button, Label, Layout, Response, RichText, Sense, Ui, Vec2, ViewportCommand, vec2,
};
use tilefall_core::Game;
use tilefall_messages::{Describe, Language, printable, say};
use tilefall_model::Grade;

use super::View;
use super::widgets::{self, CONTROL, icon_button, shortcut};
use crate::action::{Action, Check, CopyKind, Dialog, FileAction, Open};
use crate::document::{EXAMPLES, file_name};
use crate::paint::icons::{self, Icon};
use crate::paint::theme::bold;
use crate::purpose::Purpose;
use crate::session::Mode;
use crate::storage::{Preference, Theme};

const GAMES: [Game; 2] = [Game::Tiles, Game::Bricks];

impl View<'_> {
    pub(super) fn toolbar(&mut self, ui: &mut Ui, narrow: bool) {
        ui.horizontal(|ui| {
            self.logo(ui);
            if !narrow {
                ui.label(RichText::new("tilefall").font(bold(16.0)));
                ui.add_space(14.0);
            }
            self.menus(ui);
            self.name_and_switches(ui, !narrow);
        });
    }

    pub(super) fn toolbar_in_two_rows(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.horizontal(|ui| {
            self.logo(ui);
            self.name_and_switches(ui, false);
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 8.0;
            self.menus(ui);
        });
    }

    fn logo(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 2.0;
        let (logo, _) = ui.allocate_exact_size(Vec2::splat(20.0), Sense::hover());
        icons::logo(ui.painter(), self.palette, logo);
        ui.add_space(6.0);
    }

    fn menus(&mut self, ui: &mut Ui) {
        let language = self.language;
        menu(ui, say!(language, ui_menu_open), |ui| self.open_menu(ui));
        menu(ui, say!(language, ui_menu_examples), |ui| self.examples_menu(ui));
        menu(ui, say!(language, ui_menu_practise), |ui| self.practise_menu(ui));
        let check = Button::new(say!(language, ui_menu_check)).frame_when_inactive(false);
        self.on_click(
            ui.add(check).on_hover_text(say!(language, ui_check_title) + " (F5)"),
            Check::Show,
        );
        menu(ui, say!(language, ui_menu_save), |ui| self.save_menu(ui));
        menu(ui, say!(language, ui_menu_view), |ui| self.view_menu(ui));
    }

    /// Draws the document's name and the buttons to its right. They are added from left to right,
    /// so that Tab visits them in the order seen.
    fn name_and_switches(&mut self, ui: &mut Ui, has_theme: bool) {
        let language = self.language;
        let mode = self.session.mode;
        let modes = [
            (Mode::Analyse, say!(language, ui_mode_analyse)),
            (Mode::Edit, say!(language, ui_mode_edit)),
        ];
        let switches = widgets::segments_width(ui, &modes) + if has_theme { 142.0 } else { 112.0 };
        let name = vec2((ui.available_width() - switches).max(0.0), CONTROL);
        let centred = Layout::left_to_right(Align::Center).with_main_justify(true);
        ui.allocate_ui_with_layout(name, centred, |ui| self.name(ui));
        for (icon, label, keys, enabled, action) in [
            (Icon::Undo, say!(language, ui_undo), "Ctrl+Z", self.state.can_undo(), Action::Undo),
            (Icon::Redo, say!(language, ui_redo), "Ctrl+Y", self.state.can_redo(), Action::Redo),
        ] {
            let tip = format!("{label} ({})", shortcut(ui.ctx(), keys));
            self.on_click(icon_button(ui, icon, &label, enabled).on_hover_text(tip), action);
        }
        ui.add_space(8.0);
        if let Some(mode) = widgets::segments(ui, mode, &modes) {
            self.act(mode);
        }
        ui.add_space(8.0);
        if has_theme {
            let (label, other) = match ui.ctx().theme() {
                egui::Theme::Light => (say!(language, ui_switch_to_dark), Theme::Dark),
                egui::Theme::Dark => (say!(language, ui_switch_to_light), Theme::Light),
            };
            let button = icon_button(ui, Icon::Contrast, &label, true).on_hover_text(label);
            self.on_click(button, Preference::Theme(other));
        }
        let help = icon_button(ui, Icon::Help, &say!(language, ui_help), true);
        self.on_click(help.on_hover_text(say!(language, ui_help_title) + " (F1)"), Dialog::Help);
    }

    fn name(&self, ui: &mut Ui) {
        let document = &self.session.document;
        let name = document.name.describe(self.language);
        let name = if self.session.is_refused() {
            RichText::new(say!(self.language, ui_name_not_kept, name = name))
                .color(self.palette.bad)
        } else if document.is_edited() {
            RichText::new(say!(self.language, ui_edited, name = name)).weak()
        } else {
            RichText::new(name).weak()
        };
        let label = ui.add(Label::new(name).truncate().halign(Align::Center));
        if let Some(file) = &document.file {
            label.on_hover_text(printable(&file.path.to_string_lossy()));
        }
    }

    pub(super) fn item(
        &mut self,
        ui: &mut Ui,
        text: String,
        keys: &str,
        action: impl Into<Action>,
    ) {
        self.on_click(entry(ui, text, keys), action);
    }

    fn open_menu(&mut self, ui: &mut Ui) {
        let language = self.language;
        self.item(ui, say!(language, ui_open_file), "Ctrl+O", FileAction::Choose(Purpose::Open));
        if self.state.host.disk().is_some() {
            self.item(ui, say!(language, ui_type_path), "Ctrl+L", FileAction::Type(Purpose::Open));
        }
        if entry(ui, say!(language, ui_paste), "Ctrl+V").clicked() {
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
            ui.close();
        }
        self.item(ui, say!(language, ui_new_puzzle_item), "N", Open::Form);
        self.item(ui, say!(language, ui_work_item), "R", Dialog::Recent);
        let recent = self.state.preferences.recent();
        if !recent.is_empty() {
            section(ui, &say!(language, ui_recent), true);
        }
        for path in recent {
            let button = ui.add(Button::new(file_name(&path)).truncate());
            self.on_click(
                button.on_hover_text(printable(&path.to_string_lossy())),
                Open::Files(vec![path]),
            );
        }
    }

    fn game_with_problems(&self, game: Game) -> String {
        format!("{} · {}", self.words.game(game), self.words.problems(game))
    }

    fn examples_menu(&mut self, ui: &mut Ui) {
        for game in GAMES {
            section(ui, &self.game_with_problems(game), game != GAMES[0]);
            for example in EXAMPLES.iter().filter(|example| example.game == game) {
                self.item(ui, (example.title)(self.language), "", Open::Example(example));
            }
        }
    }

    fn practise_menu(&mut self, ui: &mut Ui) {
        self.item(ui, say!(self.language, ui_practise_this), "P", Mode::Practise);
        for game in GAMES {
            section(ui, &self.game_with_problems(game), true);
            for grade in Grade::ALL {
                let name = grade.describe(self.language);
                let mut turns = self.words.turns(game, grade.moves(game));
                if let count @ 1.. = self.state.preferences.solved(game, grade) {
                    turns = say!(self.language, ui_grade_solved, turns = turns, count = count);
                }
                let label = format!("{}: {name}", self.words.game(game));
                let button = ui.add(Button::new(name).shortcut_text(turns)).accessible_name(label);
                self.on_click(button, Open::Level(game, grade));
            }
        }
    }

    fn save_menu(&mut self, ui: &mut Ui) {
        let language = self.language;
        let choose = FileAction::Choose;
        self.item(ui, say!(language, ui_save), "Ctrl+S", FileAction::Save);
        if self.state.host.disk().is_some() {
            self.item(ui, say!(language, ui_save_as), "Ctrl+Shift+S", choose(Purpose::Save));
        }
        self.item(ui, say!(language, ui_save_plain), "", choose(Purpose::SavePlain));
        self.item(ui, say!(language, ui_export_item), "Ctrl+E", self.export_form(ui.ctx()));
        ui.separator();
        self.item(ui, say!(language, ui_copy_position), "Ctrl+C", Action::Copy(CopyKind::Position));
        self.item(ui, say!(language, ui_copy_moves), "M", CopyKind::Moves);
        self.item(ui, say!(language, ui_copy_study), "C", CopyKind::Study);
        self.item(ui, say!(language, ui_copy_link), "L", CopyKind::Link);
        self.item(ui, say!(language, ui_copy_answers), "A", CopyKind::Answers);
    }

    fn view_menu(&mut self, ui: &mut Ui) {
        let preferences = &self.state.preferences;
        let language = self.language;
        let shown = preferences.show_values();
        let first = 1 - preferences.count_from();
        let text =
            if shown { say!(language, ui_hide_values) } else { say!(language, ui_show_values) };
        self.item(ui, text, "V", Preference::ShowValues(!shown));
        self.item(
            ui,
            say!(language, ui_count_from, first = first),
            "",
            Preference::CountFrom(first),
        );
        section(ui, &say!(language, ui_theme), true);
        for (theme, name) in [
            (Theme::System, say!(language, ui_theme_system)),
            (Theme::Light, say!(language, ui_theme_light)),
            (Theme::Dark, say!(language, ui_theme_dark)),
        ] {
            self.on_click(
                ui.selectable_label(preferences.theme() == theme, name),
                Preference::Theme(theme),
            );
        }
        section(ui, &say!(language, ui_language), true);
        let chosen = self.state.setup.language.or(preferences.language());
        let named =
            Language::ALL.map(|language| (Some(language), say!(language, ui_language_name)));
        for (choice, name) in [(None, say!(language, ui_language_system))].into_iter().chain(named)
        {
            self.on_click(
                ui.selectable_label(chosen == choice, name),
                Preference::Language(choice),
            );
        }
    }
}

fn menu(ui: &mut Ui, title: String, contents: impl FnOnce(&mut Ui)) {
    MenuButton::from_button(Button::new(title).frame_when_inactive(false)).ui(ui, |ui| {
        ui.set_width(256.0);
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().item_spacing.y = 1.0;
        let height = ui.ctx().content_rect().height() - 90.0;
        widgets::scroll_area(ui).max_height(height).min_scrolled_height(height).show(ui, contents);
    });
}

fn entry(ui: &mut Ui, text: String, keys: &str) -> Response {
    let button = Button::new(&text).shortcut_text(shortcut(ui.ctx(), keys));
    ui.add(button).accessible_name(text)
}

fn section(ui: &mut Ui, title: &str, ruled: bool) {
    if ruled {
        ui.separator();
    }
    ui.horizontal(|ui| {
        ui.add_space(8.0);
        widgets::heading(ui, title);
    });
}
