//! A model of a real wire, in ticks of one byte's time, with a UART that buffers a single byte.

use std::cell::RefCell;
use std::collections::VecDeque;

use tilefall_firmware::link::{LOST, Link, Uart, XOFF, XON};

#[derive(Default)]
struct Chip {
    listening: bool,
    received: Option<u8>,
    overrun: bool,
    sending: Option<u8>,
}

struct Model<'a>(&'a RefCell<Chip>);

impl Uart for Model<'_> {
    fn open(&mut self) {}

    fn listen(&mut self, on: bool) {
        self.0.borrow_mut().listening = on;
    }

    fn take_fault(&mut self) -> bool {
        std::mem::take(&mut self.0.borrow_mut().overrun)
    }

    fn read(&mut self) -> Option<u8> {
        self.0.borrow_mut().received.take()
    }

    fn can_write(&mut self) -> bool {
        self.0.borrow().sending.is_none()
    }

    fn write(&mut self, byte: u8) {
        assert_eq!(self.0.borrow_mut().sending.replace(byte), None, "a byte was overwritten");
    }
}

/// What the main loop reads when the sender obeys `lag` ticks late, and the loop disappears into a
/// solve of `solve` ticks after every 100 bytes. While it is there it also keeps the transmitter busy.
fn transfer(text: &[u8], lag: usize, solve: usize) -> Vec<u8> {
    let chip = RefCell::new(Chip::default());
    let mut link = Link::new(Model(&chip));
    link.open();
    let mut replies = VecDeque::from(vec![None; lag]);
    let (mut unsent, mut read, mut paused, mut busy_until) = (text.iter(), Vec::new(), true, 0);
    for tick in 0..text.len() * (solve + lag + 200) / 50 {
        replies.push_back(chip.borrow_mut().sending.take());
        match replies.pop_front().flatten() {
            Some(XOFF) => paused = true,
            Some(XON) => paused = false,
            _ => {}
        }
        if !paused && let Some(&byte) = unsent.next() {
            let mut chip = chip.borrow_mut();
            chip.overrun |= chip.received.replace(byte).is_some();
        }
        if tick >= busy_until {
            link.try_write(b'.');
        }
        if chip.borrow().listening && chip.borrow().received.is_some() {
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
