//! The functions of the kinds that solve.

use core::any::Any;

use tilefall_core::bricks::Wall;
use tilefall_core::tiles::{Board, Board5};
use tilefall_core::{Puzzle, Search};

use crate::handle::Tilefall;
use crate::status::*;
use crate::types::TilefallSolution;

/// Starts to search for the best value in at most `moves` moves, and a shortest line to it.
///
/// The search takes a copy of the puzzle, which may then be changed and played freely.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_start(solver: *mut Tilefall, moves: usize) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe { Tilefall::state(solver) }?.start(moves))
}

/// Takes at most `steps` steps. Gives `TILEFALL_RUNNING` while there is more to do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_run(solver: *mut Tilefall, steps: u32) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe { Tilefall::state(solver) }?.run(steps))
}

/// Gives the best line found so far. It may be called between slices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_solution(
    solver: *const Tilefall,
    solution: *mut TilefallSolution,
) -> TilefallStatus {
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe { write_result(solution, Tilefall::state(solver)?.solution()?) })
}

/// Gives a rough guess, from 0 to 100, at how much of the search is done.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_progress(
    solver: *const Tilefall,
    percent: *mut u32,
) -> TilefallStatus {
    // This is not among the kinds' methods, as every program would then link floating point.
    fn of<P: Puzzle, const DEPTH: usize>(search: &dyn Any) -> Option<f32> {
        search.downcast_ref().map(Search::<P, DEPTH>::progress)
    }
    const SEARCHES: [fn(&dyn Any) -> Option<f32>; 6] = [
        of::<Board5, 10>,
        of::<Board, 10>,
        of::<Board, 32>,
        of::<Wall, 4>,
        of::<Wall, 10>,
        of::<Wall, 32>,
    ];
    // SAFETY: by the contract of `Tilefall`.
    status_of(|| unsafe {
        let search = Tilefall::state(solver)?.search()?;
        let done = SEARCHES.iter().find_map(|of| of(search)).ok_or(TILEFALL_ERROR_KIND)?;
        write_result(percent, (done * 100.0) as u32)
    })
}
