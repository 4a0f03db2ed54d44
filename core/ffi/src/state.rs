//! The puzzle, search and game that live in memory which the C caller supplies. The exported
//! functions reach them only through `dyn Methods`, so that the linker keeps the code of only the
//! configurations (`TilefallKind`s) that the program names.

use core::task::Poll;

use tilefall_core::{Cell, Goal, Level, Play, Puzzle, Search, Status, Trace};

use crate::status::*;
use crate::types::{MoveCode, TilefallMotion, TilefallPlay, TilefallSolution};

/// What a C handle points at: a puzzle, and optionally a search, a game and a level generator.
/// `SOLVES`, `PLAYS` and `LEVELS` are each 0 or 1: the length of the array that holds that part.
/// The optimiser removes the code for a part that is missing.
#[repr(C)]
pub(crate) struct State<
    P: Puzzle,
    const DEPTH: usize,
    const SOLVES: usize,
    const PLAYS: usize,
    const LEVELS: usize,
> {
    /// A copy of the handle's checksum. It must be the first field, where the handle looks for it.
    pub checksum: usize,
    /// The current puzzle. During a game, this is a copy of the game's position.
    pub puzzle: P,
    pub search: [Search<P, DEPTH>; SOLVES],
    pub play: [Option<Play<P>>; PLAYS],
    pub trace: [Option<Trace<P>>; PLAYS],
    pub level: [Option<Level<P>>; LEVELS],
}

/// The exported functions, without their checks on pointers.
pub(crate) trait Methods {
    fn size(&self) -> (usize, usize);
    fn set(&mut self, cell: Cell, value: u32) -> CallResult;
    fn set_all(&mut self, cells: &[u32]) -> CallResult;
    fn get(&self, cell: Cell) -> CallResult<u32>;
    fn value(&self) -> u32;
    fn play(&mut self, code: u32) -> CallResult;

    fn start(&mut self, moves: usize) -> CallResult;
    fn run(&mut self, steps: u32) -> CallResult;
    fn solution(&mut self) -> CallResult<TilefallSolution>;

    fn start_play(&mut self, moves: usize, target: u32) -> CallResult;
    fn get_play(&mut self) -> CallResult<TilefallPlay>;
    fn can_play(&mut self, code: u32) -> CallResult<bool>;
    fn undo(&mut self) -> CallResult;
    fn restart(&mut self) -> CallResult;
    fn save(&mut self, bytes: &mut [u8]) -> CallResult<usize>;
    fn load(&mut self, bytes: &[u8]) -> CallResult;
    fn trace(&mut self, code: u32) -> CallResult<usize>;
    fn motion(&mut self, from: Cell) -> CallResult<TilefallMotion>;

    fn hint(&mut self, steps: u32) -> CallResult<u32>;
    fn start_level(&mut self, seed: u64, moves: usize) -> CallResult;
    fn run_level(&mut self, steps: u32) -> CallResult;
}

/// An optional part of a C handle's state, such as its search, held in an array of length 0 or 1.
/// It is an error if the handle was set up without that part.
fn part<T>(parts: &mut [T]) -> CallResult<&mut T> {
    parts.first_mut().ok_or(TILEFALL_ERROR_KIND)
}

/// An optional part of a C handle's state, such as its game. It is an error if the handle was set
/// up without that part, or if the part has not been started.
fn started<T>(parts: &mut [Option<T>]) -> CallResult<&mut T> {
    part(parts)?.as_mut().ok_or(TILEFALL_ERROR_NOT_STARTED)
}

fn move_of<M: MoveCode>(code: u32) -> CallResult<M> {
    M::from_code(code).ok_or(TILEFALL_ERROR_MOVE)
}

fn ready<T>(poll: Result<Poll<T>, tilefall_core::Error>) -> CallResult<T> {
    let Poll::Ready(value) = poll.map_err(error_status)? else { return Err(TILEFALL_RUNNING) };
    Ok(value)
}

impl<P: Puzzle, const DEPTH: usize, const SOLVES: usize, const PLAYS: usize, const LEVELS: usize>
    State<P, DEPTH, SOLVES, PLAYS, LEVELS>
{
    /// Ends the game, as the caller has chosen another puzzle. Any unfinished generation of a level
    /// is cancelled too, so that its result cannot replace that puzzle later.
    fn end_game(&mut self) {
        self.play.iter_mut().for_each(|play| *play = None);
        self.level.iter_mut().for_each(|level| *level = None);
    }

    fn begin_game(&mut self, play: Play<P>) -> CallResult {
        self.end_game();
        self.puzzle = part(&mut self.play)?.insert(play).position().clone();
        Ok(())
    }
}

impl<P, const DEPTH: usize, const SOLVES: usize, const PLAYS: usize, const LEVELS: usize> Methods
    for State<P, DEPTH, SOLVES, PLAYS, LEVELS>
