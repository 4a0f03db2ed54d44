//! The notices' cards, and the overlay that shows while a file is dragged over the window. Both
//! float, so that the board keeps its size.

use egui::text::LayoutJob;
use egui::{
    Align2, Area, Context, Frame, Id, Label, LayerId, Margin, Order, Rect, RichText, Stroke,
    StrokeKind, TextFormat, TextStyle, Ui,
};
use tilefall_messages::say;

use super::View;
use super::widgets::{CONTROL, icon_button, prose};
use crate::action::Action;
use crate::notice::{Notice, Tone};
use crate::paint::icons::Icon;
use crate::paint::theme::{bold, regular};

const WIDEST: f32 = 620.0;
/// How many cards show at once. Older cards appear as the newer ones are dismissed.
const SHOWN: usize = 2;

impl View<'_> {
    pub(super) fn notices(&mut self, ctx: &Context, room: Rect) {
        let cards = self.state.notices.cards();
        let Some(&(newest, _)) = cards.last() else { return };
        let area =
            Area::new(Id::unique(("notices", newest, cards.len()))).pivot(Align2::CENTER_TOP);
        area.fixed_pos(room.center_top()).show(ctx, |ui| {
            ui.set_width(room.width().min(WIDEST));
            for (number, notice) in cards.iter().rev().take(SHOWN) {
                self.card(ui, *number, notice);
            }
        });
    }

    /// Shows that a file held over the window can be dropped.
    pub(super) fn drop_zone(&self, ctx: &Context) {
        if ctx.input(|input| input.raw.hovered_files.is_empty()) {
            return;
        }
        let painter = ctx.layer_painter(LayerId::new(Order::Foreground, Id::unique("drop zone")));
        let rect = ctx.content_rect().shrink(12.0);
        let accent = self.palette.accent;
        let wash = self.palette.accent_wash.gamma_multiply(0.92);
        painter.rect(rect, 14, wash, Stroke::new(2.0, accent), StrokeKind::Inside);
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            say!(self.language, ui_drop_to_open),
            bold(26.0),
            accent,
        );
    }

    fn card(&mut self, ui: &mut Ui, number: u64, notice: &Notice) {
        let palette = self.palette;
        let language = self.language;
        let (title, colour, fill) = match notice.tone {
            Tone::Offer => (None, palette.accent, palette.accent_wash),
            Tone::Warning => {
                (Some(say!(language, ui_warning)), palette.caution, palette.caution_wash)
            }
            Tone::Error => (Some(say!(language, ui_error)), palette.bad, palette.bad_wash),
        };
        let frame = Frame::popup(ui.style()).fill(fill).stroke((1.0, colour.gamma_multiply(0.35)));
        frame.inner_margin(Margin { left: 14, right: 6, top: 8, bottom: 8 }).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                let width = ui.available_width() - CONTROL - ui.spacing().item_spacing.x;
                ui.vertical(|ui| {
                    ui.set_width(width);
                    ui.spacing_mut().item_spacing.y = 4.0;
                    if let Some(title) = title {
                        ui.label(RichText::new(title).font(bold(12.5)).color(colour));
                        prose(ui, &notice.text, regular(13.0), palette.ink);
                        self.details(ui, notice);
                    }
                    if notice.tone == Tone::Offer {
                        ui.horizontal(|ui| {
                            offer(ui, notice);
                            self.suggestions(ui, number, notice);
                        });
                    } else if !notice.suggestions.is_empty() {
                        ui.horizontal_wrapped(|ui| self.suggestions(ui, number, notice));
                    }
                });
                let close = icon_button(ui, Icon::Close, &say!(language, ui_dismiss), true);
                self.on_click(close, Action::Dismiss(number));
            });
        });
    }

    fn details(&self, ui: &mut Ui, notice: &Notice) {
        if let Some([before, marked, after]) = &notice.quote {
            let plain =
                TextFormat::simple(TextStyle::Monospace.resolve(ui.style()), self.palette.ink);
            let color = self.palette.bad;
            let background = self.palette.bad.gamma_multiply(0.18);
            let stress = TextFormat {
                color,
                background,
                underline: Stroke::new(1.5, color),
                ..plain.clone()
            };
            let mut job = LayoutJob::single_section(before.clone(), plain.clone());
            job.append(if marked.is_empty() { " " } else { marked }, 0.0, stress);
            job.append(after, 0.0, plain);
            ui.add(Label::new(job).wrap());
        }
        if let Some(hint) = &notice.hint {
            prose(ui, hint, bold(12.5), self.palette.ink);
        }
    }

    fn suggestions(&mut self, ui: &mut Ui, number: u64, notice: &Notice) {
        ui.visuals_mut().widgets.inactive.weak_bg_fill = self.palette.panel;
        for (text, action) in &notice.suggestions {
            if ui.button(text).clicked() {
                self.actions.extend([Action::Dismiss(number), action.clone()]);
            }
        }
    }
}

/// Draws a notice that offers the user an action. Its text is beside its buttons rather than above
/// them, which keeps the card short enough not to cover the move buttons above the board.
fn offer(ui: &mut Ui, notice: &Notice) {
    let font = TextStyle::Button.resolve(ui.style());
    let ink = ui.visuals().text_color();
    let around = 2.0 * ui.spacing().button_padding.x + ui.spacing().item_spacing.x;
    let width =
        |text: &String| ui.painter().layout_no_wrap(text.clone(), font.clone(), ink).size().x;
    let buttons: f32 = notice.suggestions.iter().map(|(text, _)| width(text) + around).sum();
    let room = ui.available_width() - buttons;
    let text = ui.painter().layout(notice.text.clone(), regular(13.0), ink, room);
    ui.label(text);
}
