//! Checks each count of cases in an input, such as the number T that starts the online judge's
//! input, against the cases that follow it.

use tilefall_core::Game;

use crate::{Cause, Diagnostic};

/// Follows the latest count of cases. A count covers the cases up to the next count, or up to a
/// change of game. If a method ends a count that turns out to be wrong, it returns the warning.
#[derive(Clone, Default)]
pub struct Counts {
    open: Option<Count>,
}

#[derive(Clone)]
struct Count {
    value: u32,
    line: u64,
    /// The game of the first case under the count.
    game: Option<Game>,
    /// How many cases have followed the count so far.
    found: u64,
}

impl Counts {
    /// How many more cases the latest count promises.
    pub fn due(&self) -> u64 {
        self.open.as_ref().map_or(0, |count| u64::from(count.value).saturating_sub(count.found))
    }

    pub fn count(&mut self, value: u32, line: u64) -> Option<Diagnostic> {
        let warning = self.end();
        self.open = Some(Count { value, line, game: None, found: 0 });
        warning
    }

    pub fn case(&mut self, game: Game) -> Option<Diagnostic> {
        let count = self.open.as_mut()?;
        if *count.game.get_or_insert(game) != game {
            return self.end();
        }
        count.found += 1;
        None
    }

    pub fn end(&mut self) -> Option<Diagnostic> {
        let Count { value, line, found, .. } = self.open.take()?;
        let cause = Cause::WrongCount { count: value, found };
        (found != u64::from(value)).then(|| Diagnostic::warning(line, cause))
    }
}
