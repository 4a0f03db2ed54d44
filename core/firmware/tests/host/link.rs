//! Tests XON/XOFF flow control on a model of a serial line. A *tick* is the time that one byte
//! takes.

use std::cell::RefCell;
use std::collections::VecDeque;

use tilefall_firmware::link::Link;
use tilefall_firmware::protocol::{LOST, XOFF, XON};

use crate::uart::{Chip, MockUart};

/// Sends `text` through a link, and returns what the main loop reads. The sender obeys XON and XOFF
/// `lag` ticks late. The loop stops to solve for `solve` ticks after every 100 bytes, and otherwise
/// keeps the transmitter busy.
fn transfer(text: &[u8], lag: usize, solve: usize) -> Vec<u8> {
    let chip = RefCell::new(Chip::default());
    let mut link = Link::new(MockUart(&chip));
    link.open();
    let mut replies = VecDeque::from(vec![None; lag]);
    let mut unsent = text.iter();
    let mut read = Vec::new();
    let mut paused = true;
    let mut busy_until = 0;
    for tick in 0..text.len() * (solve + lag + 200) / 50 {
        replies.push_back(chip.borrow_mut().sending.take());
        match replies.pop_front().flatten() {
            Some(XOFF) => paused = true,
            Some(XON) => paused = false,
            _ => {}
        }
        if !paused && let Some(&byte) = unsent.next() {
            chip.borrow_mut().receive(byte);
        }
        if tick >= busy_until {
            link.try_write(b'.');
        }
        if chip.borrow().is_interrupting() {
            link.service();
        }
        if tick >= busy_until
            && let Some(byte) = link.read()
        {
            read.push(byte);
            if read.len() % 100 == 0 {
                busy_until = tick + solve;
            }
        }
    }
    read
}

fn text() -> Vec<u8> {
    (b' '..=b'~').cycle().take(5000).collect()
}

#[test]
fn nothing_is_lost_however_long_a_solve_takes() {
    for lag in [0, 1, 64, 760] {
        for solve in [0, 7, 300, 5000] {
            assert!(transfer(&text(), lag, solve) == text(), "lag {lag}, solve {solve}");
        }
    }
}

#[test]
fn a_loss_is_marked_before_the_first_wrong_byte() {
    let read = transfer(&text(), 2000, 5000);
    let mark = read.iter().position(|&byte| byte == LOST).expect("the queue overflows");
    assert_eq!(read[..mark], text()[..mark]);
}
