//! Shrinks an input that a learner's program fails on, while it stays legal and still fails.

use std::collections::HashSet;
use std::ops::Range;

use tilefall_core::Game;
use tilefall_model::{AnyPuzzle, Question};

use crate::limits::{Limits, is_as_legal};
use crate::rows::{Rows, area};

pub fn cells(questions: &[Question]) -> usize {
    questions.iter().map(area).sum()
}

/// How many smaller versions of a failing input are handed over at once to be tried.
const BATCH: usize = 8;

/// Shrinks the failing input `best` until no smaller one fails. `first_failing` is given lists of
/// smaller inputs, and returns the index of the first that still fails, or an error to stop. The
/// last input that it picked is the result. `suspect` is the index of the case that is most likely
/// to fail by itself.
pub fn shrink<E>(
    best: Vec<Question>,
    mut suspect: usize,
    first_failing: impl FnMut(&[Vec<Question>]) -> Result<Option<usize>, E>,
) -> Result<(), E> {
    let mut shrinker = Shrinker { best, first_failing, tried: HashSet::new() };
    loop {
        let before = shrinker.best.clone();
        shrinker.drop_cases(std::mem::take(&mut suspect))?;
        for pass in [crops, marbles, erasures, lowerings] {
            for case in 0..shrinker.best.len() {
                shrinker.reduce_case(case, pass)?;
            }
        }
        if shrinker.best == before {
            return Ok(());
        }
    }
}

struct Shrinker<F> {
    best: Vec<Question>,
    first_failing: F,
    tried: HashSet<Vec<Question>>,
}

impl<E, F: FnMut(&[Vec<Question>]) -> Result<Option<usize>, E>> Shrinker<F> {
    /// Tries the inputs that are new. The first that fails becomes `best`, and its index is
    /// returned.
    fn attempt_all(&mut self, inputs: Vec<Option<Vec<Question>>>) -> Result<Option<usize>, E> {
        let new = inputs.into_iter().enumerate().filter_map(|(place, input)| Some((place, input?)));
        let (places, mut inputs): (Vec<_>, Vec<_>) =
            new.filter(|(_, input)| !self.tried.contains(input)).unzip();
        let failing = (self.first_failing)(&inputs)?;
        if let Some(index) = failing {
            inputs.truncate(index + 1);
            self.best = inputs[index].clone();
        }
        self.tried.extend(inputs);
        Ok(failing.map(|index| places[index]))
    }

    fn attempt(&mut self, questions: Vec<Question>) -> Result<bool, E> {
        Ok(self.attempt_all(vec![Some(questions)])?.is_some())
    }

    fn drop_cases(&mut self, suspect: usize) -> Result<(), E> {
        // First try the case that is most likely to fail by itself: alone, and then together with
        // the case before it.
        for first in [suspect, suspect.saturating_sub(1)] {
            let few = self.best[first..=suspect].to_vec();
            if few.len() < self.best.len() && self.attempt(few)? {
                break;
            }
        }
        let mut length = self.best.len() / 2;
        while length > 0 {
            let mut start = 0;
            while start < self.best.len() {
                let mut rest = self.best.clone();
                rest.drain(start..rest.len().min(start + length));
                if rest.is_empty() || !self.attempt(rest)? {
                    start += length;
                }
            }
            length /= 2;
        }
        Ok(())
    }

    /// Tries each way that `pass` lists to make one puzzle of the input smaller. When one still
    /// fails, the list is made anew, and the loop goes on from the same index, as the earlier ways
    /// have just been tried.
    fn reduce_case(&mut self, case: usize, pass: fn(&Question) -> Vec<Reduction>) -> Result<(), E> {
        let mut reductions = pass(&self.best[case]);
        let mut next = 0;
        while next < reductions.len() {
            let reduced = |reduction: &Reduction| {
                let mut questions = self.best.clone();
                questions[case] = reduction.apply(&questions[case])?;
                Some(questions)
            };
            let inputs = reductions[next..].iter().take(BATCH).map(reduced).collect();
            match self.attempt_all(inputs)? {
                Some(place) => {
                    next += place;
                    reductions = pass(&self.best[case]);
                }
                None => next += BATCH,
            }
        }
        Ok(())
    }
}

/// A change that makes a question smaller. Cells are counted row by row.
enum Reduction {
    Remove {
        rows: Range<usize>,
        columns: Range<usize>,
    },
    Marbles(usize),
    Erase(Range<usize>),
    /// Sets the filled cells to the game's lowest value.
    Flatten(Range<usize>),
    /// Halves the tiles, or takes 1 from the bricks, in those of `cells` that hold at least `from`.
    Lower {
        cells: Range<usize>,
        from: u32,
    },
}

impl Reduction {
    /// The puzzle after this change; `None` if it is the same, or if it now breaks one of the
    /// online judge's limits on input that it kept before.
    fn apply(&self, question: &Question) -> Option<Question> {
        let game = question.game();
        let mut grid = question.puzzle.rows();
        let mut moves = question.moves;
        let lowest = *Limits::of(game).values.start();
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
        let puzzle = AnyPuzzle::from_rows(game, &grid).ok()?;
        // Bricks with a gap below them in a user's own puzzle may be why the program fails, so in
        // such a puzzle they are not made to fall.
        let puzzle = if question.puzzle.is_floating() { puzzle } else { puzzle.settled() };
        let reduced = Question { puzzle, moves };
        (reduced != *question && is_as_legal(&reduced, question)).then_some(reduced)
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

fn crops(question: &Question) -> Vec<Reduction> {
    let (width, height) = (question.puzzle.width(), question.puzzle.height());
    if question.game() == Game::Bricks {
        let columns = pieces(width).map(|columns| Reduction::Remove { rows: 0..0, columns });
        return columns
            .chain(pieces(height).map(|rows| Reduction::Remove { rows, columns: 0..0 }))
            .collect();
    }
    // A board must stay square, so each crop removes as many rows as columns. A large board has too
    // many such crops to try, so of each size only those that lose the fewest tiles are tried.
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
    tried.cloned().map(|(rows, columns)| Reduction::Remove { rows, columns }).collect()
}

fn marbles(question: &Question) -> Vec<Reduction> {
    match question.game() {
        Game::Tiles => Vec::new(),
        Game::Bricks => (1..question.moves).map(Reduction::Marbles).collect(),
    }
}

fn erasures(question: &Question) -> Vec<Reduction> {
    let cells = pieces(area(question));
    cells.clone().take(1).map(Reduction::Flatten).chain(cells.map(Reduction::Erase)).collect()
}

fn lowerings(question: &Question) -> Vec<Reduction> {
    let mut values = question.puzzle.rows().concat();
    values.sort_unstable();
    values.dedup();
    // First try lowering all the values from some threshold up, which keeps equal tiles equal.
    let all = 0..area(question);
    let together = values.into_iter().map(|from| Reduction::Lower { cells: all.clone(), from });
    let singly = all.clone().map(|cell| Reduction::Lower { cells: cell..cell + 1, from: 0 });
    together.chain(pieces(area(question)).map(Reduction::Flatten)).chain(singly).collect()
}
