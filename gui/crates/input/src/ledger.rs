//! Stated answers against true ones, in constant memory.
//!
//! An answer may be pasted any distance below its case. The latest values are kept one by one. For
//! older ones only a checksum is, which still tells whether a full list of answers differs.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hasher};

use crate::fault::Spot;
use crate::{Cause, Diagnostic, Severity};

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

    /// Takes the fields of an [`Item::Stated`](super::Item::Stated), whose case must have been
    /// recorded, and warns if the answer is wrong.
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
        let fault = Spot::unseen(line).fault(Cause::WrongAnswer { case, stated, value });
        (value != stated).then(|| fault.report(Severity::Warning))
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
        differs.then(|| Spot::unseen(self.first_line).fault(cause).report(Severity::Warning))
    }
}
