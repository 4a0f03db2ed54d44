//! Makes random calls in any order on shared searches and on splits, which divide a search among
//! workers. Each result must be right or an error, and no solution may get worse. Each polled task
//! (finding a hint, generating a puzzle or valuing each move) must get its answer or an error.

use std::task::Poll;

use fastrand::Rng;
use tilefall_core::backend::Portable;
use tilefall_core::bricks::Wall;
use tilefall_core::tiles::Board5;
use tilefall_core::{
    Beam, Error, Goal, Level, MoveValues, Play, Puzzle, Search, Solution, Split, Status,
};
use tilefall_tests::oracle::{Checked, assert_reaches};
use tilefall_tests::{Grid, boards};

const DEPTH: usize = 10;
const CALLS: usize = 1500;
const MOST_POLLS: usize = 200_000;

type SharedSearch<P> = Search<P, DEPTH, Portable, Vec<u32>>;

/// A puzzle and a number of moves, with the right solution, against which other results are
/// checked.
struct SolvedQuestion<P: Puzzle> {
    grid: Grid,
    puzzle: P,
    moves: usize,
    solution: Solution<P>,
}

impl<P: Checked> SolvedQuestion<P> {
    fn new(grid: Grid, moves: usize) -> Self {
        let puzzle = P::from_rows(&grid).unwrap();
        let solution = puzzle.solve(moves).unwrap();
        Self { grid, puzzle, moves, solution }
    }

    fn check(&self, found: &Solution<P>) {
        assert_reaches(&self.grid, self.moves, found);
        assert!(!found.is_optimal() || found.value() == self.solution.value());
        assert!(!found.is_proven() || *found == self.solution, "{found:?}, {:?}", self.solution);
    }
}

/// A computation that advances in a borrowed `Search` on each poll: finding a hint, generating a
/// puzzle, or valuing each move. Each variant also holds the answer that it gives on a search of
/// its own.
enum PolledTask<P: Puzzle> {
    Hint(Play<P>, Option<P::Move>),
    Level(Level<P>, Play<P>),
    Values(MoveValues<P>, Vec<(P::Move, u32)>),
}

impl<P: Checked> PolledTask<P> {
    fn new(question: &SolvedQuestion<P>, rng: &mut Rng) -> Self {
        let SolvedQuestion { puzzle, moves, solution, .. } = question;
        match rng.u8(..3) {
            0 => {
                let play = Play::new(puzzle, *moves, solution.value()).unwrap();
                let alone = play.clone().hint(&mut Search::<P, DEPTH>::new(), u32::MAX);
                let Ok(Poll::Ready(hint)) = alone else { panic!("{alone:?}") };
                Self::Hint(play, hint)
            }
            1 => {
                let level = Level::new(rng.u64(..), 4, 4, 3).unwrap();
                Self::Level(level.clone(), level.find().unwrap())
            }
            _ => {
                let values = MoveValues::new(puzzle, 4).unwrap();
                Self::Values(values, puzzle.move_values(4).unwrap().collect())
            }
        }
    }

    /// Polls the task and checks any answer that it gives. Returns whether the task has ended.
    fn poll(&mut self, search: &mut SharedSearch<P>, steps: u32) -> Result<bool, Error> {
        let poll = match self {
            Self::Hint(play, expected) => {
                let poll = play.hint(search, steps)?;
                if poll.is_ready() {
                    assert_eq!(play.hint(&mut Search::<P, DEPTH>::new(), 0), Ok(poll));
                }
                poll.map(|hint| assert_eq!(hint, *expected))
            }
            Self::Level(level, expected) => {
                level.run(search, steps)?.map(|play| assert_eq!(play, *expected))
            }
            Self::Values(values, expected) => match values.run(search, steps)? {
                Poll::Ready(Some(value)) => {
                    assert_eq!(value, expected.remove(0));
                    Poll::Pending
                }
                other => other.map(|_| assert_eq!(expected, &[])),
            },
        };
        Ok(poll.is_ready())
    }

    /// Polls the task. Returns whether it has ended or has got `Error::Displaced`, which means that
    /// `search` was used for something else before the task was done.
    fn has_reply(&mut self, search: &mut SharedSearch<P>, steps: u32) -> bool {
        let poll = self.poll(search, steps);
        assert!(matches!(poll, Ok(_) | Err(Error::Displaced)), "{poll:?}");
        poll != Ok(false)
    }
}

fn assert_no_worse<P: Puzzle>(before: &Solution<P>, after: &Solution<P>) {
    let is_worse = P::GAME.prefers(before.value(), after.value());
    assert!(!is_worse, "{before:?}, then {after:?}");
}

