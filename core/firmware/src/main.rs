//! The firmware's main loop. Each turn reads one byte of puzzle text from the serial port or runs
//! the search briefly, and sleeps if there is neither to do.

#![no_std]
#![no_main]

use tilefall_firmware::board::{Serial, entry};
use tilefall_firmware::meter::Meter;
use tilefall_firmware::session::{JobResult, Session};

#[entry]
fn main() -> ! {
    let mut meter = Meter::start();
    let mut serial = Serial::open();
    let mut session = Session::new();
    loop {
        if session.is_busy() {
            session.work(&mut serial, &mut meter);
        } else if let Some(byte) = serial.read() {
            session.receive(byte, &mut serial);
        } else if !session.wants_time_out() {
            serial.sleep();
        } else if serial.is_quiet() {
            session.time_out();
        }
        if let Some(result) = session.take_result() {
            serial.flush();
            meter.finish(result == JobResult::Failed);
        }
        // Other work goes here: a watchdog, a display, a control loop.
    }
}
