//! The views, one to a file. They read the state and report actions; they change nothing.

mod answer;
mod board;
mod by_hand;
mod cases;
mod check;
mod check_form;
mod comparison;
mod dialogs;
mod editor;
mod forms;
mod headline;
mod help;
mod keys;
mod layout;
mod move_list;
mod move_values;
mod notices;
mod plot;
mod practice;
mod recent;
mod toolbar;
mod transport;
mod widgets;

use egui::{Popup, Response, Ui};
use tilefall_messages::Language;

use crate::action::Action;
use crate::paint::theme::Palette;
use crate::search::Analysis;
use crate::session::Session;
use crate::state::State;
use crate::words::Wording;

/// What every view works with during one frame: the state, references to its most used parts, and
/// the actions that the user has taken so far.
struct View<'a> {
    state: &'a State,
    session: &'a Session,
    analysis: &'a Analysis,
    words: Wording,
    language: Language,
    palette: &'static Palette,
    /// Whether the whole window is laid out as one scrolling page, as on a phone.
    is_page: bool,
    actions: Vec<Action>,
}

/// Draws one frame, and returns what the user did in it.
pub fn show(ui: &mut Ui, state: &State) -> Vec<Action> {
    let words = state.words();
    let mut view = View {
        state,
        session: &state.session,
        analysis: &state.searches.analysis,
        words,
        language: words.language,
        palette: Palette::of(ui.ctx().theme()),
        is_page: false,
        actions: Vec::new(),
    };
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

    fn on_click(&mut self, response: Response, action: impl Into<Action>) {
        if response.clicked() {
            self.act(action);
            // egui closes a menu when an item is clicked, but not when Enter activates the item.
            Popup::close_all(&response.ctx);
        }
    }

    fn button(&mut self, ui: &mut Ui, text: String, action: impl Into<Action>) {
        self.on_click(ui.button(text), action);
    }

    /// If the move that leads to the position after `position` moves is a mistake, returns the best
    /// value that can be reached before the move and after it.
    fn loss(&self, position: usize) -> Option<(u32, u32)> {
        let positions = self.session.line.positions();
        self.analysis.loss(&positions[position.checked_sub(1)?], &positions[position])
    }
}
