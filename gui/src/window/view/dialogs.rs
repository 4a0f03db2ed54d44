//! The dialogs' frame, and the short ones: a path, and the two questions before a loss.

use std::path::Path;

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Color32, Context, Frame, Id, Key, Modal, TextEdit, Ui, vec2};

use super::widgets::primary_button;
use super::{View, words};
use crate::window::state::{Action, Dialog, Keep, Purpose, disk};

impl View<'_> {
    pub(super) fn dialog(&mut self, ctx: &Context) {
        let Some(dialog) = &self.state.dialog else { return };
        let frame = Frame::popup(&ctx.global_style()).corner_radius(14).inner_margin(22);
        let modal = Modal::new(Id::unique(("dialog", std::mem::discriminant(dialog)))).frame(frame);
        let shown = modal.backdrop_color(Color32::from_black_alpha(96)).show(ctx, |ui| {
            ui.spacing_mut().item_spacing = vec2(8.0, 10.0);
            ui.set_width(if matches!(dialog, Dialog::Random(_)) { 350.0 } else { 420.0 });
            match dialog {
                Dialog::Help => self.help(ui),
                Dialog::Random(random) => self.random(ui, random),
                Dialog::Path(purpose, text) => self.path(ui, *purpose, text),
                Dialog::Unsaved => self.unsaved(ui),
                Dialog::Overwrite(purpose, path, cost) => self.overwrite(ui, *purpose, path, cost),
            }
        });
        if shown.should_close() {
            self.act(Action::Cancel);
        }
    }

    /// A row of buttons that ends with Cancel. The first is the safe one, which Enter presses.
    pub(super) fn choices(&mut self, ui: &mut Ui, enabled: bool, choices: Vec<(&str, Action)>) {
        ui.add_space(4.0);
        let chosen = ui.horizontal(|ui| {
            let mut chosen = None;
            let default = choices.first().map(|(_, action)| action.clone());
            for (index, (text, action)) in
                choices.into_iter().chain([("Cancel", Action::Cancel)]).enumerate()
            {
                let button =
                    if index == 0 { primary_button(ui, text, enabled) } else { ui.button(text) };
                chosen = chosen.or(button.clicked().then_some(action));
            }
            // A field that Enter has just left gives up the focus, and one that keeps it wants the key.
            let free = ui.memory(|memory| memory.focused().is_none());
            chosen.or(default
                .filter(|_| enabled && free && ui.input(|input| input.key_pressed(Key::Enter))))
        });
        self.actions.extend(chosen.inner);
    }

    fn path(&mut self, ui: &mut Ui, purpose: Purpose, old: &str) {
        ui.heading(words::title_for(purpose));
        let mut text = old.to_owned();
        let field = TextEdit::singleline(&mut text).desired_width(f32::INFINITY).margin(8);
        let response = ui.add(field.hint_text("Type or paste a path")).accessible_name("Path");
        if !response.lost_focus() && ui.memory(|memory| memory.focused().is_none()) {
            response.request_focus();
            // Selected, so that a typed or pasted path replaces the suggestion.
            let mut field = TextEdit::load_state(ui.ctx(), response.id).unwrap_or_default();
            let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
            field.cursor.set_char_range(Some(all));
            field.store(ui.ctx(), response.id);
        }
        let verb = match purpose {
            Purpose::Open => "Open it",
            Purpose::Save => "Save there",
            Purpose::Export => "Export",
        };
        let (usable, action) =
            (!text.trim().is_empty(), Keep::Use(purpose, disk::typed_path(&text)));
        if text != old {
            self.act(Action::Show(Dialog::Path(purpose, text)));
        }
        self.choices(ui, usable, vec![(verb, action.into())]);
    }

    fn unsaved(&mut self, ui: &mut Ui) {
        ui.heading("Save your edits?");
        ui.label(format!("“{}” has edits that are not saved.", self.state.document.source.name));
        self.choices(
            ui,
            true,
            vec![("Save them", Keep::Save.into()), ("Discard them", Keep::Discard.into())],
        );
    }

    fn overwrite(&mut self, ui: &mut Ui, purpose: Purpose, path: &Path, cost: &str) {
        ui.heading(format!("Overwrite “{}”?", disk::name_of(path)));
        ui.label(cost);
        let overwrite = Keep::Overwrite(purpose, path.to_owned());
        self.choices(
            ui,
            true,
            vec![
                ("Use another name…", Keep::Choose(purpose).into()),
                ("Overwrite", overwrite.into()),
            ],
        );
    }
}
