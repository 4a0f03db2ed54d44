//! The control bytes of the serial protocol.

/// Ends a job, which is one input of puzzles. It is typed as Ctrl-D.
pub const END: u8 = 0x04;
/// Asks for an [`ACK`].
pub const ENQ: u8 = 0x05;
/// Says that everything before the [`ENQ`] has been read and answered.
pub const ACK: u8 = 0x06;
/// Asks the sender to go on.
pub const XON: u8 = 0x11;
/// Asks the sender to pause.
pub const XOFF: u8 = 0x13;
/// Fails the current job. The link puts this byte where the UART lost or garbled bytes, and a
/// sender may send it to cancel a job.
pub const LOST: u8 = 0x18;
