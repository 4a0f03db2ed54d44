//! Sample puzzles, and a short notation for what a text was read as.

use std::io::{self, Read};

use tilefall_core::Game;
use tilefall_input::{Comment, Diagnostic, Item, Reader};
use tilefall_model::Question;

pub const BOARD: &str = "4\n4 0 8 2\n2 16 0 0\n0 2 2 128\n32 0 4 4\n";
pub const BOARD_READ: &str = "[4 0 8 2/2 16 0 0/0 2 2 128/32 0 4 4]";
/// A sample wall, without the count of cases that the judge puts above it.
pub const WALL: &str = "3 5 2\n0 0 7 0 1\n1 3 1 0 9\n";
pub const WALL_READ: &str = "3[0 0 7 0 1/1 3 1 0 9]";

/// All that a text was read as.
#[derive(Debug, Default, PartialEq)]
pub struct Document {
    pub cases: Vec<Question>,
    /// The line that each case starts on.
    pub lines: Vec<u64>,
    /// The answer that the text gives for each case, as in `=> 16`, if it gives one.
    pub stated: Vec<Option<u32>>,
    /// The `// tilefall` comments, which store moves and notes, each with the number of cases
    /// before it.
    pub comments: Vec<(usize, Comment)>,
    pub warnings: Vec<Diagnostic>,
    pub error: Option<Diagnostic>,
    pub is_plain: bool,
}

pub fn read_all(stream: impl Read, game: Option<Game>) -> Document {
    let mut all = Document::default();
    let mut reader = Reader::new(stream, game);
    for item in &mut reader {
        match item {
            Item::Case(case) => {
                all.cases.push(case.question);
                all.lines.push(case.line);
                all.stated.push(None);
            }
            Item::Stated { case, value, .. } => all.stated[case as usize - 1] = Some(value),
            Item::Comment(comment) => all.comments.push((all.cases.len(), comment)),
            Item::Warning(warning) => all.warnings.push(warning),
            Item::Error(error) => all.error = Some(error),
        }
    }
    Document { is_plain: reader.is_plain(), ..all }
}

/// A case in short notation: its marbles, rows and stated answer, as in `3[0 1/1 1]=2`.
fn notation((case, stated): (&Question, &Option<u32>)) -> String {
    let row = |row: &Vec<u32>| row.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
    let rows = case.puzzle.rows().iter().map(row).collect::<Vec<_>>().join("/");
    let marbles = if case.game() == Game::Bricks { case.moves.to_string() } else { String::new() };
    let stated = stated.map(|value| format!("={value}")).unwrap_or_default();
    format!("{marbles}[{rows}]{stated}")
}

/// A document in short notation: its cases, then `warning@LINE` for each warning, then
/// `error@LINE:COLUMN` if it has an error.
pub fn outline(document: &Document) -> String {
    let warnings = document.warnings.iter().map(|warning| format!("warning@{}", warning.line));
    let error = document.error.iter().map(|error| format!("error@{}:{}", error.line, error.column));
    document
        .cases
        .iter()
        .zip(&document.stated)
        .map(notation)
        .chain(warnings)
        .chain(error)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Reads a text all at once, and checks that reading it byte by byte gives the same puzzles or an
/// error. The slow way may refuse more, as it cannot take back the cases that it has yielded.
#[track_caller]
pub fn read(text: impl AsRef<[u8]>, game: Option<Game>) -> Document {
    let document = read_all(text.as_ref(), game);
    let trickled = read_all(ShortReads::new(text.as_ref(), &[1]), game);
    if trickled.error.is_none() {
        let text = text.as_ref().escape_ascii();
        assert_eq!((&trickled.cases, &None), (&document.cases, &document.error), "{text}");
    }
    document
}

/// Checks that each text reads as the [`outline`] beside it. In both, `{B}` stands for the sample
/// board and `{W}` for the sample wall.
#[track_caller]
pub fn check(table: &[(&str, &str)]) {
    check_as(None, table);
}

#[track_caller]
pub fn check_as(game: Option<Game>, table: &[(&str, &str)]) {
    let mismatch = |(text, expected): &(&str, &str)| {
        let document = read(text.replace("{B}", BOARD).replace("{W}", WALL), game);
        let found = outline(&document).replace(BOARD_READ, "{B}").replace(WALL_READ, "{W}");
        let why = document.error.as_ref().map(|error| &error.cause);
        (found != *expected)
            .then(|| format!("{text:?}\n  read as {found}  {why:?}\n  expected {expected}\n"))
    };
    let mismatches: String = table.iter().filter_map(mismatch).collect();
    assert!(mismatches.is_empty(), "\n{mismatches}");
}

#[track_caller]
pub fn error(text: impl AsRef<[u8]>) -> Diagnostic {
    let document = read(text, None);
    let read_as = outline(&document);
    document.error.unwrap_or_else(|| panic!("no error: {read_as}"))
}

/// A source that hands out its bytes in reads of the given sizes, cycling through the sizes.
pub struct ShortReads<'a> {
    bytes: &'a [u8],
    sizes: std::iter::Cycle<std::slice::Iter<'a, usize>>,
}

impl<'a> ShortReads<'a> {
    pub fn new(bytes: &'a [u8], sizes: &'a [usize]) -> Self {
        Self { bytes, sizes: sizes.iter().cycle() }
    }
}

impl Read for ShortReads<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let size = out.len().min(*self.sizes.next().unwrap());
        self.bytes.read(&mut out[..size])
    }
}
