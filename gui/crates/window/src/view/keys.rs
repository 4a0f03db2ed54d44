//! Turns key presses and clipboard events into actions.

use egui::{Context, Event, Id, Key, Modifiers, Popup};
use tilefall_core::tiles::Direction;

use super::{View, widgets};
use crate::action::{Action, Check, CopyKind, Dialog, FileAction, NumberField, Open};
use crate::purpose::Purpose;
use crate::session::{Advice, Edit, Mode, Play, Variation};
use crate::storage::Preference;

impl View<'_> {
    pub(super) fn read_keys(&mut self, ctx: &Context) {
        // A new session clears the focus, so that the arrow keys go to its board and not to the
        // menu that opened it.
        if widgets::changed(ctx, "session", self.session.id) {
            ctx.memory_mut(|memory| memory.focused().map(|id| memory.surrender_focus(id)));
        }
        // A number field gives up the focus when anything but a number is pasted, so that a pasted
        // puzzle opens.
        let is_more_than_a_number = |event: &Event| matches!(event, Event::Paste(text) if text.trim().parse::<u32>().is_err());
        if let Some(stepper) = widgets::last_stepper(ctx)
            && ctx.input(|input| input.events.iter().any(is_more_than_a_number))
        {
            ctx.memory_mut(|memory| memory.surrender_focus(stepper));
        }
        // By now egui has already used an Escape to clear the focus or close a menu. The last
        // frame's state tells whether it did, in which case that Escape must do nothing more.
        let focused = ctx.memory(|memory| memory.focused().is_some());
        let is_taken = focused || Popup::is_any_open(ctx);
        let was_taken = ctx.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or(Id::unique("was taken"), false), is_taken)
        });
        let typing = ctx.text_edit_focused();
        if self.state.dialog.is_some() || Popup::is_any_open(ctx) {
            // A paste is meant for the window, unless the dialog has a field to type in.
            let has_field = matches!(self.state.dialog, Some(Dialog::Paste(..) | Dialog::Path(..)));
            for event in ctx.input(|input| input.events.clone()) {
                if let (Event::Paste(text), false) = (event, typing || has_field) {
                    self.act(Action::Paste(text));
                }
            }
            return;
        }
        // The mode is tracked through the loop, as keys typed just after E (edit) may arrive in the
        // same frame.
        let mut mode = self.session.mode;
        for event in ctx.input(|input| input.events.clone()) {
            let action = match event {
                Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => {
                    self.command(ctx, key, modifiers, typing)
                }
                Event::Key { key: Key::F1, pressed: true, .. } => Some(Action::Show(Dialog::Help)),
                Event::Key { key: Key::F5, pressed: true, repeat: false, .. } => {
                    Some(Check::Start.into())
                }
                _ if typing => None,
                Event::Key { key: Key::Escape, .. } if was_taken => None,
                Event::Key { key, pressed: true, modifiers, .. } if !modifiers.alt => {
                    // A focused control keeps the arrows, Space and Enter for itself.
                    let its_own =
                        direction(key).is_some() || matches!(key, Key::Space | Key::Enter);
                    if focused && its_own { None } else { self.plain_key(ctx, key, mode) }
                }
                Event::Text(text) if mode == Mode::Edit => text
                    .chars()
                    .next()
                    .filter(char::is_ascii_digit)
                    .map(|digit| Edit::Digit(digit).into()),
                Event::Paste(text) => Some(Action::Paste(text)),
                Event::Copy => Some(CopyKind::Position.into()),
                _ => None,
            };
            if let Some(Action::Mode(new)) = action {
                mode = new;
            }
            self.actions.extend(action);
        }
    }

    fn command(
        &self,
        ctx: &Context,
        key: Key,
        modifiers: Modifiers,
        typing: bool,
    ) -> Option<Action> {
        Some(match (key, modifiers.shift) {
            (Key::O, _) => FileAction::Choose(Purpose::Open).into(),
            (Key::L, _) => FileAction::Type(Purpose::Open).into(),
            (Key::N, _) => Open::Form.into(),
            (Key::S, false) => FileAction::Save.into(),
            (Key::S, true) => FileAction::Choose(Purpose::Save).into(),
            (Key::E, _) => self.export_form(ctx).into(),
            (Key::Z, false) if !typing => Action::Undo,
            (Key::Z | Key::Y, _) if !typing => Action::Redo,
            _ => return None,
        })
    }

    fn plain_key(&self, ctx: &Context, key: Key, mode: Mode) -> Option<Action> {
        let session = self.session;
        Some(match (key, mode) {
            (Key::Escape, _) => Action::Escape,
            (Key::Questionmark, _) => Action::Show(Dialog::Help),
            // Plain N works too, as a browser keeps Ctrl+N for itself.
            (Key::N, _) => Open::Form.into(),
            (Key::R, _) => Dialog::Recent.into(),
            (Key::Plus | Key::Equals, _) => Action::Turn(NumberField::Moves, 1),
            (Key::Minus, _) => Action::Turn(NumberField::Moves, -1),
            (Key::PageUp, _) => Action::Turn(NumberField::Case, -1),
            (Key::PageDown, _) => Action::Turn(NumberField::Case, 1),
            (Key::E, Mode::Edit) | (Key::P, Mode::Practise) => Mode::Analyse.into(),
            (Key::E, _) => Mode::Edit.into(),
            (Key::Enter, Mode::Practise) if self.is_solved() => self.next_level()?.into(),
            (Key::Home, Mode::Edit) => Edit::GoToStart.into(),
            (Key::Enter | Key::Space, Mode::Edit) => Edit::Enter.into(),
            (Key::Backspace | Key::Delete, Mode::Edit) => Edit::Erase.into(),
            (_, Mode::Edit) => Edit::Arrow(direction(key)?).into(),
            (Key::Delete, Mode::Analyse) if session.line.is_own() => Variation::Delete.into(),
            (Key::Space, _) => Play::Toggle.into(),
            (Key::Period, _) => Play::Forward.into(),
            (Key::Comma | Key::Backspace, _) => Play::Back.into(),
            (Key::Home, _) => Play::GoTo(0).into(),
            (Key::End, _) => Play::GoTo(session.line.moves().len()).into(),
            (Key::Enter, _) => Play::Move(session.playback.aim?.into()).into(),
            (Key::W, _) => Play::Wave.into(),
            (Key::H, _) => Play::Ask(Advice::Hint).into(),
            (Key::B, _) => Play::Ask(Advice::FollowBest).into(),
            (Key::M, _) => CopyKind::Moves.into(),
            (Key::C, _) => CopyKind::Study.into(),
            (Key::L, _) => CopyKind::Link.into(),
            (Key::A, _) => CopyKind::Answers.into(),
            (Key::P, _) => Mode::Practise.into(),
            (Key::V, _) => Preference::ShowValues(!self.state.preferences.show_values()).into(),
            (Key::OpenBracket, _) => Action::Turn(NumberField::Speed, -1),
            (Key::CloseBracket, _) => Action::Turn(NumberField::Speed, 1),
            (Key::ArrowDown, _) if let Some(mv) = self.pointed_column(ctx) => Play::Move(mv).into(),
            _ => Play::Arrow(direction(key)?).into(),
        })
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
