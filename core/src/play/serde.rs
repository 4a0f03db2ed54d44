//! Serialises a game as its starting puzzle and the moves made. Deserialising plays them again.

use heapless::Vec;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::game::Play;
use crate::{MAX_MOVES, Puzzle};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Play")]
struct Record<P, L> {
    puzzle: P,
    moves: usize,
    target: u32,
    line: L,
}

impl<P: Puzzle<Move: Serialize> + Serialize> Serialize for Play<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let line = self.line();
        let moves = line.len() + self.moves_left();
        Record { puzzle: &self.start, moves, target: self.target(), line }.serialize(serializer)
    }
}

impl<'de, P: Puzzle<Move: Deserialize<'de>> + Deserialize<'de>> Deserialize<'de> for Play<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Record { puzzle, moves, target, line } =
            Record::<P, Vec<P::Move, MAX_MOVES, u8>>::deserialize(deserializer)?;
        let mut play = Self::new(&puzzle, moves, target).map_err(Error::custom)?;
        for mv in line {
            if !play.play(mv).map_err(Error::custom)? {
                return Err(Error::custom("a move changes nothing, or comes after the game's end"));
            }
        }
        Ok(play)
    }
}
