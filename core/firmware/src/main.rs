//! The main loop. No turn of it waits for input or does more than a slice of search.

#![no_std]
#![no_main]

use tilefall_firmware::board::{Serial, entry};
use tilefall_firmware::meter::Meter;
use tilefall_firmware::session::Session;

#[entry]
fn main() -> ! {
    let mut meter = Meter::start();
    let mut serial = Serial::open();
    let mut session = Session::new();
    loop {
        if session.is_busy() {
            session.work(&mut serial, &mut meter);
        } else if let Some(byte) = serial.read_or_sleep() {
            session.receive(byte, &mut serial);
        }
        if let Some(failed) = session.take_outcome() {
            serial.flush();
            meter.finish(failed);
        }
        // Other work goes here: a watchdog, a display, a control loop.
    }
}
