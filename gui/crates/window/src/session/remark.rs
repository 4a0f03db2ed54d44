//! Short messages to the user about a move or an edit, such as why it was refused.

use tilefall_core::{Cell, Error};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    NoMovesLeft,
    NothingImproves,
    /// The move would change nothing, so practice mode does not count it.
    ChangesNothing,
    TargetOutOfReach,
    /// The edit was added to the document as a new puzzle, and the original was kept.
    NewCase,
    /// An edit was refused for this error, which may be about one cell.
    Refused(Option<Cell>, Error),
}
