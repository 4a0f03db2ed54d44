//! Property tests of the reader, on seeded random puzzles.

use std::slice;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tilefall_core::Game;
use tilefall_core::text::{self, Either};
use tilefall_input::{Cause, Diagnostic};
use tilefall_model::{AnyPuzzle, Question, judge_input};

use crate::support::{Document, ShortReads, outline, read_all};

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

/// The cases of a random input. Most are small, as there the formats are hardest to tell apart.
fn input() -> impl Strategy<Value = Vec<Question>> {
    prop_oneof![
        3 => vec(board(5), 1..5),
        3 => vec(wall(4), 1..5),
        1 => vec(board(20), 1..4),
        1 => vec(wall(16), 1..4),
    ]
}

/// A random input in the judge's form, with some bytes replaced by others that mean something to
/// the reader.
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
    let mut reader = text::Reader::<Either>::new();
    let mut found = Vec::new();
    loop {
        let is_last = bytes.is_empty();
        match if is_last { reader.finish() } else { reader.read(&mut bytes) }.ok()? {
            Some(case) => {
                found.push(Question { puzzle: AnyPuzzle(case.puzzle.clone()), moves: case.moves });
            }
            None if is_last => return Some(found),
            None => {}
        }
    }
}

/// The tests' random seed, which is fixed unless `PROPTEST_RNG_SEED` gives another.
fn seed() -> RngSeed {
    Some(ProptestConfig::default().rng_seed)
        .filter(|seed| *seed != RngSeed::Random)
        .unwrap_or(RngSeed::Fixed(6))
}

