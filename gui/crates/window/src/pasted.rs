//! What pasted text says about the open puzzle, when it is not a new one.

use tilefall_check::Rows;
use tilefall_core::{Game, MAX_MOVES};
use tilefall_model::{AnyMove, AnyPuzzle};

use crate::session::Session;

#[derive(Debug, PartialEq, Eq)]
pub enum Pasted {
    Moves(Vec<AnyMove>),
    /// A program's output: each case's index, and its answer.
    Answers(Vec<(usize, u32)>),
    /// Bare rows of the position's size, as a program prints them. Any number may be among them.
    Rows(Rows),
}

impl Pasted {
    pub fn recognise(text: &str, session: &Session) -> Option<Self> {
        let lines =
            || text.lines().map(|line| line.trim_matches(is_gap)).filter(|it| !it.is_empty());
        let (puzzle, cases) = (&session.line.start().puzzle, session.document.cases().len());
        let rows = || rows(lines(), puzzle).map(Self::Rows);
        let answers = || answers(lines(), puzzle.game(), cases).map(Self::Answers);
        let moves = || moves(text.trim(), puzzle).map(Self::Moves);
        moves().or_else(answers).or_else(rows)
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || "\u{feff},;|[]{}".contains(c)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_gap).filter(|word| !word.is_empty())
}

fn moves(line: &str, puzzle: &AnyPuzzle) -> Option<Vec<AnyMove>> {
    let steps: Vec<_> =
        words(line).take(MAX_MOVES + 1).map(AnyMove::parse).collect::<Option<_>>()?;
    let is_line = (1..=MAX_MOVES).contains(&steps.len()) && line.lines().count() == 1;
    (is_line && puzzle.positions(&steps).len() > steps.len()).then_some(steps)
}

/// `#1 12` on each line, or for boards, a bare number for each case.
fn answers<'a>(
    lines: impl Iterator<Item = &'a str>,
    game: Game,
    cases: usize,
) -> Option<Vec<(usize, u32)>> {
    let mut has_bare = false;
    let answer =
        |(index, line): (usize, &str)| match line.trim_start_matches("Case ").strip_prefix('#') {
            Some(numbered) => {
                let (case, value) = numbered.split_once([' ', '\t', ':'])?;
                Some((case.parse::<usize>().ok()?.checked_sub(1)?, value.trim().parse().ok()?))
            }
            None => {
                has_bare = true;
                Some((index, line.parse().ok()?))
            }
        };
    let answers: Vec<_> = lines.enumerate().map(answer).collect::<Option<_>>()?;
    let fits =
        if has_bare { game == Game::Tiles && answers.len() == cases } else { !answers.is_empty() };
    fits.then_some(answers)
}

fn rows<'a>(lines: impl Iterator<Item = &'a str>, puzzle: &AnyPuzzle) -> Option<Rows> {
    let cell = |word: &str| if word == "." { Some(0) } else { word.parse().ok() };
    let row = |line| words(line).map(cell).collect::<Option<Vec<_>>>();
    let rows: Rows = lines.take(puzzle.height() + 1).map(row).collect::<Option<_>>()?;
    let fits = rows.len() == puzzle.height() && rows.iter().all(|row| row.len() == puzzle.width());
    fits.then_some(rows)
}
