//! The control bytes of the serial protocol.

/// Ends a job, which is one input of puzzles. It is typed as Ctrl-D.
pub const END: u8 = 0x04;
/// Sent over the serial port to ask the firmware for an [`ACK`], once it has answered all earlier
/// input.
pub const ENQ: u8 = 0x05;
/// Says that everything before the [`ENQ`] has been read and answered.
pub const ACK: u8 = 0x06;
/// Asks the sender to go on.
pub const XON: u8 = 0x11;
/// Asks the sender to pause.
pub const XOFF: u8 = 0x13;
/// Fails the current input of puzzles. The receive queue gets this byte where the UART lost or
/// garbled bytes, and a sender may send it to cancel its input.
pub const LOST: u8 = 0x18;
