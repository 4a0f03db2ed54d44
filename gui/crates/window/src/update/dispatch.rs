//! Passes each action to the part of the state that it concerns, and advances the state in time.

use std::sync::mpsc::TryRecvError;

use crate::action::{Action, Dialog, NumberField};
use crate::session::{Edit, Mode, Play, Remark};
use crate::state::State;
use crate::storage::{Preference, SPEEDS};
use crate::transfer::Transfer;

impl State {
    /// Applies what the user did in one frame. What was typed into a field comes first, so it goes
    /// to the case that the field was drawn for.
    pub fn apply_all(&mut self, mut actions: Vec<Action>) {
        actions.sort_by_key(|action| !action.is_from_field());
        actions.into_iter().for_each(|action| self.apply(action));
    }

    pub fn apply(&mut self, action: Action) {
        if !matches!(action, Action::Edit(Edit::Lift | Edit::Paint(..))) {
            self.notices.remark = None;
        }
        if dismisses_notices(&action) {
            self.notices.clear();
            self.comparison = None;
        }
        let is_typing = matches!(&action, Action::Edit(edit) if edit.is_typing());
        if !is_typing && !matches!(action, Action::Escape) {
            let remark = self.session.enter_typed();
            self.show_remark(remark);
        }
        self.watching_for_hints(|state| state.dispatch(action));
    }

    fn dispatch(&mut self, action: Action) {
        let is_practice = self.session.mode == Mode::Practise;
        match action {
            Action::Open(action) => self.open(action),
            Action::Paste(text) => self.paste(&text),
            Action::Output(session, text) => {
                if self.return_to(session) {
                    self.use_output(&text);
                }
            }
            Action::Play(action) => self.play(action),
            Action::Moves(_) if is_practice => {}
            Action::Variation(action) => self.session.vary(action),
            Action::Edit(action) => {
                let remark = self.session.edit(action);
                self.show_remark(remark);
            }
            Action::File(action) => self.use_file(action),
            Action::Check(action) => self.check(action),
            Action::Copy(kind) => self.copy(kind),
            Action::Preference(preference) => self.prefer(preference),
            Action::Mode(mode) => {
                self.session.set_mode(mode);
                // Practice mode needs the search to find the value to reach, and has no Resume
                // button, so any stopped searches are resumed here.
                if mode == Mode::Practise {
                    self.searches.resume();
                }
            }
            Action::Select(index) => self.session.select(index),
            Action::NextDifference => self.select_next_difference(),
            Action::Moves(moves) => self.session.set_moves(moves),
            Action::Turn(field, delta) => {
                self.adjusted(field, delta).into_iter().for_each(|to| self.apply(to));
            }
            Action::Compare(comparison) => self.comparison = comparison,
            Action::Undo if !self.can_undo() => {}
            Action::Undo if is_practice && self.session.line.cursor() > 0 => self.play(Play::Back),
            Action::Undo if self.session.history.can_undo() => self.session.undo(),
            Action::Undo => self.go_back(),
            Action::Redo if !self.can_redo() => {}
            Action::Redo if self.session.history.can_redo() && !is_practice => self.session.redo(),
            Action::Redo => self.go_forward(),
            Action::Stop => self.searches.stop(self.session.line.start()),
            Action::Resume => self.searches.resume(),
            Action::Show(Dialog::Recent) => {
                self.dialog = Some(Dialog::Recent);
                self.store_all_work();
            }
            Action::Show(dialog) => self.dialog = Some(dialog),
            Action::Cancel => self.dialog = None,
            Action::Dismiss(number) => self.notices.dismiss(number),
            Action::Delete(key) => self.delete_work(&key),
            Action::Undelete(key) => {
                let result = self.autosave.undelete(&key, &*self.host);
                self.recent_work_changed(result);
            }
            Action::Escape => self.escape(),
            Action::Quit => self.quit(),
        }
    }

