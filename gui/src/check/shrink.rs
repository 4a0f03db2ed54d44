//! Making a failing input small, while it stays legal and fails the same way.

use std::collections::HashSet;
use std::ops::Range;
use std::time::{Duration, Instant};

use tilefall_core::Game;

use super::Session;
use super::question::{Question, Rows};
use super::verdict::{Fault, Trial};
use tilefall_model::AnyPuzzle;

const TIME: Duration = Duration::from_secs(30);
/// The timeout while a run that timed out is shrunk, since each success takes a whole one.
const SHORT_TIMEOUT: Duration = Duration::from_secs(1);
const TIME_IF_SLOW: Duration = Duration::from_secs(15);

/// The smallest failure found, and whether every edit of it was tried.
pub fn shrink(session: &mut Session, failure: Trial) -> anyhow::Result<(Trial, bool)> {
    let mut shrinker =
        Shrinker { session, best: failure, tried: HashSet::new(), end: Instant::now() + TIME };
    let complete = match shrinker.best.fault {
        Some(Fault::TooSlow) => shrinker.shrink_timeout()?,
        _ => shrinker.shrink()?,
    };
    Ok((shrinker.best, complete))
}

struct Shrinker<'a> {
    session: &'a mut Session,
    best: Trial,
    tried: HashSet<Vec<Question>>,
    end: Instant,
}

impl Shrinker<'_> {
    fn shrink(&mut self) -> anyhow::Result<bool> {
        loop {
            let before = self.best.questions.clone();
            self.drop_cases()?;
            for pass in [crops, marbles, erasures, lowerings] {
                for case in 0..self.best.questions.len() {
                    self.edit_case(case, pass)?;
                }
            }
            let in_time = Instant::now() < self.end;
            if !in_time || self.best.questions == before {
                return Ok(in_time);
            }
        }
    }

    /// A hang survives shrinking under a short timeout. Mere slowness does not, and then the
    /// larger input stands.
    fn shrink_timeout(&mut self) -> anyhow::Result<bool> {
        let cases = self.best.questions.clone();
        for case in cases.iter().filter(|_| cases.len() > 1) {
            if self.attempt(vec![case.clone()])? {
                break;
            }
        }
        let (sure, timeout) = (self.best.clone(), self.session.program.timeout);
        self.session.program.timeout = timeout.min(SHORT_TIMEOUT);
        self.end = Instant::now() + TIME_IF_SLOW;
        let complete = self.shrink()?;
        self.session.program.timeout = timeout;
        if self.best.questions != sure.questions {
            let again = self.session.ask(self.best.questions.clone())?;
            self.best = again.filter(|again| again.fails_like(&sure)).unwrap_or(sure);
        }
        Ok(complete)
    }

    /// Keeps an input if it fails the same way.
    fn attempt(&mut self, questions: Vec<Question>) -> anyhow::Result<bool> {
        if Instant::now() >= self.end || !self.tried.insert(questions.clone()) {
            return Ok(false);
        }
        let cells: usize = self.best.questions.iter().map(Question::area).sum();
        self.session.show(format!("Found a failure; shrinking it, now {cells} cells"));
        let failure = self.session.ask(questions)?.filter(|trial| trial.fails_like(&self.best));
        Ok(failure.map(|trial| self.best = trial).is_some())
    }

    fn drop_cases(&mut self) -> anyhow::Result<()> {
        // The wrong case alone is the best hope, and next the wrong case with the one before it.
        let suspect = if let Some(Fault::WrongAnswer(case)) = self.best.fault { case } else { 0 };
        for first in [suspect, suspect.saturating_sub(1)] {
            let few = self.best.questions[first..=suspect].to_vec();
            if few.len() < self.best.questions.len() && self.attempt(few)? {
                break;
            }
        }
        let mut length = self.best.questions.len() / 2;
        while length > 0 {
            let mut start = 0;
            while start < self.best.questions.len() {
                let mut rest = self.best.questions.clone();
                rest.drain(start..rest.len().min(start + length));
                if rest.is_empty() || !self.attempt(rest)? {
                    start += length;
                }
            }
            length /= 2;
        }
        Ok(())
    }

    /// Tries a pass's edits in order. After a success it goes on from the same place in the new
    /// list, since the edits before that place have just failed.
    fn edit_case(&mut self, case: usize, pass: fn(&Question) -> Vec<Edit>) -> anyhow::Result<()> {
        let mut edits = pass(&self.best.questions[case]);
        let mut next = 0;
        while let Some(edit) = edits.get(next).filter(|_| Instant::now() < self.end) {
            let mut questions = self.best.questions.clone();
            let edited = edit.apply(&questions[case]).map(|smaller| questions[case] = smaller);
            if edited.is_some() && self.attempt(questions)? {
                edits = pass(&self.best.questions[case]);
            } else {
                next += 1;
            }
        }
        Ok(())
    }
}

