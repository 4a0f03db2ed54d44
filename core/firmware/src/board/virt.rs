//! QEMU's RISC-V `virt` machine: a 16550 UART, and the addresses of the machine's timer and
//! interrupt controller.

use core::num::NonZero;

use embedded_io::{ErrorKind, ErrorType, Read, ReadReady, Write, WriteReady};
use riscv::ExternalInterruptNumber;
use uart_16550::Uart16550;
use uart_16550::backend::{Backend, MmioBackend};
use uart_16550::spec::registers::{IER, LCR, LSR, WordLength, offsets};

use crate::link::{BAUD, Uart};

riscv_peripheral::plic_codegen!(pub Plic, base 0x0c00_0000);
riscv_peripheral::clint_codegen!(Clint, base 0x0200_0000, mtime_freq 10_000_000);

pub const INTERRUPT: UartInterrupt = UartInterrupt;
pub const TICKS_A_SECOND: u32 = Clint::new().0.mtimer().mtime_freq() as u32;

const UART_ADDRESS: NonZero<usize> = NonZero::new(0x1000_0000).unwrap();
const UART_CLOCK_HZ: u32 = 3_686_400;
const FAULTS: LSR = LSR::OVERRUN_ERROR
    .union(LSR::PARITY_ERROR)
    .union(LSR::FRAMING_ERROR)
    .union(LSR::BREAK_INTERRUPT);

#[derive(Clone, Copy)]
pub struct UartInterrupt;

// SAFETY: this is the UART's number at the interrupt controller, and no other is used.
unsafe impl riscv::InterruptNumber for UartInterrupt {
    const MAX_INTERRUPT_NUMBER: usize = 10;

    fn number(self) -> usize {
        Self::MAX_INTERRUPT_NUMBER
    }

    fn from_number(_: usize) -> riscv::result::Result<Self> {
        Ok(Self)
    }
}

// SAFETY: the UART's interrupt is an external one, with its number at the interrupt controller.
unsafe impl ExternalInterruptNumber for UartInterrupt {}

/// A timer that counts `TICKS_A_SECOND` and wraps round.
pub fn ticks() -> u32 {
    Clint::new().mtimer().mtime().read() as u32
}

/// The UART, used only for access to its registers. The driver in the `uart_16550` crate links a
/// panic, and its `init` would drop a byte that has already arrived.
const UART: Uart16550<MmioBackend> =
    // SAFETY: the UART is at this address, and only the one link uses it.
    match unsafe { Uart16550::new_mmio_from_address(UART_ADDRESS, 1) } {
            Ok(uart) => uart,
            Err(_) => panic!("the address is not valid"),
        };

#[inline(always)]
fn read(register: usize) -> u8 {
    // SAFETY: reading a register changes nothing but the UART.
    unsafe { { UART }.backend_mut().read(register as u8) }
}

#[inline(always)]
fn write(register: usize, value: u8) {
    // SAFETY: the UART cannot reach memory, so no value can do harm.
    unsafe { { UART }.backend_mut().write(register as u8, value) }
}

pub use self::VirtPort as Port;

pub struct VirtPort {
    /// Whether a receive error is waiting to be reported. Reading the status register clears its
    /// error bits, so they are remembered here.
    has_fault: bool,
}

impl VirtPort {
    pub const fn new() -> Self {
        Self { has_fault: false }
    }

    fn status(&mut self) -> LSR {
        let status = LSR::from_bits_retain(read(offsets::LSR));
        self.has_fault |= status.intersects(FAULTS);
        status
    }
}

impl Uart for VirtPort {
    fn open(&mut self) {
        let [low, high, ..] = (UART_CLOCK_HZ / 16 / BAUD).to_le_bytes();
        let eight_bits = LCR::empty().set_word_length(WordLength::EightBits);
        write(offsets::LCR, LCR::DLAB.bits());
        write(offsets::DLL, low);
        write(offsets::DLM, high);
        write(offsets::LCR, eight_bits.bits());
    }

    fn listen(&mut self, on: bool) {
        write(offsets::IER, if on { IER::DATA_READY } else { IER::empty() }.bits());
    }
}

impl ErrorType for VirtPort {
    type Error = ErrorKind;
}

impl ReadReady for VirtPort {
    fn read_ready(&mut self) -> Result<bool, ErrorKind> {
        let status = self.status();
        if core::mem::take(&mut self.has_fault) {
            return Err(ErrorKind::InvalidData);
        }
        Ok(status.contains(LSR::DATA_READY))
    }
}

impl Read for VirtPort {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        let Some(byte) = buffer.first_mut() else { return Ok(0) };
        while !self.read_ready()? {}
        *byte = read(offsets::DATA);
        Ok(1)
    }
}

impl WriteReady for VirtPort {
    fn write_ready(&mut self) -> Result<bool, ErrorKind> {
        Ok(self.status().contains(LSR::THR_EMPTY))
    }
}

impl Write for VirtPort {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        let Some(&byte) = bytes.first() else { return Ok(0) };
        self.flush()?;
        write(offsets::DATA, byte);
        Ok(1)
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        while !self.write_ready()? {}
        Ok(())
    }
}
