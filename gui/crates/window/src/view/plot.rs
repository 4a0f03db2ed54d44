//! The plot of the best value against the number of moves allowed.

use egui::{Sense, Sides, Ui};
use egui_plot::{AxisHints, GridMark, HoverPosition, Line, Plot, Points};
use tilefall_core::Game;
use tilefall_messages::say;

use super::{View, widgets};
use crate::paint::theme::regular;
use crate::words;

impl View<'_> {
    pub(super) fn plot(&self, ui: &mut Ui) {
        let line = &self.session.line;
        let palette = self.palette;
        let game = self.session.game();
        let words = self.words;
        let start = line.start();
        let best = |moves| Some(self.analysis.optimal(&start.with_moves(moves))?.value);
        let proven: Vec<u32> = (0..=start.moves).map_while(best).collect();
        let played = line.positions().iter().map(|position| position.puzzle.value());
        let played: Vec<u32> = if line.is_own() { played.collect() } else { Vec::new() };

        // Tiles double, so they are plotted by rank: an empty board is at 0, a 1 at 1 and a 4 at 3.
        let height = move |value: u32| match game {
            Game::Tiles => f64::from(u32::BITS - value.leading_zeros()),
            Game::Bricks => f64::from(value),
        };
        let value_at = move |height: f64| match game {
            Game::Tiles => (height.exp2() / 2.0) as u32,
            Game::Bricks => height as u32,
        };
        let points = |values: &[u32]| -> Vec<[f64; 2]> {
            (0..).zip(values).map(|(moves, &value)| [f64::from(moves), height(value)]).collect()
        };
        let heights = || proven.iter().chain(&played).map(|&value| height(value));
        let low = heights().reduce(f64::min).unwrap_or(0.0);
        let high = heights().fold(low + 1.0, f64::max);
        let last = start.moves.max(1);
        let right = last as f64;
        let stride = if last <= 8 { 1 } else { last.div_ceil(5) };

        let title = say!(self.language, ui_plot_title, game = words::key(game));
        // The legend is truncated where it does not fit beside the title.
        Sides::new().height(16.0).shrink_right().truncate().show(
            ui,
            |ui| widgets::heading(ui, &title),
            |ui| {
                if !played.is_empty() {
                    widgets::note(ui, say!(self.language, ui_plot_legend));
                }
            },
        );
        let axis = |hints: AxisHints<'static>| {
            hints
                .tick_label_font(regular(11.0))
                .tick_label_color(palette.faint)
                .label_spacing(1.0..=2.0)
        };
        let y_axis =
            AxisHints::new_y().formatter(move |mark, _| words::short(value_at(mark.value)) + "  ");
        let plot = Plot::new("best results")
            .sense(Sense::hover())
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_drag(false)
            .allow_axis_zoom_drag(false)
            .show_background(false)
            .show_crosshair(false)
            .show_grid([false, true])
            .grid_color(palette.rule)
            .grid_spacing(1.0..=2.0)
            .custom_x_axes(vec![axis(AxisHints::new_x())])
            .custom_y_axes(vec![axis(y_axis).min_thickness(30.0)])
            .x_grid_spacer(move |_| {
                marks((0..=last).step_by(stride).map(|moves| moves as f64), stride as f64)
            })
            .y_grid_spacer(move |_| {
                marks([low, low.midpoint(high).round(), high], (high - low) / 2.0)
            })
            .label_formatter(move |hover| match hover {
                HoverPosition::NearDataPoint { position, .. } => Some(format!(
                    "{}: {}",
                    words.turns(game, position.x as usize),
                    value_at(position.y)
                )),
                HoverPosition::Elsewhere { .. } => None,
            });
        let shown = plot.show(ui, |plot| {
            let margin = (high - low) * 0.16;
            plot.set_plot_bounds_x(-0.05 * right..=1.05 * right);
            plot.set_plot_bounds_y(low - margin..=high + margin);
            let yours = Line::new("yours", points(&played)).color(palette.faint).width(1.5);
            plot.line(yours.style(egui_plot::LineStyle::dashed_dense()));
            plot.line(Line::new("best", points(&proven)).color(palette.accent).width(2.0));
            let radius = if start.moves > 16 { 2.0 } else { 3.2 };
            plot.points(Points::new("best", points(&proven)).color(palette.accent).radius(radius));
        });
        let values: Vec<_> = proven.iter().map(u32::to_string).collect();
        shown.response.accessible_name(say!(
            self.language,
            ui_plot_values,
            title = title,
            values = values.join(", ")
        ));
    }
}

fn marks(values: impl IntoIterator<Item = f64>, step_size: f64) -> Vec<GridMark> {
    values.into_iter().map(|value| GridMark { value, step_size }).collect()
}
