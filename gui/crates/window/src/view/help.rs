//! The help dialog: the games' rules and the keyboard shortcuts.

use egui::{Grid, Label, RichText, Ui};
use tilefall_core::Game;
use tilefall_messages::say;

use super::widgets::shortcut;
use super::{View, widgets};
use crate::paint::theme::bold;

/// Below this width the list of shortcuts goes beneath the rules, not beside them.
const TWO_COLUMNS: f32 = 640.0;

impl View<'_> {
    pub(super) fn help(&mut self, ui: &mut Ui) {
        self.dialog_heading(ui, say!(self.language, ui_help_title));
        let height = (ui.ctx().content_rect().height() - 110.0).min(560.0);
        widgets::scroll_area(ui).max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 28.0;
            if ui.available_width() < TWO_COLUMNS {
                self.rules(ui);
                return self.keys(ui);
            }
            ui.columns_const(|[left, right]| {
                left.vertical(|ui| self.rules(ui));
                self.keys(right);
            });
        });
    }

    fn rules(&self, ui: &mut Ui) {
        let language = self.language;
        ui.spacing_mut().item_spacing.y = 4.0;
        for (title, text) in [
            (self.words.game(Game::Tiles), say!(language, ui_rules_tiles)),
            (self.words.game(Game::Bricks), say!(language, ui_rules_bricks)),
            (say!(language, ui_reading_title), say!(language, ui_reading)),
            (say!(language, ui_pasting_title), say!(language, ui_pasting)),
        ] {
            ui.label(RichText::new(title).font(bold(13.5)).color(self.palette.accent));
            ui.label(RichText::new(text).size(13.0).line_height(Some(18.5)));
            ui.add_space(10.0);
        }
    }

    fn keys(&self, ui: &mut Ui) {
        let language = self.language;
        let keys = [
            ("← ↑ → ↓", say!(language, ui_key_arrows)),
            ("Space", say!(language, ui_key_play)),
            (",  .", say!(language, ui_key_step)),
            ("Home  End", say!(language, ui_key_ends)),
            ("W", say!(language, ui_key_wave)),
            ("[  ]", say!(language, ui_key_speed)),
            ("H  B", say!(language, ui_key_advice)),
            ("V  P", say!(language, ui_key_values)),
            ("−  +", say!(language, ui_key_moves)),
            ("PgUp  PgDn", say!(language, ui_key_cases)),
            ("Delete", say!(language, ui_delete_from_here)),
            ("F5", say!(language, ui_key_check)),
            ("Esc", say!(language, ui_key_escape)),
            ("E", say!(language, ui_key_edit)),
            ("Ctrl+Z  Ctrl+Y", say!(language, ui_key_undo)),
            ("Ctrl+V", say!(language, ui_paste)),
            match self.state.host.disk() {
                Some(_) => ("Ctrl+O  Ctrl+L", say!(language, ui_key_open)),
                None => ("Ctrl+O", say!(language, ui_title_open)),
            },
            ("N", say!(language, ui_key_new)),
            ("R", say!(language, ui_work)),
            ("Ctrl+S  Ctrl+E", say!(language, ui_key_save)),
            ("Ctrl+C  M", say!(language, ui_key_copy)),
            ("C  L  A", say!(language, ui_key_copy_more)),
            ("Ctrl+−  Ctrl++", say!(language, ui_key_zoom)),
            ("Tab", say!(language, ui_key_tab)),
        ];
        Grid::new("keys").num_columns(2).min_row_height(18.0).spacing([14.0, 4.0]).show(ui, |ui| {
            for (keys, meaning) in keys {
                ui.label(RichText::new(shortcut(ui.ctx(), keys)).font(bold(12.5)));
                ui.add(Label::new(RichText::new(meaning).size(12.5).weak()).wrap());
                ui.end_row();
            }
        });
    }
}
