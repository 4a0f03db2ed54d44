//! The timing of a move's animation. What happens in the move comes from the core's `Trace`.

use tilefall_model::{AnyMove, AnyPuzzle, AnyTrace};

/// A part of a move's animation. A 2048 move has `Slide` and `Merge`. A brick move has `Marble`, a
/// `Wave` for each step of the chain of explosions, and `Fall`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Slide,
    Merge,
    Marble,
    Wave(usize),
    Fall,
}

impl Phase {
    fn all(trace: &AnyTrace) -> Vec<Self> {
        if matches!(trace.mv, AnyMove::Slide(_)) {
            return vec![Self::Slide, Self::Merge];
        }
        let waves = (0..trace.waves).map(Self::Wave);
        [Self::Marble].into_iter().chain(waves).chain([Self::Fall]).collect()
    }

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
pub struct Animation {
    pub trace: AnyTrace,
    phases: Vec<Phase>,
    index: usize,
    /// How much of the phase has passed, from 0 to 1.
    fraction: f32,
    /// Whether the animation pauses at the end of each wave of a blast.
    pub by_wave: bool,
}

impl Animation {
    pub fn new(before: &AnyPuzzle, mv: AnyMove) -> Option<Self> {
        let trace = AnyTrace::new(before, mv)?;
        Some(Self { phases: Phase::all(&trace), trace, index: 0, fraction: 0.0, by_wave: false })
    }

    pub fn phase(&self) -> (Phase, f32) {
        (self.phases[self.index], self.fraction)
    }

    /// Whether the animation is paused after one wave of a chain of exploding bricks.
    pub fn is_held(&self) -> bool {
        self.by_wave && matches!(self.phase(), (Phase::Wave(_), 1.0..))
    }

    /// Advances the animation, and returns whether any of it is left.
    pub fn advance(&mut self, mut seconds: f32) -> bool {
        loop {
            let length = self.phases[self.index].seconds();
            let left = (1.0 - self.fraction) * length;
            if seconds < left {
                self.fraction += seconds / length;
                return true;
            }
            self.fraction = 1.0;
            seconds -= left;
            if self.is_held() {
                return true;
            }
            if !self.next_phase() {
                return false;
            }
        }
    }

    /// Moves on to the next wave, or to the fall after the last wave. Returns false if the move is
    /// over.
    pub fn next_wave(&mut self) -> bool {
        self.by_wave = true;
        // The marble's drop leads into the first wave of explosions without a pause, so asking for
        // the next wave during the drop skips to the phase after the first wave.
        (self.phase().0 != Phase::Marble || self.next_phase()) && self.next_phase()
    }

    fn next_phase(&mut self) -> bool {
        let more = self.index + 1 < self.phases.len();
        if more {
            self.index += 1;
            self.fraction = 0.0;
        }
        more
    }
}
