//! Whom a search works for. Only they can read its results, so none gets another's answer.

/// The subtrees a few edges down are the *parts*. They are numbered from 1 in the order of the walk.
pub type Part = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Role {
    /// The caller who started it. This comes first so that an idle search is all zeros.
    Alone,
    /// A hint, a level, or the values of moves.
    Lent,
    /// A [`Split`](super::Split).
    Worker(Worker),
}

impl Role {
    #[inline]
    pub fn is_waiting(&self) -> bool {
        matches!(self, Self::Worker(worker) if worker.place != Place::Walking)
    }

    /// A worker waits at this place until it has consulted its split.
    #[inline]
    pub fn reach(&mut self, place: Place) {
        if let Self::Worker(worker) = self {
            worker.place = place;
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Worker {
    pub place: Place,
    /// The part that it was last told to search, or 0.
    pub part: Part,
    /// It has left parts up to this one to other workers.
    pub trusted: Part,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Walking,
    StartOfPart,
    EndOfPass,
}