/// Everything that the test's random calls act on. Each search, and each `Split` (which divides a
/// search among workers), is paired with the puzzle that it was last given.
struct World<'a, P: Puzzle> {
    rng: Rng,
    questions: &'a [SolvedQuestion<P>],
    searches: Vec<(SharedSearch<P>, Option<&'a SolvedQuestion<P>>)>,
    splits: Vec<(Split<P>, &'a SolvedQuestion<P>)>,
    tasks: Vec<PolledTask<P>>,
    beam: Beam<P, Portable, Vec<u32>>,
}

impl<P: Checked> World<'_, P> {
    fn call_at_random(&mut self) {
        let Self { rng, questions, searches, splits, tasks, beam } = self;
        let (search, asked) = rng.choice(searches).unwrap();
        let question = rng.choice(*questions).unwrap();
        let steps = if rng.bool() { 1 } else { rng.u32(..30) };
        let mut before = search.solution();
        match (rng.u8(..60), rng.choice(&mut *splits)) {
            (0, _) => {
                search.start(&question.puzzle, question.moves, Goal::Line).unwrap();
                *asked = Some(question);
                before = None;
            }
            (1..4, _) => {
                splits.extend(search.split().map(|split| (split, asked.unwrap())));
                splits.drain(..splits.len().saturating_sub(3));
            }
            (4..6, Some((split, question))) => {
                search.join(split).unwrap();
                *asked = Some(question);
                before = None;
            }
            (6, _) => {
                tasks.truncate(3);
                tasks.insert(0, PolledTask::new(question, rng));
            }
            (7, _) => _ = rng.choice(tasks).map(|task| task.has_reply(search, steps)),
            (8, _) => _ = search.run_beam(beam, steps),
            (9..35, Some((split, _))) => {
                let before = split.solution();
                _ = search.sync(split);
                assert_no_worse(&before, &split.solution());
            }
            _ => _ = search.run(steps),
        }
        if let Some(found) = search.solution() {
            asked.unwrap().check(&found);
            assert_eq!(search.value(), Some(found.value()));
            before.inspect(|before| assert_no_worse(before, &found));
        }
        splits.iter().for_each(|(split, question)| question.check(&split.solution()));
    }

    /// Checks that a single worker can finish each `Split` (a search divided among workers),
    /// whatever has become of its other workers.
    fn finish_splits(&mut self) {
        for (split, question) in &mut self.splits {
            let (search, _) = self.rng.choice(&mut self.searches).unwrap();
            if search.sync(split) == Status::Done {
                search.join(split).unwrap();
            }
            let is_done = |_| {
                _ = search.run(100);
                search.sync(split) == Status::Done
            };
            assert!((0..MOST_POLLS).any(is_done));
            assert_eq!(split.solution(), question.solution);
        }
    }

    /// Polls all the tasks on one search at different rates, even those that are done, and checks
    /// that each gets an answer or `Error::Displaced` (another task took over the search). Each
    /// must then finish on a search of its own.
    fn finish_tasks(&mut self) {
        let rates: Vec<_> = self.tasks.iter().map(|_| self.rng.usize(1..9)).collect();
        let mut has_reply = vec![false; rates.len()];
        let (search, _) = &mut self.searches[0];
        let poll_all = |_| {
            for (index, task) in self.tasks.iter_mut().enumerate() {
                (0..rates[index]).for_each(|_| has_reply[index] |= task.has_reply(search, 2));
            }
            !has_reply.contains(&false)
        };
        assert!((0..MOST_POLLS).any(poll_all), "a task waits for ever");
        for task in &mut self.tasks {
            let mut own = Search::with(Portable, Vec::new());
            task.has_reply(&mut own, 1);
            assert!((0..MOST_POLLS).any(|_| task.poll(&mut own, 50).unwrap()));
        }
    }
}

fn check<P: Checked>(seed: u64, grid: impl Fn(&mut Rng) -> Grid, moves: usize) {
    let mut rng = Rng::with_seed(seed);
    let first = grid(&mut rng);
    let mut questions = vec![SolvedQuestion::<P>::new(first.clone(), moves)];
    // Odd seeds keep just one puzzle, so that any search can work for any `Split` (a search divided
    // among workers). Even seeds add two more.
    if seed.is_multiple_of(2) {
        questions
            .extend([SolvedQuestion::new(first, 1), SolvedQuestion::new(grid(&mut rng), moves)]);
    }
    let searches = [0, 300, 4000].map(|words| (Search::with(Portable, vec![0; words]), None));
    let mut world = World {
        rng,
        questions: &questions,
        searches: searches.into(),
        splits: Vec::new(),
        tasks: Vec::new(),
        beam: Beam::new(vec![0; 40_000]),
    };
    (0..CALLS).for_each(|_| world.call_at_random());
    world.finish_splits();
    world.finish_tasks();
}

#[test]
fn boards() {
    (0..300).for_each(|seed| check::<Board5>(seed, |rng| boards::tiles(rng, 4, 80, 1..=5), DEPTH));
}

#[test]
fn walls() {
    (0..300).for_each(|seed| check::<Wall>(seed, |rng| boards::bricks(rng, 5, 6, 100, 35, 2), 5));
}

#[test]
fn a_hint_gets_a_reply_while_another_task_fetches_levels_without_end() {
    let level = |seed| Level::<Board5>::new(seed, 4, 4, 5).unwrap();
    for rate in [1, 3, 50] {
        let mut play = level(0).find().unwrap();
        let mut search = Search::<Board5, DEPTH>::new();
        let mut seeds = 1..;
        let mut next = level(0);
        let has_reply = |_| {
            for _ in 0..rate {
                if let Ok(Poll::Ready(_)) = next.run(&mut search, 1) {
                    next = level(seeds.next().unwrap());
                }
            }
            play.hint(&mut search, 1) != Ok(Poll::Pending)
        };
        assert!(
            (0..MOST_POLLS / 10).any(has_reply),
            "at {rate} steps of a level for each of the hint"
        );
    }
}
