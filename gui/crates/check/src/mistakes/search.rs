//! The answer of a program that is right but for one mistake.

use std::collections::BTreeSet;

use tilefall_core::Game;
use tilefall_core::tiles::Direction;
use tilefall_engine::{Engine, Goal, Limit, Queue};
use tilefall_model::Question;

use super::blast::drop_marble;
use super::grid::Grid;
use super::slide::slide;
use super::table::{Mistake, Order, Pruning, Sharing, Variant};

/// The answer of a search that recorded no result, and so prints whatever its best started at.
pub const UNRECORDED: u32 = u32::MAX;

/// The most moves that one prediction may play.
const MOST_MOVES: usize = 6000;
/// The most steps of the engine's search that one prediction may take: a few milliseconds' worth.
const MOST_STEPS: u64 = 36_000;

/// Predicts the variants' answers to one question.
#[derive(Debug)]
pub struct Predictor<'a> {
    question: &'a Question,
    engine: &'a Engine,
    /// The puzzle and its right answer, if it is small enough.
    start: Option<(Grid, u32)>,
}

impl<'a> Predictor<'a> {
    pub fn new(question: &'a Question, engine: &'a Engine) -> Self {
        let mut predictor = Self { question, engine, start: None };
        let grid = Grid::of(&question.puzzle);
        predictor.start = grid.and_then(|grid| Some((grid, predictor.best_in(question.moves)?)));
        predictor
    }

    /// Whether the variant is known to get the question wrong.
    pub fn exposes(&self, variant: Variant) -> bool {
        self.predict(variant).zip(self.start).is_some_and(|(answer, (_, right))| answer != right)
    }

    /// The right answer for another number of moves; `None` if that is too much work.
    pub fn best_in(&self, moves: usize) -> Option<u32> {
        let mut queue = Queue::new(self.engine, Goal::Value, Limit::Steps(MOST_STEPS));
        let answer = queue.solve(&self.question.with_moves(moves), |_| true);
        answer.optimal.then_some(answer.value)
    }

    /// `None` if that is too much work.
    pub fn predict(&self, variant: Variant) -> Option<u32> {
        let (start, right) = self.start?;
        let moves = self.question.moves;
        let game = self.question.game();
        let mut model = Model { game, variant, played: 0, best: None };
        match variant.mistake {
            Mistake::Moves(count) => return self.best_in(count),
            Mistake::ExtraMarbles(extra) => return self.best_in(moves.checked_add_signed(extra)?),
            Mistake::OnlyMergesScored if right == start.largest_tile() => {
                return model.largest_merge(start, moves);
            }
            Mistake::OnlyMergesScored => return Some(right),
            Mistake::StuckScoresZero => {
                let is_stuck = (0..4).all(|step| model.play(start, step) == Some(start));
                return Some(if is_stuck { UNRECORDED } else { right });
            }
            Mistake::LastLineOnly(direction) => {
                let step = if game == Game::Tiles { direction as usize } else { start.width - 1 };
                let end = (0..moves).try_fold(start, |grid, _| model.play(grid, step))?;
                model.record(&end);
            }
            Mistake::Pruned(pruning, order) => model.pruned(start, moves, pruning, order)?,
            Mistake::Greedy => model.greedy(start, moves)?,
            Mistake::NotRestored(sharing, order) => {
                model.unrestored(&mut { start }, &mut { start }, moves, sharing, order)?;
            }
            _ => model.search(start, moves)?,
        }
        let fallback = if variant.mistake == Mistake::EarlyClearPatched { 0 } else { UNRECORDED };
        Some(model.best.unwrap_or(fallback))
    }
}

/// A move is a step: an index into [`Direction::ALL`], or a column.
struct Model {
    game: Game,
    variant: Variant,
    played: usize,
    best: Option<u32>,
}

impl Model {
    fn steps(&self, grid: &Grid) -> usize {
        if self.game == Game::Tiles { Direction::ALL.len() } else { grid.width }
    }

