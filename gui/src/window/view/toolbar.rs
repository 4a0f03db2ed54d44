//! The bar along the top: menus, the document's name, the mode and the theme.

use eframe::egui::containers::menu::MenuButton;
use eframe::egui::{
    self, Align, Button, Label, Layout, RichText, Sense, Ui, Vec2, ViewportCommand,
};
use tilefall_core::Game;

use super::keys::shortcut;
use super::widgets::{self, icon_button};
use super::{View, words};
use crate::window::paint::icons::{self, Icon};
use crate::window::paint::theme::bold;
use crate::window::state::{Action, Dialog, EXAMPLES, Keep, Load, Mode, Purpose, Theme, disk};

impl View<'_> {
    pub(super) fn toolbar(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let (logo, _) = ui.allocate_exact_size(Vec2::splat(20.0), Sense::hover());
            icons::logo(ui.painter(), self.palette, logo);
            ui.add_space(6.0);
            ui.label(RichText::new("tilefall").font(bold(16.0)));
            ui.add_space(14.0);
            menu(ui, "Open", |ui| self.open_menu(ui));
            menu(ui, "Examples", |ui| self.examples_menu(ui));
            menu(ui, "Save", |ui| self.save_menu(ui));
            menu(ui, "View", |ui| self.view_menu(ui));
            // Laid out from the left, so that Tab goes through them in the order seen.
            let name = egui::vec2((ui.available_width() - 296.0).max(0.0), widgets::CONTROL);
            let centred = Layout::left_to_right(Align::Center).with_main_justify(true);
            ui.allocate_ui_with_layout(name, centred, |ui| self.name(ui));
            self.switches(ui);
        });
    }

    fn name(&self, ui: &mut Ui) {
        let document = &self.state.document;
        let edited = if document.is_edited() { " (edited)" } else { "" };
        let text = RichText::new(format!("{}{edited}", document.source.name)).weak();
        let label = ui.add(Label::new(text).truncate().halign(Align::Center));
        if let Some(path) = &document.source.path {
            label.on_hover_text(path.to_string_lossy());
        }
    }

    fn switches(&mut self, ui: &mut Ui) {
        let history = &self.state.history;
        for (icon, label, keys, enabled, action) in [
            (Icon::Undo, "Undo", "Ctrl+Z", history.can_undo(), Action::Undo),
            (Icon::Redo, "Redo", "Ctrl+Y", history.can_redo(), Action::Redo),
        ] {
            let tip = format!("{label} ({})", shortcut(keys));
            if icon_button(ui, icon, label, enabled).on_hover_text(tip).clicked() {
                self.act(action);
            }
        }
        ui.add_space(12.0);
        let modes = [(Mode::Analyse, "Analyse"), (Mode::Edit, "Edit")];
        if let Some(mode) = widgets::segments(ui, self.state.mode, &modes) {
            self.act(mode);
        }
        ui.add_space(12.0);
        let (label, other) = match ui.ctx().theme() {
            egui::Theme::Light => ("Switch to the dark theme", Theme::Dark),
            egui::Theme::Dark => ("Switch to the light theme", Theme::Light),
        };
        if icon_button(ui, Icon::Contrast, label, true).on_hover_text(label).clicked() {
            self.act(Action::Theme(other));
        }
        if icon_button(ui, Icon::Help, "Help", true).on_hover_text("Rules and keys (F1)").clicked()
        {
            self.act(Action::Show(Dialog::Help));
        }
    }

    fn item(&mut self, ui: &mut Ui, text: &str, keys: &str, action: impl Into<Action>) {
        if entry(ui, text, keys) {
            self.act(action);
        }
    }

    fn open_menu(&mut self, ui: &mut Ui) {
        self.item(ui, "Open a file…", "Ctrl+O", Keep::Choose(Purpose::Open));
        self.item(ui, "Type a path…", "Ctrl+L", Keep::Type(Purpose::Open));
        if entry(ui, "Paste a puzzle", "Ctrl+V") {
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        self.item(ui, "New puzzle…", "Ctrl+N", self.random_dialog());
        let recent = &self.state.preferences.recent;
        if !recent.is_empty() {
            ui.separator();
            section(ui, "Recent");
        }
        for path in recent {
            let button = ui.add(Button::new(disk::name_of(path)).truncate());
            if button.on_hover_text(path.to_string_lossy()).clicked() {
                self.act(Load::File(path.clone()));
            }
        }
    }

    fn examples_menu(&mut self, ui: &mut Ui) {
        for game in [Game::Tiles, Game::Bricks] {
            if game == Game::Bricks {
                ui.separator();
            }
            section(ui, words::game_name(game));
            for example in EXAMPLES.iter().filter(|example| example.game == game) {
                self.item(ui, example.title, "", Load::Example(example));
            }
        }
    }

    fn save_menu(&mut self, ui: &mut Ui) {
        self.item(ui, "Save the file", "Ctrl+S", Keep::Save);
        self.item(ui, "Save as…", "Ctrl+Shift+S", Keep::Choose(Purpose::Save));
        self.item(ui, "Export as PNG…", "Ctrl+E", Keep::Choose(Purpose::Export));
        ui.separator();
        self.item(ui, "Copy this position", "Ctrl+C", Keep::CopyPuzzle);
        self.item(ui, "Copy the moves", "M", Keep::CopyLine);
    }

    fn view_menu(&mut self, ui: &mut Ui) {
        let preferences = &self.state.preferences;
        let text = if preferences.show_values { "Hide move values" } else { "Show move values" };
        self.item(ui, text, "V", Action::ShowValues(!preferences.show_values));
        ui.separator();
        section(ui, "Theme");
        for (theme, name) in
            [(Theme::System, "As the system"), (Theme::Light, "Light"), (Theme::Dark, "Dark")]
        {
            if ui.selectable_label(preferences.theme == theme, name).clicked() {
                self.act(Action::Theme(theme));
            }
        }
    }
}

fn menu(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    MenuButton::from_button(Button::new(title).frame_when_inactive(false)).ui(ui, |ui| {
        ui.set_width(232.0);
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().item_spacing.y = 1.0;
        contents(ui);
    });
}

fn entry(ui: &mut Ui, text: &str, keys: &str) -> bool {
    ui.add(Button::new(text).shortcut_text(shortcut(keys))).accessible_name(text).clicked()
}

fn section(ui: &mut Ui, title: &str) {
    ui.horizontal(|ui| {
        ui.add_space(8.0);
        widgets::heading(ui, title);
    });
}
