//! A game that plays itself by its own hints, on a display with no frame buffer.

use core::task::Poll;

use embedded_graphics::prelude::*;
use tilefall_core::{Outcome, Play, Puzzle, Search, Trace};
use tilefall_display::{Painter, Scene};

pub const MOST_MOVES: usize = 5;
const STEPS_A_FRAME: u32 = 8;
const FRAMES_A_STAGE: u16 = 4;

pub struct Demo<P: Puzzle> {
    play: Play<P>,
    search: Search<P, MOST_MOVES>,
    /// The move that is being animated, and how many of its frames have been drawn.
    animation: Option<(Trace<P>, u16)>,
}

impl<P: Puzzle> Demo<P> {
    pub const fn new(play: Play<P>) -> Self {
        Self { play, search: Search::new(), animation: None }
    }

    /// Shows the game on a display whose content is unknown.
    pub fn show<D: DrawTarget>(&self, painter: &Painter<D::Color>, display: &mut D) -> Option<()> {
        painter.show(&Scene::still(self.play.position()), display).ok()
    }

    pub fn is_over(&self) -> bool {
        self.animation.is_none() && self.play.outcome() == Outcome::Solved
    }

    /// Draws the next frame of a move, or thinks about the next move. `None` if anything fails.
    pub fn frame<D: DrawTarget>(
        &mut self,
        painter: &Painter<D::Color>,
        display: &mut D,
    ) -> Option<()> {
        let Some((trace, frame)) = &mut self.animation else { return self.think() };
        let scene = |frame| Scene::moving(trace, frame, FRAMES_A_STAGE);
        painter.update(&scene(*frame), &scene(*frame + 1), display).ok()?;
        *frame += 1;
        if usize::from(*frame / FRAMES_A_STAGE) == trace.stages() {
            self.animation = None;
        }
        Some(())
    }

    fn think(&mut self) -> Option<()> {
        if let Poll::Ready(hint) = self.play.hint(&mut self.search, STEPS_A_FRAME).ok()? {
            self.animation = Some((Trace::new(self.play.position(), hint?).ok()?, 0));
            self.play.play(hint?).ok()?;
        }
        Some(())
    }
}
