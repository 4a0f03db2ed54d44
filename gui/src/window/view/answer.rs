//! The answer, how sure it is, and the number of moves that it is for.

use std::time::Duration;

use eframe::egui::{Align2, Color32, Label, ProgressBar, RichText, Sense, Sides, Ui, vec2};
use tilefall_core::MAX_MOVES;

use super::{View, widgets, words};
use crate::engine::Progress;
use crate::window::paint::icons::Icon;
use crate::window::paint::theme::bold;
use crate::window::state::{Action, Outcome};

impl View<'_> {
    pub(super) fn answer(&mut self, ui: &mut Ui) {
        let (state, game, start) = (self.state, self.state.game(), self.state.line.start());
        let (search, outcome) = (state.analysis.progress(start), state.analysis.outcome(start));
        let proven = outcome.is_some_and(|outcome| outcome.proven);

        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::heading(ui, words::goal(game));
        let text = words::outcome(game, outcome);
        let size = (ui.available_width() / (0.68 * text.chars().count() as f32)).min(46.0).floor();
        let colour = if proven { self.palette.ink } else { self.palette.faint };
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 52.0));
        ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, &text, bold(size), colour);
        widgets::caption(ui, rect, id, || format!("Answer: {text}"));

        ui.horizontal(|ui| {
            let turn = words::turn(game);
            ui.label("in up to");
            if let Some(moves) =
                widgets::stepper(ui, &format!("{turn}s"), start.moves, 0..=MAX_MOVES)
            {
                self.act(Action::Moves(moves));
            }
            ui.label(if start.moves == 1 { turn.into() } else { format!("{turn}s") });
        });
        ui.add_space(4.0);
        match (state.analysis.proven(start), search) {
            (Some(answer), _) => {
                let text = match answer.line.len() {
                    0 => format!("Proven: no {} improves it", words::turn(game)),
                    length => {
                        format!("Proven: it takes {}", words::count(length, words::turn(game)))
                    }
                };
                verdict(ui, Some(Icon::Tick), &text, self.palette.accent);
                self.pending_details(ui);
            }
            (None, _) if state.stopped => {
                self.with_button(ui, "Stopped, not proven", "Resume", Action::Resume);
            }
            (None, Some((progress, time))) => self.progress(ui, &progress, time),
            (None, None) => verdict(ui, None, "Searching…", self.palette.faint),
        }
        self.stated(ui, outcome);
        ui.spacing_mut().item_spacing.y = 6.0;
    }

    fn progress(&mut self, ui: &mut Ui, progress: &Progress, time: Duration) {
        self.with_button(ui, "Best so far, not proven", "Stop", Action::Stop);
        ui.add_space(4.0);
        let bar =
            ProgressBar::new(progress.fraction).desired_height(5.0).fill(self.palette.caution);
        ui.add(bar).accessible_name("Progress of the search");
        ui.add_space(2.0);
        let (nodes, seconds) = (progress.steps as f64, time.as_secs_f64());
        let (rate, nodes) = (words::roughly(nodes / seconds), words::roughly(nodes));
        widgets::note(ui, format!("{seconds:.0} s · {nodes} nodes · {rate}/s"));
    }

    /// The values of moves and of other cases can take longer than the answer did.
    fn pending_details(&mut self, ui: &mut Ui) {
        let state = self.state;
        if state.stopped {
            self.with_button(ui, "Analysis stopped", "Resume", Action::Resume);
        } else if state.searching_for >= 1.0 {
            self.with_button(ui, "Still analysing…", "Stop", Action::Stop);
        }
    }

    fn with_button(&mut self, ui: &mut Ui, text: &str, button: &str, action: Action) {
        let colour = self.palette.caution;
        let (_, clicked) = Sides::new().height(widgets::CONTROL).spacing(0.0).show(
            ui,
            |ui| ui.label(RichText::new(text).font(bold(12.5)).color(colour)),
            |ui| ui.button(button).clicked(),
        );
        if clicked {
            self.act(action);
        }
    }

    fn stated(&self, ui: &mut Ui, outcome: Option<Outcome>) {
        let Some((stated, outcome)) = self.state.document.case().stated.zip(outcome) else {
            return;
        };
        if outcome.refutes(self.state.game(), stated) {
            verdict(
                ui,
                Some(Icon::Close),
                &format!("The stated answer, {stated}, differs"),
                self.palette.bad,
            );
        } else if outcome.proven {
            verdict(ui, Some(Icon::Tick), "The stated answer agrees", self.palette.accent);
        }
    }
}

fn verdict(ui: &mut Ui, icon: Option<Icon>, text: &str, colour: Color32) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 22.0;
        ui.horizontal(|ui| {
            if let Some(icon) = icon {
                let (rect, _) = ui.allocate_exact_size(vec2(12.0, 22.0), Sense::hover());
                icon.paint(ui.painter(), rect.center(), colour);
            }
            ui.add(Label::new(RichText::new(text).font(bold(12.5)).color(colour)).wrap());
        });
    });
}
