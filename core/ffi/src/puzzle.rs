//! The C functions that every handle supports: setting up, reading and making moves on a puzzle.

use core::ffi::c_void;
use core::ptr::NonNull;

use tilefall_core::Cell;

use crate::handle::Tilefall;
use crate::kind::TilefallKind;
use crate::status::*;

/// Sets `solver` up with an empty puzzle, in `size` bytes at `memory`. A 2048 board is square.
///
/// There is nothing to free, and a handle may be set up again. If the call fails, `solver` is left
/// uninitialised.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_init(
    solver: *mut Tilefall,
    kind: *const TilefallKind,
    memory: *mut c_void,
    size: usize,
    width: usize,
    height: usize,
) -> TilefallStatus {
    // SAFETY: each pointer is null, misaligned or valid, by the contract of `Tilefall`.
    status_of(|| unsafe {
        Tilefall::clear(solver)?;
        let state = check_pointer(kind.cast_mut())?.as_ref().place(memory, size, width, height)?;
        Tilefall::attach(solver, state)
    })
}

/// Puts a tile or a brick in a cell, counted from 0 at the top left. A value of 0 empties it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_set(
    solver: *mut Tilefall,
    row: usize,
    column: usize,
    value: u32,
) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe { Tilefall::state(solver) }?.set(Cell::new(row, column), value))
}

/// Gives the tile or the brick in a cell, or 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_get(
    solver: *const Tilefall,
    row: usize,
    column: usize,
    value: *mut u32,
) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe {
        write_result(value, Tilefall::state(solver)?.get(Cell::new(row, column))?)
    })
}

/// Gives the puzzle's value as it stands: the largest tile, or the number of bricks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_value(
    solver: *const Tilefall,
    value: *mut u32,
) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe { write_result(value, Tilefall::state(solver)?.value()) })
}

/// Makes a move: a direction such as `TILEFALL_LEFT`, or a column counted from 0.
///
/// During a game, returns `TILEFALL_NO_MOVE` if the game is over or the move changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_play(solver: *mut Tilefall, r#move: u32) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe { Tilefall::state(solver) }?.play(r#move))
}

/// Sets all `count` cells, row by row from the top left. `count` must be width times height.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_set_all(
    solver: *mut Tilefall,
    cells: *const u32,
    count: usize,
) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe {
        let state = Tilefall::state(solver)?;
        let cells = check_pointer(cells.cast_mut())?;
        let (width, height) = state.size();
        if count != width * height {
            return Err(TILEFALL_ERROR_SHAPE);
        }
        state.set_all(NonNull::slice_from_raw_parts(cells, count).as_ref())
    })
}

/// Gives the numbers of columns and rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_size(
    solver: *const Tilefall,
    width: *mut usize,
    height: *mut usize,
) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe {
        let size = Tilefall::state(solver)?.size();
        let height = check_pointer(height)?;
        write_result(width, size.0).map(|()| height.write(size.1))
    })
}
