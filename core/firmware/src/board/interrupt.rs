//! The serial port's receive interrupt. Its handler is set at run time, so that a program which
//! never opens the port links neither the handler nor its queue of received bytes.

use core::cell::Cell;

use critical_section::Mutex;

type Handler = fn();

static HANDLER: Mutex<Cell<Option<Handler>>> = Mutex::new(Cell::new(None));

pub fn on_receive(handler: Handler) {
    critical_section::with(|section| HANDLER.borrow(section).set(Some(handler)));
}

pub fn dispatch() {
    if let Some(handler) = critical_section::with(|section| HANDLER.borrow(section).get()) {
        handler();
    }
}
