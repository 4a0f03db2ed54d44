//! The C API. The comments on public items become those of `include/tilefall.h`.

#![no_std]

mod handle;
mod kind;
mod puzzle;
mod search;
mod state;
mod status;
pub mod types;

// The header lists functions in the order of their modules. `play` is declared last, as a reader
// needs to know the other modules' functions first.
mod play;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    // No panic is reachable. The `no-panic` feature proves it: this handler then calls a function
    // that does not exist, so a program links only if the handler is dead code.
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
