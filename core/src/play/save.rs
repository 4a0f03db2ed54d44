//! The saved form of a game, a few bytes long. Every later version must still load this format.
//!
//! | Bits | Field |
//! |---|---|
//! | 8 | the format's version: 1 |
//! | 1 | 0 for 2048, 1 for bricks |
//! | 5, 5 | width, height |
//! | 6, 6 | moves allowed, moves made |
//! | 32 | target |
//! | 5 or 4 each | the starting cells, row by row: a tile's number of binary digits, or a brick |
//! | 2 or 4 each | the moves made: left, right, up, down as 0 to 3, or a column |
//! | 0 to 7, 16 | zeros to fill the byte, and a checksum |

use super::bits::{BitReader, BitWriter};
use super::game::Play;
use crate::tiles::packed::{rank_of, tile_of};
use crate::{Cell, Error, Game, MAX_MOVES, Puzzle};

const VERSION: u32 = 1;
/// The bits that every save has: the header and the checksum.
const FIXED_BITS: usize = 8 + 1 + 5 + 5 + 6 + 6 + 32 + 16;

impl<P: Puzzle> Play<P> {
    /// The most bytes that [`Self::save`] writes for this type of puzzle.
    pub const MAX_SAVE_SIZE: usize = Self::save_size(P::MAX_SIDE * P::MAX_SIDE, MAX_MOVES);

    const IS_BRICKS: bool = matches!(P::GAME, Game::Bricks);
    const CELL_BITS: u32 = if Self::IS_BRICKS { 4 } else { 5 };
    const MOVE_BITS: u32 = if Self::IS_BRICKS { 4 } else { 2 };

    const fn save_size(cells: usize, moves: usize) -> usize {
        (FIXED_BITS + cells * Self::CELL_BITS as usize + moves * Self::MOVE_BITS as usize)
            .div_ceil(8)
    }

    /// Writes the whole game, with its moves, to the start of `bytes`, and returns the number of
    /// bytes written. A 4×4 board with three moves made takes 21.
    ///
    /// # Errors
    /// [`Error::NoRoom`] if `bytes` is too short. Nothing is written then.
    pub fn save(&self, bytes: &mut [u8]) -> Result<usize, Error> {
        let width = self.start.width();
        let height = self.start.height();
        let made = self.line().len();
        let needed = Self::save_size(width * height, made);
        let mut out = BitWriter::new(bytes.get_mut(..needed).ok_or(Error::NoRoom { needed })?);
        out.write(VERSION << 1 | u32::from(Self::IS_BRICKS), 9);
        out.write(width as u32, 5);
        out.write(height as u32, 5);
        out.write((made + self.moves_left()) as u32, 6);
        out.write(made as u32, 6);
        out.write(self.target(), 32);
        for (_, value) in self.start.cells() {
            out.write(if Self::IS_BRICKS { value } else { rank_of(value) }, Self::CELL_BITS);
        }
        for &mv in self.line() {
            let index = self.start.moves().take_while(|&other| other != mv).count();
            out.write(index as u32, Self::MOVE_BITS);
        }
        out.finish();
        Ok(needed)
    }

    /// Reads a game that [`Self::save`] wrote, on any platform, and plays its moves again. Bytes
    /// after it are ignored.
    ///
    /// # Errors
    /// [`Error::BadSave`] if the bytes are damaged or cut short, or hold the other game, a puzzle
    /// too large for `P`, or a later version's format.
    // If this were inlined, its copies of the puzzle would take up stack for as long as the
    // caller's game loop runs.
    #[inline(never)]
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        Self::read(BitReader::new(bytes)).ok_or(Error::BadSave)
    }

    fn read(mut input: BitReader<'_>) -> Option<Self> {
        if input.read(9)? != VERSION << 1 | u32::from(Self::IS_BRICKS) {
            return None;
        }
        let mut puzzle = P::empty(input.read(5)? as usize, input.read(5)? as usize).ok()?;
        let moves = input.read(6)?;
        let made = input.read(6)?;
        let target = input.read(32)?;
        let mut cell = Cell::new(0, 0);
        while cell.row < puzzle.height() {
            let code = input.read(Self::CELL_BITS)?;
            puzzle.set(cell, if Self::IS_BRICKS { code } else { tile_of(code) }).ok()?;
            cell = cell.next(puzzle.width());
        }
        let mut play = Self::new(&puzzle, moves as usize, target).ok()?;
        for _ in 0..made {
            let mv = puzzle.moves().nth(input.read(Self::MOVE_BITS)? as usize)?;
            play.play(mv).ok().filter(|&counted| counted)?;
        }
        input.finish().then_some(play)
    }
}
