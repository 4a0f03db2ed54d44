//! The C functions for playing a game: undo, saves, animation, hints and generated puzzles. They
//! need a handle that was set up with a `TILEFALL_*_PLAY` or `TILEFALL_*_FULL` constant.

use core::ptr::NonNull;

use tilefall_core::Cell;

use crate::handle::Tilefall;
use crate::status::*;
use crate::types::{TilefallMotion, TilefallPlay};

/// Begins a game on the puzzle as it stands: to make a tile of at least `target`, or leave at most
/// `target` bricks, in `moves` moves. Setting a cell ends the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_start_play(
    solver: *mut Tilefall,
    moves: usize,
    target: u32,
) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe { Tilefall::state(solver) }?.start_play(moves, target))
}

/// Gives the game's target, its moves made and left, and its outcome.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_get_play(
    solver: *const Tilefall,
    play: *mut TilefallPlay,
) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe { write_result(play, Tilefall::state(solver)?.get_play()?) })
}

/// Gives whether a move would count: the game is not over, and the move changes something.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_can_play(
    solver: *const Tilefall,
    r#move: u32,
    counts: *mut bool,
) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe { write_result(counts, Tilefall::state(solver)?.can_play(r#move)?) })
}

/// Takes back the game's last move, or returns `TILEFALL_NO_MOVE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_undo(solver: *mut Tilefall) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe { Tilefall::state(solver) }?.undo())
}

/// Takes back all the game's moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_restart(solver: *mut Tilefall) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe { Tilefall::state(solver) }?.restart())
}

/// Saves the game in the buffer of `size` bytes at `bytes`, and sets `length` to the bytes used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_save(
    solver: *const Tilefall,
    bytes: *mut u8,
    size: usize,
    length: *mut usize,
) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`. The bytes are only written to.
    status_of(|| unsafe {
        let state = Tilefall::state(solver)?;
        let length = check_pointer(length)?;
        length.write(
            state.save(NonNull::slice_from_raw_parts(check_pointer(bytes)?, size).as_mut())?,
        );
        Ok(())
    })
}

/// Resumes a saved game, which also sets the width and height. Bytes after the save are ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_load(
    solver: *mut Tilefall,
    bytes: *const u8,
    size: usize,
) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe {
        let state = Tilefall::state(solver)?;
        let bytes = check_pointer(bytes.cast_mut())?;
        state.load(NonNull::slice_from_raw_parts(bytes, size).as_ref())
    })
}

/// Works out what a move would do without making it, and keeps the result for `tilefall_motion`
/// until the next trace.
///
/// `stages` is set to the number of stages in the animation: one for each wave of breaking bricks,
/// and a last stage in which the remaining bricks fall. A slide in 2048 has one stage.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_trace(
    solver: *mut Tilefall,
    r#move: u32,
    stages: *mut usize,
) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe {
        let state = Tilefall::state(solver)?;
        let stages = check_pointer(stages)?;
        state.trace(r#move).map(|count| stages.write(count))
    })
}

/// Gives what the move last passed to `tilefall_trace` does to the tile or brick that starts in a
/// cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_motion(
    solver: *const Tilefall,
    row: usize,
    column: usize,
    motion: *mut TilefallMotion,
) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe {
        write_result(motion, Tilefall::state(solver)?.motion(Cell::new(row, column))?)
    })
}

/// Looks for the first move of a shortest line to the game's target, for at most `steps` steps.
///
/// Call this function again while it returns `TILEFALL_RUNNING`. `TILEFALL_NO_MOVE` means that the
/// target is reached already or is out of reach, and `TILEFALL_ERROR_TOO_MANY_MOVES` that the
/// target is over 10 moves away. A hint that is ready stays ready until the position changes. If a
/// level or `tilefall_start` uses the handle's search before the hint is ready, the next call
/// returns `TILEFALL_ERROR_DISPLACED`. Only a `_FULL` kind has hints.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_hint(
    solver: *mut Tilefall,
    steps: u32,
    r#move: *mut u32,
) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe {
        let state = Tilefall::state(solver)?;
        let place = check_pointer(r#move)?;
        state.hint(steps).map(|code| place.write(code))
    })
}

/// Starts to look for a puzzle of the present size that takes exactly `moves` moves.
///
/// A seed gives the same puzzle on every platform, and in Rust. Setting a cell, or beginning or
/// loading a game, cancels the level. Only a `_FULL` kind has levels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_start_level(
    solver: *mut Tilefall,
    seed: u64,
    moves: usize,
) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe { Tilefall::state(solver) }?.start_level(seed, moves))
}

/// Takes at most `steps` steps toward the level (a generated puzzle) that `tilefall_start_level`
/// asked for. Returns `TILEFALL_RUNNING` until it is found and a game has begun on it. Returns
/// `TILEFALL_ERROR_DISPLACED` if a hint or `tilefall_start` has used the handle's search while the
/// level had unfinished work in it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_run_level(solver: *mut Tilefall, steps: u32) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe { Tilefall::state(solver) }?.run_level(steps))
}
