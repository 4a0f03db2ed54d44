//! The C API. The comments on public items become those of `include/tilefall.h`.

#![no_std]
#![allow(clippy::missing_safety_doc, reason = "`Tilefall` states the one contract for all")]

mod game;
mod handle;
mod kind;
mod status;

pub use game::TilefallSolution;
pub use handle::Tilefall;
pub use kind::TilefallKind;
use status::*;
use tilefall_core::Cell;

/// Sets `solver` up with an empty puzzle, in `size` bytes at `memory`. A 2048 board is square.
///
/// There is nothing to free, and it may be called again. If it fails, `solver` is uninitialised.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_init(
    solver: *mut Tilefall,
    kind: *const TilefallKind,
    memory: *mut core::ffi::c_void,
    size: usize,
    width: usize,
    height: usize,
) -> TilefallStatus {
    // SAFETY: each pointer is null, misaligned or valid, by the contract of `Tilefall`.
    status_of(|| unsafe {
        Tilefall::clear(solver)?;
        let game = checked(kind.cast_mut())?.as_ref().place(memory, size, width, height)?;
        Tilefall::attach(solver, game)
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
    status_of(|| unsafe { Tilefall::game(solver) }?.set(Cell::new(row, column), value))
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
    status_of(|| unsafe { give(value, Tilefall::game(solver)?.get(Cell::new(row, column))?) })
}

/// Gives the puzzle's value as it stands: the largest tile, or the number of bricks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_value(
    solver: *const Tilefall,
    value: *mut u32,
) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe { give(value, Tilefall::game(solver)?.value()) })
}

/// Makes a move: a direction such as `TILEFALL_LEFT`, or a column counted from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_play(solver: *mut Tilefall, r#move: u32) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe { Tilefall::game(solver) }?.play(r#move))
}

/// Starts to search for the best value in at most `moves` moves, and a shortest line to it.
///
/// The search takes a copy of the puzzle, which may then be changed and played freely.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_start(solver: *mut Tilefall, moves: usize) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe { Tilefall::game(solver) }?.start(moves))
}

/// Takes at most `steps` steps. Gives `TILEFALL_RUNNING` while there is more to do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_run(solver: *mut Tilefall, steps: u32) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe { Tilefall::game(solver) }?.run(steps))
}

/// Gives the best line found so far. It may be called between slices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_solution(
    solver: *const Tilefall,
    solution: *mut TilefallSolution,
) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe { give(solution, Tilefall::game(solver)?.solution()?) })
}

/// `place` must be null, misaligned or writable.
unsafe fn give<T>(place: *mut T, value: T) -> Outcome {
    // SAFETY: the first two cases are checked.
    checked(place).map(|place| unsafe { place.write(value) })
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    // No panic is reachable. The `no-panic` feature proves it, by naming a function that is missing.
    #[cfg(feature = "no-panic")]
    {
        unsafe extern "C" {
            safe fn a_panic_is_reachable();
        }
        a_panic_is_reachable();
    }
    loop {
        core::hint::spin_loop();
    }
}