    fn play(&mut self, grid: Grid, step: usize) -> Option<Grid> {
        self.played += 1;
        (self.played <= MOST_MOVES).then(|| match self.game {
            Game::Tiles => slide(grid, Direction::ALL[step], self.variant),
            Game::Bricks => drop_marble(grid, step, self.variant.mistake),
        })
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

    /// The steps that may not come next, as a set of bits. Opposite directions are neighbours.
    fn barred(&self, before: u32, last: Option<usize>) -> u32 {
        match (self.variant.mistake, last) {
            (Mistake::NoSlide(direction), _) => 1 << direction as usize,
            (Mistake::NoAxis(direction), _) => 3 << direction as usize,
            (Mistake::NoRepeat, Some(step)) => 1 << step,
            (Mistake::NoReversal, Some(step)) => 1 << (step ^ 1),
            (Mistake::NoReuse, Some(step)) => before | 1 << step,
            (Mistake::Ascending, Some(step)) => (1 << step) - 1,
            _ => 0,
        }
    }

    /// Breadth first, so that each position is visited once a level.
    fn search(&mut self, start: Grid, moves: usize) -> Option<()> {
        use Mistake::*;
        let mistake = self.variant.mistake;
        let scores_leaves_only = matches!(mistake, EarlyClearLost | EarlyClearPatched);
        let mut level = vec![(start, self.barred(0, None))];
        for depth in 0..moves {
            for (grid, barred) in std::mem::take(&mut level) {
                if !scores_leaves_only && depth > 0 {
                    self.record(&grid);
                }
                for step in (0..self.steps(&grid)).filter(|step| barred >> step & 1 == 0) {
                    let is_empty = || grid.column(step).all(|cell| grid.cells[cell] == 0);
                    match mistake {
                        StopsAtEmptyColumn if is_empty() => break,
                        EarlyClearLost | EarlyClearPatched if is_empty() => continue,
                        _ => level.push((self.play(grid, step)?, self.barred(barred, Some(step)))),
                    }
                }
            }
            level.sort_unstable();
            level.dedup();
        }
        level.iter().for_each(|(grid, _)| self.record(grid));
        Some(())
    }

    /// Depth first. Like most programs that prune, it skips a move that changes nothing.
    fn pruned(&mut self, start: Grid, moves: usize, pruning: Pruning, order: Order) -> Option<()> {
        let mut seen = BTreeSet::new();
        let mut best_at = vec![None; moves + 1];
        let mut stack = vec![(start, 0)];
        while let Some((grid, depth)) = stack.pop() {
            self.record(&grid);
            let value = self.value(&grid);
            let best = best_at[depth];
            let is_better = best.is_none_or(|best| self.game.prefers(value, best));
            if is_better {
                best_at[depth] = Some(value);
            }
            let goes_on = match pruning {
                _ if depth == moves => false,
                Pruning::SeenOnce => seen.insert(grid),
                Pruning::BelowDepthBest => is_better || best == Some(value),
                Pruning::AtDepthBest => is_better,
                Pruning::StopsAtIdleMove => !self.is_hopeless(value, moves - depth),
            };
            let first = stack.len();
            for index in (0..self.steps(&grid)).filter(|_| goes_on) {
                let child = self.play(grid, self.step_at(index, order))?;
                if child != grid {
                    stack.insert(first, (child, depth + 1));
                } else if pruning == Pruning::StopsAtIdleMove {
                    break;
                }
            }
        }
        Some(())
    }

    /// A tile at most doubles in a move.
    fn is_hopeless(&self, tile: u32, moves: usize) -> bool {
        self.best.is_some_and(|best| u64::from(tile) << moves <= best.into())
    }

    /// The largest tile that any line makes by a merge, or 0.
    fn largest_merge(&mut self, start: Grid, moves: usize) -> Option<u32> {
        let mut level = vec![start];
        let mut largest = 0;
        for _ in 0..moves {
            for parent in std::mem::take(&mut level) {
                for step in 0..self.steps(&parent) {
                    let child = self.play(parent, step)?;
                    largest = largest.max(child.largest_new_tile(&parent));
                    level.push(child);
                }
            }
            level.sort_unstable();
            level.dedup();
        }
        Some(largest)
    }

    /// Takes the first move that leaves the best value, and then the fewest tiles.
    fn greedy(&mut self, mut grid: Grid, moves: usize) -> Option<()> {
        for _ in 0..moves {
            let children = (0..self.steps(&grid)).map(|step| self.play(grid, step));
            let children: Vec<Grid> = children.collect::<Option<_>>()?;
            let tile = |grid: &Grid| if self.game == Game::Tiles { grid.largest_tile() } else { 0 };
            let rank = |grid: &Grid| (std::cmp::Reverse(tile(grid)), grid.filled());
            grid = children.into_iter().min_by_key(rank)?;
        }
        self.record(&grid);
        Some(())
    }

    /// Depth first, on boards that are not restored as they should be.
    fn unrestored(
        &mut self,
        grid: &mut Grid,
        backup: &mut Grid,
        moves: usize,
        sharing: Sharing,
        order: Order,
    ) -> Option<()> {
        if moves == 0 {
            self.record(grid);
            return Some(());
        }
        *backup = *grid;
        for index in 0..self.steps(grid) {
            let child = self.play(*grid, self.step_at(index, order))?;
            *grid = child;
            self.unrestored(grid, backup, moves - 1, sharing, order)?;
            match sharing {
                Sharing::Siblings => *grid = child,
                Sharing::Backup => *grid = *backup,
                Sharing::Everything => {}
            }
        }
        Some(())
    }

    /// The step that a search tries in this place of its loop.
    fn step_at(&self, index: usize, order: Order) -> usize {
        if self.game == Game::Tiles { order[index] as usize } else { index }
    }
}
