//! Host tests of the firmware. They cover what QEMU cannot show, as it never loses a byte: a UART
//! that overruns, and a sender that ignores XOFF. The protocol's rarer cases are here too.

mod handheld;
mod link;
#[cfg(target_os = "linux")]
mod port;
mod session;
mod uart;
