//! What holds for every puzzle, on seeded random ones.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tilefall_core::Game;
use tilefall_core::text::{self, Either};
use tilefall_input::{Case, Cause, Document, read_all};
use tilefall_model::{AnyPuzzle, Question, judge_input};

use crate::support::{Chunks, outline};

fn board(most: usize) -> impl Strategy<Value = Question> {
    (1..=most, select(&[3, 5, 12, 21][..])).prop_flat_map(|(side, ranks)| {
        let tile = (0..=ranks).prop_map(|rank| (1u32 << rank) >> 1);
        vec(vec(tile, side), side).prop_map(|rows| Question {
            puzzle: AnyPuzzle::from_rows(Game::Tiles, &rows).unwrap(),
            moves: 5,
        })
    })
}

fn wall(most: usize) -> impl Strategy<Value = Question> {
    (0..=5usize, 1..=most, 1..=most, select(&[2u32, 9][..])).prop_flat_map(
        |(marbles, width, height, top)| {
            vec(vec(1..=top, width), height).prop_map(move |rows| Question {
                puzzle: AnyPuzzle::from_rows(Game::Bricks, &rows).unwrap(),
                moves: marbles,
            })
        },
    )
}

/// Small puzzles are where the formats are hardest to tell apart.
fn input() -> impl Strategy<Value = Vec<Question>> {
    prop_oneof![
        3 => vec(board(5), 1..5),
        3 => vec(wall(4), 1..5),
        1 => vec(board(20), 1..4),
        1 => vec(wall(16), 1..4),
    ]
}

fn puzzles(cases: &[Case]) -> Vec<Question> {
    cases.iter().map(|case| case.question.clone()).collect()
}

/// The text with some bytes replaced by others that mean something to the grammar.
fn mangled() -> impl Strategy<Value = Vec<u8>> {
    let pieces = [
        "", " ", "\n", "\r", "\r\n", "0", "1", "3", "16", "#1 ", "[", "]", "=> ", "답", "\u{2028}",
        "/*", ",",
    ];
    (input(), vec((any::<Index>(), 0..3usize, select(pieces.to_vec())), 0..4)).prop_map(
        |(cases, edits)| {
            let mut bytes = judge_input(&cases).into_bytes();
            for (place, length, piece) in edits {
                let start = place.index(bytes.len() + 1);
                bytes.splice(start..bytes.len().min(start + length), piece.bytes());
            }
            bytes
        },
    )
}

fn read_with_core(mut bytes: &[u8]) -> Option<Vec<Question>> {
    let (mut reader, mut found) = (text::Reader::<Either>::new(), Vec::new());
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

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        max_global_rejects: 100_000,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn writing_then_reading_gives_the_same_puzzles(inputs in vec(input(), 1..3)) {
        let game = |cases: &[Question]| cases[0].puzzle.game();
        let inputs: Vec<_> =
            inputs.iter().filter(|cases| game(cases) == game(&inputs[0])).collect();
        let text: String = inputs.iter().map(|cases| judge_input(cases)).collect();
        let expected: Vec<_> = inputs.iter().flat_map(|cases| cases.to_vec()).collect();
        for told in [None, Some(game(inputs[0]))] {
            let document = read_all(text.as_bytes(), told);
            prop_assert_eq!(puzzles(&document.cases), expected.clone(), "{:?}", text);
            prop_assert!(document.error.is_none() && document.warnings.is_empty(), "{:?}", text);
            prop_assert!(!document.has_notes);
        }
    }

    /// Small chunks also keep the fast path out, so this holds it to the grammar.
    #[test]
    fn chunk_boundaries_never_matter(bytes in mangled(), sizes in vec(1..40usize, 1..5)) {
        prop_assert_eq!(read_all(&bytes, None), Document::read(Chunks::new(&bytes, &sizes), None));
    }

    #[test]
    fn what_the_core_reads_is_read_the_same(bytes in mangled()) {
        if let Some(expected) = read_with_core(&bytes) {
            let found = puzzles(&read_all(&bytes, None).cases);
            prop_assert_eq!(found, expected, "{}", bytes.escape_ascii());
        }
    }

    #[test]
    fn one_line_gives_the_same_puzzles_or_asks_for_the_game(cases in input()) {
        let text = judge_input(&cases).replace('\n', " ");
        let told = read_all(text.as_bytes(), Some(cases[0].puzzle.game()));
        prop_assert_eq!(puzzles(&told.cases), cases.clone(), "{:?}", text);
        let untold = read_all(text.as_bytes(), None);
        let asks = untold.error.as_ref().is_some_and(|error| error.cause == Cause::TwoWays);
        prop_assert!(asks || untold == told, "{:?}", text);
    }

    #[test]
    fn a_cell_too_few_or_too_many_never_passes(
        cases in input(),
        place: Index,
        column: Index,
        is_extra: bool,
    ) {
        let text = judge_input(&cases);
        let mut lines: Vec<Vec<_>> = text.lines().map(|line| line.split(' ').collect()).collect();
        // With a number fewer, anything smaller can be the judge's text of other puzzles.
        let is_large = |case: &Question| case.puzzle.width() > 2 && case.puzzle.height() > 1;
        prop_assume!(cases.iter().all(is_large));
        let rows: Vec<_> = (0..lines.len()).filter(|&line| lines[line].len() > 2).collect();
        prop_assume!(!rows.is_empty());
        let row = &mut lines[*place.get(&rows)];
        let column = column.index(row.len());
        if is_extra {
            row.insert(column, "2");
        } else {
            row.remove(column);
        }
        let text = lines.iter().map(|line| line.join(" ")).collect::<Vec<_>>().join("\n");
        let document = read_all(text.as_bytes(), None);
        prop_assert!(document.error.is_some(), "{:?} {}", text, outline(&document));
        let is_prefix = cases.starts_with(&puzzles(&document.cases));
        prop_assert!(is_prefix, "{:?} {}", text, outline(&document));
    }
}
