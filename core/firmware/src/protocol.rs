//! The bytes on the wire that are not text.

/// Ends a job: Ctrl-D.
pub const END: u8 = 0x04;
/// Asks for an [`ACK`].
pub const ENQ: u8 = 0x05;
/// Says that everything before the [`ENQ`] has been read and answered.
pub const ACK: u8 = 0x06;
/// Asks the sender to go on.
pub const XON: u8 = 0x11;
/// Asks the sender to pause.
pub const XOFF: u8 = 0x13;
/// Fails the job. The link puts it where the UART lost or garbled bytes, and a sender may send it.
pub const LOST: u8 = 0x18;
