//! Watching a line, and playing one's own.

use tilefall_core::Game;
use tilefall_core::bricks::Column;
use tilefall_core::tiles::Direction;

use super::motion::Motion;
use super::{Mode, State};
use tilefall_model::AnyMove;

/// Seconds between two moves while a line plays at normal speed.
const REST: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Move(AnyMove),
    /// An arrow key: it slides the tiles, or aims and drops a marble.
    Arrow(Direction),
    Toggle,
    Forward,
    Back,
    Wave,
    GoTo(usize),
    Hint,
    FollowBest,
}

/// What the user has asked to be told about the position, which may take a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Hint,
    FollowBest,
}

#[derive(Debug, Default)]
pub struct Playback {
    /// The move that led to the line's cursor, while it is still being shown.
    pub motion: Option<Motion>,
    pub playing: bool,
    pub advice: Option<Advice>,
    /// The column that the keyboard points at.
    pub aim: Option<Column>,
    rested: f32,
}

impl Playback {
    pub fn is_moving(&self) -> bool {
        self.playing || self.motion.as_ref().is_some_and(|motion| !motion.is_held())
    }
}

impl State {
    pub(super) fn play(&mut self, action: Play) {
        self.mode = Mode::Analyse;
        match action {
            Play::Move(step) => self.make_move(step),
            Play::Arrow(direction) => self.arrow(direction),
            Play::Toggle => self.toggle_playing(),
            Play::Forward => {
                let held = self.playback.motion.as_mut().filter(|motion| motion.by_wave);
                match held {
                    Some(motion) => motion.by_wave = false,
                    None => self.step(),
                }
                self.playback.playing = false;
            }
            Play::Back => self.go_to(self.line.cursor().saturating_sub(1)),
            Play::Wave => self.step_wave(),
            Play::GoTo(cursor) => self.go_to(cursor),
            Play::Hint => self.ask(Advice::Hint),
            Play::FollowBest => self.ask(Advice::FollowBest),
        }
    }

    /// The first move of a shortest best line from here, once it has been asked for and found.
    pub fn hint(&self) -> Option<AnyMove> {
        let answer = self.analysis.proven(self.line.here())?;
        answer.line.first().copied().filter(|_| self.playback.advice == Some(Advice::Hint))
    }

    /// The best result before and after a step of the line, if the step is proven to worsen it.
    pub fn loss(&self, step: usize) -> Option<(u32, u32)> {
        let best = |index| Some(self.analysis.proven(self.line.positions().get(index)?)?.value);
        best(step).zip(best(step + 1)).filter(|(before, after)| before != after)
    }

    pub(super) fn advance_playback(&mut self, seconds: f32) {
        let seconds = seconds * self.preferences.speed;
        if let Some(motion) = &mut self.playback.motion {
            if !motion.advance(seconds) {
                self.playback.motion = None;
            }
        } else if self.playback.playing {
            self.playback.rested += seconds;
            if self.line.next_step().is_none() {
                self.playback.playing = false;
            } else if self.playback.rested >= REST {
                self.step();
            }
        }
    }

    /// Puts the answer's line on show, and gives advice that was waiting for a search.
    pub(super) fn follow_answers(&mut self) {
        let answer = self.analysis.answer(self.line.start());
        if let Some(answer) = answer.filter(|answer| answer.proven || self.stopped)
            && !self.line.played
            && self.line.steps() != answer.line
        {
            self.line.go_to(0);
            self.line.continue_with(&answer.line);
            self.playback.motion = None;
        }
        let Some(advice) = self.playback.advice else { return };
        let Some(answer) = self.analysis.proven(self.line.here()) else { return };
        let best = answer.line.clone();
        if best.is_empty() {
            self.playback.advice = None;
            self.tell(match self.line.here().moves {
                0 => "No moves are left. Step back to try another line.",
                _ => "No line from here improves on this position.",
            });
        } else if advice == Advice::FollowBest {
            if self.line.steps()[self.line.cursor()..] != best {
                self.remember();
                self.line.continue_with(&best);
                self.line.played = self.line.cursor() > 0;
            }
            self.playback = Playback { playing: true, rested: REST, ..Playback::default() };
        }
    }

    fn ask(&mut self, advice: Advice) {
        self.playback = Playback { advice: Some(advice), ..Playback::default() };
        self.stopped &= self.analysis.proven(self.line.here()).is_some();
    }

    fn go_to(&mut self, cursor: usize) {
        self.line.go_to(cursor);
        self.playback = Playback::default();
    }

    fn step(&mut self) {
        let Some(step) = self.line.next_step() else { return };
        let motion = Motion::new(&self.line.here().puzzle, step);
        self.playback = Playback { motion, playing: self.playback.playing, ..Playback::default() };
        self.line.go_to(self.line.cursor() + 1);
    }

    fn step_wave(&mut self) {
        self.playback.playing = false;
        if self.playback.motion.as_mut().is_some_and(Motion::next_wave) {
            return;
        }
        self.playback.motion = None;
        self.step();
        if let Some(motion) = &mut self.playback.motion {
            motion.by_wave = true;
        }
    }

    fn toggle_playing(&mut self) {
        let playing = !self.playback.playing;
        match &mut self.playback.motion {
            Some(motion) => motion.by_wave = !playing,
            None if playing && self.line.next_step().is_none() => self.go_to(0),
            None => self.playback.rested = REST,
        }
        self.playback.playing = playing;
    }

    fn make_move(&mut self, step: AnyMove) {
        if self.line.here().moves == 0 {
            return self.tell("No moves are left. Step back, or allow more.");
        }
        self.remember();
        if self.line.next_step() != Some(step) {
            self.line.continue_with(&[step]);
            self.line.played = true;
        }
        let aim = self.playback.aim;
        self.playback.playing = false;
        self.step();
        self.playback.aim = aim;
    }

    fn arrow(&mut self, direction: Direction) {
        let puzzle = &self.line.here().puzzle;
        if puzzle.game() == Game::Tiles {
            return self.make_move(direction.into());
        }
        let last = puzzle.width() as u8 - 1;
        self.playback.aim = match (direction, self.playback.aim) {
            (Direction::Down, Some(column)) => return self.make_move(column.into()),
            (Direction::Up, _) => None,
            (Direction::Left, None) => Some(Column(last)),
            (_, None) => Some(Column(0)),
            (Direction::Left, Some(Column(index))) => Some(Column(index.saturating_sub(1))),
            (Direction::Right, Some(Column(index))) => Some(Column(last.min(index + 1))),
        };
    }
}
