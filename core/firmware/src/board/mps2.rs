//! Arm MPS2 with the AN386 image: a Cortex-M4 and a CMSDK UART.

use super::register::Register;
use crate::link::{BAUD, Uart};

pub const CLOCK_HZ: u32 = 25_000_000;
pub const INTERRUPT: u32 = 0;

const UART: usize = 0x4000_4000;
const DATA: Register = Register::at(UART);
const STATE: Register = Register::at(UART + 0x04);
const CTRL: Register = Register::at(UART + 0x08);
const INTCLEAR: Register = Register::at(UART + 0x0c);
const BAUDDIV: Register = Register::at(UART + 0x10);

// These two bits have the same places in STATE (full), CTRL (enabled) and INTCLEAR.
const TX: u32 = 1 << 0;
const RX: u32 = 1 << 1;
const RX_OVERRUN: u32 = 1 << 3;
const RX_INTERRUPT: u32 = 1 << 3;

const CLK100HZ: Register = Register::at(0x4002_8014);

pub const TICKS_A_SECOND: u32 = 100;

/// A count that wraps round.
pub fn ticks() -> u32 {
    CLK100HZ.read()
}

pub struct Port;

impl Port {
    pub const fn new() -> Self {
        Self
    }
}

impl Uart for Port {
    fn open(&mut self) {
        BAUDDIV.write(CLOCK_HZ / BAUD);
        CTRL.write(TX | RX);
    }

    fn listen(&mut self, on: bool) {
        CTRL.write(TX | RX | if on { RX_INTERRUPT } else { 0 });
        INTCLEAR.write(RX);
    }

    fn take_fault(&mut self) -> bool {
        let overrun = STATE.read() & RX_OVERRUN != 0;
        if overrun {
            STATE.write(RX_OVERRUN);
        }
        overrun
    }

    fn read(&mut self) -> Option<u8> {
        INTCLEAR.write(RX);
        (STATE.read() & RX != 0).then(|| DATA.read() as u8)
    }

    fn can_write(&mut self) -> bool {
        STATE.read() & TX == 0
    }

    fn write(&mut self, byte: u8) {
        DATA.write(byte.into());
    }
}
