//! Small puzzles on which known mistakes show.
//!
//! Most mistakes change the answer on few random puzzles. These were picked by hill climbing so
//! that each exposes many variants. The test below holds them to that: if a new variant escapes
//! them, add any puzzle that it gets wrong.

use tilefall_core::Game;
use tilefall_core::text::DEFAULT_MOVES;

use crate::check::question::Question;

// Rows are split by `/`. A tile is written as its power of two, `a` for 1024.
const FIVE_MOVES: &[&str] = &[
    "31/13",
    "089/998/000",
    "224/512/112",
    "8833/3884/3883/4388",
    "8834/3888/3883/3388",
    "1110/1110/1211/1211",
    "8834/3888/4883/1888",
    "10104/12114/21012/42010/11110",
    "00210/20114/02002/02012/24412",
    "03004/33040/20300/14001/13213",
    "30014/10040/20300/34033/00231",
    "040010/401110/110031/101001/010110/410110",
    "410010/011111/101001/010031/401111/040010",
];
const TEN_MOVES: &[&str] = &[
    "71/17",
    "066/888/066",
    "957/56a/766",
    "6805/7007/0767/0656",
    "6656/5650/6776/6757",
    "0076/6708/5600/6775",
    "5555/6676/4770/7475",
    "5555/6766/4774/5747",
    "010112/034000/052004/140120/101222/301000",
];
/// Each with its marbles.
const WALLS: &[(usize, &str)] = &[
    (4, "00/33"),
    (3, "21/22"),
    (2, "77/71"),
    (3, "052/111/221"),
    (3, "11011/11151/55511"),
    (3, "0010/2033/2211/1211"),
    (2, "300/101/103/101/331/333"),
    (2, "000/000/030/111/113/311"),
    (3, "0003/0303/0111/3111/1313"),
    (4, "30002/10111/10311/11111/12211/22312"),
];

pub fn traps(game: Game, moves: Option<usize>) -> Vec<Question> {
    let boards =
        |boards: &[&'static str]| boards.iter().map(|&rows| (DEFAULT_MOVES, rows)).collect();
    let traps: Vec<(usize, &str)> = match game {
        Game::Bricks => WALLS.to_vec(),
        Game::Tiles if moves.is_some_and(|moves| moves > 7) => boards(TEN_MOVES),
        Game::Tiles => boards(FIVE_MOVES),
    };
    let value = |digit: char| match digit.to_digit(11) {
        Some(power @ 1..) if game == Game::Tiles => 1 << power,
        brick => brick.unwrap_or(0),
    };
    let question = |(usual, rows): (usize, &str)| {
        let rows = rows.split('/').map(|row| row.chars().map(value).collect()).collect();
        Question::settled(game, rows, moves.unwrap_or(usual))
    };
    traps.into_iter().filter_map(question).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::mistakes::{Mistake, variants};

    #[test]
    fn every_variant_falls_into_a_trap() {
        for (game, moves) in [(Game::Tiles, Some(5)), (Game::Tiles, Some(10)), (Game::Bricks, None)]
        {
            let traps = traps(game, moves);
            for variant in variants(game, moves.unwrap_or(0)) {
                let exposes = |trap: &Question| {
                    let right = trap.answer().unwrap().into();
                    variant.predict(trap).is_some_and(|prediction| !prediction.allows(right))
                };
                // That one takes a large wall, which the extremes have.
                let needs_size = variant.mistake == Some(Mistake::BestStartsAt99);
                assert!(needs_size || traps.iter().any(exposes), "{variant:?} in {moves:?} moves");
            }
        }
    }
}
