//! A model of a real UART, which buffers a single byte each way.

use std::cell::RefCell;

use embedded_io::{ErrorKind, ErrorType, Read, ReadReady, Write, WriteReady};
use tilefall_firmware::link::Uart;

/// The UART's registers, which the test and the [`MockUart`] share.
#[derive(Default)]
pub struct Chip {
    listening: bool,
    received: Option<u8>,
    overrun: bool,
    pub sending: Option<u8>,
}

pub struct MockUart<'a>(pub &'a RefCell<Chip>);

impl Chip {
    /// A byte arrives, and overruns any that has not been read.
    pub fn receive(&mut self, byte: u8) {
        self.overrun |= self.received.replace(byte).is_some();
    }

    pub fn is_interrupting(&self) -> bool {
        self.listening && self.received.is_some()
    }
}

impl Uart for MockUart<'_> {
    fn open(&mut self) {}

    fn listen(&mut self, on: bool) {
        self.0.borrow_mut().listening = on;
    }
}

impl ErrorType for MockUart<'_> {
    type Error = ErrorKind;
}

impl ReadReady for MockUart<'_> {
    fn read_ready(&mut self) -> Result<bool, ErrorKind> {
        let mut chip = self.0.borrow_mut();
        if std::mem::take(&mut chip.overrun) {
            return Err(ErrorKind::InvalidData);
        }
        Ok(chip.received.is_some())
    }
}

impl Read for MockUart<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        buffer[0] = self.0.borrow_mut().received.take().expect("a read would wait");
        Ok(1)
    }
}

impl WriteReady for MockUart<'_> {
    fn write_ready(&mut self) -> Result<bool, ErrorKind> {
        Ok(self.0.borrow().sending.is_none())
    }
}

impl Write for MockUart<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        assert_eq!(self.0.borrow_mut().sending.replace(bytes[0]), None, "a write would wait");
        Ok(1)
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}
