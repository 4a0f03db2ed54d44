//! Stated answers against true ones, in constant memory.
//!
//! An answer may be pasted any distance below its case. The latest values are kept one by one. For
//! older ones only a checksum is, which still tells whether a full list of answers differs.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hasher};

use tilefall_input::{Cause, Diagnostic, Severity};

const KEPT: usize = 16_384;

/// The true answers of one input so far.
#[derive(Debug, Default)]
pub struct Ledger {
    recent: VecDeque<u32>,
    forgotten: Checksum,
    /// The answers stated for forgotten cases, and the line of the first.
    stated: Checksum,
    first_line: u64,
    out_of_order: bool,
}

#[derive(Debug, Default)]
struct Checksum {
    count: u64,
    hasher: DefaultHasher,
}

impl Checksum {
    fn add(&mut self, value: u32) {
        self.count += 1;
        self.hasher.write_u32(value);
    }
}

impl Ledger {
    /// Notes the answer to the next case.
    pub fn record(&mut self, value: u32) {
        if self.recent.len() == KEPT
            && let Some(oldest) = self.recent.pop_front()
        {
            self.forgotten.add(oldest);
        }
        self.recent.push_back(value);
    }

    /// Warns if the answer that `line` states for a recorded case is wrong.
    pub fn check(&mut self, case: u64, stated: u32, line: u64) -> Option<Diagnostic> {
        let Some(index) = case.checked_sub(self.forgotten.count + 1) else {
            if self.stated.count == 0 {
                self.first_line = line;
            }
            self.stated.add(stated);
            self.out_of_order |= case != self.stated.count;
            return None;
        };
        let value = *self.recent.get(usize::try_from(index).ok()?)?;
        (value != stated).then(|| warning(line, Cause::WrongAnswer { case, stated, value }))
    }

    /// Ends the input, with a warning about answers that stood too far below their cases.
    pub fn finish(self) -> Option<Diagnostic> {
        let count = self.stated.count;
        let is_comparable = !self.out_of_order && count == self.forgotten.count;
        let differs = count > 0
            && (!is_comparable || self.stated.hasher.finish() != self.forgotten.hasher.finish());
        let cause = if is_comparable {
            Cause::SomeWrongAnswer { count }
        } else {
            Cause::UncheckedAnswers { count, distance: KEPT }
        };
        differs.then(|| warning(self.first_line, cause))
    }
}

fn warning(line: u64, cause: Cause) -> Diagnostic {
    Diagnostic { severity: Severity::Warning, cause, hint: None, line, column: 1, excerpt: None }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The warnings for `cases` cases whose answers all come at the end, one of them perhaps wrong.
    fn warnings(cases: u32, wrong: Option<u32>) -> Vec<Cause> {
        let mut ledger = Ledger::default();
        (1..=cases).for_each(|case| ledger.record(case));
        let stated = |case| if wrong == Some(case) { 0 } else { case };
        let early: Vec<_> =
            (1..=cases).filter_map(|case| ledger.check(case.into(), stated(case), 1)).collect();
        early.into_iter().chain(ledger.finish()).map(|warning| warning.cause).collect()
    }

    #[test]
    fn a_wrong_answer_is_found_however_late() {
        assert_eq!(warnings(20_000, None), []);
        assert_eq!(warnings(3, Some(2)), [Cause::WrongAnswer { case: 2, stated: 0, value: 2 }]);
        assert_eq!(warnings(20_000, Some(2)), [Cause::SomeWrongAnswer { count: 3616 }]);
    }
}
