//! Tests the serial protocol by feeding a `Session` bytes, with no UART.

use tilefall_firmware::meter::Meter;
use tilefall_firmware::session::{JobResult, Session};

/// A board on which three moves make 16.
const BOARD: &str = "4\n2 2 4 8\n0 0 0 0\n0 0 0 0\n0 0 0 0\n";

/// Feeds `wire` to a new `Session` as serial input, and returns the replies with `[ok]` or
/// `[failed]` after each input of puzzles. A `~` in `wire` stands for a second with no bytes.
fn converse(wire: &str) -> String {
    let mut session = Session::new();
    let mut meter = Meter::start();
    let mut out = String::new();
    for byte in wire.bytes() {
        match byte {
            b'~' if session.wants_time_out() => session.time_out(),
            b'~' => {}
            _ => session.receive(byte, &mut out),
        }
        while session.is_busy() {
            session.work(&mut out, &mut meter);
        }
        out.extend(session.take_result().map(|result| match result {
            JobResult::Answered => "[ok]",
            JobResult::Failed => "[failed]",
        }));
    }
    out
}

#[test]
fn the_moves_line_holds_for_one_job() {
    let wall = "1\n1 1 3\n1\n1\n1";
    assert_eq!(converse(&format!("moves 2\n{wall}\x04{wall}\x04")), "#1 1\n[ok]#1 2\n[ok]");
    for line in ["moves 0\n", "moves 0\r\n", "moves 0\r", "\r\n moves\t 00 \n"] {
        let wire = format!("{line}2\n2 2\n0 0\n\x042\n2 2\n0 0\x04");
        assert_eq!(converse(&wire), "2\n[ok]4\n[ok]", "{line:?}");
    }
}

#[test]
fn lines_are_counted_from_the_judges_text() {
    for line in ["", "moves 3\n", "moves 3\r\n"] {
        let replies = converse(&format!("{line}2\n2 3\n0 0\n\x04"));
        assert!(replies.starts_with("error: line 2, column 3: "), "{replies}");
    }
}

#[test]
fn a_bad_job_gets_one_error_and_the_next_is_answered() {
    for (job, cause) in [
        ("", "no puzzle"),
        ("moves 3", "no puzzle"),
        ("moves 11\n1\n2\n", "11 moves is over the limit of 10"),
        ("moves 99999999999999999999999\n", "moves K"),
        ("moves\n1\n2\n", "moves K"),
        ("moves 1 2\n", "moves K"),
        ("mov", "moves K"),
        ("moves 1\nmoves 2\n1\n2\n", "found `m`"),
        ("2\n2 2\n", "ends before the last row"),
        ("2\n2 2\n2 \x182\n1\n2\n", "bytes were lost"),
        ("2\n11 1 1\n1\n1 1 1\n1\n", "case 1: 11 moves"),
        ("1\n11 1 1\n1", "case 1: 11 moves"),
    ] {
        let replies = converse(&format!("{job}\x04{BOARD}\x04"));
        let (error, rest) = replies.split_once('\n').unwrap();
        assert!(error.starts_with("error: ") && error.contains(cause), "{job:?}: {error}");
        assert_eq!(rest, "[failed]16\n[ok]", "{job:?}");
    }
}

#[test]
fn answers_come_before_an_error_and_without_waiting_for_the_end() {
    assert_eq!(converse(BOARD), "16\n");
    assert!(converse(&format!("{BOARD}x\x04")).starts_with("16\nerror: line 6, column 1: "));
}

#[test]
fn floating_bricks_get_a_warning() {
    let replies = converse("1\n1 2 2\n1 1\n0 0\n\x04");
    assert!(replies.starts_with("warning: case 1: floating") && replies.ends_with("#1 1\n[ok]"));
}

#[test]
fn silence_ends_a_job_that_lost_bytes_whether_or_not_its_end_follows() {
    // 0x18 marks lost bytes. In the second input it comes after another error, a tile of 3.
    for job in ["2\n2 \x182", "2\n2 3\n\x18"] {
        for end in ["", "\x04", "\x05\x04"] {
            let replies = converse(&format!("{job}~{end}{BOARD}\x04")).replace('\x06', "");
            assert_eq!(replies.split_once('\n').unwrap().1, "[failed]16\n[ok]", "{job:?} {end:?}");
        }
    }
}

#[test]
fn a_slow_typist_gets_the_same_answers_and_one_reminder_after_an_error() {
    // The input with `moves 0` fails at its first board, a tile of 3. If a pause ended that input,
    // its second board would be solved without `moves 0` and get a wrong answer.
    let jobs = format!("\x18\x04moves 0\n1\n3\n{BOARD}\x04{BOARD}\x04").repeat(2);
    let typed = converse(&jobs.chars().flat_map(|key| [key, '~']).collect::<String>());
    let reminder = "warning: skipping the failed job up to its 0x04 (Ctrl-D)\n";
    assert_eq!(typed.matches(reminder).count(), 2);
    assert_eq!(typed.replace(reminder, ""), converse(&jobs));
}

#[test]
fn an_enquiry_is_acknowledged_after_the_answers_before_it() {
    assert_eq!(converse("mo\x05ves 1\n1\n1\x056\n\x05\x04\x05"), "\x06\x0616\n\x06[ok]\x06");
}
