//! 2048 as a search tree, and the rules that prune it. A position's score is the rank of its
//! largest tile: `e + 1` for the tile 2^e.
//!
//! Edges 0 and 1 slide forward and backward at right angles to the last move (*across*). Edges 2
//! and 3 slide forward and backward on the last move's axis (*along*). Trying the more promising
//! axis first would save no steps: most of a search is the proof that nothing better exists, and
//! that must visit both.

use super::kernel::{Axis, Kernel, Merges, Run, Slide, Unpaired};
use super::packed::{rank_of, tile_of};
use super::{Direction, SizedBoard};
use crate::Puzzle;
use crate::backend::Backend;
use crate::key::KeyShape;
use crate::search::cuts::{Cut, Cuts};
use crate::search::tree::{Edge, Ending, Next, Score, Target, Tree};

const EDGES: Edge = 4;
/// The first of the two edges that slide on the same axis as the last move.
const ALONG: Edge = 2;
/// How many tile values, from the largest down, count when the beam search rates a board. Each
/// takes a pass over the board, and a tile weighs a quarter as much as its double.
const RATED_RANKS: u8 = 8;
/// A [`slack_key`] that matches no search target. It makes a node work out its slack again: how far
/// the tiles that can still help add up to more than the target tile.
const STALE: u8 = u8::MAX;
/// The value of `Node::foreseen` when its counts of unmerged tiles are unknown, or exceed a byte.
const UNKNOWN: [u8; 2] = [u8::MAX; 2];

const fn axis_of(edge: Edge) -> Axis {
    if edge < ALONG { Axis::Across } else { Axis::Along }
}

const fn is_backward(edge: Edge) -> bool {
    edge % 2 == 1
}

/// Identifies the search's target (a score to reach, and the moves left) in one byte, so that a
/// node can tell when it has changed. The sum is enough, because a pass of the search changes
/// either the score or the moves, never both.
const fn slack_key(target: Target) -> u8 {
    target.score as u8 + target.moves
}

/// Whether a second move on the same axis as the last move can give a new position.
///
/// - After a move with no merge, never: the second move gives what it would have given alone.
/// - With no three equal tiles in a row, the two moves on an axis make the same pairs, so a second
///   move gives the same after either. It is tried after the forward one only, and only if it
///   merges, as otherwise it gives what one of the two already gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SameAxis {
    Never,
    IfItMerges,
    Always,
}

impl SameAxis {
    #[inline(always)]
    fn after(run: Run, backward: bool, cuts: Cuts) -> Self {
        match run {
            _ if !cuts.has(Cut::Repeats) => Self::Always,
            Run::ThreeOrMore => Self::Always,
            Run::Two if !backward => Self::IfItMerges,
            _ => Self::Never,
        }
    }
}

pub(crate) struct Node<K: Kernel, const WORDS: usize> {
    grid: K::Grid<WORDS>,
    slack: Slack,
    /// Identifies the target (score and moves left) for which `slack` was worked out: see
    /// [`slack_key`].
    slack_key: u8,
    same_axis: SameAxis,
    /// What the last forward slide merged, which holds for the backward slide on that axis too.
    merges: Merges,
    /// The counts of tiles left unmerged ([`Unpaired`]) after the next backward slide, if the
    /// forward slide on that axis gave them, or else [`UNKNOWN`]. They are bytes to keep the node
    /// of a small board small.
    foreseen: [u8; 2],
    /// The rank of the largest tile: `e + 1` for the tile 2^e.
    largest: u8,
    next_edge: Edge,
}

/// For each axis, how much tile value is to spare (the slack) after a move on it. If that is
/// negative, the move cannot lead to the target, the tile that the search is trying to make.
///
/// A tile at most doubles in a move, so with k moves left a tile of the target rank T can only be
/// made of tiles of rank T − k or more. The *slack* is the sum of those tiles minus the target
/// tile. A move raises the lowest useful rank by one, so the slack loses exactly the tiles of rank
/// T − k that the move leaves unmerged. Both moves on an axis leave equally many.
#[derive(Clone, Copy, Debug)]
struct Slack([i32; 2]);

impl Slack {
    #[inline(always)]
    fn new(before: i32, [across, along]: Unpaired, target: Target) -> Self {
        let tile = tile_of(lowest_rank(target).into()) as i32;
        Self([before - i32::from(across) * tile, before - i32::from(along) * tile])
    }

    /// Whether a move on this axis may give a new position that can still lead to the tile sought.
    #[inline(always)]
    fn is_open(self, axis: Axis, same_axis: SameAxis, cuts: Cuts) -> bool {
        // Using `&` rather than `&&` avoids a branch in the search's hot loop.
        (self.0[axis as usize] >= 0 || !cuts.has(Cut::Mass))
            & (axis == Axis::Across || same_axis != SameAxis::Never)
    }

