//! The views, one to a file. They read the state and report actions; they change nothing.

mod answer;
mod board;
mod cases;
mod dialogs;
mod editor;
mod help;
mod keys;
mod move_list;
mod move_values;
mod notice;
mod plot;
mod random;
mod toolbar;
mod transport;
mod widgets;
mod words;

use eframe::egui::{CentralPanel, Frame, Margin, Panel, Separator, Ui};

use super::paint::theme::Palette;
use super::state::{Action, Mode, State};
pub use words::{title_for, window_title};

/// Below this width the side panels give up some of theirs.
const NARROW: f32 = 1000.0;

struct View<'a> {
    state: &'a State,
    palette: &'static Palette,
    actions: Vec<Action>,
}

/// Draws one frame, and returns what the user did in it.
pub fn show(ui: &mut Ui, state: &State) -> Vec<Action> {
    let mut view = View { state, palette: Palette::of(ui.ctx().theme()), actions: Vec::new() };
    view.read_keys(ui.ctx());
    view.lay_out(ui);
    view.dialog(ui.ctx());
    view.drop_zone(ui.ctx());
    view.actions
}

impl View<'_> {
    fn act(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    fn lay_out(&mut self, ui: &mut Ui) {
        let narrow = ui.available_width() < NARROW;
        let frame =
            |x, y| Frame::new().fill(self.palette.panel).inner_margin(Margin::symmetric(x, y));
        let (bar, list, side) =
            (frame(14, 9), frame(8, 12), frame(if narrow { 12 } else { 18 }, 14));
        Panel::top("toolbar").resizable(false).frame(bar).show(ui, |ui| self.toolbar(ui));
        if self.state.document.cases.len() > 1 || !self.state.files.is_empty() {
            let panel = Panel::left("cases").exact_size(if narrow { 120.0 } else { 184.0 });
            panel.resizable(false).frame(list).show(ui, |ui| self.cases(ui));
        }
        let panel = Panel::right("side").exact_size(if narrow { 240.0 } else { 312.0 });
        panel.resizable(false).frame(side).show(ui, |ui| self.side(ui));
        let margin = if narrow { 8 } else { 16 };
        let desk = Frame::new().fill(self.palette.desk).inner_margin(margin);
        CentralPanel::default().frame(desk).show(ui, |ui| {
            self.notice(ui);
            bottom(ui, "transport", 44.0, |ui| match self.state.mode {
                Mode::Analyse => self.transport(ui),
                Mode::Edit => self.brushes(ui),
            });
            self.board(ui);
        });
    }

    fn side(&mut self, ui: &mut Ui) {
        self.answer(ui);
        ui.add(Separator::default().spacing(14.0));
        match self.state.mode {
            Mode::Analyse => {
                let height = (ui.available_height() * 0.38).clamp(104.0, 200.0);
                bottom(ui, "plot", height, |ui| self.plot(ui));
                self.move_list(ui);
            }
            Mode::Edit => self.editor(ui),
        }
    }
}

/// Takes a strip off the bottom of what is left.
fn bottom(ui: &mut Ui, name: &str, height: f32, contents: impl FnOnce(&mut Ui)) {
    let panel = Panel::bottom(name).exact_size(height).resizable(false);
    panel.frame(Frame::NONE).show_separator_line(false).show(ui, contents);
}
