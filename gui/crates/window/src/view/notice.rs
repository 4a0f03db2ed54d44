//! The banner that reports an error or a warning.

use egui::{Frame, Label, Margin, RichText, Ui};

use super::View;
use super::widgets::{CONTROL, icon_button};
use crate::paint::icons::Icon;
use crate::paint::theme::bold;
use crate::state::{Action, Severity};

impl View<'_> {
    pub(super) fn notice(&mut self, ui: &mut Ui) {
        let Some(notice) = &self.state.notice else { return };
        let (title, colour, fill) = match notice.severity {
            Severity::Warning => ("Warning", self.palette.caution, self.palette.caution_wash),
            Severity::Error => ("Error", self.palette.bad, self.palette.bad_wash),
        };
        let margin = Margin { left: 14, right: 6, top: 8, bottom: 10 };
        Frame::new().fill(fill).corner_radius(10).inner_margin(margin).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                let width = ui.available_width() - CONTROL - ui.spacing().item_spacing.x;
                ui.vertical(|ui| {
                    ui.set_width(width);
                    ui.spacing_mut().item_spacing.y = 4.0;
                    ui.label(RichText::new(title).font(bold(12.5)).color(colour));
                    ui.add(Label::new(RichText::new(&notice.text).size(13.0)).wrap());
                    for quote in &notice.quote {
                        ui.add(
                            Label::new(RichText::new(quote).monospace().color(colour)).truncate(),
                        );
                    }
                    if !notice.remedies.is_empty() {
                        ui.horizontal(|ui| {
                            for (text, action) in &notice.remedies {
                                if ui.button(text).clicked() {
                                    self.act(action.clone());
                                }
                            }
                        });
                    }
                });
                if icon_button(ui, Icon::Close, "Dismiss", true).clicked() {
                    self.act(Action::Dismiss);
                }
            });
        });
        ui.add_space(4.0);
    }
}
