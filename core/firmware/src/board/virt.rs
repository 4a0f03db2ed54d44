//! QEMU's RISC-V `virt` machine: a 16550 UART.

use super::register::Register;
use crate::link::{BAUD, Uart};

pub const INTERRUPT: u32 = 10;

const UART: usize = 0x1000_0000;
const UART_CLOCK_HZ: u32 = 3_686_400;
const DATA: Register<u8> = Register::at(UART);
const INTERRUPTS: Register<u8> = Register::at(UART + 1);
const LINE_CONTROL: Register<u8> = Register::at(UART + 3);
const LINE_STATUS: Register<u8> = Register::at(UART + 5);

/// While this is set, DATA and INTERRUPTS hold the baud rate's divisor.
const DIVISOR_LATCH: u8 = 0x80;
const EIGHT_BITS: u8 = 0x03;
const RECEIVED: u8 = 0x01;
/// Overrun, parity, framing and break.
const FAULTS: u8 = 0x1e;
const TX_EMPTY: u8 = 0x20;

const MTIME: Register = Register::at(0x0200_bff8);

pub const TICKS_A_SECOND: u32 = 10_000_000;

/// A count that wraps round.
pub fn ticks() -> u32 {
    MTIME.read()
}

pub struct Port {
    /// Any read of the status clears its faults, so they are kept here.
    faulted: bool,
}

impl Port {
    pub const fn new() -> Self {
        Self { faulted: false }
    }

    fn status(&mut self) -> u8 {
        let status = LINE_STATUS.read();
        self.faulted |= status & FAULTS != 0;
        status
    }
}

impl Uart for Port {
    // The FIFOs stay off, because turning them on drops a byte that has already arrived.
    fn open(&mut self) {
        let [low, high, ..] = (UART_CLOCK_HZ / 16 / BAUD).to_le_bytes();
        LINE_CONTROL.write(DIVISOR_LATCH);
        DATA.write(low);
        INTERRUPTS.write(high);
        LINE_CONTROL.write(EIGHT_BITS);
    }

    fn listen(&mut self, on: bool) {
        INTERRUPTS.write(if on { RECEIVED } else { 0 });
    }

    fn take_fault(&mut self) -> bool {
        self.status();
        core::mem::take(&mut self.faulted)
    }

    fn read(&mut self) -> Option<u8> {
        (self.status() & RECEIVED != 0).then(|| DATA.read())
    }

    fn can_write(&mut self) -> bool {
        self.status() & TX_EMPTY != 0
    }

    fn write(&mut self, byte: u8) {
        DATA.write(byte);
    }
}
