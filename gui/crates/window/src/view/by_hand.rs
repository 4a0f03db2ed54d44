//! Testing a program by hand: the user copies an input to the program and pastes its output back.

use egui::{Ui, ViewportCommand};
use tilefall_check::Problem;
use tilefall_messages::say;

use super::{View, widgets};
use crate::action::{Action, CopyKind, Open};
use crate::paint::icons::Icon;

/// The height that [`View::test_steps`] needs.
pub const STEPS_HEIGHT: f32 = 56.0;

impl View<'_> {
    /// Draws a button for each online judge's problem, which opens fresh test inputs for it.
    pub(super) fn test_form(&mut self, ui: &mut Ui) {
        let language = self.language;
        ui.label(say!(language, ui_test_intro));
        for problem in [Problem::Easy, Problem::Hard, Problem::Bricks] {
            let game = match problem {
                Problem::Easy => "2048 (Easy)".into(),
                Problem::Hard => "2048 (Hard)".into(),
                Problem::Bricks => self.words.game(problem.game()),
            };
            let button = egui::Button::new(format!("{problem}: {game}"));
            let button = ui.add(button.min_size([ui.available_width(), 34.0].into()));
            self.on_click(button, Open::Test(problem));
        }
        if self.state.host.disk().is_none() {
            widgets::note(ui, say!(language, ui_check_needs_desktop));
        }
        self.button(ui, say!(language, ui_cancel), Action::Cancel);
    }

    /// Shows how many cases have passed, and the buttons that copy an input and paste an output.
    pub(super) fn test_steps(&mut self, ui: &mut Ui) {
        let language = self.language;
        let document = &self.session.document;
        let problem = Problem::of(self.session.game(), Some(self.session.line.start().moves));
        let count = document.cases().len();
        let passed = document.judged(true).count();
        let (icon, colour) = match document.judged(false).next() {
            Some(_) => (Some(Icon::Close), self.palette.bad),
            None if passed == count => (Some(Icon::Tick), self.palette.accent),
            None => (None, self.palette.ink),
        };
        let problem = problem.to_string();
        let text = say!(language, ui_test_count, problem = problem, passed = passed, count = count);
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::verdict(ui, icon, text, colour);
        ui.horizontal(|ui| {
            let copy = widgets::primary_button(ui, &say!(language, ui_test_copy), true);
            self.on_click(copy, CopyKind::Input);
            if ui.button(say!(language, ui_test_paste)).clicked() {
                ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
            }
        });
    }
}
