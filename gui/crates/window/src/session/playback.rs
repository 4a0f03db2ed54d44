//! Plays through a sequence of moves, and animates each.

use tilefall_core::bricks::Column;

use super::line::Line;
use crate::animation::Animation;

/// Seconds between two moves while a line plays at normal speed.
const PAUSE: f32 = 0.45;

/// Help that the user has asked for, which may take a search: a hint, or to see the best moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Hint,
    FollowBest,
}

#[derive(Debug, Default)]
pub struct Playback {
    /// The animation of the move that led to the position on show, until it ends.
    pub animation: Option<Animation>,
    pub playing: bool,
    /// The user's request for a hint or to see the best moves, until it is dealt with.
    pub advice: Option<Advice>,
    /// The column that the keyboard points at.
    pub aim: Option<Column>,
    /// The seconds that have passed since the last move ended, while the line plays.
    paused_for: f32,
}

impl Playback {
    pub(super) fn playing() -> Self {
        Self { playing: true, paused_for: PAUSE, ..Self::default() }
    }

    pub(super) fn waiting_for(advice: Advice) -> Self {
        Self { advice: Some(advice), ..Self::default() }
    }

    pub fn is_moving(&self) -> bool {
        self.playing || self.animation.as_ref().is_some_and(|animation| !animation.is_held())
    }

    pub(super) fn advance(&mut self, line: &mut Line, seconds: f32) {
        if let Some(animation) = &mut self.animation {
            if !animation.advance(seconds) {
                self.animation = None;
            }
        } else if self.playing {
            self.paused_for += seconds;
            if line.next_move().is_none() {
                self.playing = false;
            } else if self.paused_for >= PAUSE {
                self.play_next(line);
            }
        }
    }

    pub(super) fn play_next(&mut self, line: &mut Line) {
        let Some(mv) = line.next_move() else { return };
        let animation = Animation::new(&line.here().puzzle, mv);
        *self = Self { animation, playing: self.playing, ..Self::default() };
        line.go_to(line.cursor() + 1);
    }

    /// Finishes a move whose chain reaction is being stepped through, or else makes the next move.
    pub(super) fn step_forward(&mut self, line: &mut Line) {
        match self.animation.as_mut().filter(|animation| animation.by_wave) {
            Some(animation) => animation.by_wave = false,
            None => self.play_next(line),
        }
        self.playing = false;
    }

    /// Shows the next wave of a marble's chain reaction, or else starts the next move, to be shown
    /// one wave at a time.
    pub(super) fn step_wave(&mut self, line: &mut Line) {
        self.playing = false;
        if self.animation.as_mut().is_some_and(Animation::next_wave) {
            return;
        }
        self.animation = None;
        self.play_next(line);
        if let Some(animation) = &mut self.animation {
            animation.by_wave = true;
        }
    }

    pub(super) fn toggle(&mut self, line: &mut Line) {
        self.playing = !self.playing;
        match &mut self.animation {
            Some(animation) => animation.by_wave = !self.playing,
            None if self.playing && line.next_move().is_none() => {
                line.go_to(0);
                self.paused_for = 0.0;
            }
            None => self.paused_for = PAUSE,
        }
    }
}
