//! The kinds of solver, and the memory that each takes. The sizes are the same on every target and
//! leave room to grow, as C programs compile them in.

use core::ffi::c_void;
use core::ptr::NonNull;

use tilefall_core::bricks::Wall;
use tilefall_core::tiles::{Board, Board5};
use tilefall_core::{Puzzle, Search};

use crate::game::{Code, Game, State};
use crate::status::*;

/// The alignment of a solver's memory.
pub const TILEFALL_ALIGN: usize = 8;
/// The bytes of memory for `TILEFALL_2048_SMALL`.
pub const TILEFALL_2048_SMALL_SIZE: usize = 768;
/// The bytes of memory for `TILEFALL_2048`.
pub const TILEFALL_2048_SIZE: usize = 5120;
/// The bytes of memory for `TILEFALL_2048_DEEP`.
pub const TILEFALL_2048_DEEP_SIZE: usize = 13312;
/// The bytes of memory for `TILEFALL_BRICKS`.
pub const TILEFALL_BRICKS_SIZE: usize = 1664;
/// The bytes of memory for `TILEFALL_BRICKS_DEEP`.
pub const TILEFALL_BRICKS_DEEP_SIZE: usize = 8192;

/// 2048 up to 5 by 5, and 10 moves.
#[unsafe(no_mangle)]
pub static TILEFALL_2048_SMALL: TilefallKind = kind::<Board5, 10>(TILEFALL_2048_SMALL_SIZE);
/// 2048 up to 20 by 20, and 10 moves.
#[unsafe(no_mangle)]
pub static TILEFALL_2048: TilefallKind = kind::<Board, 10>(TILEFALL_2048_SIZE);
/// 2048 up to 20 by 20, and 32 moves.
#[unsafe(no_mangle)]
pub static TILEFALL_2048_DEEP: TilefallKind = kind::<Board, 32>(TILEFALL_2048_DEEP_SIZE);
/// Bricks up to 16 by 16, and 4 marbles.
#[unsafe(no_mangle)]
pub static TILEFALL_BRICKS: TilefallKind = kind::<Wall, 4>(TILEFALL_BRICKS_SIZE);
/// Bricks up to 16 by 16, and 32 marbles.
#[unsafe(no_mangle)]
pub static TILEFALL_BRICKS_DEEP: TilefallKind = kind::<Wall, 32>(TILEFALL_BRICKS_DEEP_SIZE);

/// A game and its limits. A program links the code of only the kinds that it names.
pub struct TilefallKind {
    size: usize,
    build: Build,
}

type Build = unsafe fn(NonNull<c_void>, usize, usize) -> Outcome<NonNull<dyn Game>>;

impl TilefallKind {
    /// `memory` must be null, misaligned, or `size` writable bytes.
    pub(crate) unsafe fn place(
        &self,
        memory: *mut c_void,
        size: usize,
        width: usize,
        height: usize,
    ) -> Outcome<NonNull<dyn Game>> {
        let memory = checked(memory)?;
        if !memory.addr().get().is_multiple_of(TILEFALL_ALIGN) {
            return Err(TILEFALL_ERROR_MISALIGNED);
        }
        if size < self.size {
            return Err(TILEFALL_ERROR_UNDERSIZED);
        }
        // SAFETY: `kind` has checked that this size and alignment are enough.
        unsafe { (self.build)(memory, width, height) }
    }
}

const fn kind<P: Puzzle<Move: Code>, const DEPTH: usize>(size: usize) -> TilefallKind {
    assert!(size_of::<State<P, DEPTH>>() <= size, "the state has outgrown its promised size");
    assert!(align_of::<State<P, DEPTH>>() <= TILEFALL_ALIGN);
    TilefallKind { size, build: build::<P, DEPTH> }
}

/// `memory` must have room and alignment for the state.
unsafe fn build<P: Puzzle<Move: Code>, const DEPTH: usize>(
    memory: NonNull<c_void>,
    width: usize,
    height: usize,
) -> Outcome<NonNull<dyn Game>> {
    let (state, puzzle) = (memory.cast::<State<P, DEPTH>>(), P::empty(width, height));
    // SAFETY: as required. Field by field, so that no whole state passes through the stack.
    unsafe {
        (&raw mut (*state.as_ptr()).puzzle).write(puzzle.map_err(code_of)?);
        (&raw mut (*state.as_ptr()).search).write(Search::new());
    }
    Ok(state)
}
