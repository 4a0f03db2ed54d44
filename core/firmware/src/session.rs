//! The conversation on the wire. A *job* is an optional line `moves K`, a judge's text, and [`END`].

use core::fmt::{self, Write};
use core::mem;

use tilefall_core::bricks::Wall;
use tilefall_core::text::{Case, Either, ReadError, Reader, write_answer};
use tilefall_core::tiles::Board;
use tilefall_core::{Error, Game, Goal, Search, Status};

use crate::link::LOST;
use crate::meter::Meter;
use crate::moves_line::{Malformed, MovesLine};

/// The byte that ends a job: Ctrl-D.
pub const END: u8 = 0x04;
/// The most moves or marbles.
pub const DEPTH: usize = 10;
/// The steps of search in a slice.
pub const SLICE: u32 = 1;

/// Reads jobs a byte at a time and answers them a slice at a time.
pub struct Session {
    moves_line: MovesLine,
    reader: Reader<Either>,
    tiles: Search<Board, DEPTH>,
    bricks: Search<Wall, DEPTH>,
    /// The game and the number of the case in hand.
    solving: Option<(Game, u32)>,
    /// [`END`] has come, but the reader may still hold a case.
    ending: bool,
    failed: bool,
    outcome: Option<bool>,
}

enum Refusal {
    Text(ReadError),
    Case(u32, Error),
    MovesLine,
    TooManyMoves(usize),
    Lost,
}

impl Session {
    /// A session that waits for its first job.
    // Inlined, it is built in place and not copied there from a second stack frame.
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
            outcome: None,
        }
    }

    /// Whether [`Self::work`] is due. Until it no longer is, hold back further bytes.
    pub fn is_busy(&self) -> bool {
        self.solving.is_some() || self.ending
    }

    /// Takes the next byte from the wire.
    pub fn receive(&mut self, byte: u8, out: &mut impl Write) {
        self.ending = byte == END;
        if !self.failed
            && let Err(refusal) = self.read(byte, out)
        {
            self.refuse(&refusal, out);
        }
    }

    /// Does a bounded amount of work, and writes the answer if that completes a case.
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

    /// Once after each job: whether it failed.
    pub fn take_outcome(&mut self) -> Option<bool> {
        self.outcome.take()
    }

    fn read(&mut self, byte: u8, out: &mut impl Write) -> Result<(), Refusal> {
        if byte == LOST {
            return Err(Refusal::Lost);
        }
        let is_text = self.moves_line.take(byte).map_err(|Malformed| Refusal::MovesLine)?;
        let moves = self.moves_line.moves();
        if let Some(moves) = moves.filter(|&moves| moves > DEPTH) {
            return Err(Refusal::TooManyMoves(moves));
        }
        if is_text
            && byte != END
            && let Some(case) = self.reader.read(&mut &[byte][..]).map_err(Refusal::Text)?
        {
            self.solving = Some(start(case, moves, &mut self.tiles, &mut self.bricks, out)?);
        }
        Ok(())
    }

    fn finish(&mut self, out: &mut impl Write) {
        let moves = self.moves_line.moves();
        match self.reader.finish() {
            Ok(Some(_)) if self.failed => return,
            Ok(Some(case)) => {
                match start(case, moves, &mut self.tiles, &mut self.bricks, out) {
                    Ok(solving) => self.solving = Some(solving),
                    Err(refusal) => self.refuse(&refusal, out),
                }
                return;
            }
            Err(error) if !self.failed => self.refuse(&Refusal::Text(error), out),
            Ok(None) | Err(_) => {}
        }
        (self.moves_line, self.ending) = (MovesLine::START, false);
        self.outcome = Some(mem::take(&mut self.failed));
    }

    fn refuse(&mut self, refusal: &Refusal, out: &mut impl Write) {
        self.failed = true;
        writeln!(out, "error: {refusal}").ok();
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
) -> Result<(Game, u32), Refusal> {
    let (moves, number) = (moves.unwrap_or(case.moves), case.number);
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
    started.map(|()| (game, number)).map_err(|error| Refusal::Case(number, error))
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Text(error) => error.fmt(f),
            Self::Case(number, error) => write!(f, "case {number}: {error}"),
            Self::MovesLine => {
                write!(f, "expected a puzzle, or `moves K` with K from 0 to {DEPTH}")
            }
            Self::TooManyMoves(found) => Error::TooManyMoves { found, limit: DEPTH }.fmt(f),
            Self::Lost => f.write_str("bytes were lost: send at 115200 baud, with XON/XOFF"),
        }
    }
}
