//! The serial link, shared between the main loop and the receive interrupt.

use core::cell::RefCell;
use core::fmt;

use critical_section::Mutex;

use super::port::Port;
use super::{cpu, interrupt};
use crate::link::Link;

static LINK: Mutex<RefCell<Link<Port>>> = Mutex::new(RefCell::new(Link::new(Port::new())));

/// No `action` comes back here, so the borrow never fails; `borrow_mut` would link a panic.
fn with_link<T: Default>(action: impl FnOnce(&mut Link<Port>) -> T) -> T {
    critical_section::with(|section| {
        LINK.borrow(section).try_borrow_mut().map(|mut link| action(&mut link)).unwrap_or_default()
    })
}

/// The serial port: 115200 baud, 8 bits, no parity, XON/XOFF.
pub struct Serial(());

impl Serial {
    /// Sets up the UART and starts to receive.
    pub fn open() -> Self {
        with_link(Link::open);
        interrupt::on_receive(|| with_link(Link::service));
        Self(())
    }

    /// The next byte. If none has come, sleeps until the next interrupt.
    pub fn read_or_sleep(&mut self) -> Option<u8> {
        with_link(|link| {
            let byte = link.read();
            // A masked interrupt still wakes the processor, so none is missed after the check.
            if byte.is_none() && link.is_idle() {
                cpu::sleep();
            }
            byte
        })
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
