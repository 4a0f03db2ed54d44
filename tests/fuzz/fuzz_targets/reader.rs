//! Feeds arbitrary bytes to both puzzle parsers, the lenient one in `tilefall-input` and the strict
//! one in `tilefall-core`, and checks that they agree.

#![no_main]

use std::io::{self, Read};

use libfuzzer_sys::fuzz_target;
use tilefall_core::Game;
use tilefall_core::text::{self, Either};
use tilefall_input::{Cause, Item, Reader};
use tilefall_model::{AnyPuzzle, Question, judge_input};

/// A reader that gives one byte at a time, so that each case is answered before the next arrives.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut out[..1])
    }
}

fn puzzles(items: &[Item]) -> Vec<Question> {
    let question = |item: &Item| match item {
        Item::Case(case) => Some(case.question.clone()),
        _ => None,
    };
    items.iter().filter_map(question).collect()
}

fn fails(items: &[Item]) -> bool {
    matches!(items.last(), Some(Item::Error(_)))
}

fn read_with_core(mut bytes: &[u8]) -> Option<Vec<Question>> {
    let mut reader = text::Reader::<Either>::new();
    let mut found = Vec::new();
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
    let items: Vec<_> = Reader::new(bytes, game).ignoring_moves().collect();
    let questions = puzzles(&items);
    let trickled: Vec<_> = Reader::new(Trickle(bytes), game).ignoring_moves().collect();
    match trickled.last() {
        Some(Item::Error(_)) if fails(&items) => assert_eq!(items.last(), trickled.last()),
        // A case that was answered as it arrived cannot be taken back. If later bytes show that it
        // should be read another way, only the byte-by-byte run reports an error.
        Some(Item::Error(error)) => assert!(matches!(error.cause, Cause::TwoWays(_))),
        _ => assert_eq!((&questions, fails(&items)), (&puzzles(&trickled), false)),
    }
    assert!(!questions.is_empty() || fails(&items));

    if !questions.is_empty() {
        let again: Vec<_> = Reader::new(judge_input(&questions).as_bytes(), None).collect();
        assert_eq!((&puzzles(&again), fails(&again)), (&questions, false));
    }
    // The core's parser takes a tab for a space. The one in `tilefall-input` may take tabs around a
    // blank cell for a row of a spreadsheet, so such inputs are not compared.
    let mut lines = bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| line.contains(&b'\t'));
    let has_number = |cell: &[u8]| cell.iter().any(u8::is_ascii_digit);
    let has_blank = lines.any(|line| !line.split(|&byte| byte == b'\t').all(has_number));
    // The core's parser takes `0020` for 20. Outside the online judge's input format, the one in
    // `tilefall-input` refuses it, as it may be four cells with no spaces between them.
    let may_be_cells = matches!(
        items.last(),
        Some(Item::Error(error)) if matches!(error.cause, Cause::RunTogether(_))
    );
    let is_comparable = game.is_none() && !has_blank && !may_be_cells;
    // The core's reader runs on every input, so that a panic in it is found too.
    let strict = read_with_core(bytes);
    if is_comparable && let Some(strict) = strict {
        assert_eq!(questions, strict);
    }
});
