//! The rules and the keys.

use eframe::egui::{Grid, RichText, ScrollArea, Sides, Ui};

use super::keys::shortcut;
use super::{View, widgets};
use crate::window::paint::icons::Icon;
use crate::window::paint::theme::bold;
use crate::window::state::Action;

const RULES: [(&str, &str); 4] = [
    (
        "2048",
        "A move slides every tile as far as it goes. Equal tiles that meet merge into their double, \
         pairing up from the wall moved toward, once a move. No tile is added. The answer is the \
         largest tile that the moves can make.",
    ),
    (
        "Bricks",
        "A marble breaks the top brick of its column. A breaking brick of value v breaks every brick \
         within v − 1 cells up, down, left and right, across gaps, and those break others. Then all \
         bricks fall. The answer is the fewest bricks left.",
    ),
    (
        "Reading the board",
        "The number at each side or above each column is the best result still reachable through \
         that move; the best are outlined. A value with ≥ or ≤ has been reached, but is not proven \
         to be the best.",
    ),
    (
        "Large tiles",
        "Where a tile is short of room, K stands for 1024 and M for 1024 K, or it is written as a power of two. Point at it to see it in full.",
    ),
];

const KEYS: [(&str, &str); 20] = [
    ("Arrows", "Slide; or aim, and Down drops"),
    ("Space", "Play or pause"),
    (",  .", "Step back, step forward"),
    ("Home  End", "Go to the start, the end"),
    ("W", "Step one wave of a blast"),
    ("[  ]", "Slower, faster"),
    ("H  B", "Hint, follow the best line"),
    ("V", "Hide or show move values"),
    ("−  +", "Fewer or more moves"),
    ("PgUp  PgDn", "Previous, next case"),
    ("Esc", "Stop a search, or go back"),
    ("E", "Edit: arrows, digits, Enter, Delete"),
    ("Ctrl+Z  Ctrl+Y", "Undo, redo"),
    ("Ctrl+V", "Paste a puzzle"),
    ("Ctrl+O  Ctrl+L", "Open a file, type its path"),
    ("Ctrl+N", "New random or empty puzzle"),
    ("Ctrl+S  Ctrl+E", "Save, export as PNG"),
    ("Ctrl+C  M", "Copy the position, the moves"),
    ("Ctrl+−  Ctrl++", "Zoom out, zoom in"),
    ("Tab", "Any control; Esc returns to the board"),
];

impl View<'_> {
    pub(super) fn help(&mut self, ui: &mut Ui) {
        let screen = ui.ctx().content_rect();
        ui.set_width((screen.width() - 70.0).min(720.0));
        let (_, close) = Sides::new().height(widgets::CONTROL).show(
            ui,
            |ui| ui.heading("Rules and keys"),
            |ui| widgets::icon_button(ui, Icon::Close, "Close", true).clicked(),
        );
        if close {
            self.act(Action::Cancel);
        }
        let height = (screen.height() - 110.0).min(450.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 28.0;
            ui.columns_const(|[rules, keys]| {
                rules.spacing_mut().item_spacing.y = 4.0;
                rules.vertical(|ui| {
                    for (title, text) in RULES {
                        ui.label(RichText::new(title).font(bold(13.5)).color(self.palette.accent));
                        ui.label(RichText::new(text).size(13.0).line_height(Some(18.5)));
                        ui.add_space(10.0);
                    }
                });
                Grid::new("keys").min_row_height(18.0).spacing([14.0, 4.0]).show(keys, |ui| {
                    for (keys, meaning) in KEYS {
                        ui.label(RichText::new(shortcut(keys)).font(bold(12.5)));
                        ui.label(RichText::new(meaning).size(12.5).weak());
                        ui.end_row();
                    }
                });
            });
        });
    }
}
