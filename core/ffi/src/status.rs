//! What a call returns.

use core::ptr::NonNull;

use tilefall_core::Error;

/// Negative for an error, which changes nothing. Later versions may add errors.
pub type TilefallStatus = i32;

/// Done.
pub const TILEFALL_OK: TilefallStatus = 0;
/// The search has more to do.
pub const TILEFALL_RUNNING: TilefallStatus = 1;
/// A pointer is null.
pub const TILEFALL_ERROR_NULL: TilefallStatus = -1;
/// A pointer is misaligned.
pub const TILEFALL_ERROR_MISALIGNED: TilefallStatus = -2;
/// The memory is smaller than the kind's size.
pub const TILEFALL_ERROR_UNDERSIZED: TilefallStatus = -3;
/// The solver was never initialised, or it or its memory has since been moved or cleared.
pub const TILEFALL_ERROR_UNINITIALISED: TilefallStatus = -4;
/// A side is 0 or past the kind's limit, or a 2048 board is not square.
pub const TILEFALL_ERROR_SHAPE: TilefallStatus = -5;
/// The cell lies outside the puzzle.
pub const TILEFALL_ERROR_CELL: TilefallStatus = -6;
/// A brick is above 9, a tile is not a power of two, or the tiles would sum to 2^29 or more.
pub const TILEFALL_ERROR_VALUE: TilefallStatus = -7;
/// There is no such direction or column.
pub const TILEFALL_ERROR_MOVE: TilefallStatus = -8;
/// The kind has no room for that many moves.
pub const TILEFALL_ERROR_TOO_MANY_MOVES: TilefallStatus = -9;
/// No search has been started.
pub const TILEFALL_ERROR_NOT_STARTED: TilefallStatus = -10;

/// Any status but `TILEFALL_OK` is the `Err`.
pub(crate) type Outcome<T = ()> = Result<T, TilefallStatus>;

pub(crate) fn status_of(call: impl FnOnce() -> Outcome) -> TilefallStatus {
    call().err().unwrap_or(TILEFALL_OK)
}

pub(crate) fn code_of(error: Error) -> TilefallStatus {
    match error {
        Error::Size { .. } | Error::NotSquare { .. } => TILEFALL_ERROR_SHAPE,
        Error::NoSuchCell(_) => TILEFALL_ERROR_CELL,
        Error::NoSuchColumn { .. } => TILEFALL_ERROR_MOVE,
        Error::TooManyMoves { .. } => TILEFALL_ERROR_TOO_MANY_MOVES,
        _ => TILEFALL_ERROR_VALUE,
    }
}

pub(crate) fn checked<T>(pointer: *mut T) -> Outcome<NonNull<T>> {
    let pointer = NonNull::new(pointer).ok_or(TILEFALL_ERROR_NULL)?;
    if pointer.is_aligned() { Ok(pointer) } else { Err(TILEFALL_ERROR_MISALIGNED) }
}
