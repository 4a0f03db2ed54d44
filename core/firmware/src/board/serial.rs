//! The serial port and its queue of received bytes, shared by the main loop and the receive
//! interrupt.

use core::cell::RefCell;
use core::fmt;

use critical_section::Mutex;

use super::port::{self, Port};
use super::{cpu, interrupt};
use crate::link::Link;

static LINK: Mutex<RefCell<Link<Port>>> = Mutex::new(RefCell::new(Link::new(Port::new())));

/// Runs `action` on the shared UART and its receive queue, with interrupts masked. No action calls
/// `with_link` again, so the borrow never fails; `try_borrow_mut` is used because `borrow_mut`
/// would link in panic code.
fn with_link<T: Default>(action: impl FnOnce(&mut Link<Port>) -> T) -> T {
    critical_section::with(|section| {
        LINK.borrow(section).try_borrow_mut().map(|mut link| action(&mut link)).unwrap_or_default()
    })
}

/// The serial port: 115200 baud, 8 bits, no parity, XON/XOFF.
pub struct Serial {
    /// The value of `port::ticks` when the last byte was read.
    last_read: u32,
}

impl Serial {
    /// Sets up the UART and starts to receive.
    pub fn open() -> Self {
        with_link(Link::open);
        interrupt::on_receive(|| with_link(Link::service));
        cpu::enable_interrupt(port::INTERRUPT);
        Self { last_read: port::ticks() }
    }

    /// The next byte, if one has come.
    pub fn read(&mut self) -> Option<u8> {
        with_link(Link::read).inspect(|_| self.last_read = port::ticks())
    }

    /// Whether a second has passed since the last byte was read.
    pub fn is_quiet(&self) -> bool {
        port::ticks().wrapping_sub(self.last_read) > port::TICKS_A_SECOND
    }

    /// Sleeps until the next interrupt, unless there is something to do.
    pub fn sleep(&mut self) {
        with_link(|link| {
            // A masked interrupt still wakes the processor, so none is missed after the check.
            if link.is_idle() {
                cpu::sleep();
            }
        });
    }

    /// Waits until the UART has taken all that was written.
    pub fn flush(&mut self) {
        while !with_link(Link::can_write) {}
    }
}

impl fmt::Write for Serial {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            while !with_link(|link| link.try_write(byte)) {}
        }
        Ok(())
    }
}
