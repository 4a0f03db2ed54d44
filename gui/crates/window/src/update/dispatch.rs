//! Hands each action to the part that it concerns, and lets time pass.

use tilefall_messages::say;

use crate::action::{Action, Dial};
use crate::session::{Edit, Mode, Play, Remark};
use crate::state::{Leaving, State};
use crate::storage::{Preference, SPEEDS};

impl State {
    pub fn apply(&mut self, action: Action) {
        if !matches!(action, Action::Edit(Edit::Lift | Edit::Paint(..))) {
            self.notices.remark = None;
        }
        if dismisses_notices(&action) {
            self.notices.clear();
            self.comparison = None;
        }
        if !matches!(action, Action::Edit(_) | Action::Escape) {
            let remark = self.session.enter_typed();
            self.show_remark(remark);
        }
        let is_practice = self.session.mode == Mode::Practise;
        match action {
            Action::Open(action) => self.open(action),
            Action::Paste(text) => self.paste(&text),
            Action::Play(action) => self.play(action),
            Action::Undo if is_practice => self.play(Play::Back),
            Action::Redo | Action::Moves(_) if is_practice => {}
            Action::Variation(action) => self.session.vary(action),
            Action::Edit(action) => {
                let remark = self.session.edit(action);
                self.show_remark(remark);
            }
            Action::File(action) => self.use_file(action),
            Action::Check(action) => self.check(action),
            Action::Copy(clip) => self.copy(clip),
            Action::Preference(preference) => self.prefer(preference),
            Action::Mode(mode) => {
                self.session.set_mode(mode);
                // Practice needs its target, and has no button to resume with.
                if mode == Mode::Practise {
                    self.searches.resume();
                }
            }
            Action::Select(index) => self.session.select(index),
            Action::NextDifference => self.select_next_difference(),
            Action::Moves(moves) => self.session.set_moves(moves),
            Action::Turn(dial, step) => {
                self.turned(dial, step).into_iter().for_each(|to| self.apply(to));
            }
            Action::Compare(comparison) => self.comparison = comparison,
            Action::Undo => self.session.undo(),
            Action::Redo => self.session.redo(),
            Action::Stop => self.searches.stop(self.session.line.start()),
            Action::Resume => self.searches.resume(),
            Action::Show(dialog) => self.dialog = Some(dialog),
            Action::Cancel => (self.dialog, self.files.leaving) = (None, None),
            Action::Dismiss(number) => self.notices.dismiss(number),
            Action::Forget(key) => {
                if let Err(error) = self.host.store(&key, None) {
                    let cause = error.to_string();
                    self.notices.complain(say!(self.language(), ui_not_changed, cause = cause));
                }
            }
            Action::Escape => self.escape(),
            Action::Quit => self.leave(Leaving::Quit),
        }
    }

    /// Takes in what the tasks have done, and sets them their next work. `seconds` have passed since
    /// the last tick. Animations move on by `frame`, which leaves out any time spent idle.
    pub fn tick(&mut self, seconds: f32, frame: f32) {
        self.tasks.work();
        self.finish_loading();
        self.finish_exports();
        self.finish_check();
        self.searches.analysis.collect(self.session.line.start());
        let remark =
            self.session.advance(frame * self.preferences.speed(), &self.searches.analysis);
        self.show_remark(remark);
        let wanted = (self.session.line.start(), self.session.wanted());
        self.searches.schedule(&mut self.session.document, wanted, seconds, &mut self.tasks);
        if self.recovery.is_due(&*self.host) {
            self.store_unsaved();
        }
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
                self.notices.complain(self.words().remark(remark));
            }
            Some(remark) => self.notices.tell(self.words().remark(remark)),
            None => {}
        }
    }

    fn turned(&self, dial: Dial, step: isize) -> Option<Action> {
        Some(match dial {
            Dial::Moves => Action::Moves(self.session.line.start().moves.checked_add_signed(step)?),
            Dial::Case => Action::Select(self.session.document.current().checked_add_signed(step)?),
            Dial::Speed => {
                let now = SPEEDS.iter().position(|&speed| speed == self.preferences.speed())?;
                Preference::Speed(*SPEEDS.get(now.checked_add_signed(step)?)?).into()
            }
        })
    }

    fn select_next_difference(&mut self) {
        let (cases, current) = (self.session.document.cases(), self.session.document.current());
        let mut onward = (current + 1..cases.len()).chain(0..current);
        if let Some(index) = onward.find(|&index| cases.wrong_answer(index).is_some()) {
            self.session.select(index);
        }
    }

    /// Backs out of the most pressing thing.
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

/// Whether it shows that the user has finished with the passing notices and any comparison.
fn dismisses_notices(action: &Action) -> bool {
    match action {
        Action::Edit(edit) => *edit != Edit::Lift,
        Action::Open(_) | Action::Paste(_) | Action::Select(_) | Action::NextDifference => true,
        Action::Play(_) | Action::Variation(_) | Action::Mode(_) | Action::Moves(_) => true,
        _ => matches!(action, Action::Undo | Action::Redo),
    }
}
