//! Wrong ways to search, for both games.
//!
//! A program visits 4^10 lines in ten moves, but a small board has few distinct positions. These
//! models visit each once, and give up when even that is too much.

use std::collections::{BTreeMap, BTreeSet};

use tilefall_core::Game;

use super::blast::top_brick;
use super::{Grid, Order, PLAIN_ORDER, Prediction, Rules};
use crate::check::question::Question;

/// The most cells, summed over every move played, that one prediction may cost.
const WORK: usize = 600_000;

#[derive(Clone, Copy, Debug)]
pub enum Search {
    /// The right answer for this many more moves.
    ExtraMoves(isize),
    /// The right answer, or this if it is less.
    Capped(u32),
    /// The right answer, or 0 if no move changes the board.
    ZeroIfStuck,
    /// The right answer, or 0 if no tile is ever merged.
    ZeroIfNoMerge,
    Tree(Filter, Idle, Scoring),
    /// With no order, every move that ties for the lead is followed.
    Greedy(Measure, Option<Order>),
    Unrestored(Restore, Order, Idle),
}

/// Which moves are tried, given those made so far.
#[derive(Clone, Copy, Debug)]
pub enum Filter {
    All,
    AllBut(usize),
    NoRepeat,
    NoReversal,
    OtherAxis,
    Unused,
    Ascending,
    StrictlyAscending,
}

/// What becomes of a slide that changes nothing, or a marble above an empty column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idle {
    Played,
    Skipped,
}

/// Which positions are recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Everywhere,
    /// Only after the last move.
    Leaves,
    /// After the last move, and when the wall is clear.
    LeavesAndClear,
    /// Only after the last move, and a line ends when the wall is clear.
    LeavesUnlessClear,
    /// Only after the last move, and the answer is 0 if no line gets that far.
    LeavesOrZero,
}

/// What a greedy search prefers.
#[derive(Clone, Copy, Debug)]
pub enum Measure {
    Value,
    /// The value, and no move at all unless one raises it.
    RiseInValue,
    FewestTiles,
    ValueThenFewestTiles,
    /// The score of the video game: the sum of the tiles made.
    Points,
}

/// When a search that plays on one shared board puts it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restore {
    Never,
    /// After all the branches, rather than after each.
    AfterLoop,
    /// After each branch, but from one backup that deeper calls overwrite.
    FromSharedBackup,
    /// Never, and every whole line is played in turn.
    NeverBetweenLines,
    /// Likewise, with the first move of the line changing fastest.
    NeverBetweenReversedLines,
}

impl Search {
    pub fn answer(self, rules: Rules, question: &Question) -> Option<Prediction> {
        let (start, moves) = (Grid::of(question), question.moves);
        let mut model = Model::new(rules, question.game());
        let value = match self {
            Self::ExtraMoves(extra) => {
                Question { moves: moves.checked_add_signed(extra)?, ..question.clone() }.answer()?
            }
            Self::Capped(cap) => question.answer()?.min(cap),
            Self::ZeroIfStuck if model.children(&start, Idle::Skipped)?.is_empty() => 0,
            Self::ZeroIfStuck => question.answer()?,
            Self::ZeroIfNoMerge => {
                let answer = question.answer()?;
                if answer == start.largest_tile() { 0 } else { answer }
            }
            Self::Tree(filter, idle, scoring) => {
                model.tree(&start, moves, filter, idle, scoring)?;
                match model.best {
                    None if scoring == Scoring::LeavesOrZero => 0,
                    None => return Some(Prediction::Unrecorded { bricks: start.filled() }),
                    Some(best) => best,
                }
            }
            Self::Greedy(measure, order) => model.greedy(start, moves, measure, order)?,
            Self::Unrestored(restore, order, idle) => {
                let steps = model.steps(&start, order);
                let mut shared = Shared { model, restore, steps, idle, known: BTreeMap::new() };
                match restore {
                    Restore::NeverBetweenLines | Restore::NeverBetweenReversedLines => {
                        shared.play_lines(start, moves)?;
                    }
                    _ => drop(shared.call(start.clone(), start, moves)?),
                }
                shared.model.best?
            }
        };
        Some(Prediction::Value(value))
    }
}

impl Filter {
    /// The moves that are barred after `step`, as a set of bits.
    fn bar(self, barred: u32, step: usize) -> u32 {
        let (same, opposite) = (1 << step, 1 << (step ^ 1));
        match self {
            Self::All | Self::AllBut(_) => barred,
            Self::NoRepeat => same,
            Self::NoReversal => opposite,
            Self::OtherAxis => same | opposite,
            Self::Unused => barred | same,
            Self::Ascending => same - 1,
            Self::StrictlyAscending => same | (same - 1),
        }
    }
}

struct Model {
    rules: Rules,
    game: Game,
    work_left: usize,
    best: Option<u32>,
}

impl Model {
    fn new(rules: Rules, game: Game) -> Self {
        Self { rules, game, work_left: WORK, best: None }
    }

    fn play(&mut self, grid: &Grid, step: usize) -> Option<Grid> {
        self.work_left = self.work_left.checked_sub(grid.cells.len())?;
        Some(self.rules.play(grid, step))
    }

    fn value(&self, grid: &Grid) -> u32 {
        if self.game == Game::Tiles { grid.largest_tile() } else { grid.filled() }
    }

    fn record(&mut self, grid: &Grid) {
        let value = self.value(grid);
        if self.best.is_none_or(|best| self.game.prefers(value, best)) {
            self.best = Some(value);
        }
    }

