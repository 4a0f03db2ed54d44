//! A program that keeps searches in statics, as RTIC and embassy programs do. The `measure` script
//! requires that their initial values take no flash.

#![no_std]
#![no_main]

use core::cell::RefCell;
use core::hint::black_box;

use critical_section::Mutex;
use tilefall_core::Search;
use tilefall_core::bricks::Wall;
use tilefall_core::tiles::{Board, Board5, Board10};

type Searches = (Search<Board5, 10>, Search<Board10, 10>, Search<Board, 5>, Search<Wall, 4>);

static SEARCHES: Mutex<RefCell<Searches>> =
    Mutex::new(RefCell::new((Search::new(), Search::new(), Search::new(), Search::new())));

#[tilefall_firmware::board::entry]
fn main() -> ! {
    loop {
        black_box(&SEARCHES);
    }
}
