//! What QEMU cannot show: a UART that overruns, and the wire's every corner.

mod link;
mod session;
