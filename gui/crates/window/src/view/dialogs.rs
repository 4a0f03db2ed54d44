//! The frame that all dialogs share, and the short dialogs: type a path, paste text, confirm
//! overwriting and confirm closing.

use std::ops::Range;
use std::path::Path;

use egui::text::{CCursor, CCursorRange};
use egui::{Align, Color32, Context, Frame, Id, Key, Modal, Sides, TextEdit, Ui, vec2};
use tilefall_messages::say;

use super::View;
use super::widgets::{self, primary_button};
use crate::action::{Action, Dialog, FileAction};
use crate::document::{Loss, file_name};
use crate::paint::icons::Icon;
use crate::purpose::Purpose;
use crate::session::Session;

impl View<'_> {
    pub(super) fn dialog(&mut self, ctx: &Context) {
        let Some(dialog) = &self.state.dialog else { return };
        let screen = ctx.content_rect().width();
        let margin = if screen < 500.0 { 14 } else { 22 };
        let frame = Frame::popup(&ctx.global_style()).corner_radius(14).inner_margin(margin);
        let modal = Modal::new(Id::unique(("dialog", std::mem::discriminant(dialog)))).frame(frame);
        let shown = modal.backdrop_color(Color32::from_black_alpha(96)).show(ctx, |ui| {
            ui.spacing_mut().item_spacing = vec2(8.0, 10.0);
            let width: f32 = match dialog {
                Dialog::Help => 760.0,
                Dialog::Random(..) | Dialog::Export(_) => 350.0,
                _ => 420.0,
            };
            ui.set_width(width.min(screen - 2.0 * f32::from(margin) - 20.0));
            match dialog {
                // These two dialogs have scroll areas of their own.
                Dialog::Help | Dialog::Recent => self.contents(ui, dialog),
                _ => {
                    let height = ui.ctx().content_rect().height() - 2.0 * f32::from(margin) - 20.0;
                    let area =
                        widgets::scroll_area(ui).max_height(height).min_scrolled_height(height);
                    area.show(ui, |ui| self.contents(ui, dialog));
                }
            }
        });
        if shown.should_close() {
            self.act(Action::Cancel);
        }
    }

    fn contents(&mut self, ui: &mut Ui, dialog: &Dialog) {
        match dialog {
            Dialog::Help => self.help(ui),
            Dialog::Check => self.check_form(ui),
            Dialog::Random(recipe, seed) => self.random(ui, recipe, seed),
            Dialog::Export(export) => self.export(ui, *export),
            Dialog::Path(purpose, text) => self.path(ui, *purpose, text),
            Dialog::Paste(text, fault) => self.paste(ui, text, fault.clone()),
            Dialog::Recent => self.recent(ui),
            Dialog::Closing => self.closing(ui),
            Dialog::Closed => {}
            Dialog::Overwrite(purpose, path, loss) => self.overwrite(ui, *purpose, path, *loss),
        }
    }

    /// A title with a button that closes the dialog.
    pub(super) fn dialog_heading(&mut self, ui: &mut Ui, title: String) {
        let (_, close) = Sides::new().height(widgets::CONTROL).show(
            ui,
            |ui| ui.heading(title),
            |ui| widgets::icon_button(ui, Icon::Close, &say!(self.language, ui_close), true),
        );
        self.on_click(close, Action::Cancel);
    }

    /// Draws a button for each choice, and then Cancel. The first choice must be the safe one, as
    /// Enter presses it. `enabled` applies to the first choice only.
    pub(super) fn choices(&mut self, ui: &mut Ui, enabled: bool, choices: Vec<(String, Action)>) {
        ui.add_space(4.0);
        let cancel = (say!(self.language, ui_cancel), Action::Cancel);
        let chosen = ui.horizontal_wrapped(|ui| {
            let mut chosen = None;
            let default = choices.first().map(|(_, action)| action.clone());
            for (index, (text, action)) in choices.into_iter().chain([cancel]).enumerate() {
                let button =
                    if index == 0 { primary_button(ui, &text, enabled) } else { ui.button(text) };
                chosen = chosen.or(button.clicked().then_some(action));
            }
            // Enter counts only if nothing has the focus. A one-line field gives up the focus on
            // Enter, and any control that keeps the focus uses the key itself.
            let free = ui.memory(|memory| memory.focused().is_none());
            let takes_default = enabled && free && ui.input(|input| input.key_pressed(Key::Enter));
            if takes_default { chosen.or(default) } else { chosen }
        });
        self.actions.extend(chosen.inner);
    }

    fn path(&mut self, ui: &mut Ui, purpose: Purpose, old: &str) {
        let language = self.language;
        ui.heading(self.words.purpose(purpose));
        let mut text = old.to_owned();
        let field = TextEdit::singleline(&mut text).desired_width(f32::INFINITY).margin(8);
        let response = ui.add(field.hint_text(say!(language, ui_path_hint)));
        let response = response.accessible_name(say!(language, ui_path));
        if !response.lost_focus() && ui.memory(|memory| memory.focused().is_none()) {
            response.request_focus();
            // The suggested path is selected, so that a typed or pasted path replaces it.
            let mut field = TextEdit::load_state(ui.ctx(), response.id).unwrap_or_default();
            let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
            field.cursor.set_char_range(Some(all));
            field.store(ui.ctx(), response.id);
        }
        let verb = match purpose {
            Purpose::Open | Purpose::Check => say!(language, ui_open_it),
            _ => say!(language, ui_save_there),
        };
        // A file manager copies a path with quotes round it.
        let path = text.trim().trim_matches(['"', '\'']);
        let usable = !path.is_empty();
        let action = FileAction::Use(purpose, path.into());
        if text != old {
            self.act(Dialog::Path(purpose, text));
        }
        self.choices(ui, usable, vec![(verb, action.into())]);
    }

    fn paste(&mut self, ui: &mut Ui, old: &str, fault: Option<Range<usize>>) {
        let language = self.language;
        let mut text = old.to_owned();
        ui.heading(say!(language, ui_paste));
        let mut is_placed = false;
        widgets::scroll_area(ui).max_height(200.0).animated(false).show(ui, |ui| {
            let field =
                TextEdit::multiline(&mut text).code_editor().lock_focus(false).desired_rows(8);
            let field = field
                .desired_width(f32::INFINITY)
                .margin(8)
                .hint_text(say!(language, ui_paste_hint));
            let mut field = field.show(ui);
            let response = field.response.response.accessible_name(say!(language, ui_paste_hint));
            let Some(Range { start, end }) = fault else { return };
            is_placed = response.has_focus() && !ui.is_sizing_pass();
            response.request_focus();
            let [start, end] = [start, end].map(CCursor::new);
            field.state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
            field.state.store(ui.ctx(), response.id);
            let place = field.galley.pos_from_cursor(start).translate(field.galley_pos.to_vec2());
            ui.scroll_to_rect(place, Some(Align::Center));
            ui.ctx().request_repaint();
        });
        if text != old || is_placed {
            self.act(Dialog::Paste(text.clone(), None));
        }
        self.choices(
            ui,
            !text.trim().is_empty(),
            vec![(say!(language, ui_use_text), Action::Paste(text))],
        );
    }

    fn closing(&mut self, ui: &mut Ui) {
        let language = self.language;
        let quit = (say!(language, ui_close_anyway), Action::Quit);
        if !self.state.sessions().any(Session::is_unstored) {
            ui.heading(say!(language, ui_exporting));
            ui.label(say!(language, ui_closes_after_export));
            ui.horizontal(|ui| {
                self.button(ui, quit.0, quit.1);
                self.button(ui, say!(language, ui_cancel), Action::Cancel);
            });
            return;
        }
        ui.heading(say!(language, ui_closing_title));
        ui.label(say!(language, ui_closing_loses));
        self.choices(ui, true, vec![(say!(language, ui_work), Dialog::Recent.into()), quit]);
    }

    fn overwrite(&mut self, ui: &mut Ui, purpose: Purpose, path: &Path, loss: Loss) {
        let language = self.language;
        ui.heading(say!(language, ui_overwrite_title, name = file_name(path)));
        ui.label(match loss {
            Loss::Everything => say!(language, ui_loss_everything),
            Loss::OutsideChanges => say!(language, ui_loss_outside_changes),
            Loss::UnreadText => say!(language, ui_loss_unread_text),
            Loss::OtherText => say!(language, ui_loss_other_text),
        });
        let rename = (say!(language, ui_another_name), FileAction::Choose(purpose).into());
        let overwrite = FileAction::Confirm(purpose, path.to_owned());
        self.choices(ui, true, vec![rename, (say!(language, ui_overwrite), overwrite.into())]);
    }
}
