//! What a move does to each tile or brick, packed into a byte a cell. Both a
//! [`Trace`](crate::Trace) and the games' events are derived from these bytes.

use crate::tiles::Direction;
use crate::{Cell, Error, Motion};

/// What becomes of a tile or a brick. `to` is the row or column that it travels to.
#[derive(Clone, Copy, Debug)]
pub enum CellChange {
    Travels { to: u8 },
    Merges { to: u8 },
    Breaks { wave: u8 },
}

/// The first packed byte that stands for `Merges`. Lower bytes stand for `Travels`.
const MERGES: u8 = 32;
/// The first packed byte that stands for `Breaks`. It leaves room for 192 waves (stages of a chain
/// explosion), which is enough. To see why, follow the longest chain, taking one brick from each
/// wave. Two of those bricks touch only if their waves are consecutive, so they fill at most three
/// cells of any 2×2 block: 192 of a wall's 256.
const BREAKS: u8 = 64;

impl CellChange {
    #[inline]
    pub fn pack(self) -> u8 {
        match self {
            Self::Travels { to } => to,
            Self::Merges { to } => MERGES + to,
            Self::Breaks { wave } => BREAKS + wave,
        }
    }

    #[inline]
    pub fn unpack(byte: u8) -> Self {
        match byte {
            ..MERGES => Self::Travels { to: byte },
            MERGES..BREAKS => Self::Merges { to: byte - MERGES },
            BREAKS.. => Self::Breaks { wave: byte - BREAKS },
        }
    }
}

/// What a [`Trace`](crate::Trace) needs from a game whose moves are `M` and whose events are `E`.
pub(crate) trait CellChanges<M, E> {
    /// A byte for each cell of the largest puzzle of this type.
    type Bytes: Clone + Send + Sync;
    const ZEROS: Self::Bytes;

    fn bytes(bytes: &Self::Bytes) -> &[u8];
    fn bytes_mut(bytes: &mut Self::Bytes) -> &mut [u8];

    /// The direction in which tiles or bricks travel in this move.
    fn direction(mv: M) -> Direction;

    /// Reports what the move does to each tile or brick, with the cell where it starts.
    fn cell_changes(&self, mv: M, report: impl FnMut(Cell, CellChange)) -> Result<(), Error>;

    /// Converts a `Motion`, which says what one tile or brick does in a move in terms that both
    /// games share, to the game's own event, if it makes one. `next` takes the motion of the
    /// following tile in the same row or column, which is the other half of a merge.
    fn event(motion: Motion, next: impl FnOnce() -> Option<Motion>) -> Option<E>;
}
