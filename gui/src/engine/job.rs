//! One solve: alone while it is short, then shared with whichever threads are idle.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tilefall_core::backend::Backend;
use tilefall_core::{MAX_MOVES, Puzzle, Search, Split, Status};

use super::tables::{Loan, Tables};
use super::{Answer, Engine, Goal, Watch, lock};
use tilefall_model::AnyMove;

/// The steps between looks at the clock and at the other threads: a few hundred microseconds.
const SLICE: u32 = 4096;
/// The pause of a thread that waits for the others to finish a pass.
const PAUSE: Duration = Duration::from_micros(50);

type Worker<P, B> = Search<P, MAX_MOVES, B, Loan>;

pub struct Job<'a> {
    pub engine: &'a Engine,
    pub moves: usize,
    pub goal: Goal,
    pub watch: &'a Watch,
}

/// Helpers hold this by `Arc`, so the job never waits for one that is still queued.
struct Team<P: Puzzle> {
    split: Mutex<Split<P>>,
    /// The steps that the watch has yet to hear of.
    steps: AtomicU64,
    over: AtomicBool,
}

impl Job<'_> {
    pub fn run<P: Puzzle<Move: Into<AnyMove>>, B: Backend>(
        &self,
        puzzle: &P,
        backend: B,
    ) -> Answer {
        let limit = self.engine.options.time_limit;
        let deadline = limit.and_then(|limit| Instant::now().checked_add(limit));
        let mut search = Worker::with(backend, self.engine.tables.lend());
        let short = search.start(puzzle, self.moves, self.goal).is_err()
            || search.run(SLICE) == Status::Done;
        let split = if short { None } else { search.split() };
        let Some(split) = split.map(Mutex::new) else {
            self.watch.report(search.steps(), 1.0, None);
            let unsearched = || Answer { value: puzzle.value(), line: Vec::new(), proven: false };
            if let (Goal::Value, Some(value)) = (self.goal, search.value()) {
                // Spelling out a line would add a quarter to the time of a small solve.
                return Answer { value, line: Vec::new(), proven: true };
            }
            return search.solution().map_or_else(unsearched, Answer::from);
        };
        let team = Arc::new(Team { split, steps: search.steps().into(), over: false.into() });
        if let Some(pool) = self.engine.pool() {
            for _ in 1..pool.current_num_threads() {
                let (team, tables) = (team.clone(), self.engine.tables.clone());
                pool.spawn(move || team.help(backend, &tables));
            }
        }
        let answer = self.lead(&mut search, &team, deadline);
        team.over.store(true, Ordering::Relaxed);
        answer
    }

    /// Works like a helper, and also keeps the watch and the clock.
    fn lead<P: Puzzle<Move: Into<AnyMove>>, B: Backend>(
        &self,
        search: &mut Worker<P, B>,
        team: &Team<P>,
        deadline: Option<Instant>,
    ) -> Answer {
        let mut reported = None;
        loop {
            let status = team.take_turn(search);
            let stop =
                self.watch.is_cancelled() || deadline.is_some_and(|end| Instant::now() >= end);
            if stop || status == Status::Done || search.value() != reported {
                reported = search.value();
                let mut split = lock(&team.split);
                _ = search.sync(&mut split);
                let best = Answer::from(split.solution());
                if stop || best.proven {
                    return best;
                }
                self.watch.report(0, 0.0, Some(best));
            }
            if status == Status::Done {
                std::thread::sleep(PAUSE);
            } else {
                self.watch.report(team.steps.swap(0, Ordering::Relaxed), search.progress(), None);
            }
        }
    }
}

impl<P: Puzzle> Team<P> {
    fn help<B: Backend>(&self, backend: B, tables: &Arc<Tables>) {
        let wanted = || !self.over.load(Ordering::Relaxed);
        if wanted() {
            let mut search = Worker::with(backend, tables.lend());
            if search.join(&mut lock(&self.split)).is_ok() {
                while wanted() && self.take_turn(&mut search) != Status::Done {}
            }
        }
    }

    /// Trades results, then works for a slice if there is work.
    fn take_turn<B: Backend>(&self, search: &mut Worker<P, B>) -> Status {
        let status = search.sync(&mut lock(&self.split));
        let before = search.steps();
        match status {
            Status::Running => _ = search.run(SLICE),
            Status::Waiting => std::thread::sleep(PAUSE),
            _ => {}
        }
        self.steps.fetch_add(search.steps() - before, Ordering::Relaxed);
        status
    }
}
