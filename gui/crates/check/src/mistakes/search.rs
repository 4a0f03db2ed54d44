//! The answer of a program that is right but for one mistake.

use std::collections::BTreeSet;

use tilefall_core::Game;
use tilefall_core::tiles::Direction;
use tilefall_engine::{Engine, Goal, Limit, Queue};
use tilefall_model::Question;

use super::blast::drop_marble;
use super::grid::SmallGrid;
use super::slide::slide;
use super::table::{Mistake, Order, Pruning, Sharing, Variant};

/// Stands for the answer of a search that never recorded a result. A real program then prints the
/// initial value of its `best` variable, which could be anything.
pub const UNRECORDED: u32 = u32::MAX;

/// The most moves that may be played to simulate one mistaken program on one puzzle.
const MOST_MOVES: usize = 6000;
/// The most steps that the real solver may take when predicting a mistaken program's answer: a few
/// milliseconds' worth.
const MOST_STEPS: u64 = 36_000;

/// Predicts the answers that programs with known mistakes would give to one puzzle.
#[derive(Debug)]
pub struct Predictor<'a> {
    question: &'a Question,
    engine: &'a Engine,
    /// The puzzle and its right answer. `None` if the puzzle is too large to simulate or solve.
    start: Option<(SmallGrid, u32)>,
}

impl<'a> Predictor<'a> {
    pub fn new(question: &'a Question, engine: &'a Engine) -> Self {
        let mut predictor = Self { question, engine, start: None };
        let grid = SmallGrid::of(&question.puzzle);
        predictor.start = grid.and_then(|grid| Some((grid, predictor.best_in(question.moves)?)));
        predictor
    }

    /// Whether a program with the mistake `variant` is known to get this puzzle wrong.
    pub fn exposes(&self, variant: Variant) -> bool {
        self.predict(variant).zip(self.start).is_some_and(|(answer, (_, right))| answer != right)
    }

    /// The right answer for another number of moves; `None` if that is too much work.
    pub fn best_in(&self, moves: usize) -> Option<u32> {
        let mut queue = Queue::new(self.engine, Goal::Value, Limit::Steps(MOST_STEPS));
        let answer = queue.solve(&self.question.with_moves(moves), |_| true);
        answer.optimal.then_some(answer.value)
    }

    /// The answer that a program with the mistake `variant` would give; `None` if simulating it is
    /// too much work.
    pub fn predict(&self, variant: Variant) -> Option<u32> {
        let (start, right) = self.start?;
        let moves = self.question.moves;
        let game = self.question.game();
        let mut simulator = Simulator { game, variant, played: 0, best: None };
        match variant.mistake {
            Mistake::Moves(count) => return self.best_in(count),
            Mistake::ExtraMarbles(extra) => return self.best_in(moves.checked_add_signed(extra)?),
            Mistake::OnlyMergesScored if right == start.largest_tile() => {
                return simulator.largest_merge(start, moves);
            }
            Mistake::OnlyMergesScored => return Some(right),
            Mistake::StuckScoresZero => {
                let is_stuck = (0..4).all(|mv| simulator.play(start, mv) == Some(start));
                return Some(if is_stuck { UNRECORDED } else { right });
            }
            Mistake::LastLineOnly(direction) => {
                let mv = if game == Game::Tiles { direction as usize } else { start.width - 1 };
                let end = (0..moves).try_fold(start, |grid, _| simulator.play(grid, mv))?;
                simulator.record(&end);
            }
            Mistake::Pruned(pruning, order) => simulator.pruned(start, moves, pruning, order)?,
            Mistake::Greedy => simulator.greedy(start, moves)?,
            Mistake::NotRestored(sharing, order) => {
                simulator.unrestored(&mut { start }, &mut { start }, moves, sharing, order)?;
            }
            _ => simulator.search(start, moves)?,
        }
        let fallback = if variant.mistake == Mistake::EarlyClearPatched { 0 } else { UNRECORDED };
        Some(simulator.best.unwrap_or(fallback))
    }
}

/// Simulates a program that has one mistake. A move is an index into [`Direction::ALL`], or a
/// column. The methods that play moves return `None` once [`MOST_MOVES`] have been played.
struct Simulator {
    game: Game,
    variant: Variant,
    played: usize,
    best: Option<u32>,
}

impl Simulator {
    fn move_count(&self, grid: &SmallGrid) -> usize {
        if self.game == Game::Tiles { Direction::ALL.len() } else { grid.width }
    }

    fn play(&mut self, grid: SmallGrid, mv: usize) -> Option<SmallGrid> {
        self.played += 1;
        (self.played <= MOST_MOVES).then(|| match self.game {
            Game::Tiles => slide(grid, Direction::ALL[mv], self.variant),
            Game::Bricks => drop_marble(grid, mv, self.variant.mistake),
        })
    }

    fn value(&self, grid: &SmallGrid) -> u32 {
        if self.game == Game::Tiles { grid.largest_tile() } else { grid.filled() }
    }

