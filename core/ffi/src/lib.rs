//! The C API. The comments on public items become those of `include/tilefall.h`.

#![no_std]

mod handle;
mod kind;
mod puzzle;
mod search;
mod state;
mod status;
pub mod types;

// The header lists functions in the order of their modules, and these need the others first.
mod play;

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
