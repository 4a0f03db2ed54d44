//! Arm MPS2 with the AN386 image: a Cortex-M4 and a CMSDK UART.
//!
//! No crate describes this board, so its registers are laid out here, from Arm's application note.

use cortex_m::interrupt::InterruptNumber;
use derive_mmio::Mmio;
use embedded_io::{ErrorKind, ErrorType, Read, ReadReady, Write, WriteReady};

use crate::link::{BAUD, Uart};

pub const CLOCK_HZ: u32 = 25_000_000;
pub const INTERRUPT: UartReceive = UartReceive;
pub const TICKS_A_SECOND: u32 = 100;

#[derive(Clone, Copy)]
pub struct UartReceive;

// SAFETY: this is the number of the first UART's receive interrupt.
unsafe impl InterruptNumber for UartReceive {
    fn number(self) -> u16 {
        0
    }
}

#[derive(Mmio)]
#[repr(C)]
struct Cmsdk {
    data: u32,
    state: u32,
    control: u32,
    clear_interrupts: u32,
    baud_divisor: u32,
}

// `TX` and `RX` are the same bits in three registers: in `state` they mean that a buffer is full,
// in `control` they enable a direction, and in `clear_interrupts` they clear its interrupt.
const TX: u32 = 1 << 0;
const RX: u32 = 1 << 1;
const RX_OVERRUN: u32 = 1 << 3;
const RX_INTERRUPT: u32 = 1 << 3;

#[derive(Mmio)]
#[repr(C)]
struct FpgaIo {
    _unused: [u32; 5],
    #[mmio(PureRead)]
    hundredths: u32,
}

fn uart() -> MmioCmsdk<'static> {
    // SAFETY: the first UART is at this address, and only this module uses it.
    unsafe { Cmsdk::new_mmio_at(0x4000_4000) }
}

/// A timer that counts `TICKS_A_SECOND` and wraps round.
pub fn ticks() -> u32 {
    // SAFETY: the board's counters are at this address, and are only read.
    unsafe { FpgaIo::new_mmio_at(0x4002_8000) }.read_hundredths()
}

pub use self::Mps2Port as Port;

pub struct Mps2Port;

impl Mps2Port {
    pub const fn new() -> Self {
        Self
    }
}

impl Uart for Mps2Port {
    fn open(&mut self) {
        uart().write_baud_divisor(CLOCK_HZ / BAUD);
        uart().write_control(TX | RX);
    }

    fn listen(&mut self, on: bool) {
        uart().write_control(TX | RX | if on { RX_INTERRUPT } else { 0 });
        uart().write_clear_interrupts(RX);
    }
}

impl ErrorType for Mps2Port {
    type Error = ErrorKind;
}

impl ReadReady for Mps2Port {
    fn read_ready(&mut self) -> Result<bool, ErrorKind> {
        uart().write_clear_interrupts(RX);
        let state = uart().read_state();
        if state & RX_OVERRUN != 0 {
            uart().write_state(RX_OVERRUN);
            return Err(ErrorKind::InvalidData);
        }
        Ok(state & RX != 0)
    }
}

impl Read for Mps2Port {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        let Some(byte) = buffer.first_mut() else { return Ok(0) };
        while !self.read_ready()? {}
        *byte = uart().read_data() as u8;
        Ok(1)
    }
}

impl WriteReady for Mps2Port {
    fn write_ready(&mut self) -> Result<bool, ErrorKind> {
        Ok(uart().read_state() & TX == 0)
    }
}

impl Write for Mps2Port {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        let Some(&byte) = bytes.first() else { return Ok(0) };
        self.flush()?;
        uart().write_data(byte.into());
        Ok(1)
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        while !self.write_ready()? {}
        Ok(())
    }
}
