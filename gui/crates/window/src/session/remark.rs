//! What a session has to say about an action.

use tilefall_core::{Cell, Error};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    NoMovesLeft,
    NothingImproves,
    /// The move would change nothing, so practice mode does not count it.
    ChangesNothing,
    TargetOutOfReach,
    /// The edited position became a case of its own.
    NewCase,
    /// An edit was refused for this error, which may be about one cell.
    Refused(Option<Cell>, Error),
}
