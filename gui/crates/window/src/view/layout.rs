//! Where the views go, from a wide screen down to a phone.

use egui::{CentralPanel, Frame, Margin, Panel, Separator, Ui, UiBuilder, Vec2, vec2};
use tilefall_core::Game;

use super::by_hand::STEPS_HEIGHT;
use super::headline::HEADING;
use super::{View, move_values, widgets};
use crate::session::Mode;

/// Below this window width the side panels are narrower.
const NARROW: f32 = 1000.0;
/// Below this window width the menus get a row of their own, and a number field replaces the list
/// of cases.
const COMPACT: f32 = 720.0;
/// Below this window width no panel stands beside the board, and the window is one scrolling page.
pub const PHONE: f32 = 560.0;
/// Below this window height the controls move from under the board to the side panel.
const SHORT: f32 = 440.0;
/// With less height than this, the side panel scrolls as a whole.
const SIDE_HEIGHT: f32 = 500.0;
/// The height of the row of controls under the board.
const CONTROLS: f32 = 44.0;
/// The height of the answer above the editing tools. The height is fixed, so that no control moves
/// under the pointer when the answer changes.
const ANSWER_HEIGHT: f32 = 164.0;

impl View<'_> {
    pub(super) fn lay_out(&mut self, ui: &mut Ui) {
        let size = ui.available_size();
        let is_narrow = size.x < NARROW;
        let is_compact = size.x < COMPACT;
        let is_short = size.y < SHORT;
        let bar = if is_compact || is_short { self.panel(8, 5) } else { self.panel(14, 9) };
        Panel::top("toolbar").resizable(false).frame(bar).show(ui, |ui| match is_compact {
            true => self.toolbar_in_two_rows(ui),
            false => self.toolbar(ui, is_narrow),
        });
        self.is_page = size.x < PHONE || is_compact && size.y > size.x;
        if self.is_page {
            let page = CentralPanel::default().frame(self.panel(0, 0));
            page.show(ui, |ui| self.page(ui));
            return;
        }

        let lists_cases = self.has_cases() && !is_compact && !is_short;
        if lists_cases {
            let is_marked =
                self.session.mode != Mode::Edit && self.session.document.has_stated_answers();
            let width = if is_narrow && !is_marked { 120.0 } else { 184.0 };
            let panel = Panel::left("cases").exact_size(width).resizable(false);
            panel.frame(self.panel(8, 12)).show(ui, |ui| self.cases(ui));
        }
        let width = if is_narrow && !is_short { 248.0 } else { 312.0 };
        let wider = if self.state.shows_check() && !is_compact && !is_short { 48.0 } else { 0.0 };
        let frame = self.panel(if is_narrow { 12 } else { 18 }, if is_short { 4 } else { 14 });
        Panel::right("side").exact_size(width + wider).resizable(false).frame(frame).show(
            ui,
            |ui| {
                if self.shows_test() {
                    strip(ui, STEPS_HEIGHT, |ui| self.test_steps(ui));
                    ui.add(Separator::default().spacing(8.0));
                }
                let in_scroll_area =
                    ui.available_height() < SIDE_HEIGHT && !self.state.shows_check();
                if !in_scroll_area {
                    return self.side(ui, !lists_cases, false);
                }
                widgets::scroll_area(ui).auto_shrink(false).show(ui, |ui| {
                    if is_short {
                        strip(ui, CONTROLS, |ui| self.board_controls(ui));
                    }
                    self.side(ui, !lists_cases, true);
                });
            },
        );
        let margin = match (is_short, is_narrow) {
            (true, _) => 4,
            (false, true) => 8,
            (false, false) => 16,
        };
        let desk = Frame::new().fill(self.palette.desk).inner_margin(margin);
        CentralPanel::default().frame(desk).show(ui, |ui| {
            let room = ui.max_rect();
            if !is_short || self.state.shows_check() {
                bottom(ui, "controls", CONTROLS, |ui| self.board_controls(ui));
            }
            self.board_area(ui);
            self.notices(ui.ctx(), room);
        });
    }

    /// Lays out the window for a phone: one scrolling page, with the board at its top.
    fn page(&mut self, ui: &mut Ui) {
        if self.shows_test() {
            self.panel(12, 2).show(ui, |ui| strip(ui, STEPS_HEIGHT, |ui| self.test_steps(ui)));
        }
        let screen = ui.available_rect_before_wrap();
        let height = self.board_area_height(screen.size());
        widgets::scroll_area(ui).id_salt(self.session.id).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            Frame::new().fill(self.palette.desk).inner_margin(4).show(ui, |ui| {
                strip(ui, height, |ui| self.board_area(ui));
                strip(ui, CONTROLS, |ui| self.board_controls(ui));
            });
            ui.reset_style();
            self.panel(12, 8).show(ui, |ui| match self.state.shows_check() {
                true => strip(ui, SIDE_HEIGHT, |ui| self.side(ui, true, false)),
                false => self.side(ui, true, true),
            });
        });
        self.notices(ui.ctx(), screen.shrink(4.0));
    }

    /// The height of the board's area on a phone: what the board needs when it fills the screen's
    /// width, but no more than the screen's height.
    fn board_area_height(&self, screen: Vec2) -> f32 {
        let margins = move_values::margins(self.session.game());
        let puzzle = &self.session.line.here().puzzle;
        // In the editor the height must not follow the wall's shape, or resizing the wall would
        // move the controls beneath it.
        let is_fixed = self.session.mode == Mode::Edit || self.state.comparison.is_some();
        let shape = match self.session.game() {
            Game::Bricks if is_fixed => 1.2,
            _ if self.state.comparison.is_some() => 1.8,
            _ => puzzle.height() as f32 / puzzle.width() as f32,
        };
        (HEADING + margins.y + (screen.x - margins.x) * shape).min(screen.y - 8.0)
    }

    fn panel(&self, x: i8, y: i8) -> Frame {
        Frame::new().fill(self.palette.panel).inner_margin(Margin::symmetric(x, y))
    }

    /// Whether to show the list of the document's puzzles, or the number field that replaces it.
    /// The editor always does, so that the board stays still when an edit adds a puzzle.
    fn has_cases(&self) -> bool {
        match self.session.mode {
            Mode::Analyse => {
                self.session.document.cases().len() > 1 || !self.state.listed.is_empty()
            }
            Mode::Practise => false,
            Mode::Edit => true,
        }
    }

    fn shows_test(&self) -> bool {
        self.session.is_test() && self.session.mode == Mode::Analyse && !self.state.shows_check()
    }

    fn board_area(&mut self, ui: &mut Ui) {
        match &self.state.comparison {
            Some(comparison) => self.comparison(ui, comparison),
            None => self.board(ui),
        }
    }

    fn board_controls(&mut self, ui: &mut Ui) {
        match (&self.state.comparison, self.session.mode) {
            (Some(comparison), _) => self.comparison_controls(ui, comparison),
            (None, Mode::Analyse) => self.transport(ui),
            (None, Mode::Practise) => self.practice_controls(ui),
            (None, Mode::Edit) => self.brushes(ui),
        }
    }

    /// Draws the side panel. With `in_scroll_area`, the caller scrolls the panel, so the panel
    /// takes all the height that it needs.
    fn side(&mut self, ui: &mut Ui, has_case_stepper: bool, in_scroll_area: bool) {
        let is_editing = self.session.mode == Mode::Edit;
        if has_case_stepper && self.has_cases() {
            self.case_stepper(ui);
        }
        if self.state.shows_check() {
            return self.check_panel(ui);
        }
        if self.session.mode == Mode::Practise {
            return self.practice(ui);
        }
        if is_editing {
            strip(ui, ANSWER_HEIGHT, |ui| self.answer(ui));
            ui.add(Separator::default().spacing(14.0));
            let height = if in_scroll_area { 400.0 } else { ui.available_height() };
            return strip(ui, height, |ui| self.editor(ui));
        }
        self.answer(ui);
        ui.add(Separator::default().spacing(14.0));
        if in_scroll_area {
            self.move_list(ui, true);
            return strip(ui, 150.0, |ui| self.plot(ui));
        }
        let height = (ui.available_height() * 0.45 - 60.0).clamp(100.0, 200.0);
        bottom(ui, "plot", height, |ui| self.plot(ui));
        self.move_list(ui, false);
    }
}

/// Draws `contents` in a full-width strip of exactly this height, and clips what does not fit.
pub fn strip(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let mut child = ui.new_child(UiBuilder::new().max_rect(rect));
    child.shrink_clip_rect(rect.expand(4.0));
    contents(&mut child);
}

/// Draws `contents` in a strip of this height at the bottom of the remaining space.
pub fn bottom(ui: &mut Ui, name: &str, height: f32, contents: impl FnOnce(&mut Ui)) {
    let panel = Panel::bottom(name).exact_size(height).resizable(false);
    panel.frame(Frame::NONE).show_separator_line(false).show(ui, contents);
}
