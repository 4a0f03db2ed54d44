//! The heading above the board: a title, and beneath it the guide, which says what to do next.

use egui::{
    Align, Align2, Area, Color32, Frame, Id, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2,
};
use tilefall_core::{Effect, Game, Outcome};
use tilefall_messages::{Describe, say};
use tilefall_model::{AnyMove, AnyTrace};

use super::{View, widgets};
use crate::animation::Phase;
use crate::paint::theme::bold;
use crate::session::{Advice, Mode};
use crate::transfer::Transfer;
use crate::words::capitalised;

const TITLE: f32 = 22.0;
/// The height of the heading above the board: the title, and two lines that say what to do next.
pub const HEADING: f32 = TITLE + 32.0;
/// The advice under the title is left out when the height for the board is less than both this and
/// its width.
const ROOMY: f32 = 330.0;

impl View<'_> {
    /// Reserves the heading's space. Its height does not depend on the text, so that the board
    /// stays still when the text changes.
    pub(super) fn heading_space(&self, ui: &mut Ui) -> Rect {
        let height =
            if ui.available_height() < ROOMY.min(ui.available_width()) { TITLE } else { HEADING };
        ui.allocate_space(vec2(ui.available_width(), height)).1
    }

    /// Draws the title and, beneath it, `guide`, which says what to do next. A brief message or
    /// hint replaces the guide, or the title if there is no room for a guide. If the heading is
    /// scrolled away, the message floats.
    pub(super) fn heading(
        &self,
        ui: &mut Ui,
        space: Rect,
        (title, colour): (String, Color32),
        guide: RichText,
    ) {
        let (top, rest) = space.split_top_bottom_at_y(space.top() + TITLE);
        let news = self.state.notices.remark.clone().or_else(|| self.advice());
        let is_scrolled_away = rest.top() < ui.clip_rect().top();
        if let Some(news) = news.clone()
            && is_scrolled_away
        {
            return self.toast(ui, news);
        }
        if let Some(news) = news.clone()
            && rest.height() < 1.0
        {
            ui.place(top, Label::new(self.stressed(news)).truncate());
            return;
        }
        let size = if top.width() < 480.0 { 13.5 } else { 15.0 };
        ui.painter().text(top.center(), Align2::CENTER_CENTER, &title, bold(size), colour);
        widgets::caption(ui, top, Id::unique("headline"), || title.clone());
        if rest.height() < 1.0 {
            return;
        }
        let text = news.map_or(guide, |news| self.stressed(news));
        let builder = UiBuilder::new().max_rect(rest).layout(Layout::top_down(Align::Center));
        ui.new_child(builder).add(Label::new(text).wrap());
    }

    /// Shows a message that floats at the top of the visible area and lets clicks through.
    fn toast(&self, ui: &Ui, text: String) {
        let view = ui.clip_rect().shrink(8.0);
        let area = Area::new(Id::unique(("toast", &text))).pivot(Align2::CENTER_TOP);
        area.fixed_pos(view.center_top()).interactable(false).show(ui.ctx(), |ui| {
            Frame::popup(ui.style()).fill(self.palette.accent_wash).show(ui, |ui| {
                ui.set_max_width(view.width() - 32.0);
                ui.add(Label::new(self.stressed(text)).wrap().selectable(false));
            });
        });
    }

    fn advice(&self) -> Option<String> {
        let advice = self.session.playback.advice?;
        Some(match (self.session.hint(self.analysis), advice) {
            (Some(mv), Advice::Hint) => {
                say!(self.language, ui_hint_is, mv = self.words.move_name(mv))
            }
            _ => say!(self.language, ui_looking),
        })
    }

    fn stressed(&self, text: String) -> RichText {
        RichText::new(text).font(bold(12.5)).color(self.palette.accent)
    }

    pub(super) fn headline(&self, preview: Option<&AnyTrace>) -> (String, Color32) {
        let session = self.session;
        let language = self.language;
        let is_judged = session.mode == Mode::Practise && session.playback.animation.is_none();
        let outcome = if is_judged { session.practice_outcome(self.analysis) } else { None };
        let text = match outcome {
            Some(Outcome::Solved) if session.line.cursor() > 0 => {
                return (say!(language, ui_solved), self.palette.accent);
            }
            Some(Outcome::Stuck) => return (say!(language, ui_not_solved), self.palette.caution),
            _ if session.mode == Mode::Edit => {
                say!(language, ui_editing, cell = self.words.cell(session.editor.cursor))
            }
            _ => {
                let preview = || preview.map(|trace| self.effect(trace));
                self.blast_stage().or_else(preview).unwrap_or_else(|| self.position_summary())
            }
        };
        (text, self.palette.ink)
    }

    fn position_summary(&self) -> String {
        let line = &self.session.line;
        let language = self.language;
        let state = line.here().puzzle.describe(language);
        // On a phone, practice mode's panel with the value to reach may be off the screen, so the
        // title repeats that value.
        let needs_target = self.is_page && self.session.mode == Mode::Practise;
        if let Some(best) = self.analysis.optimal(line.start())
            && needs_target
        {
            let turns = self.words.turns(self.session.game(), line.here().moves);
            let target = say!(language, ui_target, value = best.value.to_string());
            return format!(
                "{target} · {state} · {}",
                say!(language, ui_turns_left, turns = turns)
            );
        }
        match line.cursor() {
            0 => say!(language, ui_at_start, state = state),
            made => say!(
                language,
                ui_after,
                turns = self.words.turns(self.session.game(), made),
                state = state
            ),
        }
    }

    fn blast_stage(&self) -> Option<String> {
        let language = self.language;
        let animation = self.session.playback.animation.as_ref()?;
        let trace = &animation.trace;
        let stage = match animation.phase().0 {
            Phase::Slide | Phase::Merge => return None,
            Phase::Marble => self.words.move_name(trace.mv),
            Phase::Wave(wave) => {
                let count = trace.wave(wave).count();
                say!(language, ui_wave, wave = wave + 1, waves = trace.waves, count = count)
            }
            Phase::Fall => say!(language, ui_rest_fall),
        };
        Some(say!(language, ui_marble, number = self.session.line.cursor(), stage = stage))
    }

    fn effect(&self, trace: &AnyTrace) -> String {
        let language = self.language;
        let name = capitalised(&self.words.move_name(trace.mv));
        if matches!(trace.mv, AnyMove::Drop(_)) {
            let count = trace.with(Effect::Breaks).count();
            say!(language, ui_would_break, mv = name, count = count, waves = trace.waves)
        } else if trace.motions.iter().all(|tile| tile.from == tile.to) {
            say!(language, ui_would_change_nothing, mv = name)
        } else {
            say!(language, ui_would_merge, mv = name, count = trace.pairs().len())
        }
    }

    /// The text beneath the title: a status or warning if there is one, or else what to do next.
    pub(super) fn guide(&self, ui: &Ui) -> RichText {
        let session = self.session;
        let language = self.language;
        let game = self.session.game();
        if !self.state.transfers.iter().all(Transfer::is_export) {
            return self.stressed(say!(language, ui_opening));
        }
        if session.line.here().puzzle.is_floating() {
            return self.stressed(say!(language, ui_floating)).color(self.palette.caution);
        }
        let input = if widgets::is_touch_screen(ui.ctx()) { "touch" } else { "keys" };
        let plain = || match game {
            Game::Tiles => say!(language, ui_guide_slide, input = input),
            Game::Bricks => say!(language, ui_guide_drop),
        };
        let guide = match (session.mode, session.document.name.example()) {
            (Mode::Edit, _) if session.line.cursor() > 0 => say!(language, ui_guide_edit_later),
            (Mode::Edit, _) => say!(language, ui_guide_edit, input = input),
            (Mode::Practise, _) => match session.practice_outcome(self.analysis) {
                Some(Outcome::Solved) if session.line.cursor() == 0 => {
                    say!(language, ui_nothing_improves)
                }
                Some(Outcome::Solved) => {
                    say!(language, ui_solved_with, hints = session.record.hints)
                }
                Some(Outcome::Stuck) => say!(language, ui_guide_stuck),
                _ if !session.document.case().study.is_empty() => say!(language, ui_guide_hidden),
                _ => plain(),
            },
            _ if session.is_test() => say!(language, ui_guide_test),
            (_, Some(example)) if example.open(0).case().puzzle == session.line.start().puzzle => {
                (example.lesson)(language)
            }
            _ if !self.shows_values() => plain(),
            _ if game == Game::Tiles => format!("{} {}", plain(), say!(language, ui_guide_tiles)),
            _ => say!(language, ui_guide_bricks),
        };
        RichText::new(guide).size(12.5).weak()
    }
}
