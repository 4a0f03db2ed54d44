//! A 2048 solver whose slide goes wrong only on lines of one rare shape.

use std::collections::HashSet;

use tilefall_model::{Generator, Question};

/// A row or column of a board. A tile is held as its exponent, and an empty cell as 0.
type TileLine = Vec<u8>;

/// How a cell compares with the nearest tile before it.
#[derive(Clone, Copy, PartialEq)]
enum Relation {
    Empty,
    Equal,
    Double,
    Other,
}

#[derive(Clone, Copy)]
enum FaultEffect {
    LineStays,
    SlidesTwice,
    DropsTile,
    CopiesTile,
    SwapsTiles,
    BlocksMerge,
}

pub struct RareFault {
    /// The pattern that sets off the bug: a tile followed by three cells, each of which compares in
    /// this way with the nearest tile before it.
    shape: [Relation; 3],
    effect: FaultEffect,
    /// The one direction that has the fault; `None` if all four have it.
    direction: Option<usize>,
}

impl RareFault {
    /// Draws a random bug, whose trigger pattern comes from a random line of four cells. It draws
    /// again until the bug changes how that line slides.
    pub fn new(random: &mut Generator) -> Self {
        use FaultEffect::*;
        loop {
            let mut line = vec![2];
            line.extend((0..3).map(|_| random.pick(&[0, 1, 2, 3])));
            let effect = random.pick(&[
                LineStays,
                SlidesTwice,
                DropsTile,
                CopiesTile,
                SwapsTiles,
                BlocksMerge,
            ]);
            let direction = random.chance(50).then(|| random.between(0..=3));
            let fault = Self { shape: shape(&line), effect, direction };
            if fault.slide(&line) != slide(&line) {
                return fault;
            }
        }
    }

    pub fn answer(&self, question: &Question) -> u32 {
        let side = question.puzzle.width();
        let powers = question.puzzle.rows().concat().into_iter().map(|it| it.max(1).ilog2() as u8);
        let mut level = vec![powers.collect::<Vec<_>>()];
        let mut seen = HashSet::new();
        seen.extend(level.clone());
        for _ in 0..question.moves {
            let moves = level.iter().flat_map(|board| (0..4).map(move |way| (board, way)));
            let children = moves.map(|(board, direction)| self.play(board, side, direction));
            level = children.filter(|child| seen.insert(child.clone())).collect();
        }
        1 << seen.iter().flatten().max().unwrap()
    }

    fn play(&self, board: &[u8], side: usize, direction: usize) -> Vec<u8> {
        let is_struck = self.direction.is_none_or(|only| only == direction);
        let mut next = board.to_vec();
        for index in 0..side {
            let place = |along: usize| {
                let along = if direction.is_multiple_of(2) { along } else { side - 1 - along };
                if direction < 2 { index * side + along } else { along * side + index }
            };
            let line: TileLine = (0..side).map(|along| board[place(along)]).collect();
            let line = if is_struck { self.slide(&line) } else { slide(&line) };
            (0..side).for_each(|along| next[place(along)] = line[along]);
        }
        next
    }

    fn slide(&self, line: &[u8]) -> TileLine {
        let fits = |cells: &[u8]| cells[0] != 0 && shape(cells) == self.shape;
        let Some(start) = line.windows(4).position(fits) else { return slide(line) };
        let mut line = line.to_vec();
        match self.effect {
            FaultEffect::LineStays => return line,
            FaultEffect::SlidesTwice => line = slide(&line),
            FaultEffect::DropsTile => line[start] = 0,
            FaultEffect::CopiesTile => line[start + 1] = line[start],
            FaultEffect::SwapsTiles => line.swap(start + 1, start + 2),
            FaultEffect::BlocksMerge => {
                line = [slide(&line[..start + 2]), slide(&line[start + 2..])].concat();
                line.sort_by_key(|&tile| tile == 0);
                return line;
            }
        }
        slide(&line)
    }
}

fn shape(cells: &[u8]) -> [Relation; 3] {
    let mut before = cells[0];
    std::array::from_fn(|index| match cells[index + 1] {
        0 => Relation::Empty,
        tile => match tile.checked_sub(std::mem::replace(&mut before, tile)) {
            Some(0) => Relation::Equal,
            Some(1) => Relation::Double,
            _ => Relation::Other,
        },
    })
}

fn slide(line: &[u8]) -> TileLine {
    let mut tiles = line.iter().copied().filter(|&tile| tile != 0).peekable();
    let mut next = || {
        let tile = tiles.next()?;
        Some(tile + u8::from(tiles.next_if_eq(&tile).is_some()))
    };
    line.iter().map(|_| next().unwrap_or(0)).collect()
}
