//! The hardware. A board supplies `port`, its UART and clock; a processor family supplies `cpu`.

#[cfg_attr(target_arch = "arm", path = "cortex_m.rs")]
#[cfg_attr(target_arch = "riscv32", path = "rv32.rs")]
pub(crate) mod cpu;
mod halt;
mod interrupt;
#[cfg_attr(feature = "microbit", path = "microbit.rs")]
#[cfg_attr(feature = "mps2", path = "mps2.rs")]
#[cfg_attr(feature = "riscv", path = "virt.rs")]
mod port;
mod serial;

pub use cpu::entry;
pub use serial::Serial;
