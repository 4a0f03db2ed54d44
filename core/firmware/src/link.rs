//! A receive queue with XON/XOFF flow control, over any UART.
//!
//! The receive interrupt both fills the queue and sends XOFF, so the length of a slice of search
//! does not matter. Nothing here waits, so the interrupt is never held off for long.

use core::slice;

use embedded_io::{Read, ReadReady, Write, WriteReady};
use heapless::Deque;

use crate::protocol::{LOST, XOFF, XON};

/// The speed of the serial port, in bits a second.
pub const BAUD: u32 = 115_200;

const CAPACITY: usize = 1024;
/// XOFF is sent when the queue holds this many bytes. The other 768 bytes of the queue give the
/// sender 66 ms to obey. A USB serial port may never obey.
const PAUSE_AT: usize = 256;
/// XON is sent when the queue has fallen below this many bytes.
const RESUME_AT: usize = 64;

/// What a board must supply: an `embedded-io` port, and control of its receive interrupt.
///
/// The link reads or writes only when the port says that it is ready, so only `open` may wait. An
/// error from `read_ready` or `read` means that a byte was lost or garbled.
pub trait Uart: Read + ReadReady + Write + WriteReady {
    /// Sets up the pins and [`BAUD`], with 8 bits and no parity.
    fn open(&mut self);
    /// Turns the receive interrupt on or off.
    fn listen(&mut self, on: bool);
}

/// A UART and the bytes that it has received.
pub struct Link<U> {
    uart: U,
    queue: Deque<u8, CAPACITY>,
    listening: bool,
    /// Whether XOFF was sent more recently than XON.
    paused: bool,
}

impl<U: Uart> Link<U> {
    /// Wraps a UART with an empty receive queue. Nothing is received until `open` is called.
    pub const fn new(uart: U) -> Self {
        Self { uart, queue: Deque::new(), listening: false, paused: false }
    }

    /// Starts to receive.
    pub fn open(&mut self) {
        self.uart.open();
        // The board may have been reset after it sent XOFF, so act as if paused, which sends an
        // XON.
        self.paused = true;
        self.listen();
    }

    fn listen(&mut self) {
        self.listening = true;
        self.uart.listen(true);
        // A byte that came while the interrupt was off may never raise it.
        self.service();
    }

    /// Empties the UART into the queue. Call it from the receive interrupt.
    pub fn service(&mut self) {
        while !self.queue.is_full() {
            let Some(byte) = self.receive().unwrap_or(Some(LOST)) else { break };
            self.queue.push_back(byte).ok();
        }
        // A full queue means that the sender has ignored XOFF, so stop listening. QEMU then holds
        // bytes back; a real UART reports an overrun.
        if self.queue.is_full() {
            self.listening = false;
            self.uart.listen(false);
        }
        self.control_flow();
    }

    fn receive(&mut self) -> Result<Option<u8>, U::Error> {
        let mut byte = 0;
        let has_byte = self.uart.read_ready()? && self.uart.read(slice::from_mut(&mut byte))? > 0;
        Ok(has_byte.then_some(byte))
    }

    /// Sends a byte if the UART has room for it, and says whether it did.
    fn send(&mut self, byte: u8) -> bool {
        self.has_room() && self.uart.write(&[byte]).is_ok()
    }

    fn has_room(&mut self) -> bool {
        self.uart.write_ready().unwrap_or(false)
    }

    /// Takes the next byte from the queue.
    pub fn read(&mut self) -> Option<u8> {
        if !self.listening && self.queue.len() < PAUSE_AT {
            self.listen();
        }
        self.control_flow();
        self.queue.pop_front()
    }

    /// Whether there is nothing to do until the next interrupt.
    pub fn is_idle(&self) -> bool {
        self.queue.is_empty() && !self.paused
    }

    /// Whether there is room for a byte, after any XON or XOFF that is due.
    pub fn can_write(&mut self) -> bool {
        self.control_flow() && self.has_room()
    }

    /// Sends a byte, or returns `false` if there is no room yet.
    pub fn try_write(&mut self, byte: u8) -> bool {
        self.control_flow() && self.send(byte)
    }

    /// Sends XON or XOFF if one is due. Returns `false` if the UART has no room for it yet; it is
    /// then tried again when the next byte is received, read or written.
    fn control_flow(&mut self) -> bool {
        let pause = self.queue.len() >= if self.paused { RESUME_AT } else { PAUSE_AT };
        if pause != self.paused && self.send(if pause { XOFF } else { XON }) {
            self.paused = pause;
        }
        pause == self.paused
    }
}
