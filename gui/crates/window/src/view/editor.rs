//! The editing tools: size, brushes, and the puzzle as text.

use egui::text::LayoutJob;
use egui::{
    Button, Color32, Frame, Id, Panel, ScrollArea, Sense, Stroke, StrokeKind, TextBuffer, TextEdit,
    TextFormat, TextStyle, Ui, Vec2,
};
use tilefall_core::bricks::{MAX_BRICK, Wall};
use tilefall_core::tiles::Board;
use tilefall_core::{Game, Puzzle};
use tilefall_messages::{Describe, Language, say};

use super::{View, widgets};
use crate::paint;
use crate::paint::icons::Icon;
use crate::paint::theme::{RADIUS, regular};
use crate::session::{Edit, EditorProblem};
use crate::words::capitalised;

impl View<'_> {
    pub(super) fn editor(&mut self, ui: &mut Ui) {
        let puzzle = &self.session.line.here().puzzle;
        let language = self.language;
        let size = size_fields(ui, language, puzzle.game(), (puzzle.width(), puzzle.height()));
        if let Some((width, height)) = size {
            self.act(Edit::Resize { width, height });
        }
        // Buttons are disabled rather than hidden, so that no button moves under the pointer.
        ui.horizontal_wrapped(|ui| {
            self.button(ui, say!(language, ui_clear_board), Edit::Clear);
            let to_start = Button::new(say!(language, ui_edit_start));
            self.on_click(
                ui.add_enabled(self.session.line.cursor() > 0, to_start),
                Edit::GoToStart,
            );
            if puzzle.game() == Game::Bricks {
                let settle = Button::new(say!(language, ui_let_fall));
                self.on_click(ui.add_enabled(puzzle.is_floating(), settle), Edit::Settle);
            }
        });
        ui.add_space(4.0);
        widgets::heading(ui, &say!(language, ui_cases_heading));
        ui.horizontal(|ui| {
            self.button(ui, say!(language, ui_add_case), Edit::AddCase);
            self.button(ui, say!(language, ui_duplicate_case), Edit::DuplicateCase);
            ui.add_enabled_ui(self.session.document.cases().len() > 1, |ui| {
                self.button(ui, say!(language, ui_delete_case), Edit::DeleteCase);
            });
        });
        ui.add_space(4.0);
        widgets::heading(ui, &say!(language, ui_as_text));
        if let Some(fault) = &self.session.editor.fault {
            let (cause, hint) = match fault {
                EditorProblem::Read(found) => (found.cause.describe(language), found.hint.as_ref()),
                EditorProblem::SecondPuzzle { .. } => (say!(language, ui_second_puzzle), None),
            };
            let hint = hint.map(|hint| format!("\n{}", capitalised(&hint.describe(language))));
            let text = say!(language, ui_text_fault, line = fault.line(), cause = cause);
            let text = text + &hint.unwrap_or_default();
            // The message goes beneath the field, so that the text being typed does not move.
            let panel = Panel::bottom("fault").resizable(false).show_separator_line(false);
            let frame =
                Frame::new().fill(self.palette.bad_wash).corner_radius(RADIUS).inner_margin(8);
            panel.frame(frame).show(ui, |ui| {
                widgets::prose(ui, &text, regular(12.5), self.palette.bad);
                if self.session.document.case().draft.is_some() {
                    self.button(ui, say!(language, ui_drop_draft), Edit::DropDraft);
                }
            });
        }
        self.text_view(ui);
    }

    fn text_view(&mut self, ui: &mut Ui) {
        let editor = &self.session.editor;
        let palette = self.palette;
        let faulty = editor.fault.as_ref().map(|fault| fault.line() as usize);
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _: f32| {
            let mut job = LayoutJob::default();
            let lines = text.as_str().split_inclusive('\n');
            // A fault at the end of the text is marked on its last line.
            let faulty = faulty.map(|line| line.min(lines.clone().count()));
            let plain = TextFormat::simple(TextStyle::Monospace.resolve(ui.style()), palette.ink);
            for (number, line) in (1..).zip(lines) {
                let mut format = plain.clone();
                if Some(number) == faulty {
                    format.color = palette.bad;
                    format.background = palette.bad_wash;
                    format.underline = Stroke::new(1.0, palette.bad);
                }
                job.append(line, 0.0, format);
            }
            if job.sections.is_empty() {
                job.append("", 0.0, plain);
            }
            ui.painter().layout_job(job)
        };
        let mut text = editor.text.clone();
        let room = ui.available_size() - Vec2::new(16.0, 22.0);
        // The id is fixed, or the field would lose the focus when an error appears or goes.
        let id = Id::unique("text view");
        Frame::new().fill(palette.desk).corner_radius(RADIUS).inner_margin(8).show(ui, |ui| {
            let area =
                ScrollArea::both().id_salt("text").max_height(room.y).min_scrolled_height(20.0);
            area.auto_shrink(false).show(ui, |ui| {
                let field = TextEdit::multiline(&mut text).id(id).frame(Frame::NONE).min_size(room);
                let field = ui.add(field.layouter(&mut layouter).desired_rows(1));
                let field = field.accessible_name(say!(self.language, ui_puzzle_as_text));
                // When the text field has the focus, `Lift` puts any number half typed on the board
                // into its cell, so that the text includes that tile.
                if field.has_focus() && !editor.typed.is_empty() {
                    self.act(Edit::Lift);
                }
            });
        });
        if text != editor.text {
            self.act(Edit::Text(text));
        }
    }

    pub(super) fn brushes(&mut self, ui: &mut Ui) {
        let game = self.session.game();
        let palette = self.palette;
        let values: Vec<u32> = match game {
            Game::Tiles => [0].into_iter().chain((1..=11).map(|rank| 1 << rank)).collect(),
            Game::Bricks => (0..=MAX_BRICK).collect(),
        };
        let pitch = (ui.available_width() / values.len() as f32).min(44.0).floor();
        ui.horizontal_centered(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.add_space(((ui.available_width() - pitch * values.len() as f32) / 2.0).floor());
            for value in values {
                let (rect, response) = ui.allocate_exact_size(Vec2::splat(pitch), Sense::click());
                let face = rect.shrink(3.5);
                let painter = ui.painter();
                let label = if value == 0 {
                    painter.rect_filled(face, 4, palette.hollow);
                    Icon::Close.paint(painter, face.center(), palette.faint);
                    say!(self.language, ui_eraser)
                } else {
                    paint::piece(painter, palette, game, face, value);
                    say!(self.language, ui_brush, value = value)
                };
                painter.rect_stroke(
                    face,
                    4,
                    Stroke::new(1.0, Color32::from_black_alpha(24)),
                    StrokeKind::Inside,
                );
                let chosen = value == self.session.editor.brush;
                if chosen {
                    painter.rect_stroke(
                        rect,
                        RADIUS,
                        Stroke::new(2.0, palette.accent),
                        StrokeKind::Inside,
                    );
                }
                widgets::describe(ui, &response, &label, Some(chosen));
                if response.on_hover_text(label).clicked() {
                    self.act(Edit::Brush(value));
                }
            }
        });
    }
}

/// Draws one size field for a square board, or two for a wall. Returns the new width and height if
/// the user changed either.
pub fn size_fields(
    ui: &mut Ui,
    language: Language,
    game: Game,
    (width, height): (usize, usize),
) -> Option<(usize, usize)> {
    let mut field = |name: String, value, most| {
        widgets::field(ui, &capitalised(&name), |ui| {
            widgets::stepper(ui, language, &name, value, 1..=most)
        })
    };
    match game {
        Game::Tiles => {
            field(say!(language, ui_size), width, Board::MAX_SIDE).map(|side| (side, side))
        }
        Game::Bricks => {
            let most = Wall::MAX_SIDE;
            let across = field(say!(language, ui_width), width, most);
            let up = field(say!(language, ui_height), height, most);
            across.or(up).map(|_| (across.unwrap_or(width), up.unwrap_or(height)))
        }
    }
}
