//! Who is using a search: its owner, a task that borrowed it, or a split. Only that user can read
//! the results, so nobody gets the answer to another's question.

/// The number of a *part*: a subtree a few edges below the root, which one worker of a split takes.
/// Parts are numbered from 1 in the order of the walk.
pub type PartNumber = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Role {
    /// The search works for the caller who started it. This variant is first so that an idle search
    /// is all zeros.
    Alone,
    /// The search is lent to a task: a hint, a level, or the values of moves.
    Lent,
    /// The search is one of the workers of a [`Split`](super::Split).
    Worker(Assignment),
}

impl Role {
    #[inline]
    pub fn is_waiting(&self) -> bool {
        matches!(self, Self::Worker(assignment) if assignment.place != Place::Walking)
    }

    /// Records that the walk has reached `place`. A worker then waits there until it has consulted
    /// its split. In the other roles this does nothing.
    #[inline]
    pub fn reach(&mut self, place: Place) {
        if let Self::Worker(assignment) = self {
            assignment.place = place;
        }
    }
}

/// A worker's share of a split's work, and where the worker stands in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assignment {
    pub place: Place,
    /// The part that the worker was last told to search, or 0 for none.
    pub part: PartNumber,
    /// The highest part that the worker has skipped because another worker took it, or 0 for none.
    /// It is the maximum once the worker walks the tree again to search the unfinished parts.
    pub trusted: PartNumber,
}

/// Whether a worker is free to walk on, or has stopped where it must consult its split.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Walking,
    StartOfPart,
    EndOfPass,
}
