//! The `Tilefall` handle, and the checksum that tells an initialised handle from garbage.

use core::mem::MaybeUninit;
use core::ptr::NonNull;

use crate::state::Methods;
use crate::status::{CallResult, TILEFALL_ERROR_UNINITIALISED, check_pointer};

/// A handle on a puzzle, and its search and game, kept in the memory given to `tilefall_init`.
///
/// While the handle is in use, that memory must live on, and neither the handle nor the memory may
/// be moved or written to. Every function refuses null and misaligned pointers; any other pointer
/// must point to an object of its type.
#[repr(C)]
pub struct Tilefall {
    opaque: [usize; 4],
}

/// The real layout of a `Tilefall`, which C sees only as opaque words.
#[repr(C)]
struct Handle {
    state: MaybeUninit<NonNull<dyn Methods>>,
    checksum: usize,
}

const _: () = assert!(size_of::<Handle>() <= size_of::<Tilefall>());

/// A hash of the handle's address and the pointer in it, which garbage and copied handles are
/// unlikely to match. The first word of the state holds the same checksum, which shows whether the
/// state's memory has been cleared or given to another handle.
fn checksum_of(handle: NonNull<Handle>, pointer: [usize; 2]) -> usize {
    // The casts keep the low half on a 16-bit target.
    let start = 0x7469_6c65_u32 as usize;
    let odd = 0x9e37_79b1_u32 as usize;
    let mix = |sum: usize, word: usize| (sum.rotate_left(13) ^ word).wrapping_mul(odd);
    pointer.into_iter().fold(mix(start, handle.addr().get()), mix) | 1
}

// In each of these functions, `solver` must keep the contract in the documentation of `Tilefall`.
impl Tilefall {
    pub(crate) unsafe fn clear(solver: *mut Self) -> CallResult {
        // SAFETY: by the contract of `Tilefall`.
        check_pointer(solver).map(|solver| unsafe { solver.write(Self { opaque: [0; 4] }) })
    }

    /// Points the C caller's handle at `state`, the puzzle and search that `TilefallKind::place`
    /// must have built in the caller's memory.
    pub(crate) unsafe fn attach(solver: *mut Self, state: NonNull<dyn Methods>) -> CallResult {
        let handle = check_pointer(solver)?.cast::<Handle>();
        // SAFETY: a handle fits in a `Tilefall`, and a state starts with room for the checksum.
        unsafe {
            (*handle.as_ptr()).state.write(state);
            let checksum = checksum_of(handle, handle.cast().read());
            (*handle.as_ptr()).checksum = checksum;
            state.cast().write(checksum);
        }
        Ok(())
    }

    /// The puzzle and search that the C caller's handle points at. It is an error if the checksums
    /// that `attach` wrote do not match, as in a handle that is uninitialised or was moved.
    pub(crate) unsafe fn state<'a>(solver: *const Self) -> CallResult<&'a mut dyn Methods> {
        let handle = check_pointer(solver.cast_mut())?.cast::<Handle>();
        // SAFETY: whatever C left in the handle is read as plain words, and the pointer is followed
        // only if the checksum shows that `attach` wrote it.
        unsafe {
            let [data, methods, checksum] = handle.cast::<[usize; 3]>().read_volatile();
            if checksum == checksum_of(handle, [data, methods]) {
                let mut state = (*handle.as_ptr()).state.assume_init();
                if state.cast::<usize>().read() == checksum {
                    return Ok(state.as_mut());
                }
            }
        }
        Err(TILEFALL_ERROR_UNINITIALISED)
    }
}
