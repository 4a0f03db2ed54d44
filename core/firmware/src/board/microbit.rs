//! BBC micro:bit v1: the nRF51822's UART, on the pins that lead to the USB serial port.

use super::register::Register;
use crate::link::Uart;
use crate::protocol::XON;

#[cfg(feature = "emulator")]
pub const CLOCK_HZ: u32 = 16_000_000;
pub const INTERRUPT: u32 = 2;

const TX_PIN: u32 = 24;
const RX_PIN: u32 = 25;

const START_CRYSTAL: Register = Register::at(0x4000_0000);
const CRYSTAL_STARTED: Register = Register::at(0x4000_0100);

const GPIO: usize = 0x5000_0000;
const OUTSET: Register = Register::at(GPIO + 0x508);
const TX_CONFIG: Register = Register::at(GPIO + 0x700 + 4 * TX_PIN as usize);
const RX_CONFIG: Register = Register::at(GPIO + 0x700 + 4 * RX_PIN as usize);
const OUTPUT: u32 = 0b0011;
const INPUT_PULLED_UP: u32 = 0b1100;

const UART: usize = 0x4000_2000;
const STARTRX: Register = Register::at(UART);
const STARTTX: Register = Register::at(UART + 0x008);
const RXDRDY: Register = Register::at(UART + 0x108);
const TXDRDY: Register = Register::at(UART + 0x11c);
const INTENSET: Register = Register::at(UART + 0x304);
const INTENCLR: Register = Register::at(UART + 0x308);
const ERRORSRC: Register = Register::at(UART + 0x480);
const ENABLE: Register = Register::at(UART + 0x500);
const PSELTXD: Register = Register::at(UART + 0x50c);
const PSELRXD: Register = Register::at(UART + 0x514);
const RXD: Register = Register::at(UART + 0x518);
const TXD: Register = Register::at(UART + 0x51c);
const BAUDRATE: Register = Register::at(UART + 0x524);
const ON_RXDRDY: u32 = 1 << 2;
const ENABLED: u32 = 4;
const BAUD_115200: u32 = 0x01d7_e000;

const TIMER: usize = 0x4000_8000;
const START_TIMER: Register = Register::at(TIMER);
const CAPTURE: Register = Register::at(TIMER + 0x040);
const BITMODE: Register = Register::at(TIMER + 0x508);
const PRESCALER: Register = Register::at(TIMER + 0x510);
const CAPTURED: Register = Register::at(TIMER + 0x540);
const BITS_32: u32 = 3;
const DIVIDE_BY_16: u32 = 4;

pub const TICKS_A_SECOND: u32 = 1_000_000;

/// A count that wraps round. It runs once the port is open.
pub fn ticks() -> u32 {
    CAPTURE.write(1);
    CAPTURED.read()
}

pub struct Port;

impl Port {
    pub const fn new() -> Self {
        Self
    }
}

impl Uart for Port {
    fn open(&mut self) {
        // The internal oscillator is too inexact for a baud rate.
        START_CRYSTAL.write(1);
        while CRYSTAL_STARTED.read() == 0 {}

        BITMODE.write(BITS_32);
        PRESCALER.write(DIVIDE_BY_16);
        START_TIMER.write(1);

        OUTSET.write(1 << TX_PIN);
        TX_CONFIG.write(OUTPUT);
        RX_CONFIG.write(INPUT_PULLED_UP);
        PSELTXD.write(TX_PIN);
        PSELRXD.write(RX_PIN);
        ENABLE.write(ENABLED);
        BAUDRATE.write(BAUD_115200);
        STARTTX.write(1);
        STARTRX.write(1);
        // TXDRDY is set only by sending a byte, so without this one `can_write` stays false.
        self.write(XON);
    }

    fn listen(&mut self, on: bool) {
        if on { INTENSET } else { INTENCLR }.write(ON_RXDRDY);
    }

    fn take_fault(&mut self) -> bool {
        let faults = ERRORSRC.read();
        if faults != 0 {
            ERRORSRC.write(faults);
        }
        faults != 0
    }

    fn read(&mut self) -> Option<u8> {
        (RXDRDY.read() != 0).then(|| {
            // Reading raises the event again if another byte waits, so clear it first.
            RXDRDY.write(0);
            RXD.read() as u8
        })
    }

    fn can_write(&mut self) -> bool {
        TXDRDY.read() != 0
    }

    fn write(&mut self, byte: u8) {
        TXDRDY.write(0);
        TXD.write(byte.into());
    }
}