    #[inline(always)]
    fn is_dead_end(self, same_axis: SameAxis, cuts: Cuts) -> bool {
        // Using `|` rather than `||` avoids a branch in the search's hot loop.
        !(self.is_open(Axis::Across, same_axis, cuts) | self.is_open(Axis::Along, same_axis, cuts))
    }
}

/// The rank (exponent plus 1) of the smallest tile that can double into the target tile in the
/// moves left, or 0 if even smaller ones could.
#[inline(always)]
const fn lowest_rank(target: Target) -> u8 {
    (target.score as u8).saturating_sub(target.moves)
}

/// Whether a move can use up slack (tile value to spare for making the target tile), so that the
/// tiles which it leaves unmerged are worth counting.
#[inline(always)]
const fn can_lose(slack: i32, target: Target) -> bool {
    lowest_rank(target) > 0 && slack >= 0 && target.cuts.has(Cut::Mass)
}

impl<K: Kernel, const WORDS: usize> Node<K, WORDS> {
    #[inline(always)]
    fn reset(&mut self, largest: u8, same_axis: SameAxis) {
        self.slack_key = STALE;
        self.same_axis = same_axis;
        self.foreseen = UNKNOWN;
        self.largest = largest;
        self.next_edge = 0;
    }

    /// Works out from scratch the slack: how far the tiles that can still merge into the target
    /// tile add up to more than it. `sum` is the sum of all the board's tiles.
    #[inline(always)]
    fn update_slack(&mut self, kernel: K, sum: u32, target: Target) {
        let lowest = lowest_rank(target);
        let mut useful = sum;
        if lowest > 1 {
            useful = 0;
            for rank in lowest..self.largest + 1 {
                useful += kernel.count_rank(&self.grid, rank) * tile_of(rank.into());
            }
        }
        let slack = useful as i32 - tile_of(target.score.into()) as i32;
        let unpaired =
            if can_lose(slack, target) { kernel.unpaired(&self.grid, lowest) } else { [0; 2] };
        self.slack = Slack::new(slack, unpaired, target);
        self.slack_key = slack_key(target);
        self.foreseen = UNKNOWN;
    }

    /// Skips the moves on any axis that is not [worth trying](Slack::is_open), and returns whether
    /// this node has a move left to try.
    #[inline(always)]
    fn has_edge(&mut self, cuts: Cuts) -> bool {
        if self.next_edge < ALONG && !self.slack.is_open(Axis::Across, self.same_axis, cuts) {
            self.next_edge = ALONG;
        }
        self.next_edge < ALONG
            || self.next_edge < EDGES && self.slack.is_open(Axis::Along, self.same_axis, cuts)
    }

    #[inline(always)]
    fn next_child(&mut self, kernel: K, child: &mut Self, target: Target) -> Next {
        let cuts = target.cuts;
        if !self.has_edge(cuts) {
            return Next::Exhausted;
        }
        let edge = self.next_edge;
        let axis = axis_of(edge);
        let backward = is_backward(edge);
        let foreseen = core::mem::replace(&mut self.foreseen, UNKNOWN);
        self.next_edge += 1;

        let mut scratch = K::Scratch::default();
        let slide = kernel.slide(&self.grid, axis, backward, &mut child.grid, &mut scratch);
        self.merges = slide.merges(self.largest).unwrap_or(self.merges);
        let Merges { run, grow } = self.merges;
        if cuts.has(Cut::Repeats) {
            let must_merge = axis == Axis::Along && self.same_axis == SameAxis::IfItMerges;
            if must_merge && run == Run::One {
                return Next::Exhausted;
            }
            if !slide.moves() {
                return Next::Skipped;
            }
        }
        let largest = self.largest + u8::from(grow);
        let same_axis = SameAxis::after(run, backward, cuts);
        let mut key = STALE;
        if target.moves > 1 && Score::from(largest) < target.score {
            let target = Target { moves: target.moves - 1, ..target };
            let before = self.slack.0[axis as usize];
            let (unpaired, opposite) = match foreseen {
                [across, along] if foreseen != UNKNOWN => ([across.into(), along.into()], None),
                _ if can_lose(before, target) => slide.look_ahead(lowest_rank(target)),
                _ => ([0; 2], None),
            };
            if let Some(opposite) = opposite
                && !backward
            {
                let same_axis = SameAxis::after(run, true, cuts);
                let is_dead_end = Slack::new(before, opposite, target).is_dead_end(same_axis, cuts);
                let skips = is_dead_end && cuts.has(Cut::Backward);
                self.next_edge += u8::from(skips);
                let [across, along] = opposite;
                // Keep the counts of unmerged tiles if the backward slide will be made and they fit
                // in bytes. Using `&`, and testing both counts at once with `|`, avoids branches.
                let is_kept = !skips & (across | along < u8::MAX.into());
                self.foreseen = if is_kept { [across as u8, along as u8] } else { UNKNOWN };
            }
            child.slack = Slack::new(before, unpaired, target);
            if child.slack.is_dead_end(same_axis, cuts) {
                drop(slide);
                return if self.has_edge(cuts) { Next::Skipped } else { Next::Exhausted };
            }
            key = slack_key(target);
        }
        slide.finish();
        child.reset(largest, same_axis);
        child.slack_key = key;
        Next::Child(edge)
    }
}

