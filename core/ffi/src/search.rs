//! The C functions that solve a puzzle. They need a handle that was set up with a solver.

use crate::handle::Tilefall;
use crate::status::*;
use crate::types::TilefallSolution;

/// Starts to search for the best value in at most `moves` moves, and a shortest line to it.
///
/// The search takes a copy of the puzzle, so the puzzle may then be changed and played freely. Work
/// on a hint or a level ends the search: `tilefall_run` and `tilefall_solution` then give
/// `TILEFALL_ERROR_NOT_STARTED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_start(solver: *mut Tilefall, moves: usize) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe { Tilefall::state(solver) }?.start(moves))
}

/// Takes at most `steps` steps of the search. Gives `TILEFALL_RUNNING` while there is more to do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_run(solver: *mut Tilefall, steps: u32) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe { Tilefall::state(solver) }?.run(steps))
}

/// Gives the best value and sequence of moves that the search has found. It need not have ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_solution(
    solver: *const Tilefall,
    solution: *mut TilefallSolution,
) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe { write_result(solution, Tilefall::state(solver)?.solution()?) })
}
