//! A job: a search that did not finish in its first slice (a fixed number of search steps). Threads
//! that poll it at the same time share its work.

use std::collections::VecDeque;
use std::fmt::Debug;
use std::sync::{Arc, Mutex};

use tilefall_core::backend::Backend;
use tilefall_core::{Beam, MAX_MOVES, Puzzle, Search, Split, Status};
use tilefall_model::{Answer, AnyMove};

use crate::memory::{Loan, Memory};
use crate::{SLICE, lock};

/// A handle on a long search. Its clones are the same job.
#[derive(Clone, Debug)]
pub struct Job(Arc<dyn AnyTeam>);

impl Job {
    pub(crate) fn new<P: Puzzle<Move: Into<AnyMove>>, B: Backend>(
        first: BoxedSearch<P, B>,
        split: Split<P>,
        moves: usize,
        backend: B,
        memory: &Memory,
    ) -> Self {
        Self(Arc::new(Team::new(first, split, moves, backend, memory)))
    }

    /// Advances the search by one slice: a fixed number of steps.
    pub(crate) fn poll(&self) -> Status {
        self.0.poll()
    }

    pub(crate) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// The best answer found so far.
    pub fn answer(&self) -> Answer {
        self.0.answer()
    }

    /// The search steps taken so far. How many remain is not known, as finding a better sequence of
    /// moves can prune most of them.
    pub fn steps(&self) -> u64 {
        self.0.steps()
    }
}

/// How many of a long search's first `slices` slices (fixed amounts of work) go to the beam search,
/// which looks for good moves quickly but proves nothing.
///
/// Most searches of up to 14 moves are proven too soon for the beam to help, so they give it only
/// 1/32 of their slices. A deeper search gives it up to half of its first slices, more for more
/// moves, and then a share that falls to 1/32.
fn beam_slices_due(slices: u64, moves: usize) -> u64 {
    let depth = moves.saturating_sub(14) as u64;
    (depth * slices.saturating_sub(4)).isqrt().clamp(slices / 32, slices / 2)
}

/// A [`Team`], the searches that share one puzzle, with the types of its game and backend erased.
trait AnyTeam: Debug + Send + Sync {
    fn poll(&self) -> Status;
    fn answer(&self) -> Answer;
    fn steps(&self) -> u64;
}

type BoxedSearch<P, B> = Box<Search<P, MAX_MOVES, B, Loan>>;

/// Makes a search directly on the heap, where only the memory pages that it uses are touched.
/// Building it on the stack would touch all of its pages, which takes longer than most searches.
pub fn new_search<P: Puzzle, B: Backend>(backend: B, memory: &Memory) -> BoxedSearch<P, B> {
    let table = memory.tables.lend();
    Box::write(Box::new_uninit(), Search::with(backend, table))
}

/// The searches that divide one puzzle between threads. They belong to the job and not to a thread,
/// so a job can be paused and then finished by fewer threads than began it.
#[derive(Debug)]
struct Team<P: Puzzle, B: Backend> {
    backend: B,
    memory: Memory,
    moves: usize,
    state: Mutex<TeamState<P, B>>,
}

#[derive(Debug)]
struct TeamState<P: Puzzle, B: Backend> {
    split: Split<P>,
    /// The searches that no thread is running, in the order of their turns.
    idle: VecDeque<BoxedSearch<P, B>>,
    /// The beam search. `None` while a thread is running it, and once the job is done.
    beam: Option<Box<Beam<P, B, Loan>>>,
    /// How many slices (turns of a fixed number of steps) the beam search has had.
    beam_slices: u64,
    steps: u64,
    done: bool,
}

impl<P: Puzzle, B: Backend> Team<P, B> {
    fn new(
        first: BoxedSearch<P, B>,
        split: Split<P>,
        moves: usize,
        backend: B,
        memory: &Memory,
    ) -> Self {
        let state = TeamState {
            split,
            beam: Some(Box::new(Beam::new(memory.beams.lend()))),
            beam_slices: 0,
            steps: first.steps(),
            idle: [first].into(),
            done: false,
        };
        Self { backend, memory: memory.clone(), moves, state: Mutex::new(state) }
    }

