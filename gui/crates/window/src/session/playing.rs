//! Watching a sequence of moves, playing one's own, and recording the variations that were tried.

use tilefall_core::bricks::Column;
use tilefall_core::tiles::Direction;
use tilefall_core::{Game, Outcome};
use tilefall_model::{AnyMove, Question, either};

use super::history::Gesture;
use super::line::Line;
use super::playback::{Advice, Playback};
use super::remark::Remark;
use super::{Mode, Session};
use crate::search::Analysis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Move(AnyMove),
    /// An arrow key: it slides the tiles, or aims and drops a marble.
    Arrow(Direction),
    /// Starts or pauses the playback of the line.
    Toggle,
    Forward,
    Back,
    /// Shows the next wave of bricks that break in a marble's chain reaction.
    Wave,
    /// Shows the position after this number of moves.
    GoTo(usize),
    Ask(Advice),
}

/// Something done to a puzzle's tree of recorded moves and notes, at the position on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Variation {
    /// Shows the position that these moves lead to.
    Show(Vec<AnyMove>),
    Promote,
    /// Deletes the move that led to the position on show, and all that follows it.
    Delete,
    Note(String),
}

impl Session {
    pub fn play(&mut self, action: Play, analysis: &Analysis) -> Option<Remark> {
        let cursor = self.line.cursor();
        if self.mode == Mode::Edit {
            self.mode = Mode::Analyse;
        }
        match (action, self.mode) {
            (Play::Move(mv), _) => return self.make_move(mv, analysis),
            (Play::Arrow(direction), _) => {
                return self.arrow(direction).and_then(|mv| self.make_move(mv, analysis));
            }
            (Play::Back, _) => self.go_to(cursor.saturating_sub(1)),
            (Play::GoTo(cursor), _) => self.go_to(cursor),
            (Play::Ask(Advice::Hint), _) if self.playback.advice == Some(Advice::Hint) => {}
            (Play::Ask(Advice::Hint), _) => {
                self.record.hints += 1;
                self.playback = Playback::waiting_for(Advice::Hint);
            }
            (_, Mode::Practise) => {}
            (Play::Ask(advice), _) => self.playback = Playback::waiting_for(advice),
            (Play::Toggle, _) => self.playback.toggle(&mut self.line),
            (Play::Forward, _) => self.playback.step_forward(&mut self.line),
            (Play::Wave, _) => self.playback.step_wave(&mut self.line),
        }
        None
    }

    pub fn vary(&mut self, action: Variation) {
        let mut case = self.document.case().clone();
        let line = self.line.clone();
        let path = line.path();
        let cursor = line.cursor();
        match action {
            Variation::Show(path) => self.show_path(&path, path.len()),
            Variation::Promote => {
                case.study.promote(line.moves());
                self.replace_case(case, None);
                self.show_path(line.moves(), cursor);
            }
            Variation::Delete => {
                let Some((_, before)) = path.split_last() else { return };
                case.study.remove(path);
                self.replace_case(case, None);
                self.show_path(before, before.len());
            }
            Variation::Note(text) => {
                case.study.add(line.moves());
                case.study.set_note(path, &text);
                self.replace_case(case, Some(Gesture::Note(cursor)));
                self.show_path(line.moves(), cursor);
            }
        }
    }

    /// The first move of a best line from here, once it has been asked for and found.
    pub fn hint(&self, analysis: &Analysis) -> Option<AnyMove> {
        if self.playback.advice != Some(Advice::Hint) {
            return None;
        }
        analysis.optimal(self.line.here())?.line.first().copied()
    }

    /// Whether the practice attempt is solved, failed or still going, or `None` until the search
    /// has found the target value.
    pub fn practice_outcome(&self, analysis: &Analysis) -> Option<Outcome> {
        let target = analysis.optimal(self.line.start())?.value;
        let here = self.line.here();
        either!(&here.puzzle.0, puzzle => {
            tilefall_core::Play::new(puzzle, here.moves, target).ok().map(|game| game.outcome())
        })
    }

