//! Compares the answers that an input states, such as `=> 16`, with the solver's, in bounded
//! memory.

use std::collections::VecDeque;

use tilefall_input::{Cause, Diagnostic};

/// How many of the latest answers are kept. An answer that the input states more than this many
/// cases after its own case cannot be checked.
const KEPT: usize = 1 << 17;

/// The solver's answers to the latest cases of one input.
#[derive(Debug, Default)]
pub struct AnswerLog {
    recent: VecDeque<u32>,
    /// How many answers have been dropped from the front of `recent`.
    forgotten: u64,
    /// Whether the user has been warned that the input gives some expected answers so long after
    /// their cases that they cannot be checked.
    has_warned: bool,
}

impl AnswerLog {
    /// Notes the answer to the next case.
    pub fn record(&mut self, value: u32) {
        if self.recent.len() == KEPT {
            self.recent.pop_front();
            self.forgotten += 1;
        }
        self.recent.push_back(value);
    }

    /// Returns a warning if `stated`, the answer given for `case` on the input's `line`, is wrong.
    /// If the solver's answer is no longer kept, returns a warning of that instead, the first time
    /// only.
    pub fn check(&mut self, case: u64, stated: u32, line: u64) -> Option<Diagnostic> {
        let Some(index) = case.checked_sub(self.forgotten + 1) else {
            let is_first = !std::mem::replace(&mut self.has_warned, true);
            let cause = Cause::UncheckedAnswers { distance: KEPT };
            return is_first.then(|| Diagnostic::warning(line, cause));
        };
        let value = *self.recent.get(usize::try_from(index).ok()?)?;
        let cause = Cause::WrongAnswer { case, stated, value };
        (value != stated).then(|| Diagnostic::warning(line, cause))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The warnings for `cases` cases whose answers all come at the end, one of them wrong.
    fn warnings(cases: u32, wrong: u32) -> Vec<Cause> {
        let mut answer_log = AnswerLog::default();
        (1..=cases).for_each(|case| answer_log.record(case));
        let stated = |case| if case == wrong { 0 } else { case };
        let warnings =
            (1..=cases).filter_map(|case| answer_log.check(case.into(), stated(case), 1));
        warnings.map(|warning| warning.cause).collect()
    }

    #[test]
    fn a_wrong_answer_is_named_and_answers_too_late_to_compare_get_one_warning() {
        let wrong = Cause::WrongAnswer { case: 9, stated: 0, value: 9 };
        assert_eq!(warnings(KEPT as u32, 9), std::slice::from_ref(&wrong));
        let late = Cause::UncheckedAnswers { distance: KEPT };
        assert_eq!(warnings(KEPT as u32 + 5, 9), [late, wrong]);
    }
}
