//! The serial protocol: reads jobs and writes their answers. A *job* is an optional line `moves K`,
//! puzzles in the online judges' text format, and the byte [`END`].

use core::fmt::{self, Write};
use core::mem;

use tilefall_core::bricks::Wall;
use tilefall_core::text::{Case, Either, ReadError, Reader, write_answer};
use tilefall_core::tiles::Board;
use tilefall_core::{Error, Game, Goal, Search, Status};

use crate::meter::Meter;
use crate::moves_line::{Malformed, MovesLine};
use crate::protocol::{ACK, END, ENQ, LOST};

/// The most moves or marbles.
pub const DEPTH: usize = 10;
/// How many steps the search takes in one call of `Session::work`, before the main loop runs again.
pub const SLICE: u32 = 1;

/// The firmware's side of the serial protocol. It reads puzzles a byte at a time, solves them in
/// short calls so that the main loop keeps running, and writes their answers.
pub struct Session {
    moves_line: MovesLine,
    reader: Reader<Either>,
    tiles: Search<Board, DEPTH>,
    bricks: Search<Wall, DEPTH>,
    /// The game of the puzzle being solved, and that puzzle's number within its input.
    solving: Option<(Game, u32)>,
    /// The input is over, usually by its [`END`] byte, but `reader` may still hold a last puzzle.
    ending: bool,
    /// The current input of puzzles has had an error, and the rest of it is discarded.
    failed: bool,
    /// The UART lost bytes of the current input, maybe including the [`END`] byte that closes it.
    lost_bytes: bool,
    /// After an error in the input, no byte came over the serial port for a second, and none has
    /// come since.
    silent: bool,
    /// The sender has been warned that, after an error, its input is still being discarded up to
    /// the next Ctrl-D.
    reminded: bool,
    result: Option<JobResult>,
}

/// How a job (one input of puzzles from the serial port) ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobResult {
    /// Every puzzle in the input was answered.
    Answered,
    /// An error was reported.
    Failed,
}

enum JobError {
    Text(ReadError),
    Case(u32, Error),
    MovesLine,
    TooManyMoves(usize),
    Lost,
}

impl Session {
    /// A session that waits for its first input of puzzles from the serial port.
    // Inlined, so that the session is built in place and not copied from a second stack frame.
    #[inline(always)]
    pub const fn new() -> Self {
        Self {
            moves_line: MovesLine::START,
            reader: Reader::new(),
            tiles: Search::new(),
            bricks: Search::new(),
            solving: None,
            ending: false,
            failed: false,
            lost_bytes: false,
            silent: false,
            reminded: false,
            result: None,
        }
    }

    /// Whether [`work`](Self::work) has a puzzle to solve or an ended input to close. While it has,
    /// pass no further bytes to `receive`.
    pub fn is_busy(&self) -> bool {
        self.solving.is_some() || self.ending
    }

    /// Takes the next byte from the wire.
    pub fn receive(&mut self, byte: u8, out: &mut impl Write) {
        if byte == ENQ {
            out.write_char(ACK.into()).ok();
            return;
        }
        let after_silence = mem::take(&mut self.silent);
        if after_silence && !self.failed && byte == END {
            // A pause on the serial port has already ended this input, which lost bytes, so ignore
            // its late end byte.
            return;
        }
        if after_silence && self.failed && !self.reminded && byte != END {
            self.reminded = true;
            out.write_str("warning: skipping the failed job up to its 0x04 (Ctrl-D)\n").ok();
        }
        self.lost_bytes |= byte == LOST;
        self.ending = byte == END;
        if !self.failed
            && let Err(error) = self.read(byte, out)
        {
            self.fail(&error, out);
        }
    }

    /// Runs the search briefly, and writes the answer if that solves the current puzzle. With no
    /// puzzle to solve, finishes an input that has ended.
    pub fn work(&mut self, out: &mut impl Write, meter: &mut Meter) {
        if let Some((game, number)) = self.solving {
            let (status, value) = meter.slice(|| match game {
                Game::Tiles => (self.tiles.run(SLICE), self.tiles.value()),
                Game::Bricks => (self.bricks.run(SLICE), self.bricks.value()),
            });
            if let (Status::Done, Some(value)) = (status, value) {
                write_answer(game, number, value, |byte| _ = out.write_char(byte.into()));
                self.solving = None;
            }
        } else if self.ending {
            self.finish(out);
        }
    }

