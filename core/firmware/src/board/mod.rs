//! The hardware. The module `port` is the chosen board's UART and timer, and `cpu` is the code for
//! its processor family.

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