    /// The positions to search besides the starting one, because the window shows their best
    /// values.
    pub fn wanted(&self) -> Vec<Question> {
        let start = self.line.start();
        let here = self.line.here();
        match self.mode {
            Mode::Edit => Vec::new(),
            Mode::Practise => vec![here.clone()],
            Mode::Analyse => {
                let moves = here.puzzle.moves().into_iter().filter_map(|mv| here.after(mv));
                let plot = (0..start.moves).map(|moves| start.with_moves(moves));
                moves.chain(self.line.positions().iter().cloned()).chain(plot).collect()
            }
        }
    }

    /// Advances the playback, shows the search's best moves unless the user has played their own,
    /// and answers any request for a hint or for the best moves that was waiting for a search.
    pub fn advance(&mut self, seconds: f32, analysis: &Analysis) -> Option<Remark> {
        self.playback.advance(&mut self.line, seconds);
        let line = &self.line;
        let best = analysis.answer(self.line.start());
        // While the user watches, the search's new best moves replace the old only if they start
        // with the moves already shown.
        let fits = |moves: &[AnyMove]| moves != line.moves() && moves.starts_with(line.path());
        if let Some(answer) = best.filter(|answer| !line.is_own() && fits(&answer.line)) {
            self.line = Line::new(line.start().clone(), &answer.line, false).at(line.cursor());
        }
        let advice = self.playback.advice?;
        let rest = analysis.optimal(self.line.here())?;
        let remark = if self.mode == Mode::Practise && rest.value != best?.value {
            Remark::TargetOutOfReach
        } else if rest.line.is_empty() {
            if self.line.here().moves == 0 { Remark::NoMovesLeft } else { Remark::NothingImproves }
        } else {
            if advice == Advice::FollowBest {
                self.follow(&rest.line);
            }
            return None;
        };
        self.playback.advice = None;
        Some(remark)
    }

    /// Plays on from the position on show with the moves `rest`.
    fn follow(&mut self, rest: &[AnyMove]) {
        let moves = [self.line.path(), rest].concat();
        let cursor = self.line.cursor();
        if cursor == 0 {
            self.show(Line::new(self.question(), &moves, false));
        } else if moves != self.line.moves() {
            self.add_line(&moves, cursor);
        }
        self.playback = Playback::playing();
    }

    fn go_to(&mut self, cursor: usize) {
        self.history.end_gesture();
        self.show(self.line.clone().at(cursor));
    }

    fn make_move(&mut self, mv: AnyMove, analysis: &Analysis) -> Option<Remark> {
        let aim = self.playback.aim;
        let cursor = self.line.cursor();
        let path = [self.line.path(), &[mv]].concat();
        if self.practice_is_over(analysis) {
            return None;
        }
        let Some(next) = self.line.here().after(mv) else { return Some(Remark::NoMovesLeft) };
        if self.mode == Mode::Practise {
            if next.puzzle == self.line.here().puzzle {
                return Some(Remark::ChangesNothing);
            }
            self.show(Line::new(self.question(), &path, true).at(cursor));
        } else if self.line.next_move() == Some(mv) {
            self.replace_case(self.document.case().clone(), None);
        } else {
            self.add_line(&path, cursor);
        }
        self.playback.playing = false;
        self.playback.play_next(&mut self.line);
        self.playback.aim = aim;
        None
    }

    pub fn practice_is_over(&self, analysis: &Analysis) -> bool {
        let is_over = |outcome| outcome != Outcome::Playing;
        self.mode == Mode::Practise && self.practice_outcome(analysis).is_some_and(is_over)
    }

    /// The move that an arrow key makes, unless it only aims.
    fn arrow(&mut self, direction: Direction) -> Option<AnyMove> {
        if self.game() == Game::Tiles {
            return Some(direction.into());
        }
        let last = self.line.here().puzzle.width() as u8 - 1;
        self.playback.aim = match (direction, self.playback.aim) {
            (Direction::Down, Some(column)) => return Some(column.into()),
            (Direction::Up, _) => None,
            (Direction::Left, None) => Some(Column(last)),
            (_, None) => Some(Column(0)),
            (Direction::Left, Some(Column(index))) => Some(Column(index.saturating_sub(1))),
            (Direction::Right, Some(Column(index))) => Some(Column(last.min(index + 1))),
        };
        None
    }
}
