//! Which test inputs a learner's program is given, how many, and in what order.

use std::collections::VecDeque;

use tilefall_core::Game;
use tilefall_model::Question;

use super::batch::into_inputs;
use super::extremes::extremes;
use super::probes::first_probes;
use super::random::RandomInputs;
use crate::settings::Settings;

/// The most inputs that are generated at a time, so that an early failure saves generating the
/// rest.
const BATCH_SIZE: usize = 32;

/// Inputs that are run side by side.
pub struct InputBatch {
    pub inputs: Vec<Vec<Question>>,
    /// Whether the inputs may share a process, being too small to say anything about time or
    /// memory.
    pub may_share: bool,
    /// Whether the inputs may be of the judges' full size.
    pub is_large: bool,
    /// Whether the inputs are skipped if the check has run out of time.
    pub is_optional: bool,
}

/// Inputs that are still to be run: either ready, or to be drawn at random when their turn comes.
enum PlanEntry {
    Listed(InputBatch),
    Drawn { count: usize, kind: InputKind },
}

/// Which method of [`RandomInputs`] draws an input: `strong_input`, `small_input` or `input`.
#[derive(Clone, Copy, PartialEq)]
enum InputKind {
    Strong,
    Small,
    AnySize,
}

/// The inputs of a check, in order: tiny puzzles aimed at known mistakes, puzzles that almost any
/// fault gets wrong, small ones, the extremes of size, and random ones of any size. If the user
/// gave puzzles, the plan holds only those.
pub struct Plan {
    pub random: RandomInputs,
    entries: VecDeque<PlanEntry>,
    /// Whether the user set the number of inputs, in which case none is skipped for lack of time.
    has_rounds: bool,
}

impl Plan {
    pub fn new(game: Game, moves: Option<usize>, settings: &Settings, is_compiled: bool) -> Self {
        let is_own = !settings.puzzles.is_empty();
        let moves = if is_own && game == Game::Bricks { settings.moves } else { moves };
        let mut random = RandomInputs::new(game, moves, settings.seed);
        let entries = if is_own {
            let mut inputs = match game {
                Game::Tiles => into_inputs(settings.puzzles.clone()),
                Game::Bricks => vec![settings.puzzles.clone()],
            };
            inputs.truncate(settings.rounds.unwrap_or(usize::MAX));
            [listed(inputs, false, false)].into()
        } else {
            generated(&mut random, settings.rounds, is_compiled)
        };
        Self { random, entries, has_rounds: settings.rounds.is_some() }
    }

    pub fn next_batch(&mut self) -> Option<InputBatch> {
        let (count, kind) = match self.entries.pop_front()? {
            PlanEntry::Listed(batch) => return Some(batch),
            PlanEntry::Drawn { count, kind } => (count, kind),
        };
        // An input of walls takes fifty times as long to choose as one board does.
        let most = if self.random.game == Game::Tiles { BATCH_SIZE } else { BATCH_SIZE / 8 };
        if count > most {
            self.entries.push_front(PlanEntry::Drawn { count: count - most, kind });
        }
        let draw = |_| match kind {
            InputKind::Strong => self.random.strong_input(),
            InputKind::Small => self.random.small_input(),
            InputKind::AnySize => self.random.input(usize::MAX),
        };
        let inputs = (0..count.min(most)).map(draw).collect();
        let is_large = kind == InputKind::AnySize;
        Some(InputBatch { inputs, may_share: !is_large, is_large, is_optional: !self.has_rounds })
    }
}

/// The default numbers of strong inputs (which almost any fault gets wrong) and of small ones. A
/// compiled program runs far more in the same time.
fn usual_draws(random: &RandomInputs, is_compiled: bool) -> (usize, usize) {
    match (random.game, is_compiled) {
        (Game::Tiles, _) if random.board_moves() > 5 => (32, 64),
        (Game::Tiles, false) => (48, 64),
        (Game::Tiles, true) => (160, 240),
        (Game::Bricks, false) => (12, 4),
        (Game::Bricks, true) => (32, 16),
    }
}

fn listed(inputs: Vec<Vec<Question>>, may_share: bool, is_large: bool) -> PlanEntry {
    PlanEntry::Listed(InputBatch { inputs, may_share, is_large, is_optional: false })
}

fn generated(
    random: &mut RandomInputs,
    rounds: Option<usize>,
    is_compiled: bool,
) -> VecDeque<PlanEntry> {
    let mut probes = into_inputs(first_probes(random.game, random.moves));
    let mut extremes = into_inputs(extremes(random));
    let (mut strong, mut small) = usual_draws(random, is_compiled);
    let mut any_size = if is_compiled { 12 } else { 2 };
    if let Some(rounds) = rounds {
        // However few inputs the user asked for, each kind gets some.
        probes.truncate(rounds.div_ceil(3));
        extremes.truncate(rounds / 3);
        let rest = rounds - probes.len() - extremes.len();
        small = rest / 3;
        any_size = rest / 24;
        strong = rest - small - any_size;
    }
    // The first input has a process of its own, to show how the program reads and writes.
    let others = probes.split_off(probes.len().min(1));
    VecDeque::from([
        listed(probes, false, false),
        listed(others, true, false),
        PlanEntry::Drawn { count: strong, kind: InputKind::Strong },
        PlanEntry::Drawn { count: small, kind: InputKind::Small },
        listed(extremes, false, true),
        PlanEntry::Drawn { count: any_size, kind: InputKind::AnySize },
    ])
}
