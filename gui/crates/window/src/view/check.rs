//! The panel that shows the progress or the report of a check of the user's program.

use egui::{CollapsingHeader, Frame, Label, Panel, RichText, Sides, Ui};
use tilefall_check::{Failure, Report, Stop, Verdict};
use tilefall_messages::{CheckText, Describe, LeadText, excerpt, say};

use super::View;
use super::widgets::{self, CONTROL, prose};
use crate::action::{Action, Check, CopyKind};
use crate::checker::{CheckState, Running};
use crate::paint::icons::Icon;
use crate::paint::theme::{RADIUS, bold, regular};
use crate::words::capitalised;

/// Only this many bytes of a program's output are read, as the excerpt is made anew in each frame.
const SHOWN_BYTES: usize = 64 << 10;

impl View<'_> {
    pub(super) fn check_panel(&mut self, ui: &mut Ui) {
        let checker = &self.state.checker;
        let language = self.language;
        let name = checker.program.as_ref().map(|program| self.words.program(program));
        let (_, close) = Sides::new().height(CONTROL).shrink_left().truncate().show(
            ui,
            |ui| widgets::heading(ui, &name.unwrap_or_default()),
            |ui| widgets::icon_button(ui, Icon::Close, &say!(language, ui_check_hide), true),
        );
        self.on_click(close.on_hover_text(say!(language, ui_check_hide)), Check::Hide);
        let outcome = match &checker.stage {
            CheckState::Idle => return,
            CheckState::Running(running) => return self.running(ui, running),
            CheckState::Ended(outcome) => outcome,
        };
        let buttons = Panel::bottom("check again").exact_size(CONTROL + 8.0).resizable(false);
        buttons.frame(Frame::NONE).show_separator_line(false).show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                self.on_click(
                    widgets::primary_button(ui, &say!(language, ui_check_again), true),
                    Check::Start,
                );
                self.button(ui, say!(language, ui_check_another), Check::Form);
            });
        });
        widgets::scroll_area(ui).id_salt("report").auto_shrink(false).show(ui, |ui| {
            // The scroll bar floats over the right edge.
            ui.set_max_width(ui.available_width() - 6.0);
            match &**outcome {
                Ok(report) => self.report(ui, report),
                Err(stop) => self.stop(ui, stop),
            }
        });
    }

    fn running(&mut self, ui: &mut Ui, Running { progress, found, .. }: &Running) {
        let language = self.language;
        match found {
            Some(report) => self.verdict(ui, report, &CheckText::new(report, language)),
            None => {
                ui.label(RichText::new(say!(language, ui_check_running)).font(bold(22.0)));
            }
        }
        widgets::note(ui, capitalised(&progress.describe(language)));
        self.button(ui, say!(language, ui_cancel), Check::Cancel);
        if let Some(failure) = found.as_ref().and_then(|report| report.failure.as_ref()) {
            widgets::scroll_area(ui).show(ui, |ui| self.counterexample(ui, failure));
        }
    }

    fn verdict(&self, ui: &mut Ui, report: &Report, text: &CheckText) {
        let has_passed = report.verdict() == Verdict::Passed;
        let colour = if has_passed { self.palette.accent } else { self.palette.bad };
        ui.label(RichText::new(&text.verdict).font(bold(22.0)).color(colour));
        widgets::note(ui, report.judge.problem.to_string());
        prose(ui, &capitalised(&text.headline), regular(13.5), self.palette.ink);
    }

    fn counterexample(&mut self, ui: &mut Ui, failure: &Failure) {
        let language = self.language;
        let trial = &failure.trial;
        section(ui, &say!(language, check_input));
        self.output(ui, &trial.input());
        let copy = say!(language, ui_check_copy_input);
        self.button(ui, copy, CopyKind::Code(trial.input()));
        for (title, output) in [
            (say!(language, check_expected_output), &trial.expected_output()),
            (say!(language, check_your_output), &trial.run.stdout),
            (say!(language, check_your_errors), &trial.run.stderr),
        ] {
            if !output.is_empty() {
                section(ui, &title);
                self.output(ui, output);
            }
        }
    }

    fn stop(&mut self, ui: &mut Ui, stop: &Stop) {
        let (title, colour) = match stop {
            Stop::Cancelled => (say!(self.language, ui_check_cancelled), self.palette.faint),
            _ => (say!(self.language, ui_check_not_run), self.palette.caution),
        };
        ui.label(RichText::new(title).font(bold(22.0)).color(colour));
        if *stop != Stop::Cancelled {
            prose(ui, &capitalised(&stop.describe(self.language)), regular(13.5), self.palette.ink);
            self.output(ui, stop.output().unwrap_or_default());
        }
    }

    fn report(&mut self, ui: &mut Ui, report: &Report) {
        let language = self.language;
        let text = CheckText::new(report, language);
        self.verdict(ui, report, &text);
        for LeadText { diagnosis, advice, .. } in text.leads {
            prose(ui, &diagnosis, bold(13.5), self.palette.ink);
            prose(ui, &advice, regular(13.0), self.palette.ink);
        }
        if let Some(line) = text.no_lead {
            ui.label(RichText::new(line).size(13.0));
        }
        for note in text.notes {
            prose(ui, &capitalised(&note), regular(13.0), self.palette.caution);
        }
        let is_on_show = self.state.checker.counterexample == Some(self.session.id);
        if let Some(failure) = &report.failure {
            if !is_on_show {
                self.button(ui, say!(language, ui_check_show_input), Check::Counterexample);
            }
            self.counterexample(ui, failure);
        }
        if let Some(printed_boards) = text.printed_boards {
            section(ui, &say!(language, check_printed_boards));
            ui.label(RichText::new(printed_boards).size(13.0));
        }
        if let Some(bad_move) = report.bad_move()
            && self.state.comparison.is_none()
        {
            let show = Action::Compare(Some(bad_move.into()));
            self.button(ui, say!(language, ui_check_show_move), show);
        }
        if let Some(snippet) = text.snippet {
            self.code(ui, &snippet);
            self.button(ui, say!(language, ui_check_copy_code), CopyKind::Code(snippet));
        }
        let details = CollapsingHeader::new(say!(language, check_details));
        details.default_open(report.failure.is_none()).id_salt(report.failure.is_none()).show(
            ui,
            |ui| {
                text.details.into_iter().for_each(|line| widgets::note(ui, line));
            },
        );
    }

    fn output(&self, ui: &mut Ui, output: &str) {
        if !output.is_empty() {
            self.code(
                ui,
                &excerpt(&output[..output.floor_char_boundary(SHOWN_BYTES)], self.language),
            );
        }
    }

    fn code(&self, ui: &mut Ui, text: &str) {
        Frame::new().fill(self.palette.desk).corner_radius(RADIUS).inner_margin(8).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.add(Label::new(RichText::new(text).monospace().size(11.5)).wrap());
        });
    }
}

fn section(ui: &mut Ui, title: &str) {
    ui.add_space(6.0);
    widgets::heading(ui, title);
}