    /// Takes an idle search, or makes a new one if other threads hold them all. `None` once the job
    /// is done.
    fn take_search(&self) -> Option<BoxedSearch<P, B>> {
        let TeamState { split, idle, beam, done, .. } = &mut *lock(&self.state);
        if *done {
            return None;
        }
        let mut search = idle.pop_front().or_else(|| {
            let mut search = new_search(self.backend, &self.memory);
            search.join(split).ok().map(|()| search)
        })?;
        if search.sync(split) == Status::Running {
            return Some(search);
        }
        // Drop the searches and the beam now, so that other jobs can use their memory even while a
        // handle on this job is kept.
        idle.clear();
        *beam = None;
        *done = true;
        None
    }

    /// Takes the beam search for this thread to run, if it has had less than its share of the work
    /// so far and no other thread has it.
    fn take_beam(&self) -> Option<Box<Beam<P, B, Loan>>> {
        let state = &mut *lock(&self.state);
        let due = beam_slices_due(state.steps / u64::from(SLICE), self.moves);
        if state.beam_slices >= due {
            return None;
        }
        let beam = state.beam.take()?;
        state.beam_slices += 1;
        Some(beam)
    }

    fn run_beam(&self, mut search: BoxedSearch<P, B>, mut beam: Box<Beam<P, B, Loan>>) {
        let before = search.steps();
        _ = search.run_beam(&mut beam, SLICE);
        let state = &mut *lock(&self.state);
        _ = search.sync(&mut state.split);
        state.steps += search.steps() - before;
        state.beam = Some(beam);
        state.idle.push_back(search);
    }

    /// Runs a search for a fixed number of steps (`SLICE`). Whenever it finishes its part of the
    /// shared game tree, it claims another.
    fn run(&self, mut search: BoxedSearch<P, B>) {
        let before = search.steps();
        loop {
            _ = search.run(SLICE - (search.steps() - before) as u32);
            let spent = search.steps() - before;
            let state = &mut *lock(&self.state);
            if search.sync(&mut state.split) != Status::Running || spent >= SLICE.into() {
                state.steps += spent;
                return state.idle.push_back(search);
            }
        }
    }
}

impl<P: Puzzle<Move: Into<AnyMove>>, B: Backend> AnyTeam for Team<P, B> {
    fn poll(&self) -> Status {
        let Some(search) = self.take_search() else { return Status::Done };
        match self.take_beam() {
            Some(beam) => self.run_beam(search, beam),
            None => self.run(search),
        }
        Status::Running
    }

    fn answer(&self) -> Answer {
        lock(&self.state).split.solution().into()
    }

    fn steps(&self) -> u64 {
        lock(&self.state).steps
    }
}

#[cfg(test)]
mod tests {
    use tilefall_core::backend::Portable;
    use tilefall_core::{Game, Goal};
    use tilefall_model::{Generator, Recipe, either};

    use super::*;

    /// Checks that two searches that take turns, as on two threads, each do a fair share of one
    /// search's work. It uses the fewest moves for which that search takes over 16 slices.
    fn assert_divided<P: Puzzle<Move: Into<AnyMove>>>(puzzle: &P) {
        let memory = Memory::new(0, 1);
        let started = |moves| {
            let mut search = new_search(Portable, &memory);
            search.start(puzzle, moves, Goal::Line).unwrap();
            search
        };
        let long_search = |moves| {
            let mut search = started(moves);
            while search.run(SLICE) != Status::Done {}
            (search.steps() > 16 * u64::from(SLICE)).then_some((moves, search))
        };
        let (moves, alone) = (1..=MAX_MOVES).find_map(long_search).unwrap();

        let mut first = started(moves);
        let split = first.split().unwrap();
        let team = Team::new(first, split, moves, Portable, &memory);
        let both = [team.take_search().unwrap(), team.take_search().unwrap()];
        both.into_iter().for_each(|search| team.run(search));
        while !team.answer().proven {
            _ = team.poll();
        }
        assert_eq!(team.answer(), alone.solution().unwrap().into());
        let fair_share = alone.steps() / 4..alone.steps() * 3 / 4;
        let steps: Vec<_> = lock(&team.state).idle.iter().map(|search| search.steps()).collect();
        assert_eq!(steps.len(), 2);
        assert!(steps.iter().all(|steps| fair_share.contains(steps)), "{steps:?}, {fair_share:?}");
    }

    #[test]
    fn one_deep_search_is_divided_and_not_repeated() {
        for (game, values) in [(Game::Tiles, 2..=1024), (Game::Bricks, 1..=2)] {
            let recipe =
                Recipe { width: 16, height: 16, density: 100, values, ..Recipe::new(game) };
            let puzzle = Generator::new(1).puzzle(&recipe).unwrap();
            either!(&puzzle.0, puzzle => assert_divided(puzzle));
        }
    }
}
