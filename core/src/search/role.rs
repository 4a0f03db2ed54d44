//! Who is using a search: its owner, a task that borrowed it (such as finding a hint), or a
//! `Split`, which shares one search among workers. Only that user can read the results, so nobody
//! gets the answer to another's question.

/// The number of a *part*: a subtree a few edges below the root, which one worker takes when
/// several share a search. Parts are numbered from 1 in depth-first order.
pub type PartNumber = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Role {
    /// The search works for the caller who started it. This variant is first so that an idle search
    /// is all zeros.
    Alone,
    /// The search is lent to a task: finding a hint, generating a level, or rating each first move.
    Lent,
    /// The search is one of the workers of a [`Split`](super::Split).
    Worker(Assignment),
}

impl Role {
    #[inline]
    pub fn is_waiting(&self) -> bool {
        matches!(self, Self::Worker(assignment) if assignment.place != Place::Walking)
    }

    /// Records that the search has reached `place`, such as the start of a subtree. A worker on a
    /// shared search then waits there until it has consulted the `Split` that deals out the work.
    /// In the other roles this does nothing.
    #[inline]
    pub fn reach(&mut self, place: Place) {
        if let Self::Worker(assignment) = self {
            assignment.place = place;
        }
    }
}

/// One worker's share of a search that is divided among several, and where the worker stands in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assignment {
    pub place: Place,
    /// The number of the subtree that this worker on a shared search was last given, or 0 for none.
    pub part: PartNumber,
    /// The highest-numbered subtree of a shared search that this worker skipped because another
    /// took it, or 0 for none. It is `PartNumber::MAX` once the worker walks the tree again to
    /// search the unfinished subtrees.
    pub trusted: PartNumber,
}

/// Whether a worker on a shared search is free to go on, or has stopped where it must consult the
/// `Split` that deals out the work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Walking,
    StartOfPart,
    EndOfPass,
}
