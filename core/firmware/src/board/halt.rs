//! What happens after a panic or a fault.

#[panic_handler]
fn panic(_info: &core::panic::PanicInfo<'_>) -> ! {
    cfg_select! {
        feature = "no-panic" => {
            // No such function exists, so the program links only if no panic can reach the panic
            // handler.
            unsafe extern "C" {
                safe fn a_panic_is_reachable() -> !;
            }
            a_panic_is_reachable()
        }
        _ => { halt(_info) }
    }
}

/// Stops the program for good. In the emulator, prints the cause and exits QEMU.
pub fn halt(_cause: &dyn core::fmt::Display) -> ! {
    cfg_select! {
        feature = "emulator" => {
            semihosting::eprintln!("error: {_cause}");
            semihosting::process::exit(101)
        }
        _ => {
            loop {
                core::hint::spin_loop();
            }
        }
    }
}