    /// The moves in order. Columns have two: from the left, or else from the right.
    fn steps(&self, grid: &Grid, order: Order) -> Vec<usize> {
        match self.game {
            Game::Tiles => order.to_vec(),
            Game::Bricks if order == PLAIN_ORDER => (0..grid.width).collect(),
            Game::Bricks => (0..grid.width).rev().collect(),
        }
    }

    fn skips(&self, idle: Idle, grid: &Grid, step: usize, child: &Grid) -> bool {
        idle == Idle::Skipped
            && if self.game == Game::Tiles {
                child == grid
            } else {
                top_brick(grid, step).is_none()
            }
    }

    fn children(&mut self, grid: &Grid, idle: Idle) -> Option<Vec<(usize, Grid)>> {
        let mut children = Vec::new();
        for step in self.steps(grid, PLAIN_ORDER) {
            let child = self.play(grid, step)?;
            if !self.skips(idle, grid, step, &child) {
                children.push((step, child));
            }
        }
        Some(children)
    }

    fn tree(
        &mut self,
        start: &Grid,
        moves: usize,
        filter: Filter,
        idle: Idle,
        scoring: Scoring,
    ) -> Option<()> {
        let barred = if let Filter::AllBut(step) = filter { 1 << step } else { 0 };
        let mut seen = BTreeSet::from([(start.clone(), barred)]);
        let mut level = vec![(start.clone(), barred)];
        for _ in 0..moves {
            // A position met again on a deeper level is news only if it may become a leaf.
            if scoring != Scoring::Everywhere {
                seen.clear();
            }
            for (grid, barred) in std::mem::take(&mut level) {
                match scoring {
                    Scoring::Everywhere => self.record(&grid),
                    Scoring::LeavesAndClear if grid.filled() == 0 => self.record(&grid),
                    Scoring::LeavesUnlessClear if grid.filled() == 0 => continue,
                    _ => {}
                }
                for (step, child) in self.children(&grid, idle)? {
                    let node = (child, filter.bar(barred, step));
                    if barred >> step & 1 == 0 && seen.insert(node.clone()) {
                        level.push(node);
                    }
                }
            }
        }
        level.iter().for_each(|(grid, _)| self.record(grid));
        Some(())
    }

    fn greedy(
        &mut self,
        start: Grid,
        moves: usize,
        measure: Measure,
        order: Option<Order>,
    ) -> Option<u32> {
        let steps = self.steps(&start, order.unwrap_or(PLAIN_ORDER));
        let mut level = BTreeSet::from([start]);
        for _ in 0..moves {
            for grid in std::mem::take(&mut level) {
                let children = steps.iter().map(|&step| self.play(&grid, step));
                let children: Vec<Grid> = children.collect::<Option<_>>()?;
                let lead = children.iter().map(|child| measure.of(child)).max()?;
                if matches!(measure, Measure::RiseInValue) && lead == measure.of(&grid) {
                    self.record(&grid);
                    continue;
                }
                let leaders = children.into_iter().filter(|child| measure.of(child) == lead);
                level.extend(leaders.take(if order.is_some() { 1 } else { usize::MAX }));
            }
        }
        level.iter().for_each(|grid| self.record(grid));
        self.best
    }
}

impl Measure {
    fn of(self, grid: &Grid) -> (i64, i64) {
        let fewest = -i64::from(grid.filled());
        match self {
            Self::Value | Self::RiseInValue => (grid.largest_tile().into(), 0),
            Self::FewestTiles => (fewest, 0),
            Self::ValueThenFewestTiles => (grid.largest_tile().into(), fewest),
            // Merging two tiles of 2^n raises this sum in proportion to 2^n.
            Self::Points => (grid.cells.iter().map(|&bits| i64::from(bits) << bits).sum(), 0),
        }
    }
}

/// A search that plays on one shared board.
struct Shared {
    model: Model,
    restore: Restore,
    steps: Vec<usize>,
    idle: Idle,
    /// The board and the backup that a call leaves, by the board and moves that it started with.
    known: BTreeMap<(Grid, usize), (Grid, Grid)>,
}

impl Shared {
    fn call(&mut self, entry: Grid, backup: Grid, moves: usize) -> Option<(Grid, Grid)> {
        self.model.record(&entry);
        let key = (entry, moves);
        if moves == 0 {
            return Some((key.0, backup));
        } else if let Some(left) = self.known.get(&key) {
            return Some(left.clone());
        }
        let (mut board, mut backup) = (key.0.clone(), key.0.clone());
        for index in 0..self.steps.len() {
            let child = self.model.play(&board, self.steps[index])?;
            if !self.model.skips(self.idle, &board, self.steps[index], &child) {
                (board, backup) = self.call(child, backup, moves - 1)?;
            }
            if self.restore == Restore::FromSharedBackup {
                board.clone_from(&backup);
            }
        }
        if self.restore == Restore::AfterLoop {
            board.clone_from(&key.0);
        }
        self.known.insert(key, (board.clone(), backup.clone()));
        Some((board, backup))
    }

    /// There are too many lines to play, so this stops once the board has long been spent.
    fn play_lines(&mut self, mut board: Grid, moves: usize) -> Option<()> {
        const PATIENCE: usize = 256;
        let base = self.steps.len();
        let mut last_change = 0;
        for line in 0..base.checked_pow(moves as u32)? {
            let before = board.filled();
            for index in 0..moves {
                let in_order = self.restore == Restore::NeverBetweenLines;
                let place = if in_order { moves - 1 - index } else { index } as u32;
                board = self.model.play(&board, self.steps[line / base.pow(place) % base])?;
            }
            self.model.record(&board);
            if board.filled() != before {
                last_change = line;
            } else if line - last_change > PATIENCE {
                break;
            }
        }
        Some(())
    }
}
