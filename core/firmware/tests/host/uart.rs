//! A model of a real UART, which buffers a single byte each way.

use std::cell::RefCell;

use tilefall_firmware::link::Uart;

#[derive(Default)]
pub struct Chip {
    listening: bool,
    received: Option<u8>,
    overrun: bool,
    pub sending: Option<u8>,
}

pub struct Model<'a>(pub &'a RefCell<Chip>);

impl Chip {
    /// A byte arrives, and overruns any that has not been read.
    pub fn receive(&mut self, byte: u8) {
        self.overrun |= self.received.replace(byte).is_some();
    }

    pub fn is_interrupting(&self) -> bool {
        self.listening && self.received.is_some()
    }
}

impl Uart for Model<'_> {
    fn open(&mut self) {}

    fn listen(&mut self, on: bool) {
        self.0.borrow_mut().listening = on;
    }

    fn take_fault(&mut self) -> bool {
        std::mem::take(&mut self.0.borrow_mut().overrun)
    }

    fn read(&mut self) -> Option<u8> {
        self.0.borrow_mut().received.take()
    }

    fn can_write(&mut self) -> bool {
        self.0.borrow().sending.is_none()
    }

    fn write(&mut self, byte: u8) {
        assert_eq!(self.0.borrow_mut().sending.replace(byte), None, "a byte was overwritten");
    }
}