/// Breaks lines between numbers, as an editor does.
fn wrap(text: &str, width: usize) -> String {
    let mut lines = vec![String::new()];
    for word in text.split_whitespace() {
        if lines.last().is_some_and(|line| line.len() + word.len() > width) {
            lines.push(String::new());
        }
        *lines.last_mut().unwrap() += &format!("{word} ");
    }
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// Whether the text was refused only because it is ambiguous, or needs its game named.
fn is_ambiguous(document: &Document) -> bool {
    let is_ambiguous =
        |it: &Diagnostic| it.game_would_help || matches!(it.cause, Cause::TwoWays(_));
    document.error.as_ref().is_some_and(is_ambiguous)
}

fn rows(case: &Question) -> String {
    let mut text = String::new();
    case.write(&mut text);
    text.split_once('\n').unwrap().1.to_owned()
}

/// Whether the text is valid in the online judges' exact format, perhaps after its first line is
/// dropped or a count of cases is put on top.
fn is_valid(text: &str) -> bool {
    let body = text.split_once('\n').map_or("", |(_, body)| body);
    let counted = (1..9).flat_map(|count| [text, body].map(|it| format!("{count}\n{it}")));
    counted.chain([text, body].map(String::from)).any(|it| read_with_core(it.as_bytes()).is_some())
}

/// Random puzzles, and their input text in a layout that people use, such as one number on each
/// line, wrapped lines or commas.
fn laid_out() -> impl Strategy<Value = (Vec<Question>, String)> {
    (input(), 0..6, 40..100usize).prop_map(|(cases, layout, width)| {
        let text = judge_input(&cases);
        let text = match (layout, cases[0].game()) {
            (0, _) => text.replace(' ', "\n"),
            (1, _) => wrap(&text, width),
            (2, Game::Tiles) => format!("{}\n{text}", cases.len()),
            (3, Game::Tiles) => format!("{} {text}", cases.len()).replace([' ', '\n'], "\n"),
            (4, _) => text.split_once('\n').unwrap().1.to_owned(),
            _ => text.replace(' ', ","),
        };
        (cases, text)
    })
}

/// Ways to write a number that the reader does not know. `_` stands for the number.
const MARKS: &[&str] = &[
    "**_**",
    "<td>_</td>",
    "<td class=\"tile cell\">_</td>",
    "$_$",
    "\\textbf{_}",
    "Some(_)",
    "u8(_)",
    "<_>",
    "«_»",
    "~_~",
    "_px",
    "_개",
    "v=_",
    "_.5",
    "-_",
    "_/",
    "_ &",
    "Tile::new(_)",
    "tile_",
];
/// Ways to write an empty cell.
const BLANKS: &[&str] = &["0", "0", "NaN", "None", "null", "-", "x", "?", "□", "·", "빈칸"];
/// Text that may stand before or after each row. `_` stands for the row.
const MARGINS: &[&str] =
    &["_", "_", "- _", "row _", "_ <br>", "_ \\\\", "<tr>_</tr>", "$ _", "줄 _"];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        max_global_rejects: 100_000,
        rng_seed: seed(),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn writing_then_reading_gives_the_same_puzzles(inputs in vec(input(), 1..4)) {
        let (text, cases): (String, _) = (inputs.iter().map(|cases| judge_input(cases)).collect(), inputs.concat());
        let game = Some(cases[0].game()).filter(|&game| cases.iter().all(|case| case.game() == game));
        for (text, told) in [(&text, None), (&text, game), (&judge_input(&cases), None)] {
            let document = read_all(text.as_bytes(), told);
            prop_assert_eq!(&document.cases, &cases, "{:?}", text);
            prop_assert!(document.error.is_none() && document.warnings.is_empty(), "{:?}", text);
            prop_assert!(document.is_plain);
        }
    }

    /// Input that arrives a few bytes at a time gives the same puzzles as it does all at once. It
    /// may be refused as ambiguous instead, as puzzles already returned cannot be taken back.
    #[test]
    fn read_sizes_never_change_the_puzzles(bytes in mangled(), sizes in vec(1..40usize, 1..5)) {
        let whole = read_all(&bytes[..], None);
        let trickled = read_all(ShortReads::new(&bytes, &sizes), None);
        let text = bytes.escape_ascii();
        if whole.error.is_some() {
            prop_assert_eq!(whole.error, trickled.error, "{}", text);
        } else if !is_ambiguous(&trickled) {
            prop_assert_eq!((whole.cases, None), (trickled.cases, trickled.error), "{}", text);
        }
    }

    /// A line of only digits and spaces takes the scanner's fast path. A no-break space at its end
    /// forces the full scan, which must give the same result.
    #[test]
    fn the_short_way_reads_a_line_as_the_long_way_does(bytes in mangled()) {
        let text = format!("Title\n{}\n", String::from_utf8(bytes).unwrap_or_default());
        let text = text.replace("\r\n", "\n");
        let [short, long] = [" \n", "\u{a0}\n"].map(|end| read_all(text.replace('\n', end).as_bytes(), None));
        prop_assert_eq!((short.cases, short.error), (long.cases, long.error), "{:?}", text);
    }

    #[test]
    fn what_the_core_reads_is_read_the_same(bytes in mangled()) {
        if let Some(expected) = read_with_core(&bytes) {
            let found = read_all(&bytes[..], None).cases;
            prop_assert_eq!(found, expected, "{}", bytes.escape_ascii());
        }
    }

    #[test]
    fn wrapped_text_reads_as_scanf_reads_it(cases in input(), width in prop_oneof![9 => 40..130usize, 1 => Just(9999)]) {
        let text = wrap(&judge_input(&cases), width);
        let told = read_all(text.as_bytes(), Some(cases[0].game()));
        let untold = read_all(text.as_bytes(), None);
        for document in [told, untold].iter().filter(|document| !is_ambiguous(document)) {
            prop_assert_eq!((&document.cases, &document.error), (&cases, &None), "{:?}", text);
        }
    }

    #[test]
    fn a_list_with_answers_reads_as_meant(
        boards in vec(board(4), 1..6),
        label in select(&["", "=> ", "ans: "][..]),
        gap in select(&["", "\n"][..]),
    ) {
        // Skip boards whose largest tile, written below as the answer, is 1 or 0. A lone 1 could be
        // the next board's size, and the online judge's boards never hold a 1.
        let answer = |board: &Question| board.puzzle.rows().concat().into_iter().max().unwrap();
        prop_assume!(boards.iter().all(|board| answer(board) > 1));
        let entry = |it| format!("{}{label}{}\n{gap}", judge_input(slice::from_ref(it)), answer(it));
        let text: String = boards.iter().map(entry).collect();
        let document = read_all(text.as_bytes(), None);
        // A text with one number on each line may also read as a brick puzzle if line breaks are
        // ignored, as `scanf` ignores them. Skip it if it was refused as ambiguous.
        prop_assume!(text.contains(' ') || !is_ambiguous(&document));
        let stated = boards.iter().map(|board| Some(answer(board))).collect::<Vec<_>>();
        prop_assert_eq!((document.cases, document.stated), (boards, stated), "{:?}", text);
    }

    #[test]
    fn a_wall_with_no_header_is_refused(wall in prop_oneof![wall(5), wall(16)]) {
        let text = rows(&wall);
        let (width, height) = (wall.puzzle.width(), wall.puzzle.height());
        let is_board = AnyPuzzle::from_rows(Game::Tiles, &wall.puzzle.rows()).is_ok();
        // Skip texts that are valid in another way. The cells of a brick puzzle with one row or one
        // column could form a whole input when line breaks are ignored.
        prop_assume!(width > 1 && height > 1 && !is_board && !is_valid(&text));
        let document = read_all(text.as_bytes(), None);
        prop_assert!(document.error.is_some(), "{:?} {}", text, outline(&document));
    }

    #[test]
    fn a_sheet_reads_as_its_board(
        board in prop_oneof![board(5), board(20)],
        kept in vec(0..4u8, 400),
        density in 1..5u8,
        separator in select(&[",", ";", "\t"][..]),
        header in 0..3,
    ) {
        let mut rows = board.puzzle.rows();
        let side = board.puzzle.width();
        prop_assume!(side > 1);
        rows.iter_mut().flatten().zip(kept).for_each(|(cell, kept)| *cell *= u32::from(kept < density));
        let cell = |&tile: &u32| if tile == 0 { String::new() } else { tile.to_string() };
        let line = |row: &Vec<u32>| row.iter().map(cell).collect::<Vec<_>>().join(separator) + "\n";
        let header = [String::new(), format!("{side}\n"), format!("{side}{}\n", separator.repeat(side - 1))][header as usize].clone();
        let text = header + &rows.iter().map(line).collect::<String>();
        let document = read_all(text.as_bytes(), None);
        // Skip a spreadsheet that was refused as ambiguous: its top row may also read as a header
        // that gives the size of the rest.
        prop_assume!(!is_ambiguous(&document));
        // With no line that gives the board's size, a 1 and a 2 along both the top and the side of
        // a spreadsheet are read as column and row labels, not as tiles.
        if text.starts_with(separator) && rows[0] == [0, 1, 2] && [rows[1][0], rows[2][0]] == [1, 2] {
            rows = rows[1..].iter().map(|row| row[1..].to_vec()).collect();
        }
        let found: Vec<_> = document.cases.iter().map(|case| case.puzzle.rows()).collect();
        prop_assert_eq!((found, document.error), (vec![rows], None), "{:?}", text);
    }

    #[test]
    fn naming_the_game_never_changes_a_right_reading((cases, text) in laid_out()) {
        let untold = read_all(text.as_bytes(), None);
        prop_assume!(untold.cases == cases && untold.error.is_none());
        let told = read_all(text.as_bytes(), Some(cases[0].game()));
        prop_assert_eq!((told.cases, told.stated, told.error), (untold.cases, untold.stated, None), "{:?}", text);
    }

    /// One number of a valid input is lost, doubled, garbled, or joined to the next on its line.
    #[test]
    fn one_typo_never_gives_another_puzzle(cases in input(), place: Index, kind in 0..5) {
        prop_assume!(cases.iter().all(|case| case.puzzle.width() > 1 && case.puzzle.height() > 1));
        let text = judge_input(&cases);
        let mut words: Vec<_> = text.split_inclusive([' ', '\n']).map(String::from).collect();
        let place = place.index(words.len());
        let (number, space) = words[place].split_at(words[place].len() - 1);
        words[place] = match kind {
            0 => space.to_owned(),
            1 => format!("{number} {number}{space}"),
            2 => format!("{number}O{space}"),
            3 => format!("-{number}{space}"),
            _ => format!("{number}{}", space.trim_matches(' ')),
        };
        let text = words.concat();
        // A typo that leaves other valid text cannot be seen.
        prop_assume!(!is_valid(&text));
        let document = read_all(text.as_bytes(), None);
        let is_safe = document.error.is_some() || document.cases == cases;
        prop_assert!(is_safe, "{:?} {}", text, outline(&document));
    }

    /// One puzzle, or some of its cells, is wrapped in marks that the reader does not know.
    #[test]
    fn unknown_marks_never_lose_a_puzzle(
        cases in input(),
        place: Index,
        (mark, blank, margin) in (select(MARKS), select(BLANKS), select(MARGINS)),
        dressed in prop_oneof![Just(vec![true; 400]), Just(vec![false; 400]), vec(any::<bool>(), 400)],
        (has_header, gap) in (any::<bool>(), select(&["", "\n"][..])),
    ) {
        prop_assume!(cases.iter().all(|case| case.puzzle.width() > 1 && case.puzzle.height() > 1));
        let place = place.index(cases.len());
        let mut dressed = dressed.into_iter();
        let mut cell = |value: &u32| match (value, dressed.next()) {
            (0, _) if blank != "0" => blank.to_owned(),
            (_, Some(true)) => mark.replace('_', &value.to_string()),
            _ => value.to_string(),
        };
        let mut text = if cases[0].game() == Game::Bricks { format!("{}\n", cases.len()) } else { String::new() };
        for (index, case) in cases.iter().enumerate() {
            let mut plain = String::new();
            case.write(&mut plain);
            if index == place {
                let header = plain.split_inclusive('\n').next().unwrap();
                text += if has_header || case.game() == Game::Bricks { header } else { "" };
                for row in case.puzzle.rows() {
                    text += &margin.replace('_', &row.iter().map(&mut cell).collect::<Vec<_>>().join(" "));
                    text += "\n";
                }
            } else {
                text += &plain;
            }
            text += gap;
        }
        let document = read_all(text.as_bytes(), None);
        // Skip a text of only digits and white space: a bare board with no size line may join its
        // neighbours to form other valid puzzles.
        prop_assume!(text.contains(|c: char| !c.is_ascii_digit() && !c.is_whitespace()));
        let is_safe = document.error.is_some() || document.cases == cases;
        prop_assert!(is_safe, "{:?} {}", text, outline(&document));
    }

    #[test]
    fn a_doubled_row_is_refused(cases in input(), place: Index) {
        prop_assume!(cases.iter().all(|case| case.puzzle.width() > 1));
        let text = judge_input(&cases);
        let mut lines: Vec<_> = text.split_inclusive('\n').collect();
        let place = place.index(lines.len());
        prop_assume!(lines[place].contains(' '));
        lines.insert(place, lines[place]);
        let text = lines.concat();
        prop_assume!(!is_valid(&text));
        let document = read_all(text.as_bytes(), None);
        prop_assert!(document.error.is_some(), "{:?} {}", text, outline(&document));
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
        // Use only larger puzzles: a small one with a number removed can still be valid input, for
        // other puzzles.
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
        let is_prefix = cases.starts_with(&document.cases);
        prop_assert!(is_prefix, "{:?} {}", text, outline(&document));
    }
}