    /// Whether to call [`Self::time_out`] after a second with no bytes.
    pub fn wants_time_out(&self) -> bool {
        self.failed && !self.silent
    }

    /// Tells the session that no byte has come over the serial port for a second. That ends an
    /// input which lost bytes, as waiting for a lost [`END`] byte would discard the next input too.
    /// Any other failed input goes on to its [`END`], as the sender may be a person who types
    /// slowly.
    pub fn time_out(&mut self) {
        self.ending = self.lost_bytes;
        self.silent = true;
    }

    /// Whether the input of puzzles that has just ended was answered or failed. Later calls give
    /// `None` until another input ends.
    pub fn take_result(&mut self) -> Option<JobResult> {
        self.result.take()
    }

    fn read(&mut self, byte: u8, out: &mut impl Write) -> Result<(), JobError> {
        if byte == LOST {
            return Err(JobError::Lost);
        }
        let is_text = self.moves_line.take(byte).map_err(|Malformed| JobError::MovesLine)?;
        let moves = self.moves_line.moves();
        if let Some(moves) = moves.filter(|&moves| moves > DEPTH) {
            return Err(JobError::TooManyMoves(moves));
        }
        if is_text
            && byte != END
            && let Some(case) = self.reader.read(&mut &[byte][..]).map_err(JobError::Text)?
        {
            self.solving = Some(start(case, moves, &mut self.tiles, &mut self.bricks, out)?);
        }
        Ok(())
    }

    /// At the end of an input, starts to solve any last puzzle that `reader` still holds. If there
    /// is none, records the input's result and gets ready for the next.
    fn finish(&mut self, out: &mut impl Write) {
        let moves = self.moves_line.moves();
        match self.reader.finish() {
            Ok(Some(_)) if self.failed => return,
            Ok(Some(case)) => {
                match start(case, moves, &mut self.tiles, &mut self.bricks, out) {
                    Ok(solving) => self.solving = Some(solving),
                    Err(error) => self.fail(&error, out),
                }
                return;
            }
            Err(error) if !self.failed => self.fail(&JobError::Text(error), out),
            Ok(None) | Err(_) => {}
        }
        self.moves_line = MovesLine::START;
        self.ending = false;
        self.lost_bytes = false;
        self.reminded = false;
        self.result =
            Some(if mem::take(&mut self.failed) { JobResult::Failed } else { JobResult::Answered });
    }

    fn fail(&mut self, error: &JobError, out: &mut impl Write) {
        self.failed = true;
        writeln!(out, "error: {error}").ok();
    }
}

impl Default for Session {
    fn default() -> Self {
        Self::new()
    }
}

fn start(
    case: &Case<Either>,
    moves: Option<usize>,
    tiles: &mut Search<Board, DEPTH>,
    bricks: &mut Search<Wall, DEPTH>,
    out: &mut impl Write,
) -> Result<(Game, u32), JobError> {
    let moves = moves.unwrap_or(case.moves);
    let number = case.number;
    let (game, started) = match &case.puzzle {
        Either::Tiles(board) => (Game::Tiles, tiles.start(board, moves, Goal::Value)),
        Either::Bricks(wall) => {
            if !wall.is_settled() {
                let note =
                    "floating bricks fall after the first marble; published solutions differ";
                writeln!(out, "warning: case {number}: {note}").ok();
            }
            (Game::Bricks, bricks.start(wall, moves, Goal::Value))
        }
    };
    started.map(|()| (game, number)).map_err(|error| JobError::Case(number, error))
}

impl fmt::Display for JobError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Text(error) => error.fmt(f),
            Self::Case(number, error) => write!(f, "case {number}: {error}"),
            Self::MovesLine => {
                write!(f, "expected a puzzle, or `moves K` with K from 0 to {DEPTH}")
            }
            Self::TooManyMoves(found) => Error::TooManyMoves { found, limit: DEPTH }.fmt(f),
            Self::Lost => {
                f.write_str("bytes were lost: send at 115200 baud, and wait for each answer")
            }
        }
    }
}