    fn record(&mut self, grid: &SmallGrid) {
        let value = self.value(grid);
        if self.best.is_none_or(|best| self.game.prefers(value, best)) {
            self.best = Some(value);
        }
    }

    /// The moves that the mistake forbids after the move `last`, as a set of bits. `before` is the
    /// set that was forbidden one move earlier. Opposite directions differ only in the lowest bit.
    fn barred(&self, before: u32, last: Option<usize>) -> u32 {
        match (self.variant.mistake, last) {
            (Mistake::NoSlide(direction), _) => 1 << direction as usize,
            (Mistake::NoAxis(direction), _) => 3 << direction as usize,
            (Mistake::NoRepeat, Some(mv)) => 1 << mv,
            (Mistake::NoReversal, Some(mv)) => 1 << (mv ^ 1),
            (Mistake::NoReuse, Some(mv)) => before | 1 << mv,
            (Mistake::Ascending, Some(mv)) => (1 << mv) - 1,
            _ => 0,
        }
    }

    /// Tries every sequence of moves that the mistake allows. The search is breadth first, so that
    /// a position is expanded only once at each depth.
    fn search(&mut self, start: SmallGrid, moves: usize) -> Option<()> {
        use Mistake::*;
        let mistake = self.variant.mistake;
        let scores_leaves_only = matches!(mistake, EarlyClearLost | EarlyClearPatched);
        let mut level = vec![(start, self.barred(0, None))];
        for depth in 0..moves {
            for (grid, barred) in std::mem::take(&mut level) {
                if !scores_leaves_only && depth > 0 {
                    self.record(&grid);
                }
                for mv in (0..self.move_count(&grid)).filter(|mv| barred >> mv & 1 == 0) {
                    let is_empty = || grid.column(mv).all(|cell| grid.cells[cell] == 0);
                    match mistake {
                        StopsAtEmptyColumn if is_empty() => break,
                        EarlyClearLost | EarlyClearPatched if is_empty() => continue,
                        _ => level.push((self.play(grid, mv)?, self.barred(barred, Some(mv)))),
                    }
                }
            }
            level.sort_unstable();
            level.dedup();
        }
        level.iter().for_each(|(grid, _)| self.record(grid));
        Some(())
    }

    /// Searches depth first with a faulty pruning rule. Like most programs that prune, it skips a
    /// move that changes nothing.
    fn pruned(
        &mut self,
        start: SmallGrid,
        moves: usize,
        pruning: Pruning,
        order: Order,
    ) -> Option<()> {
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
            if !goes_on {
                continue;
            }
            let first = stack.len();
            for index in 0..self.move_count(&grid) {
                let child = self.play(grid, self.move_at(index, order))?;
                if child != grid {
                    stack.insert(first, (child, depth + 1));
                } else if pruning == Pruning::StopsAtIdleMove {
                    break;
                }
            }
        }
        Some(())
    }

    /// Whether `tile` cannot beat the best so far, even if it doubles in each of the `moves` left.
    fn is_hopeless(&self, tile: u32, moves: usize) -> bool {
        self.best.is_some_and(|best| u64::from(tile) << moves <= best.into())
    }

    /// The largest tile that any sequence of moves makes by a merge, or 0.
    fn largest_merge(&mut self, start: SmallGrid, moves: usize) -> Option<u32> {
        let mut level = vec![start];
        let mut largest = 0;
        for _ in 0..moves {
            for parent in std::mem::take(&mut level) {
                for mv in 0..self.move_count(&parent) {
                    let child = self.play(parent, mv)?;
                    largest = largest.max(child.largest_new_tile(&parent));
                    level.push(child);
                }
            }
            level.sort_unstable();
            level.dedup();
        }
        Some(largest)
    }

    /// Always plays the move that looks best now: the first that leaves the largest tile, and then
    /// the fewest tiles or bricks.
    fn greedy(&mut self, mut grid: SmallGrid, moves: usize) -> Option<()> {
        for _ in 0..moves {
            let children = (0..self.move_count(&grid)).map(|mv| self.play(grid, mv));
            let children: Vec<SmallGrid> = children.collect::<Option<_>>()?;
            let tile =
                |grid: &SmallGrid| if self.game == Game::Tiles { grid.largest_tile() } else { 0 };
            let rank = |grid: &SmallGrid| (std::cmp::Reverse(tile(grid)), grid.filled());
            grid = children.into_iter().min_by_key(rank)?;
        }
        self.record(&grid);
        Some(())
    }

    /// Searches depth first without properly restoring the board after a branch.
    fn unrestored(
        &mut self,
        grid: &mut SmallGrid,
        backup: &mut SmallGrid,
        moves: usize,
        sharing: Sharing,
        order: Order,
    ) -> Option<()> {
        if moves == 0 {
            self.record(grid);
            return Some(());
        }
        *backup = *grid;
        for index in 0..self.move_count(grid) {
            let child = self.play(*grid, self.move_at(index, order))?;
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

    /// The move that a search tries at position `index` of its loop over the moves.
    fn move_at(&self, index: usize, order: Order) -> usize {
        if self.game == Game::Tiles { order[index] as usize } else { index }
    }
}
