//! What a session has to say about an action.

use tilefall_core::{Cell, Error};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    NoMovesLeft,
    NothingImproves,
    /// In practice, such a move does not count.
    ChangesNothing,
    TargetOutOfReach,
    /// The edited position became a case of its own.
    NewCase,
    Refused(Option<Cell>, Error),
}