impl<const WORDS: usize> Tree for SizedBoard<WORDS> {
    type Node<B: Backend> = Node<B, WORDS>;
    type LineMove = Direction;

    const PART_DEPTH: usize = 5;
    const EDGE_BITS: u32 = EDGES.ilog2();
    const TABLE_MOVES: u8 = 10;
    const MAX_COST: u8 = 1;
    const HAS_TAILS: bool = false;

    #[inline]
    fn blank<B: Backend>() -> Self::Node<B> {
        Node {
            grid: B::blank_grid(),
            slack: Slack([0; 2]),
            slack_key: STALE,
            same_axis: SameAxis::Always,
            merges: Merges::default(),
            foreseen: UNKNOWN,
            largest: 0,
            next_edge: 0,
        }
    }

    #[inline(always)]
    fn load_root<B: Backend>(&self, backend: B, root: &mut Self::Node<B>) {
        backend.load_grid(&self.cells, self.size, &mut root.grid);
        root.reset(backend.largest_rank(&root.grid), SameAxis::Always);
    }

    #[inline(always)]
    fn next_child<B: Backend>(
        &self,
        backend: B,
        parent: &mut Self::Node<B>,
        child: &mut Self::Node<B>,
        target: Target,
    ) -> Next {
        if parent.slack_key != slack_key(target) {
            parent.update_slack(backend, self.sum, target);
            return Next::Skipped;
        }
        parent.next_child(backend, child, target)
    }

    #[inline]
    fn next_edge<B: Backend>(node: &Self::Node<B>) -> usize {
        node.next_edge.into()
    }

    #[inline]
    fn cost(_: Edge) -> u8 {
        1
    }

    #[inline]
    fn ending<B: Backend>(node: &Self::Node<B>, _: u8) -> Ending {
        Ending { score: node.largest.into(), tail: 0 }
    }

    fn lengths_vary(_: Score) -> bool {
        true
    }

    fn is_unbeatable(&self, value: u32) -> bool {
        value > self.sum / 2 || self.sum == 0
    }

    fn value_of(score: Score) -> u32 {
        tile_of(score.into())
    }

    fn score_of(&self, value: u32) -> Option<Score> {
        let tile = if value == 0 { 0 } else { value.checked_next_power_of_two()? };
        (tile <= self.sum).then(|| rank_of(tile) as Score)
    }

    #[inline]
    fn key_shape<B: Backend>(&self) -> KeyShape {
        KeyShape { exact: B::grid_key_words::<WORDS>(self.width()), loose: 0 }
    }

    #[inline(always)]
    fn write_key<B: Backend>(backend: B, node: &Self::Node<B>, key: &mut [u32]) {
        backend.write_grid_key(&node.grid, key);
    }

    #[inline(always)]
    fn read_key<B: Backend>(&self, backend: B, key: &[u32], node: &mut Self::Node<B>) {
        backend.read_grid_key(key, self.size, &mut node.grid);
        node.reset(backend.largest_rank(&node.grid), SameAxis::Always);
    }

    /// Rates a board for the beam search by the sum of the squares of its tiles, to which only the
    /// largest few values add much. The sum is fitted into 32 bits as a float, whose bits sort in
    /// the same order as its value.
    #[inline(always)]
    fn rating<B: Backend>(backend: B, node: &Self::Node<B>) -> u32 {
        let mut squares = 0;
        for rank in node.largest.saturating_sub(RATED_RANKS) + 1..node.largest + 1 {
            squares += u64::from(backend.count_rank(&node.grid, rank)) << (2 * (rank - 1));
        }
        (squares as f32).to_bits()
    }

    fn replay(&self, path: &[Edge], score: Score, _: u8, push: &mut dyn FnMut(Direction)) -> u32 {
        // "Forward" is the way that the last move on the same axis went.
        let mut vertical = false;
        let mut went_right = false;
        let mut went_down = false;
        for &edge in path {
            vertical ^= axis_of(edge) == Axis::Across;
            *(if vertical { &mut went_down } else { &mut went_right }) ^= is_backward(edge);
            push(match (vertical, went_right, went_down) {
                (false, false, _) => Direction::Left,
                (false, true, _) => Direction::Right,
                (true, _, false) => Direction::Up,
                (true, _, true) => Direction::Down,
            });
        }
        Self::value_of(score)
    }
}
