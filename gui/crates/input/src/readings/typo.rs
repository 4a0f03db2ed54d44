//! How near the lines come to being the rows of a case, when they are not.

use tilefall_core::Game::{self, Bricks, Tiles};
use tilefall_core::bricks::MAX_BRICK;

use super::found::is_tile;
use super::rows;
use crate::ahead::Ahead;
use crate::fault::Fault;
use crate::scan::LONGEST_ROW;

pub struct Typo {
    pub game: Game,
    pub fault: Fault,
    /// The record after its last line.
    pub end: usize,
    /// How many of its lines are right, and how many wrong.
    pub right: usize,
    pub wrong: usize,
    /// Whether they plainly are rows, and whether of the size that a header gives.
    pub is_plain: bool,
    pub is_announced: bool,
}

/// Every way in which a faulty case of a game may start at `at`.
pub fn all(ahead: &mut Ahead, at: usize, game: Game) -> Vec<Typo> {
    let header = ahead.row(at);
    let is_enclosed = header.as_ref().is_some_and(|row| row.is_enclosed);
    let header: Vec<_> = header.iter().flat_map(|row| row.values()).map(|n| n as usize).collect();
    let next = ahead.width(at + 1);
    // Widths and heights: as announced, then what a header with a typo may have meant.
    let (announced, meant) = match (game, &header[..]) {
        (Tiles, &[size]) => (vec![(size, size)], vec![(next, next)]),
        (Tiles, _) => (vec![], vec![(header.len(), header.len()), (next.max(3), next.max(3))]),
        // A row in brackets is no header.
        (Bricks, _) if is_enclosed => return Vec::new(),
        (Bricks, &[_, w, h]) => (vec![(w, h), (h, w)], vec![(next, h)]),
        (Bricks, &[_, last]) => (vec![], vec![(next, last), (last, 2)]),
        (Bricks, &[_, a, b, c]) => (vec![], vec![(a, b), (a, c), (b, c)]),
        (Bricks, _) => (vec![], vec![(0, 0)]),
    };
    let announced = announced.into_iter().map(|size| (size, true));
    let sizes = announced.chain(meant.into_iter().map(|size| (size, false)));
    sizes.filter_map(|size| measure(ahead, at, game, size)).collect()
}

fn measure(ahead: &mut Ahead, at: usize, game: Game, size: ((usize, usize), bool)) -> Option<Typo> {
    let ((width, height), is_announced) = size;
    let is_square = game == Tiles && ahead.width(at) != 1;
    let found =
        if is_square { rows::square(ahead, at, width) } else { rows::headed(ahead, at, game) };
    let fault = found.err()?;
    let is_cell = |value| if game == Tiles { is_tile(value) } else { value <= MAX_BRICK };
    let top = at + usize::from(!is_square);
    let (mut offs, mut right) = (Vec::new(), usize::from(is_announced));
    for index in top..top + height.min(2 * LONGEST_ROW) {
        let row = ahead.row(index).filter(|row| index == at || row.title.is_none());
        let Some(row) = row else { break };
        right +=
            usize::from(row.len() == width && row.numbers.iter().all(|cell| is_cell(cell.value)));
        offs.push(row.len().abs_diff(width));
        if !is_announced && offs.iter().sum::<usize>() > 1 {
            break;
        }
    }
    let (end, total) = (top + offs.len(), offs.iter().sum::<usize>());
    let is_wide = width > 1 || is_announced && game == Bricks;
    let is_complete = offs.len() == height && is_wide;
    let is_plain = if is_announced {
        let exact = offs.iter().filter(|&&off| off == 0).count();
        let is_near = offs.iter().all(|&off| off <= 1) && (top..end).any(|at| ahead.width(at) > 1);
        2 * exact > offs.len() && is_wide || is_complete && is_near
    } else {
        is_complete && height > 1 && total <= usize::from(is_square) && 2 * right >= height
    };
    let is_announced = is_announced && (is_complete || right > 2);
    Some(Typo { game, fault, end, right, wrong: end - at - right, is_plain, is_announced })
}
