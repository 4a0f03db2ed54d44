//! Any bytes, through the program's reader and the core's.

#![no_main]

use std::io::{self, Read};

use libfuzzer_sys::fuzz_target;
use tilefall_core::Game;
use tilefall_core::text::{Either, Reader};
use tilefall_input::{Case, Document, read_all};
use tilefall_model::{AnyPuzzle, Question, judge_input};

/// One byte at a time, which also keeps the fast path out.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut out[..1])
    }
}

fn puzzles(cases: &[Case]) -> Vec<Question> {
    cases.iter().map(|case| case.question.clone()).collect()
}

fn read_with_core(mut bytes: &[u8]) -> Option<Vec<Question>> {
    let (mut reader, mut found) = (Reader::<Either>::new(), Vec::new());
    loop {
        let is_last = bytes.is_empty();
        match if is_last { reader.finish() } else { reader.read(&mut bytes) }.ok()? {
            Some(case) => {
                found.push(Question { puzzle: AnyPuzzle(case.puzzle.clone()), moves: case.moves })
            }
            None if is_last => return Some(found),
            None => {}
        }
    }
}

fuzz_target!(|bytes: &[u8]| {
    let game = [None, None, Some(Game::Tiles), Some(Game::Bricks)][bytes.len() % 4];
    let document = read_all(bytes, game);
    assert_eq!(document, Document::read(Trickle(bytes), game));
    assert!(!document.cases.is_empty() || document.error.is_some());

    if !document.cases.is_empty() {
        let questions = puzzles(&document.cases);
        let again = read_all(judge_input(&questions).as_bytes(), None);
        assert_eq!((puzzles(&again.cases), again.error), (questions, None));
    }
    // To the core a tab is a space. Here, tabs around a blank cell can make a sheet.
    let mut lines = bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| line.contains(&b'\t'));
    let has_number = |cell: &[u8]| cell.iter().any(u8::is_ascii_digit);
    let has_blank = lines.any(|line| !line.split(|&byte| byte == b'\t').all(has_number));
    if let Some(strict) = read_with_core(bytes).filter(|_| game.is_none() && !has_blank) {
        assert_eq!(puzzles(&document.cases), strict);
    }
});
