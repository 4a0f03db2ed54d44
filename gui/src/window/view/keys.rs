//! The keyboard, the clipboard and dropped files.

use eframe::egui::{
    Align2, Context, Event, Id, Key, LayerId, Modifiers, Order, Stroke, StrokeKind,
};
use tilefall_core::tiles::Direction;

use super::{View, widgets};
use crate::window::paint::theme::bold;
use crate::window::state::{Action, Dial, Dialog, Edit, Keep, Load, Mode, Play, Purpose, Random};

impl View<'_> {
    pub(super) fn read_keys(&mut self, ctx: &Context) {
        let dropped: Vec<_> = ctx.input(|input| {
            input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect()
        });
        if !dropped.is_empty() {
            self.act(Load::Files(dropped));
        }
        // The arrow keys belong to a newly opened board, not to the menu that opened it.
        if widgets::changed(ctx, "puzzles opened", self.state.opened) {
            ctx.memory_mut(|memory| memory.focused().map(|id| memory.surrender_focus(id)));
        }
        // Escape takes the focus away before this runs, so the last frame is asked as well.
        let focused = ctx.memory(|memory| memory.focused().is_some());
        let was_focused = ctx.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or(Id::unique("was focused"), false), focused)
        });
        if self.state.dialog.is_some() || ctx.any_popup_open() {
            return;
        }
        let typing = ctx.text_edit_focused();
        for event in ctx.input(|input| input.events.clone()) {
            let action = match event {
                Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => {
                    self.command(key, modifiers, typing)
                }
                Event::Key { key: Key::F1, pressed: true, .. } => Some(Action::Show(Dialog::Help)),
                _ if typing => None,
                Event::Key { key: Key::Escape, .. } if was_focused => None,
                Event::Key { key, pressed: true, modifiers, .. } if !modifiers.alt => {
                    // A control reached with Tab keeps the keys that work it and leave it.
                    let its_own =
                        direction(key).is_some() || matches!(key, Key::Space | Key::Enter);
                    if focused && its_own { None } else { self.plain_key(key) }
                }
                Event::Text(text) if self.state.mode == Mode::Edit => text
                    .chars()
                    .next()
                    .filter(char::is_ascii_digit)
                    .map(|digit| Edit::Digit(digit).into()),
                Event::Paste(text) => Some(Load::Paste(text).into()),
                Event::Copy => Some(Keep::CopyPuzzle.into()),
                _ => None,
            };
            self.actions.extend(action);
        }
    }

    fn command(&self, key: Key, modifiers: Modifiers, typing: bool) -> Option<Action> {
        Some(match (key, modifiers.shift) {
            (Key::O, _) => Keep::Choose(Purpose::Open).into(),
            (Key::L, _) => Keep::Type(Purpose::Open).into(),
            (Key::N, _) => self.random_dialog(),
            (Key::S, false) => Keep::Save.into(),
            (Key::S, true) => Keep::Choose(Purpose::Save).into(),
            (Key::E, _) => Keep::Choose(Purpose::Export).into(),
            (Key::Z, false) if !typing => Action::Undo,
            (Key::Z | Key::Y, _) if !typing => Action::Redo,
            _ => return None,
        })
    }

    pub(super) fn random_dialog(&self) -> Action {
        Action::Show(Dialog::Random(Random::new(self.state.game())))
    }

    fn plain_key(&self, key: Key) -> Option<Action> {
        let state = self.state;
        Some(match (key, state.mode) {
            (Key::Escape, _) => Action::Escape,
            (Key::Questionmark, _) => Action::Show(Dialog::Help),
            (Key::Plus | Key::Equals, _) => Action::Turn(Dial::Moves, 1),
            (Key::Minus, _) => Action::Turn(Dial::Moves, -1),
            (Key::PageUp, _) => Action::Turn(Dial::Case, -1),
            (Key::PageDown, _) => Action::Turn(Dial::Case, 1),
            (Key::E, Mode::Analyse) => Mode::Edit.into(),
            (Key::E, Mode::Edit) => Mode::Analyse.into(),
            (Key::Enter | Key::Space, Mode::Edit) => Edit::Enter.into(),
            (Key::Backspace | Key::Delete, Mode::Edit) => Edit::Erase.into(),
            (_, Mode::Edit) => Edit::Arrow(direction(key)?).into(),
            (Key::Space, _) => Play::Toggle.into(),
            (Key::Period, _) => Play::Forward.into(),
            (Key::Comma | Key::Backspace, _) => Play::Back.into(),
            (Key::Home, _) => Play::GoTo(0).into(),
            (Key::End, _) => Play::GoTo(state.line.steps().len()).into(),
            (Key::Enter, _) => Play::Move(state.playback.aim?.into()).into(),
            (Key::W, _) => Play::Wave.into(),
            (Key::H, _) => Play::Hint.into(),
            (Key::B, _) => Play::FollowBest.into(),
            (Key::M, _) => Keep::CopyLine.into(),
            (Key::V, _) => Action::ShowValues(!state.preferences.show_values),
            (Key::OpenBracket, _) => Action::Turn(Dial::Speed, -1),
            (Key::CloseBracket, _) => Action::Turn(Dial::Speed, 1),
            _ => Play::Arrow(direction(key)?).into(),
        })
    }

    /// Shows that a file held over the window can be dropped.
    pub(super) fn drop_zone(&self, ctx: &Context) {
        if ctx.input(|input| input.raw.hovered_files.is_empty()) {
            return;
        }
        let painter = ctx.layer_painter(LayerId::new(Order::Foreground, Id::unique("drop zone")));
        let (rect, accent) = (ctx.content_rect().shrink(12.0), self.palette.accent);
        let wash = self.palette.accent_wash.gamma_multiply(0.92);
        painter.rect(rect, 14, wash, Stroke::new(2.0, accent), StrokeKind::Inside);
        painter.text(rect.center(), Align2::CENTER_CENTER, "Drop to open", bold(26.0), accent);
    }
}

fn direction(key: Key) -> Option<Direction> {
    match key {
        Key::ArrowLeft => Some(Direction::Left),
        Key::ArrowRight => Some(Direction::Right),
        Key::ArrowUp => Some(Direction::Up),
        Key::ArrowDown => Some(Direction::Down),
        _ => None,
    }
}

/// A shortcut as this system writes it.
pub fn shortcut(keys: &str) -> String {
    if cfg!(target_os = "macos") { keys.replace("Ctrl", "Cmd") } else { keys.into() }
}
