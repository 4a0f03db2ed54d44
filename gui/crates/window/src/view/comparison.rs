//! Boards side by side, with the cells that differ marked.

use egui::{Align2, Id, Rect, RichText, Ui, vec2};
use tilefall_check::differing_cells;
use tilefall_core::{Cell, Error};
use tilefall_messages::say;
use tilefall_model::{AnyPuzzle, Question};

use super::{View, widgets};
use crate::action::{Action, Open};
use crate::comparison::Comparison;
use crate::document::Name;
use crate::paint::theme::bold;
use crate::paint::{self, Grid};
use crate::session::Remark;

impl View<'_> {
    pub(super) fn comparison(&mut self, ui: &mut Ui, comparison: &Comparison) {
        let Comparison { game, before, found, expected } = comparison;
        let language = self.language;
        let differences = differing_cells(found, expected);
        let difference = |&cell: &Cell| {
            let [found, expected] =
                [found, expected].map(|rows| rows[cell.row][cell.column].to_string());
            say!(
                language,
                ui_difference,
                cell = self.words.cell(cell),
                found = found,
                expected = expected
            )
        };
        let count = differences.len();
        let title = match before {
            Some((_, mv)) => {
                say!(language, ui_bad_move, mv = self.words.move_name(*mv), count = count)
            }
            None => say!(language, ui_cells_differ, count = count),
        };
        let colour = if count == 0 { self.palette.accent } else { self.palette.bad };
        let first = RichText::new(match AnyPuzzle::from_rows(*game, found) {
            Err(error @ (Error::NotATile { cell, .. } | Error::NotABrick { cell, .. })) => {
                self.words.remark(Remark::Refused(Some(cell), error))
            }
            _ => differences.first().map(difference).unwrap_or_default(),
        });
        let space = self.heading_space(ui);
        self.heading(ui, space, (title, colour), first.size(12.5).weak());

        let before = before.iter().map(|(rows, _)| (say!(language, ui_before), rows, &[][..]));
        let both = [(say!(language, ui_found), found), (say!(language, ui_expected), expected)];
        let panels: Vec<_> =
            before.chain(both.map(|(name, rows)| (name, rows, &differences[..]))).collect();
        let size = (expected[0].len(), expected.len());
        let places = places(ui.available_rect_before_wrap(), panels.len(), size);
        for (index, ((name, rows, marked), place)) in panels.into_iter().zip(places).enumerate() {
            let room =
                Rect::from_min_max(place.min + vec2(20.0, 38.0), place.max - vec2(6.0, 18.0));
            let grid = Grid::fit(room, *game, size, ui.pixels_per_point());
            paint::rows(ui.painter(), self.palette, &grid, rows, marked);
            grid.paint_numbers(ui.painter(), self.palette, self.words.count_from);
            let above = grid.tray().center_top() - vec2(0.0, 18.0);
            let written = ui.painter().text(
                above,
                Align2::CENTER_BOTTOM,
                &name,
                bold(13.0),
                self.palette.ink,
            );
            widgets::caption(ui, written, Id::unique(("panel", index)), || name.clone());
            for cell in marked {
                let id = Id::unique(("difference", index, cell));
                let caption = widgets::caption(ui, grid.rect(*cell), id, || difference(cell));
                caption.on_hover_ui(|ui| drop(ui.label(difference(cell))));
            }
        }
    }

    pub(super) fn comparison_controls(&mut self, ui: &mut Ui, comparison: &Comparison) {
        let moves = self.session.line.start().moves;
        let puzzle = AnyPuzzle::from_rows(comparison.game, &comparison.found)
            .ok()
            .filter(|puzzle| *puzzle != self.session.line.here().puzzle);
        widgets::centred_row(ui, |ui| {
            self.button(ui, say!(self.language, ui_back_to_board), Action::Compare(None));
            if let Some(puzzle) = puzzle
                && comparison.before.is_none()
            {
                let open = Open::Question(Name::Pasted, Question { puzzle, moves }.into());
                self.button(ui, say!(self.language, ui_open_as_puzzle), open);
            }
        });
    }
}

/// Divides `room` among `count` boards, in as many columns as make their cells largest.
fn places(room: Rect, count: usize, (width, height): (usize, usize)) -> Vec<Rect> {
    let size = |columns: usize| room.size() / vec2(columns as f32, count.div_ceil(columns) as f32);
    let pitch = |&columns: &usize| {
        ((size(columns) - vec2(26.0, 56.0)) / vec2(width as f32, height as f32)).min_elem() as u32
    };
    let columns = (1..=count).max_by_key(pitch).unwrap_or(1);
    // If the boards do not fill every row, the first row is the short one, so that the last two
    // boards (found and expected) stay side by side.
    let gap = count.next_multiple_of(columns) - count;
    let place = |index: usize| {
        let (row, column) = ((index + gap) / columns, ((index + gap) % columns) as f32);
        let column = if row == 0 { column - gap as f32 / 2.0 } else { column };
        Rect::from_min_size(room.min + vec2(column, row as f32) * size(columns), size(columns))
    };
    (0..count).map(place).collect()
}
