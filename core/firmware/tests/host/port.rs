//! The firmware's logic behind a pseudo-terminal that, like a USB serial port, ignores XOFF.

use std::cell::RefCell;
use std::fs::File;
use std::io::{Read, Write};
use std::process::{Command, Stdio};

use rustix::fs::{OFlags, fcntl_setfl};
use rustix::pty::{OpenptFlags, openpt, ptsname, unlockpt};
use tilefall_firmware::link::Link;
use tilefall_firmware::meter::Meter;
use tilefall_firmware::protocol::{XOFF, XON};
use tilefall_firmware::session::Session;

use crate::uart::{Chip, MockUart};

/// How many bytes arrive during one step of search, which is about 45,000 instructions at 16 MHz.
const TICKS_A_STEP: u32 = 32;
const CASES: usize = 12;

/// The firmware's main loop on a mock UART.
struct Device<'a> {
    chip: &'a RefCell<Chip>,
    link: Link<MockUart<'a>>,
    session: Session,
    busy_for: u32,
}

impl<'a> Device<'a> {
    fn new(chip: &'a RefCell<Chip>) -> Self {
        let mut link = Link::new(MockUart(chip));
        link.open();
        Self { chip, link, session: Session::new(), busy_for: 0 }
    }

    /// Lets one byte's time pass, and returns what the device sent in it.
    fn tick(&mut self, arriving: Option<u8>) -> String {
        let mut out: String =
            self.chip.borrow_mut().sending.take().map(char::from).into_iter().collect();
        arriving.into_iter().for_each(|byte| self.chip.borrow_mut().receive(byte));
        if self.chip.borrow().is_interrupting() {
            self.link.service();
        }
        if self.busy_for > 0 {
            self.busy_for -= 1;
        } else if self.session.is_busy() {
            self.session.work(&mut out, &mut Meter::start());
            self.busy_for = TICKS_A_STEP;
        } else if let Some(byte) = self.link.read() {
            self.session.receive(byte, &mut out);
        }
        out
    }

    /// Sends `text` to the mock firmware at full speed, ignoring XOFF, then leaves the serial line
    /// idle for a long time. Returns the firmware's replies.
    fn flood(&mut self, text: &str) -> String {
        let wire = text.bytes().map(Some).chain(std::iter::repeat_n(None, 300_000));
        let mut replies: String = wire.map(|byte| self.tick(byte)).collect();
        if self.session.wants_time_out() {
            self.session.time_out();
            replies += "[timed out]";
        }
        replies.retain(|sent| sent != XON.into() && sent != XOFF.into());
        replies
    }
}

/// An input of `count` walls that take many steps to solve, as each bomb breaks only its own
/// neighbours.
fn walls(count: usize) -> String {
    let rows = "2 1 1 2 1 1 2 1 1 2 1 1\n".to_owned() + &"1 1 1 1 1 1 1 1 1 1 1 1\n".repeat(2);
    format!("{count}\n{}", format!("4 12 15\n{}", rows.repeat(5)).repeat(count))
}

#[test]
fn a_flood_is_reported_and_the_next_job_is_answered_though_its_end_was_lost() {
    let chip = RefCell::default();
    let mut device = Device::new(&chip);
    // The input is a little longer than the receive queue holds while the first wall is solved. Its
    // end byte, 0x04, is meant to be lost. The last byte of a UART overrun survives, so the 0x04
    // must not be last.
    let replies = device.flood(&(walls(4) + "\x04\n"));
    assert!(replies.contains("error: bytes were lost") && replies.ends_with("[timed out]"));
    assert_eq!(device.flood("2\n2 2\n4 8\n\x04"), "16\n");
}

#[test]
fn run_with_a_port_loses_nothing() {
    let mut master = File::from(openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap());
    unlockpt(&master).unwrap();
    fcntl_setfl(&master, OFlags::NONBLOCK).unwrap();
    let mut run = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/run"))
        .args(["--port", ptsname(&master, []).unwrap().to_str().unwrap()])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let jobs =
        format!("{}\x042\n2 3\n{}\x04moves 1\n2\n2 2\n4 8", walls(CASES), "4 8\n".repeat(99));
    run.stdin.take().unwrap().write_all(jobs.as_bytes()).unwrap();

    let chip = RefCell::default();
    let mut device = Device::new(&chip);
    // An earlier user of the serial port has left the firmware half-way through a puzzle.
    device.flood("3\n2 2 2\n4");
    while run.try_wait().unwrap().is_none() {
        let mut byte = [0];
        let arriving = master.read_exact(&mut byte).ok().map(|()| byte[0]);
        master.write_all(device.tick(arriving).as_bytes()).unwrap();
    }

    let output = run.wait_with_output().unwrap();
    let answers: String = (1..=CASES).map(|case| format!("#{case} 165\n")).collect();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), answers + "8\n");
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(
        errors.starts_with("error: line 2, column 3") && errors.lines().count() == 1,
        "{errors}"
    );
    assert_eq!(output.status.code(), Some(2));
}