where
    P: Puzzle<Move: MoveCode>,
{
    fn size(&self) -> (usize, usize) {
        (self.puzzle.width(), self.puzzle.height())
    }

    fn set(&mut self, cell: Cell, value: u32) -> CallResult {
        self.puzzle.set(cell, value).map_err(error_status).map(|()| self.end_game())
    }

    fn set_all(&mut self, cells: &[u32]) -> CallResult {
        let (width, height) = self.size();
        let mut cells = cells.iter();
        let mut puzzle = P::empty(width, height).map_err(error_status)?;
        for row in 0..height {
            for (column, &value) in (0..width).zip(&mut cells) {
                puzzle.set(Cell::new(row, column), value).map_err(error_status)?;
            }
        }
        self.puzzle = puzzle;
        self.end_game();
        Ok(())
    }

    fn get(&self, cell: Cell) -> CallResult<u32> {
        self.puzzle.get(cell).ok_or(TILEFALL_ERROR_CELL)
    }

    fn value(&self) -> u32 {
        self.puzzle.value()
    }

    fn play(&mut self, code: u32) -> CallResult {
        let mv = move_of(code)?;
        let Ok(play) = started(&mut self.play) else {
            return self.puzzle.play(mv).map_err(error_status);
        };
        let counted = play.play(mv).map_err(error_status)?;
        self.puzzle = play.position().clone();
        if counted { Ok(()) } else { Err(TILEFALL_NO_MOVE) }
    }

    fn start(&mut self, moves: usize) -> CallResult {
        part(&mut self.search)?.start(&self.puzzle, moves, Goal::Line).map_err(error_status)
    }

    fn run(&mut self, steps: u32) -> CallResult {
        let search = part(&mut self.search)?;
        search.value().ok_or(TILEFALL_ERROR_NOT_STARTED)?;
        if search.run(steps) == Status::Done { Ok(()) } else { Err(TILEFALL_RUNNING) }
    }

    fn solution(&mut self) -> CallResult<TilefallSolution> {
        let found = part(&mut self.search)?.solution();
        found.as_ref().map(TilefallSolution::new).ok_or(TILEFALL_ERROR_NOT_STARTED)
    }

    fn start_play(&mut self, moves: usize, target: u32) -> CallResult {
        part(&mut self.play)?;
        self.begin_game(Play::new(&self.puzzle, moves, target).map_err(error_status)?)
    }

    fn get_play(&mut self) -> CallResult<TilefallPlay> {
        started(&mut self.play).map(|play| TilefallPlay::new(play))
    }

    fn can_play(&mut self, code: u32) -> CallResult<bool> {
        Ok(started(&mut self.play)?.can_play(move_of(code)?))
    }

    fn undo(&mut self) -> CallResult {
        let play = started(&mut self.play)?;
        play.undo().ok_or(TILEFALL_NO_MOVE)?;
        self.puzzle = play.position().clone();
        Ok(())
    }

    fn restart(&mut self) -> CallResult {
        let play = started(&mut self.play)?;
        play.restart();
        self.puzzle = play.position().clone();
        Ok(())
    }

    fn save(&mut self, bytes: &mut [u8]) -> CallResult<usize> {
        started(&mut self.play)?.save(bytes).map_err(error_status)
    }

    fn load(&mut self, bytes: &[u8]) -> CallResult {
        part(&mut self.play)?;
        self.begin_game(Play::load(bytes).map_err(error_status)?)
    }

    fn trace(&mut self, code: u32) -> CallResult<usize> {
        let kept = part(&mut self.trace)?;
        Ok(kept.insert(Trace::new(&self.puzzle, move_of(code)?).map_err(error_status)?).stages())
    }

    fn motion(&mut self, from: Cell) -> CallResult<TilefallMotion> {
        let trace = started(&mut self.trace)?;
        trace.before().get(from).ok_or(TILEFALL_ERROR_CELL)?;
        Ok(trace.motion(from).map_or(TilefallMotion::NONE, TilefallMotion::new))
    }

    fn hint(&mut self, steps: u32) -> CallResult<u32> {
        let search = part(&mut self.search)?;
        let hint = ready(started(&mut self.play)?.hint(search, steps))?;
        hint.map(|mv| mv.code().into()).ok_or(TILEFALL_NO_MOVE)
    }

    fn start_level(&mut self, seed: u64, moves: usize) -> CallResult {
        let (width, height) = self.size();
        let level = part(&mut self.level)?;
        if moves > DEPTH {
            return Err(TILEFALL_ERROR_TOO_MANY_MOVES);
        }
        *level = Some(Level::new(seed, width, height, moves).map_err(error_status)?);
        Ok(())
    }

    fn run_level(&mut self, steps: u32) -> CallResult {
        let play = ready(started(&mut self.level)?.run(part(&mut self.search)?, steps))?;
        self.begin_game(play)
    }
}
