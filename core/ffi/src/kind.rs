//! The *kinds* that a C program chooses from, and the memory that each takes. A kind is a game, its
//! limits and the functions that it supports. The sizes are the same on every target and leave room
//! to grow, as C programs compile them in.

use core::ffi::c_void;
use core::ptr::NonNull;

use tilefall_core::bricks::Wall;
use tilefall_core::tiles::{Board, Board5};
use tilefall_core::{Play, Puzzle, Search};

use crate::state::{Methods, State};
use crate::status::*;
use crate::types::{MoveCode, TILEFALL_MAX_SAVE_SIZE};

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
/// The bytes of memory for `TILEFALL_2048_SMALL_RULES`.
pub const TILEFALL_2048_SMALL_RULES_SIZE: usize = 48;
/// The bytes of memory for `TILEFALL_2048_RULES`.
pub const TILEFALL_2048_RULES_SIZE: usize = 352;
/// The bytes of memory for `TILEFALL_BRICKS_RULES`.
pub const TILEFALL_BRICKS_RULES_SIZE: usize = 160;
/// The bytes of memory for `TILEFALL_2048_SMALL_PLAY`.
pub const TILEFALL_2048_SMALL_PLAY_SIZE: usize = 320;
/// The bytes of memory for `TILEFALL_2048_PLAY`.
pub const TILEFALL_2048_PLAY_SIZE: usize = 1920;
/// The bytes of memory for `TILEFALL_BRICKS_PLAY`.
pub const TILEFALL_BRICKS_PLAY_SIZE: usize = 1024;
/// The bytes of memory for `TILEFALL_2048_SMALL_FULL`.
pub const TILEFALL_2048_SMALL_FULL_SIZE: usize = 1152;
/// The bytes of memory for `TILEFALL_2048_FULL`.
pub const TILEFALL_2048_FULL_SIZE: usize = 7424;
/// The bytes of memory for `TILEFALL_BRICKS_FULL`.
pub const TILEFALL_BRICKS_FULL_SIZE: usize = 4352;

/// Solves 2048 up to 5 by 5, and 10 moves.
#[unsafe(no_mangle)]
pub static TILEFALL_2048_SMALL: TilefallKind = solver::<Board5, 10>(TILEFALL_2048_SMALL_SIZE);
/// Solves 2048 up to 20 by 20, and 10 moves.
#[unsafe(no_mangle)]
pub static TILEFALL_2048: TilefallKind = solver::<Board, 10>(TILEFALL_2048_SIZE);
/// Solves 2048 up to 20 by 20, and 32 moves.
#[unsafe(no_mangle)]
pub static TILEFALL_2048_DEEP: TilefallKind = solver::<Board, 32>(TILEFALL_2048_DEEP_SIZE);
/// Solves bricks up to 16 by 16, and 4 marbles.
#[unsafe(no_mangle)]
pub static TILEFALL_BRICKS: TilefallKind = solver::<Wall, 4>(TILEFALL_BRICKS_SIZE);
/// Solves bricks up to 16 by 16, and 32 marbles.
#[unsafe(no_mangle)]
pub static TILEFALL_BRICKS_DEEP: TilefallKind = solver::<Wall, 32>(TILEFALL_BRICKS_DEEP_SIZE);
/// Holds a 2048 board up to 5 by 5 and makes moves on it, with no solver and no undo.
#[unsafe(no_mangle)]
pub static TILEFALL_2048_SMALL_RULES: TilefallKind =
    rules::<Board5>(TILEFALL_2048_SMALL_RULES_SIZE);
