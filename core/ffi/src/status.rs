//! The status codes that the exported functions return.

use core::ptr::NonNull;

use tilefall_core::Error;

/// The result of a call. It is negative for an error, and an error changes neither the puzzle nor
/// the game. Later versions may add errors.
pub type TilefallStatus = i32;

/// The call has succeeded.
pub const TILEFALL_OK: TilefallStatus = 0;
/// The search has more to do.
pub const TILEFALL_RUNNING: TilefallStatus = 1;
/// No move was made, taken back or found.
pub const TILEFALL_NO_MOVE: TilefallStatus = 2;
/// A pointer is null.
pub const TILEFALL_ERROR_NULL: TilefallStatus = -1;
/// A pointer is misaligned.
pub const TILEFALL_ERROR_MISALIGNED: TilefallStatus = -2;
/// The memory given to `tilefall_init` is smaller than the chosen kind's `_SIZE` constant, or the
/// buffer is too small for the saved game.
pub const TILEFALL_ERROR_UNDERSIZED: TilefallStatus = -3;
/// The solver was never initialised, or it or its memory has since been moved or cleared.
/// This check is best effort: garbage can pass it, above all a stale copy at the same address.
pub const TILEFALL_ERROR_UNINITIALISED: TilefallStatus = -4;
/// The width or height is 0 or past the limit of the kind given to `tilefall_init`, a 2048 board is
/// not square, or a count of cells is wrong.
pub const TILEFALL_ERROR_SHAPE: TilefallStatus = -5;
/// The cell lies outside the puzzle.
pub const TILEFALL_ERROR_CELL: TilefallStatus = -6;
/// A brick is above 9, a tile is not a power of two, or the tiles would sum to 2^29 or more.
pub const TILEFALL_ERROR_VALUE: TilefallStatus = -7;
/// There is no such direction or column.
pub const TILEFALL_ERROR_MOVE: TilefallStatus = -8;
/// That many moves exceed the limit of the kind that was given to `tilefall_init`.
pub const TILEFALL_ERROR_TOO_MANY_MOVES: TilefallStatus = -9;
/// The call needs an earlier one to start its search, game, move trace or level generation.
pub const TILEFALL_ERROR_NOT_STARTED: TilefallStatus = -10;
/// The kind that was given to `tilefall_init` does not support this function.
pub const TILEFALL_ERROR_KIND: TilefallStatus = -11;
/// No puzzle of this size was found that takes exactly that many moves.
pub const TILEFALL_ERROR_NO_LEVEL: TilefallStatus = -12;
/// The bytes are damaged, or are not a saved game of a type and size that this handle can hold.
pub const TILEFALL_ERROR_BAD_SAVE: TilefallStatus = -13;
/// A handle has one search, and it was used for something else before this hint or generated level
/// was ready. Call again to start over, or give each of them a handle of its own.
pub const TILEFALL_ERROR_DISPLACED: TilefallStatus = -14;

/// A status as a `Result`. Every status but `TILEFALL_OK` is an `Err`, even `TILEFALL_RUNNING`.
pub(crate) type CallResult<T = ()> = Result<T, TilefallStatus>;

pub(crate) fn status_of(call: impl FnOnce() -> CallResult) -> TilefallStatus {
    call().err().unwrap_or(TILEFALL_OK)
}

pub(crate) fn error_status(error: Error) -> TilefallStatus {
    match error {
        Error::Size { .. } | Error::NotSquare { .. } => TILEFALL_ERROR_SHAPE,
        Error::NoSuchCell(_) => TILEFALL_ERROR_CELL,
        Error::NoSuchColumn { .. } => TILEFALL_ERROR_MOVE,
        Error::TooManyMoves { .. } => TILEFALL_ERROR_TOO_MANY_MOVES,
        Error::NoLevel { .. } => TILEFALL_ERROR_NO_LEVEL,
        Error::NoRoom { .. } => TILEFALL_ERROR_UNDERSIZED,
        Error::BadSave => TILEFALL_ERROR_BAD_SAVE,
        Error::Displaced => TILEFALL_ERROR_DISPLACED,
        _ => TILEFALL_ERROR_VALUE,
    }
}

pub(crate) fn check_pointer<T>(pointer: *mut T) -> CallResult<NonNull<T>> {
    let pointer = NonNull::new(pointer).ok_or(TILEFALL_ERROR_NULL)?;
    if pointer.is_aligned() { Ok(pointer) } else { Err(TILEFALL_ERROR_MISALIGNED) }
}

/// Writes `value` to an output parameter. `place` must be null, misaligned or writable.
pub(crate) unsafe fn write_result<T>(place: *mut T, value: T) -> CallResult {
    // SAFETY: `check_pointer` refuses null and misaligned pointers, and any other is writable.
    check_pointer(place).map(|place| unsafe { place.write(value) })
}
