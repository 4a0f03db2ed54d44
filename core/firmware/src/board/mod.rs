//! The hardware. A board supplies `Port`, its UART; a processor family supplies `cpu`.

#[cfg_attr(target_arch = "arm", path = "cortex_m.rs")]
#[cfg_attr(target_arch = "riscv32", path = "rv32.rs")]
pub(crate) mod cpu;
mod interrupt;
#[cfg_attr(feature = "microbit", path = "microbit.rs")]
#[cfg_attr(feature = "mps2", path = "mps2.rs")]
#[cfg_attr(feature = "riscv", path = "virt.rs")]
mod port;
mod register;
mod serial;

pub use cpu::entry;
pub use serial::Serial;

#[panic_handler]
fn panic(_info: &core::panic::PanicInfo<'_>) -> ! {
    cfg_select! {
        feature = "no-panic" => {
            // No such function exists, so the program links only if this handler is dead code.
            unsafe extern "C" {
                safe fn a_panic_is_reachable() -> !;
            }
            a_panic_is_reachable()
        }
        _ => { halt(_info) }
    }
}

/// Stops after a fault. The emulator says why, and exits.
fn halt(_cause: &dyn core::fmt::Display) -> ! {
    cfg_select! {
        feature = "emulator" => {
            semihosting::eprintln!("error: {_cause}");
            semihosting::process::exit(101)
        }
        _ => {
            loop {
                cpu::sleep();
            }
        }
    }
}
