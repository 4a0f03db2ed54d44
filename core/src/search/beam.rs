//! A beam search, or *wide search*, which finds good lines early but proves nothing.
//!
//! The beam goes a move at a time, and of the positions after each number of moves (a *layer*) it
//! keeps only the most promising. When it has run out of moves it starts a new *round* from the
//! root, keeping more positions in each layer.

use super::Status;
use super::layers::Layers;
use super::question::{BestLine, Pass, Question, Scoring};
use super::tree::{Ending, Next, Path, Target};
use super::walk::Walk;
use crate::Puzzle;
use crate::backend::Backend;
use crate::key::KEY_WORDS;

/// The memory and the state of a wide search, for [`Search::run_beam`](super::Search::run_beam).
///
/// Under a time limit, a depth-first search only gets to vary its last few moves. A beam search
/// finds a good line early, and that lets the exact search cut more.
///
/// ```
/// use tilefall_core::{Beam, Goal, Puzzle, Search, Status, tiles::Board};
///
/// let board = Board::from_rows(&[[2, 4, 2, 8], [8, 2, 4, 2], [2, 16, 2, 4], [4, 0, 4, 0]])?;
/// let mut search = Search::<Board>::new();
/// let mut beam = Beam::new(vec![0; 1 << 18]);
/// search.start(&board, 20, Goal::Line)?;
/// while search.run(4000) != Status::Done {
///     let _ = search.run_beam(&mut beam, 500);
/// }
/// assert_eq!(search.solution(), Some(board.solve(20)?));
/// # Ok::<(), tilefall_core::Error>(())
/// ```
pub struct Beam<P: Puzzle, B: Backend, M> {
    memory: M,
    /// The puzzle and goal (the question), and the exact search's pass over the tree, that the beam
    /// search is helping with. The beam search restarts when either changes.
    task: Option<(Question<P>, Pass)>,
    /// The promising positions that the beam search has kept. `None` before it starts, and once the
    /// memory is too small to run it again with more positions.
    layers: Option<Layers>,
    /// The position being expanded. It is valid only while `path` is `Some`.
    parent: P::Node<B>,
    /// The path in the search tree from the root to `parent`, the position being expanded, or
    /// `None` if the next stored position must be fetched first.
    path: Option<Path>,
    child: P::Node<B>,
}

impl<P: Puzzle, B: Backend, M: AsMut<[u32]>> Beam<P, B, M> {
    /// A beam that works in `memory`: an array, a slice or a vector of any length and content.
    ///
    /// With 1 MiB the beam keeps about 1,000 positions a move for a full-size board, and 200 to 400
    /// for a wall. The memory is touched only as the beam widens.
    pub fn new(memory: M) -> Self {
        let parent = P::blank::<B>();
        let child = P::blank::<B>();
        Self { memory, task: None, layers: None, parent, path: None, child }
    }
}

impl<P: Puzzle, B: Backend, M> core::fmt::Debug for Beam<P, B, M> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Beam").field("layers", &self.layers).finish_non_exhaustive()
    }
}

impl<P: Puzzle, B: Backend, T: AsMut<[u32]>> Walk<P, B, T> {
    pub fn run_beam<M: AsMut<[u32]>>(&mut self, beam: &mut Beam<P, B, M>, steps: u32) -> Status {
        let Some(question) = self.question.first() else { return Status::Done };
        if self.pass == Pass::Finished {
            return Status::Done;
        }
        if beam.task.as_ref().is_none_or(|task| (&task.0, task.1) != (question, self.pass)) {
            beam.task = Some((question.clone(), self.pass));
            let layers = Layers::new(P::MAX_COST, question.puzzle.key_shape::<B>().words());
            beam.layers = Some(layers);
            beam.path = None;
        }
        let backend = self.backend;
        backend.accelerate(
            #[inline(always)]
            || {
                for _ in 0..steps {
                    if self.step_beam(beam).is_none() {
                        beam.layers = None;
                        return Status::Done;
                    }
                    self.steps += 1;
                }
                Status::Running
            },
        )
    }

    /// Takes one step of the beam search. Returns `None` if the beam has nothing more to do.
    #[inline(always)]
    fn step_beam<M: AsMut<[u32]>>(&mut self, beam: &mut Beam<P, B, M>) -> Option<()> {
        let question = self.question.first()?;
        let puzzle = &question.puzzle;
        let layers = beam.layers.as_mut()?;
        let memory = beam.memory.as_mut();
        let threshold = question.threshold(self.pass, &self.best, false);
        let Some(path) = &beam.path else {
            if layers.is_empty() {
                layers.widen(memory)?;
                puzzle.load_root(self.backend, &mut beam.parent);
                beam.path = Some(Path::new());
            } else if let Some((path, key)) = layers.take(memory) {
                puzzle.read_key(self.backend, key, &mut beam.parent);
                beam.path = Some(path);
            }
            return Some(());
        };
        let moves = threshold.moves.saturating_sub(layers.made());
        let target = Target { score: threshold.score, moves, cuts: self.cuts };
        let next = match moves {
            0 => Next::Exhausted,
            _ => puzzle.next_child(self.backend, &mut beam.parent, &mut beam.child, target),
        };
        match next {
            Next::Skipped => {}
            Next::Exhausted => beam.path = None,
            Next::Child(edge) => {
                let cost = P::cost(edge);
                let mut path = path.clone();
                path.push(edge).ok();
                if cost < moves {
                    let mut buffer = [0; KEY_WORDS];
                    let key = buffer.get_mut(..puzzle.key_shape::<B>().words())?;
                    P::write_key(self.backend, &beam.child, key);
                    layers.offer(memory, cost, P::rating(self.backend, &beam.child), &path, key);
                }
                let ending = P::ending::<B>(&beam.child, moves - cost);
                if ending.score >= threshold.score {
                    self.adopt(ending, layers.made() + cost, path);
                }
            }
        }
        Some(())
    }

    /// Records a line of moves that the beam search found as the best so far. The exact search must
    /// still look for a tying line that comes earlier in its order. That is left to its second pass
    /// (which shortens the line) if there is one, as looking for ties slows the first pass a lot.
    #[inline(never)]
    fn adopt(&mut self, ending: Ending, made: u8, path: Path) {
        let Ending { score, tail } = ending;
        let found_in = if P::lengths_vary(score) { Pass::Shorten } else { self.pass };
        self.best =
            BestLine { score, length: made + tail, path, found_in, scoring: Scoring::of(ending) };
        self.update_threshold();
    }
}
