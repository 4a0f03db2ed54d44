//! The handle, and how one that was never set up is told from one that was.

use core::mem::MaybeUninit;
use core::ptr::NonNull;

use crate::game::Game;
use crate::status::{Outcome, TILEFALL_ERROR_UNINITIALISED, checked};

/// A solver: a puzzle and a search, kept in the memory given to `tilefall_init`.
///
/// While it is in use, that memory must live on, and neither may be moved or written to. Null and
/// misaligned pointers are refused; any other must point to an object of its type.
#[repr(C)]
pub struct Tilefall {
    opaque: [usize; 4],
}

/// What is in a `Tilefall`.
#[repr(C)]
struct Handle {
    game: MaybeUninit<NonNull<dyn Game>>,
    seal: usize,
}

const _: () = assert!(size_of::<Handle>() <= size_of::<Tilefall>());

/// Ties the handle's address to the pointer in it, so that garbage and copies do not pass. The
/// game's memory starts with the seal too, which shows if it was cleared or given to another solver.
fn seal_of(handle: NonNull<Handle>, pointer: [usize; 2]) -> usize {
    let mix = |seal: usize, word: usize| (seal.rotate_left(13) ^ word).wrapping_mul(0x9e37_79b1);
    pointer.into_iter().fold(mix(0x7469_6c65, handle.addr().get()), mix) | 1
}

// For each of these, `solver` must keep the contract above.
impl Tilefall {
    pub(crate) unsafe fn clear(solver: *mut Self) -> Outcome {
        // SAFETY: by the contract.
        checked(solver).map(|solver| unsafe { solver.write(Self { opaque: [0; 4] }) })
    }

    /// `game` must come from `TilefallKind::place`.
    pub(crate) unsafe fn attach(solver: *mut Self, game: NonNull<dyn Game>) -> Outcome {
        let handle = checked(solver)?.cast::<Handle>();
        // SAFETY: a handle fits in a `Tilefall`, and a game starts with room for its seal.
        unsafe {
            (*handle.as_ptr()).game.write(game);
            let seal = seal_of(handle, handle.cast().read());
            (*handle.as_ptr()).seal = seal;
            game.cast().write(seal);
        }
        Ok(())
    }

    pub(crate) unsafe fn game<'a>(solver: *const Self) -> Outcome<&'a mut dyn Game> {
        let handle = checked(solver.cast_mut())?.cast::<Handle>();
        // SAFETY: whatever C left there is read as plain words, and the pointer is followed only
        // once the seal shows that `attach` wrote it.
        unsafe {
            let [data, methods, seal] = handle.cast::<[usize; 3]>().read_volatile();
            if seal == seal_of(handle, [data, methods]) {
                let mut game = (*handle.as_ptr()).game.assume_init();
                if game.cast::<usize>().read() == seal {
                    return Ok(game.as_mut());
                }
            }
        }
        Err(TILEFALL_ERROR_UNINITIALISED)
    }
}
