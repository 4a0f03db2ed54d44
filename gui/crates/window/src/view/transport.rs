//! The playback controls under the board: play, pause, step, the position slider and the speed.

use egui::accesskit;
use egui::containers::menu::MenuButton;
use egui::{
    Button, EventFilter, Key, Rect, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, lerp, pos2, vec2,
};
use tilefall_core::Game;
use tilefall_messages::say;

use super::View;
use super::widgets::{self, CONTROL, icon_button};
use crate::paint::icons::Icon;
use crate::session::Play;
use crate::storage::{Preference, SPEEDS};

const WIDEST: f32 = 620.0;
const SPEED_WIDTH: f32 = 56.0;

impl View<'_> {
    pub(super) fn transport(&mut self, ui: &mut Ui) {
        let session = self.session;
        let line = &self.session.line;
        let language = self.language;
        let begun = line.cursor() > 0;
        let more = line.next_move().is_some();
        let unfinished = more || session.playback.animation.is_some();
        let end = Play::GoTo(line.moves().len());
        ui.horizontal_centered(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            let margin = ((ui.available_width() - WIDEST) / 2.0).max(0.0);
            ui.add_space(margin);
            let before = [
                (Icon::First, say!(language, ui_go_to_start), "Home", Play::GoTo(0)),
                (Icon::Back, say!(language, ui_step_back), ",", Play::Back),
            ];
            let after = [
                (Icon::Forward, say!(language, ui_step_forward), ".", Play::Forward),
                (Icon::Last, say!(language, ui_go_to_end), "End", end),
                (Icon::Wave, say!(language, ui_step_wave), "W", Play::Wave),
            ];
            self.controls(ui, &before, begun);
            self.play_button(ui);
            let has_waves = session.game() == Game::Bricks;
            self.controls(ui, if has_waves { &after } else { &after[..2] }, unfinished);
            self.scrubber(ui, (ui.available_width() - margin - SPEED_WIDTH - 3.0).max(40.0));
            self.speed(ui);
        });
    }

    /// Draws playback buttons, each given as an icon, a label, a keyboard shortcut and an action.
    fn controls(&mut self, ui: &mut Ui, buttons: &[(Icon, String, &str, Play)], enabled: bool) {
        for &(icon, ref label, key, action) in buttons {
            let button = icon_button(ui, icon, label, enabled);
            self.on_click(button.on_hover_text(format!("{label} ( {key} )")), action);
        }
    }

    fn play_button(&mut self, ui: &mut Ui) {
        let playing = self.session.playback.playing;
        let (icon, label) = if playing {
            (Icon::Pause, say!(self.language, ui_pause))
        } else {
            (Icon::Play, say!(self.language, ui_play_line))
        };
        ui.add_enabled_ui(!self.session.line.moves().is_empty(), |ui| {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(40.0), Sense::click());
            let radius = if response.hovered() { 19.0 } else { 18.0 };
            ui.painter().circle_filled(rect.center(), radius, self.palette.accent);
            icon.paint(ui.painter(), rect.center(), self.palette.on_accent);
            widgets::describe(ui, &response, &label, None);
            if response.on_hover_text(format!("{label} (Space)")).clicked() {
                self.act(Play::Toggle);
            }
        });
    }

    /// Draws a slider with a stop for each position in the sequence of moves, and marks the moves
    /// that worsen the best result.
    fn scrubber(&mut self, ui: &mut Ui, width: f32) {
        let palette = self.palette;
        let line = &self.session.line;
        let cursor = line.cursor();
        let last = line.moves().len();
        let (rect, response) =
            ui.allocate_exact_size(vec2(width, CONTROL), Sense::click_and_drag());
        let rail = Rect::from_center_size(rect.center(), vec2(width - 32.0, 4.0));
        let stop = |index: usize| {
            pos2(lerp(rail.x_range(), index as f32 / last.max(1) as f32), rail.center().y)
        };
        let painter = ui.painter();
        let rest = palette.desk.lerp_to_gamma(palette.faint, 0.3);
        painter.rect_filled(rail, 2, rest);
        painter.rect_filled(rail.with_max_x(stop(cursor).x), 2, palette.accent);
        for index in 0..=last {
            let colour = if index <= cursor { palette.accent } else { rest };
            match self.loss(index) {
                Some(_) => painter.circle_filled(stop(index), 5.5, palette.bad),
                None if rail.width() < 14.0 * last as f32 => continue,
                None => painter.circle_filled(stop(index), 4.0, colour),
            };
        }
        let ring = if response.has_focus() { palette.ink } else { palette.accent };
        painter.circle(stop(cursor), 7.0, palette.panel, Stroke::new(2.5, ring));
        response.widget_info(|| WidgetInfo {
            value: Some(cursor as f64),
            ..WidgetInfo::labeled(Role::Slider, true, say!(self.language, ui_place_in_line))
        });

        let arrows = EventFilter { horizontal_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        let presses = |key, request| {
            let keys =
                if response.has_focus() { ui.input(|input| input.num_presses(key)) } else { 0 };
            keys + ui.input(|input| input.num_accesskit_action_requests(response.id, request))
        };
        let wanted = match response.interact_pointer_pos() {
            Some(point) => ((point.x - rail.left()) / rail.width() * last as f32).round() as usize,
            None => (cursor + presses(Key::ArrowRight, accesskit::Action::Increment))
                .saturating_sub(presses(Key::ArrowLeft, accesskit::Action::Decrement)),
        };
        if wanted.min(last) != cursor {
            self.act(Play::GoTo(wanted));
        }
    }

    fn speed(&mut self, ui: &mut Ui) {
        let current = self.state.preferences.speed();
        let button = Button::new(format!("{current}×")).frame_when_inactive(false);
        let (response, _) = MenuButton::from_button(button).ui(ui, |ui| {
            ui.set_width(SPEED_WIDTH);
            for speed in SPEEDS {
                let choice = ui.selectable_label(speed == current, format!("{speed}×"));
                self.on_click(choice, Preference::Speed(speed));
            }
        });
        let label = say!(self.language, ui_speed, speed = current.to_string());
        response.accessible_name(&label).on_hover_text(format!("{label} ( [ ] )"));
    }
}
