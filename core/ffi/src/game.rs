//! Either game behind one table of methods, so that the linker keeps only the kinds that C names.

use tilefall_core::bricks::Column;
use tilefall_core::tiles::Direction;
use tilefall_core::{Cell, Goal, Puzzle, Search, Status};

use crate::status::*;

/// A move in 2048.
pub const TILEFALL_LEFT: u32 = 0;
/// A move in 2048.
pub const TILEFALL_RIGHT: u32 = 1;
/// A move in 2048.
pub const TILEFALL_UP: u32 = 2;
/// A move in 2048.
pub const TILEFALL_DOWN: u32 = 3;

/// The longest line.
pub const TILEFALL_MAX_MOVES: usize = 32;

/// A value, and a line of moves that reaches it.
#[repr(C)]
pub struct TilefallSolution {
    /// The largest tile, or the number of bricks left.
    pub value: u32,
    /// Whether the search has ended, so that the value is the best and the line a shortest one.
    pub proven: bool,
    /// The number of moves in the line.
    pub length: u8,
    /// The line, as `tilefall_play` takes it.
    pub moves: [u8; TILEFALL_MAX_MOVES],
}

/// A move as C spells it.
pub(crate) trait Code: Sized {
    fn from_code(code: u32) -> Option<Self>;
    fn code(self) -> u8;
}

impl Code for Direction {
    fn from_code(code: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| u32::from(direction.code()) == code)
    }

    fn code(self) -> u8 {
        (match self {
            Self::Left => TILEFALL_LEFT,
            Self::Right => TILEFALL_RIGHT,
            Self::Up => TILEFALL_UP,
            Self::Down => TILEFALL_DOWN,
        }) as u8
    }
}

impl Code for Column {
    fn from_code(code: u32) -> Option<Self> {
        code.try_into().ok().map(Self)
    }

    fn code(self) -> u8 {
        self.0
    }
}

pub(crate) trait Game {
    fn set(&mut self, cell: Cell, value: u32) -> Outcome;
    fn get(&self, cell: Cell) -> Outcome<u32>;
    fn value(&self) -> u32;
    fn play(&mut self, code: u32) -> Outcome;
    fn start(&mut self, moves: usize) -> Outcome;
    fn run(&mut self, steps: u32) -> Outcome;
    fn solution(&self) -> Outcome<TilefallSolution>;
}

/// What the caller's memory holds.
#[repr(C)]
pub(crate) struct State<P: Puzzle, const DEPTH: usize> {
    /// First, where the handle looks for it.
    pub seal: usize,
    pub puzzle: P,
    pub search: Search<P, DEPTH>,
}

impl<P: Puzzle<Move: Code>, const DEPTH: usize> Game for State<P, DEPTH> {
    fn set(&mut self, cell: Cell, value: u32) -> Outcome {
        self.puzzle.set(cell, value).map_err(code_of)
    }

    fn get(&self, cell: Cell) -> Outcome<u32> {
        self.puzzle.get(cell).ok_or(TILEFALL_ERROR_CELL)
    }

    fn value(&self) -> u32 {
        self.puzzle.value()
    }

    fn play(&mut self, code: u32) -> Outcome {
        self.puzzle.play(Code::from_code(code).ok_or(TILEFALL_ERROR_MOVE)?).map_err(code_of)
    }

    fn start(&mut self, moves: usize) -> Outcome {
        self.search.start(&self.puzzle, moves, Goal::Line).map_err(code_of)
    }

    fn run(&mut self, steps: u32) -> Outcome {
        self.search.value().ok_or(TILEFALL_ERROR_NOT_STARTED)?;
        if self.search.run(steps) == Status::Done { Ok(()) } else { Err(TILEFALL_RUNNING) }
    }

    fn solution(&self) -> Outcome<TilefallSolution> {
        const { assert!(DEPTH <= TILEFALL_MAX_MOVES) };
        let found = self.search.solution().ok_or(TILEFALL_ERROR_NOT_STARTED)?;
        let mut moves = [0; TILEFALL_MAX_MOVES];
        for (code, step) in moves.iter_mut().zip(found.moves()) {
            *code = step.code();
        }
        let length = found.moves().len() as u8;
        Ok(TilefallSolution { value: found.value(), proven: found.is_proven(), length, moves })
    }
}