/// Holds a 2048 board up to 20 by 20 and makes moves on it, with no solver and no undo.
#[unsafe(no_mangle)]
pub static TILEFALL_2048_RULES: TilefallKind = rules::<Board>(TILEFALL_2048_RULES_SIZE);
/// Holds a wall of bricks up to 16 by 16 and drops marbles on it, with no solver and no undo.
#[unsafe(no_mangle)]
pub static TILEFALL_BRICKS_RULES: TilefallKind = rules::<Wall>(TILEFALL_BRICKS_RULES_SIZE);
/// Plays 2048 up to 5 by 5, with undo, saves and data to animate moves, but no solver.
#[unsafe(no_mangle)]
pub static TILEFALL_2048_SMALL_PLAY: TilefallKind = player::<Board5>(TILEFALL_2048_SMALL_PLAY_SIZE);
/// Plays 2048 up to 20 by 20, with undo, saves and data to animate moves, but no solver.
#[unsafe(no_mangle)]
pub static TILEFALL_2048_PLAY: TilefallKind = player::<Board>(TILEFALL_2048_PLAY_SIZE);
/// Plays bricks up to 16 by 16, with undo, saves and data to animate moves, but no solver.
#[unsafe(no_mangle)]
pub static TILEFALL_BRICKS_PLAY: TilefallKind = player::<Wall>(TILEFALL_BRICKS_PLAY_SIZE);
/// Plays and solves 2048 up to 5 by 5 and 10 moves, gives hints and generates puzzles.
#[unsafe(no_mangle)]
pub static TILEFALL_2048_SMALL_FULL: TilefallKind = full::<Board5>(TILEFALL_2048_SMALL_FULL_SIZE);
/// Plays and solves 2048 up to 20 by 20 and 10 moves, gives hints and generates puzzles.
#[unsafe(no_mangle)]
pub static TILEFALL_2048_FULL: TilefallKind = full::<Board>(TILEFALL_2048_FULL_SIZE);
/// Plays and solves bricks up to 16 by 16 and 10 marbles, gives hints and generates puzzles.
#[unsafe(no_mangle)]
pub static TILEFALL_BRICKS_FULL: TilefallKind = full::<Wall>(TILEFALL_BRICKS_FULL_SIZE);

/// What a handle is set up for by `tilefall_init`: a game, its limits on size and moves, and the
/// functions that it supports. A program links the code of only the kinds that it names.
pub struct TilefallKind {
    size: usize,
    build: Build,
}

type Build = unsafe fn(NonNull<c_void>, usize, usize) -> CallResult<NonNull<dyn Methods>>;

impl TilefallKind {
    /// Builds this kind's state, with an empty puzzle, in `memory`. The pointer must be null,
    /// misaligned, or point to `size` writable bytes.
    pub(crate) unsafe fn place(
        &self,
        memory: *mut c_void,
        size: usize,
        width: usize,
        height: usize,
    ) -> CallResult<NonNull<dyn Methods>> {
        let memory = check_pointer(memory)?;
        if !memory.addr().get().is_multiple_of(TILEFALL_ALIGN) {
            return Err(TILEFALL_ERROR_MISALIGNED);
        }
        if size < self.size {
            return Err(TILEFALL_ERROR_UNDERSIZED);
        }
        // SAFETY: `State::kind` has checked at compile time that this size and alignment are enough
        // for the state.
        unsafe { (self.build)(memory, width, height) }
    }
}

const fn solver<P: Puzzle<Move: MoveCode>, const DEPTH: usize>(size: usize) -> TilefallKind {
    State::<P, DEPTH, 1, 0, 0>::kind(size)
}

const fn rules<P: Puzzle<Move: MoveCode>>(size: usize) -> TilefallKind {
    State::<P, 0, 0, 0, 0>::kind(size)
}

const fn player<P: Puzzle<Move: MoveCode>>(size: usize) -> TilefallKind {
    State::<P, 0, 0, 1, 0>::kind(size)
}

const fn full<P: Puzzle<Move: MoveCode>>(size: usize) -> TilefallKind {
    State::<P, 10, 1, 1, 1>::kind(size)
}

impl<P, const DEPTH: usize, const SOLVES: usize, const PLAYS: usize, const LEVELS: usize>
    State<P, DEPTH, SOLVES, PLAYS, LEVELS>
where
    P: Puzzle<Move: MoveCode>,
{
    const fn kind(size: usize) -> TilefallKind {
        assert!(size_of::<Self>() <= size, "the state has outgrown its promised size");
        assert!(align_of::<Self>() <= TILEFALL_ALIGN);
        assert!(Play::<P>::MAX_SAVE_SIZE <= TILEFALL_MAX_SAVE_SIZE);
        TilefallKind { size, build: Self::build }
    }

    /// Writes a new state to `memory`, which must be large enough and aligned for it.
    unsafe fn build(
        memory: NonNull<c_void>,
        width: usize,
        height: usize,
    ) -> CallResult<NonNull<dyn Methods>> {
        let state = memory.cast::<Self>();
        let puzzle = P::empty(width, height);
        // SAFETY: the caller vouches for the size and alignment of `memory`. The state is written
        // field by field, so that it is never on the stack as a whole.
        unsafe {
            (&raw mut (*state.as_ptr()).puzzle).write(puzzle.map_err(error_status)?);
            (&raw mut (*state.as_ptr()).search).write([const { Search::new() }; _]);
            (&raw mut (*state.as_ptr()).play).write([const { None }; _]);
            (&raw mut (*state.as_ptr()).trace).write([const { None }; _]);
            (&raw mut (*state.as_ptr()).level).write([const { None }; _]);
        }
        Ok(state)
    }
}