    /// Collects the results of background work, and schedules the next work. `seconds` is the time
    /// since the last tick. Animations advance by `frame` seconds, which leaves out idle time.
    pub fn tick(&mut self, seconds: f32, frame: f32) {
        self.finish_transfers();
        self.finish_check();
        self.searches.analysis.collect(self.session.line.start());
        let remark =
            self.session.advance(frame * self.preferences.speed(), &self.searches.analysis);
        self.show_remark(remark);
        self.keep_score();
        let wanted = (self.session.line.start(), self.session.wanted());
        self.searches.schedule(&mut self.session.document, wanted, seconds, &mut self.tasks);
        self.give_verdict();
        if self.autosave.is_due(&*self.host) {
            self.store_work();
        }
        if matches!(self.dialog, Some(Dialog::Closing)) && self.can_close() {
            self.quit();
        }
    }

    pub fn finish_transfers(&mut self) {
        self.tasks.work();
        for transfer in std::mem::take(&mut self.transfers) {
            if !self.finish(&transfer) {
                self.transfers.push(transfer);
            }
        }
    }

    /// Uses the result of a background opening or export if it is ready. Returns false if this must
    /// be tried again later.
    fn finish(&mut self, transfer: &Transfer) -> bool {
        match transfer {
            // Showing the opened session would close the dialog, so wait until the user closes it.
            Transfer::Opening(_) if self.dialog.is_some() => return false,
            Transfer::Opening(result) => match result.try_recv() {
                Err(TryRecvError::Empty) => return false,
                Err(error) => self.notices.show_error(error.to_string()),
                Ok(result) => self.show_opened(result),
            },
            Transfer::Export(path, picture) => match picture.try_recv() {
                Err(TryRecvError::Empty) => return false,
                Err(error) => self.cannot_write(path, error.to_string()),
                Ok(Err(cause)) => self.cannot_write(path, cause),
                Ok(Ok(bytes)) => drop(self.write(path, &bytes)),
            },
        }
        true
    }

    fn play(&mut self, action: Play) {
        let is_known = self.searches.analysis.optimal(self.session.line.here()).is_some();
        if matches!(action, Play::Ask(_)) && !is_known {
            self.searches.resume();
        }
        let remark = self.session.play(action, &self.searches.analysis);
        self.show_remark(remark);
    }

    fn show_remark(&mut self, remark: Option<Remark>) {
        match remark {
            Some(remark @ Remark::Refused(..)) => {
                self.notices.show_error(self.words().remark(remark));
            }
            Some(remark) => self.notices.tell(self.words().remark(remark)),
            None => {}
        }
    }

    /// The action that changes a field by `delta`, or `None` if the field has no such value.
    fn adjusted(&self, field: NumberField, delta: isize) -> Option<Action> {
        Some(match field {
            NumberField::Moves => {
                Action::Moves(self.session.line.start().moves.checked_add_signed(delta)?)
            }
            NumberField::Case => {
                Action::Select(self.session.document.current().checked_add_signed(delta)?)
            }
            NumberField::Speed => {
                let now = SPEEDS.iter().position(|&speed| speed == self.preferences.speed())?;
                Preference::Speed(*SPEEDS.get(now.checked_add_signed(delta)?)?).into()
            }
        })
    }

    fn select_next_difference(&mut self) {
        let document = &self.session.document;
        let onward = document.judged(false).find(|&index| index > document.current());
        if let Some(index) = onward.or_else(|| document.judged(false).next()) {
            self.session.select(index);
        }
    }

    /// Handles Escape, which does the first of these that applies: discard typed digits, dismiss a
    /// notice, close the side-by-side boards, stop the searches, or stop the playback.
    fn escape(&mut self) {
        let has_closed = !std::mem::take(&mut self.session.editor.typed).is_empty()
            || self.notices.dismiss_newest()
            || self.comparison.take().is_some();
        if has_closed {
            return;
        }
        if self.searches.is_busy() && self.session.mode != Mode::Practise {
            self.searches.stop(self.session.line.start());
        } else {
            self.play(Play::GoTo(self.session.line.cursor()));
        }
    }
}

/// Whether the action closes any side-by-side comparison of boards, and the notices other than
/// those that stay until they are dismissed.
fn dismisses_notices(action: &Action) -> bool {
    match action {
        Action::Edit(edit) => *edit != Edit::Lift,
        Action::Open(_) | Action::Paste(_) | Action::Select(_) | Action::NextDifference => true,
        Action::Play(_) | Action::Variation(_) | Action::Mode(_) | Action::Moves(_) => true,
        _ => matches!(action, Action::Undo | Action::Redo),
    }
}
