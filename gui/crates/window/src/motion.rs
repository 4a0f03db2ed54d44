//! A move spread over time. What happens comes from the core's events; only the timing is here.

use tilefall_core::{Cell, Puzzle, bricks, tiles};
use tilefall_model::{AnyMove, AnyPuzzle, Either};

/// The core's events for one move.
#[derive(Clone, Debug)]
pub enum Events {
    Slide(Vec<tiles::Event>),
    Drop(Blast),
}

#[derive(Clone, Debug)]
pub struct Blast {
    pub column: usize,
    /// In order of wave.
    pub breaks: Vec<Break>,
    pub falls: Vec<(Cell, Cell)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Break {
    pub at: Cell,
    pub reach: usize,
    pub wave: usize,
}

impl Blast {
    pub fn waves(&self) -> usize {
        self.breaks.last().map_or(0, |last| last.wave + 1)
    }

    pub fn wave_of(&self, cell: Cell) -> Option<usize> {
        self.breaks.iter().find(|brick| brick.at == cell).map(|brick| brick.wave)
    }
}

impl Events {
    pub fn of(puzzle: &AnyPuzzle, step: AnyMove) -> Option<Self> {
        match (&puzzle.0, step) {
            (Either::Tiles(board), AnyMove::Slide(direction)) => {
                Some(Self::Slide(board.trace(direction).ok()?.collect()))
            }
            (Either::Bricks(wall), AnyMove::Drop(column)) => {
                let mut blast = Blast { column: column.index(), breaks: vec![], falls: vec![] };
                for event in wall.trace(column).ok()? {
                    match event {
                        bricks::Event::Break { at, reach, wave, .. } => {
                            blast.breaks.push(Break { at, reach, wave });
                        }
                        bricks::Event::Fall { from, to, .. } => blast.falls.push((from, to)),
                        _ => {}
                    }
                }
                Some(Self::Drop(blast))
            }
            _ => None,
        }
    }

    fn phases(&self) -> Vec<Phase> {
        match self {
            Self::Slide(_) => vec![Phase::Slide, Phase::Merge],
            Self::Drop(blast) => {
                let waves = (0..blast.waves()).map(Phase::Wave);
                [Phase::Marble].into_iter().chain(waves).chain([Phase::Fall]).collect()
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Slide,
    Merge,
    Marble,
    Wave(usize),
    Fall,
}

impl Phase {
    const fn seconds(self) -> f32 {
        match self {
            Self::Slide => 0.22,
            Self::Merge => 0.16,
            Self::Marble | Self::Wave(_) => 0.3,
            Self::Fall => 0.4,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Motion {
    pub before: AnyPuzzle,
    pub events: Events,
    phases: Vec<Phase>,
    index: usize,
    /// How much of the phase has passed, from 0 to 1.
    fraction: f32,
    /// Whether to wait at the end of a wave.
    pub by_wave: bool,
}

impl Motion {
    pub fn new(before: &AnyPuzzle, step: AnyMove) -> Option<Self> {
        let events = Events::of(before, step)?;
        let phases = events.phases();
        let before = before.clone();
        Some(Self { before, events, phases, index: 0, fraction: 0.0, by_wave: false })
    }

    pub fn phase(&self) -> (Phase, f32) {
        (self.phases[self.index], self.fraction)
    }

    pub fn is_held(&self) -> bool {
        self.by_wave && matches!(self.phase(), (Phase::Wave(_), 1.0..))
    }

    /// Lets time pass, and says whether any of the move is left.
    pub fn advance(&mut self, mut seconds: f32) -> bool {
        loop {
            let length = self.phases[self.index].seconds();
            let left = (1.0 - self.fraction) * length;
            if seconds < left {
                self.fraction += seconds / length;
                return true;
            }
            (self.fraction, seconds) = (1.0, seconds - left);
            if self.is_held() {
                return true;
            }
            if !self.next_phase() {
                return false;
            }
        }
    }

    /// Moves on to the next wave, or to the fall after the last. False if the move is over.
    pub fn next_wave(&mut self) -> bool {
        self.by_wave = true;
        // The marble runs on into the first wave by itself, so that one has been asked for already.
        (self.phase().0 != Phase::Marble || self.next_phase()) && self.next_phase()
    }

    fn next_phase(&mut self) -> bool {
        let more = self.index + 1 < self.phases.len();
        if more {
            (self.index, self.fraction) = (self.index + 1, 0.0);
        }
        more
    }
}
