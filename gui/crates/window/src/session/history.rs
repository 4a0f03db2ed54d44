//! Undo and redo, for moves, notes and edits alike.

use super::line::Line;
use crate::document::{Change, Document};

/// A kind of continuous input, such as a stroke of the brush. Consecutive changes of one gesture
/// are undone together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Stroke,
    Text,
    Moves,
    Resize,
    /// Typing the note on the position that is reached after this many moves.
    Note(usize),
}

/// One step of Undo or Redo: the change to apply, and the puzzle and moves to show afterwards.
#[derive(Debug)]
struct UndoStep {
    change: Change,
    case: usize,
    line: Line,
}

#[derive(Debug, Default)]
pub struct History {
    past: Vec<UndoStep>,
    future: Vec<UndoStep>,
    gesture: Option<Gesture>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Makes a change that can be undone.
    pub(super) fn apply(
        &mut self,
        change: Change,
        gesture: Option<Gesture>,
        document: &mut Document,
        line: &Line,
    ) {
        let case = document.current();
        let change = document.apply(change);
        if gesture.is_none() || gesture != self.gesture {
            self.past.push(UndoStep { change, case, line: line.clone() });
        }
        self.future.clear();
        self.gesture = gesture;
    }

    pub(super) fn is_in(&self, gesture: Gesture) -> bool {
        self.gesture == Some(gesture)
    }

    pub(super) fn end_gesture(&mut self) {
        self.gesture = None;
    }

    /// Undoes the last change, and returns the line of moves that was on show before that change.
    pub(super) fn undo(&mut self, document: &mut Document, line: &Line) -> Option<Line> {
        self.gesture = None;
        apply_last(&mut self.past, &mut self.future, document, line)
    }

    pub(super) fn redo(&mut self, document: &mut Document, line: &Line) -> Option<Line> {
        self.gesture = None;
        apply_last(&mut self.future, &mut self.past, document, line)
    }
}

/// Applies the last undo step of `from`, and pushes its inverse on to `to`. Returns the line of
/// moves to show.
fn apply_last(
    from: &mut Vec<UndoStep>,
    to: &mut Vec<UndoStep>,
    document: &mut Document,
    line: &Line,
) -> Option<Line> {
    let undo_step = from.pop()?;
    let case = document.current();
    to.push(UndoStep { change: document.apply(undo_step.change), case, line: line.clone() });
    document.select(undo_step.case);
    Some(undo_step.line)
}
