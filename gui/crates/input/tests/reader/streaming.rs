//! Tests that the reader waits for no more input than it needs, and refuses endless input.

use std::io::{self, Read};

use tilefall_input::{Cause, Item, Reader};

use crate::support::{BOARD, ShortReads, WALL, outline, read_all};

/// Stands for a terminal at which nothing more has been typed. A read fails instead of blocking.
struct Silence;

impl Read for Silence {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("the reader waits for more"))
    }
}

fn cases_without_waiting(typed: &str) -> usize {
    let items = Reader::new(typed.as_bytes().chain(Silence), None);
    items.filter(|item| matches!(item, Item::Case(_))).count()
}

/// A source that fails the test if it is read.
struct Untouched;

impl Read for Untouched {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader looked past a case that was complete")
    }
}

#[test]
fn a_case_is_yielded_as_its_last_line_ends() {
    for (typed, cases) in [
        (BOARD.to_owned(), 1),
        (BOARD.repeat(3).replace('\n', "\r"), 3),
        ("3\n2 4 2\n2 2 2\n4 4 4\n".to_owned(), 1),
        (format!("9\n{WALL}"), 1),
        (format!("// tilefall moves: 2\n1\n{WALL}{BOARD}"), 2),
        ("2\n1 4 2\n1 1 1 1\n2 2 2 2\n".to_owned(), 1),
    ] {
        let items = Reader::new(typed.as_bytes().chain(Untouched), None);
        let found = items.filter(|item| matches!(item, Item::Case(_))).take(cases).count();
        assert_eq!(found, cases, "{typed:?}");
    }
}

#[test]
fn a_failed_read_keeps_the_cases_before_it() {
    assert_eq!(cases_without_waiting(&format!("{BOARD}2\n2 2\n4 1")), 1);
    let error = read_all(BOARD.as_bytes().chain(Silence), None).error.unwrap();
    assert_eq!(error.cause, Cause::Unreadable("the reader waits for more".into()));
}

#[test]
fn a_byte_order_mark_counts_only_at_the_start_however_the_bytes_arrive() {
    let rest = [b"\xfe\xff\n", BOARD.as_bytes()].concat();
    assert_eq!(read_all(BOARD.as_bytes().chain(&rest[..]), None).cases.len(), 2);
}

#[test]
fn a_byte_order_mark_holds_for_what_arrives_later() {
    let first = format!("\u{feff}{BOARD}");
    // In CP949 these bytes would be a 1×1 board in full-width digits.
    let rest = b"\xa3\xb1\n\xa3\xb2\n";
    let whole = read_all(&[first.as_bytes(), rest].concat()[..], None);
    assert_eq!(read_all(first.as_bytes().chain(&rest[..]), None).cases, whole.cases);
}

#[test]
fn other_text_reads_the_same_after_its_first_case_was_answered() {
    let promise = format!("2\n{WALL}");
    for (first, rest) in [
        (&promise[..], "2\n2 1\n8 4\n"),
        (&promise[..], "3\n2\n2 1\n8 4\n"),
        ("2\n1 2 1\n3 4\n", "1 2 2\n1 2 3 4\n"),
        ("1\n1 1 1\n3\n", "2;\n1 1 1\n1\n3"),
        ("// tilefall moves: 2\n2\n2 2\n8 4\n", "=> 8\n// tilefall moves: 2\n"),
    ] {
        let whole = read_all(format!("{first}{rest}").as_bytes(), None);
        assert_eq!(whole.error, None, "{rest:?}");
        assert_eq!(read_all(first.as_bytes().chain(rest.as_bytes()), None), whole, "{rest:?}");
    }
}

#[test]
fn a_case_that_was_answered_is_never_taken_for_another() {
    // A spreadsheet with row and column labels, whose first lines alone read as a valid 2×2 board.
    let (first, rest) = ("2\n\t1\t2\n1\t\t4\n", "2\t8\t8\n");
    assert_eq!(outline(&read_all(format!("{first}{rest}").as_bytes(), None)), "[0 4/8 8]");
    let parted = read_all(first.as_bytes().chain(rest.as_bytes()), None);
    assert_eq!(outline(&parted), "[1 2/1 4] error@1:1");
    let Cause::TwoWays(sketches) = parted.error.unwrap().cause else { panic!("another cause") };
    assert_eq!(sketches.map(|sketch| sketch.text), ["2 / 1 2 / 1 4", "2 / 0 4 / 8 8"]);
}

#[test]
fn a_long_text_reads_the_same_however_it_arrives() {
    let large = format!("20\n{}", format!("{}\n", "1024 ".repeat(20)).repeat(20));
    for (case, counts) in [(BOARD, 254..260), (&large[..], 15..20)] {
        for (count, ending) in counts.flat_map(|it| [(it, "=> 8\n"), (it, "\n2 2\n4 4\n")]) {
            let text = case.repeat(count) + ending;
            let whole = read_all(text.as_bytes(), None);
            assert_eq!(whole.error.is_none(), ending.starts_with("=>"));
            for size in [1, case.len(), 1000] {
                let parted = read_all(ShortReads::new(text.as_bytes(), &[size]), None);
                assert_eq!(parted, whole, "{count} cases, {size} bytes at a time");
            }
        }
    }
}

#[test]
fn lines_are_counted_on_after_the_cases_that_were_yielded() {
    for end in ["\n", "\r\n", "\r"] {
        let text = "2\n2 2\n4 4\n\n2\n2 2\n4 3\n".replace('\n', end);
        for split in 0..text.len() {
            let (first, second) = text.as_bytes().split_at(split);
            let error = read_all(first.chain(second), None).error.unwrap();
            assert_eq!(error.line, 7, "{end:?} at {split}");
        }
    }
}

/// Any work that is quadratic in the length of a line would never finish here.
#[test]
fn a_long_line_of_punctuation_is_skipped() {
    for piece in ["/* ", "/**/ ", "#1 ", "[]", "a= "] {
        let text = format!("{}{}\n{BOARD}", piece.repeat(200_000), " ".repeat(200_000));
        assert_eq!(read_all(text.as_bytes(), None).cases.len(), 1, "{piece}");
    }
}

#[test]
fn other_text_is_refused_as_it_passes_its_limit() {
    for byte in [b'1', b'\n', b'x', 0] {
        let error = read_all(b"x".chain(io::repeat(byte)), None).error.unwrap();
        assert_eq!(error.cause, Cause::TooLarge { limit_mib: 16 });
    }
}

#[test]
fn the_judges_form_has_no_limit() {
    let padded = format!("{BOARD}{}", " ".repeat(20_000));
    let document = read_all(padded.repeat(1000).as_bytes(), None);
    assert_eq!((document.cases.len(), document.error), (1000, None));
}