/// A change that makes a question smaller. Cells are counted row by row.
enum Edit {
    Remove {
        rows: Range<usize>,
        columns: Range<usize>,
    },
    Marbles(usize),
    Erase(Range<usize>),
    /// Sets the filled cells to the game's lowest value.
    Flatten(Range<usize>),
    /// Lowers by one step the cells that hold at least `from`.
    Lower {
        cells: Range<usize>,
        from: u32,
    },
}

impl Edit {
    /// The edited question, if that is a legal one and differs.
    fn apply(&self, question: &Question) -> Option<Question> {
        let (game, mut grid, mut moves) = (question.game(), question.puzzle.rows(), question.moves);
        let lowest = *super::question::Range::of(game).values.start();
        let lower = |value: u32| if game == Game::Tiles { value / 2 } else { value - 1 };
        match self {
            Self::Remove { rows, columns } => {
                grid.drain(rows.clone());
                grid.iter_mut().for_each(|row| drop(row.drain(columns.clone())));
            }
            Self::Marbles(fewer) => moves = *fewer,
            Self::Erase(cells) => change(&mut grid, cells, |_| 0),
            Self::Flatten(cells) => change(&mut grid, cells, |value| value.min(lowest)),
            Self::Lower { cells, from } => {
                let from = *from.max(&(lowest + 1));
                change(&mut grid, cells, |value| if value >= from { lower(value) } else { value });
            }
        }
        let edited = if question.puzzle.is_floating() {
            // The user's own wall may fail because it floats.
            Question { puzzle: AnyPuzzle::from_rows(game, &grid).ok()?, moves }
        } else {
            Question::settled(game, grid, moves)?
        };
        (edited != *question && edited.is_no_odder_than(question)).then_some(edited)
    }
}

fn change(grid: &mut Rows, cells: &Range<usize>, new: impl Fn(u32) -> u32) {
    let cells = grid.iter_mut().flatten().take(cells.end).skip(cells.start);
    cells.for_each(|value| *value = new(*value));
}

/// The whole of `0..count`, then its halves, and so on down to single members.
fn pieces(count: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let lengths =
        std::iter::successors(Some(count), |&length| (length > 1).then(|| length.div_ceil(2)));
    lengths.flat_map(move |length| {
        (0..count).step_by(length).map(move |start| start..count.min(start + length))
    })
}

fn crops(question: &Question) -> Vec<Edit> {
    let (width, height) = (question.puzzle.width(), question.puzzle.height());
    if question.game() == Game::Bricks {
        let columns = pieces(width).map(|columns| Edit::Remove { rows: 0..0, columns });
        return columns
            .chain(pieces(height).map(|rows| Edit::Remove { rows, columns: 0..0 }))
            .collect();
    }
    // A board stays square, so as many rows go as columns. Pairs are too many to try on a large
    // board: the emptiest come first, and the rest wait until it has shrunk.
    let grid = question.puzzle.rows();
    let mut pairs: Vec<_> = pieces(height)
        .flat_map(|rows| pieces(width).map(move |columns| (rows.clone(), columns)))
        .filter(|(rows, columns)| rows.len() == columns.len())
        .collect();
    pairs.sort_by_cached_key(|(rows, columns)| {
        let lost = |(index, row): (usize, &Vec<u32>)| {
            let cells = if rows.contains(&index) { row } else { &row[columns.clone()] };
            cells.iter().filter(|&&tile| tile != 0).count()
        };
        (std::cmp::Reverse(rows.len()), grid.iter().enumerate().map(lost).sum::<usize>())
    });
    let lengths = pairs.chunk_by(|a, b| a.0.len() == b.0.len());
    let tried = lengths.flat_map(|pairs| pairs.iter().take(if width > 6 { 6 } else { 36 }));
    tried.cloned().map(|(rows, columns)| Edit::Remove { rows, columns }).collect()
}

fn marbles(question: &Question) -> Vec<Edit> {
    match question.game() {
        Game::Tiles => Vec::new(),
        Game::Bricks => (1..question.moves).map(Edit::Marbles).collect(),
    }
}

fn erasures(question: &Question) -> Vec<Edit> {
    let cells = pieces(question.area());
    cells.clone().take(1).map(Edit::Flatten).chain(cells.map(Edit::Erase)).collect()
}

fn lowerings(question: &Question) -> Vec<Edit> {
    let mut values = question.puzzle.rows().concat();
    values.sort_unstable();
    values.dedup();
    // Lowering every value from some point up keeps equal tiles equal.
    let all = 0..question.area();
    let together = values.into_iter().map(|from| Edit::Lower { cells: all.clone(), from });
    let singly = all.clone().map(|cell| Edit::Lower { cells: cell..cell + 1, from: 0 });
    together.chain(pieces(question.area()).map(Edit::Flatten)).chain(singly).collect()
}
