//! BBC micro:bit v1: the nRF51822's UART, on the pins that lead to the USB serial port.

use embedded_io::{ErrorKind, ErrorType, Read, ReadReady, Write, WriteReady};
use nrf51_pac::{Interrupt, Peripherals};

use crate::link::Uart;
use crate::protocol::XON;

#[cfg(feature = "emulator")]
pub const CLOCK_HZ: u32 = 16_000_000;
pub const INTERRUPT: Interrupt = Interrupt::UART0;
pub const TICKS_A_SECOND: u32 = 1_000_000;

const TX_PIN: usize = 24;
const RX_PIN: usize = 25;

fn chip() -> Peripherals {
    // SAFETY: in a program that opens the port, only this module uses the UART, its pins and
    // TIMER0.
    unsafe { Peripherals::steal() }
}

/// A timer that counts `TICKS_A_SECOND` and wraps round. It runs once the serial port is open.
pub fn ticks() -> u32 {
    let timer = chip().TIMER0;
    // SAFETY: writing 1 triggers a task.
    timer.tasks_capture[0].write(|w| unsafe { w.bits(1) });
    timer.cc[0].read().bits()
}

pub use self::MicrobitPort as Port;

pub struct MicrobitPort;

impl MicrobitPort {
    pub const fn new() -> Self {
        Self
    }
}

impl Uart for MicrobitPort {
    fn open(&mut self) {
        let Peripherals { CLOCK: clock, GPIO: gpio, TIMER0: timer, UART0: uart, .. } = chip();
        // SAFETY: each raw value is a pin's number or bit, a prescaler of 2^4, or the 1 that
        // triggers a task.
        unsafe {
            // The internal oscillator is too inexact for a baud rate.
            clock.tasks_hfclkstart.write(|w| w.bits(1));
            while clock.events_hfclkstarted.read().bits() == 0 {}

            timer.bitmode.write(|w| w.bitmode()._32bit());
            timer.prescaler.write(|w| w.prescaler().bits(4));
            timer.tasks_start.write(|w| w.bits(1));

            gpio.outset.write(|w| w.bits(1 << TX_PIN));
            gpio.pin_cnf[TX_PIN].write(|w| w.dir().output());
            gpio.pin_cnf[RX_PIN].write(|w| w.input().connect().pull().pullup());
            uart.pseltxd.write(|w| w.bits(TX_PIN as u32));
            uart.pselrxd.write(|w| w.bits(RX_PIN as u32));
            uart.enable.write(|w| w.enable().enabled());
            uart.baudrate.write(|w| w.baudrate().baud115200());
            uart.tasks_starttx.write(|w| w.bits(1));
            uart.tasks_startrx.write(|w| w.bits(1));
        }
        // The UART reports room for a byte only after it has sent one, so send a harmless first
        // byte.
        send(XON);
    }

    fn listen(&mut self, on: bool) {
        if on {
            chip().UART0.intenset.write(|w| w.rxdrdy().set());
        } else {
            chip().UART0.intenclr.write(|w| w.rxdrdy().clear());
        }
    }
}

fn send(byte: u8) {
    let uart = chip().UART0;
    uart.events_txdrdy.reset();
    // SAFETY: any byte may be sent.
    uart.txd.write(|w| unsafe { w.txd().bits(byte) });
}

impl ErrorType for MicrobitPort {
    type Error = ErrorKind;
}

impl ReadReady for MicrobitPort {
    fn read_ready(&mut self) -> Result<bool, ErrorKind> {
        let uart = chip().UART0;
        let faults = uart.errorsrc.read().bits();
        if faults != 0 {
            // SAFETY: writing a fault's bit back clears it.
            uart.errorsrc.write(|w| unsafe { w.bits(faults) });
            return Err(ErrorKind::InvalidData);
        }
        Ok(uart.events_rxdrdy.read().bits() != 0)
    }
}

impl Read for MicrobitPort {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        let Some(byte) = buffer.first_mut() else { return Ok(0) };
        while !self.read_ready()? {}
        let uart = chip().UART0;
        // Reading the UART's data register raises its "byte received" event again if another byte
        // waits, so clear the event first.
        uart.events_rxdrdy.reset();
        *byte = uart.rxd.read().rxd().bits();
        Ok(1)
    }
}

impl WriteReady for MicrobitPort {
    fn write_ready(&mut self) -> Result<bool, ErrorKind> {
        Ok(chip().UART0.events_txdrdy.read().bits() != 0)
    }
}

impl Write for MicrobitPort {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        let Some(&byte) = bytes.first() else { return Ok(0) };
        self.flush()?;
        send(byte);
        Ok(1)
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        while !self.write_ready()? {}
        Ok(())
    }
}
