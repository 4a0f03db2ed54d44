//! Undo and redo, for moves and edits alike.

use super::State;
use super::document::Revision;
use super::line::Line;
use tilefall_input::Case;

#[derive(Debug)]
struct Snapshot {
    index: usize,
    case: Case,
    line: Line,
    revision: Revision,
}

#[derive(Debug, Default)]
pub struct History {
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}

impl State {
    /// Makes the present a point that undo returns to.
    pub(super) fn remember(&mut self) {
        self.history.past.push(self.snapshot());
        self.history.future.clear();
        self.editor.gesture = None;
    }

    pub(super) fn undo(&mut self) {
        if let Some(snapshot) = self.history.past.pop() {
            let left = self.restore(snapshot);
            self.history.future.push(left);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(snapshot) = self.history.future.pop() {
            let left = self.restore(snapshot);
            self.history.past.push(left);
        }
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            index: self.document.current,
            case: self.document.case().clone(),
            line: self.line.clone(),
            revision: self.document.revision,
        }
    }

    /// Returns what the snapshot replaced.
    fn restore(&mut self, snapshot: Snapshot) -> Snapshot {
        self.select(snapshot.index);
        let left = self.snapshot();
        if snapshot.revision != left.revision {
            self.document.cases[snapshot.index] = snapshot.case;
            self.document.revision = snapshot.revision;
            self.survey.forget(snapshot.index);
        }
        let stopped = self.stopped && snapshot.revision == left.revision;
        self.show_case();
        self.stopped = stopped;
        // The number of 2048 moves belongs to no case, so it may have changed since.
        let moves = self.line.start().moves;
        let same = snapshot.line.start().moves == moves;
        self.line = if same { snapshot.line } else { snapshot.line.with_moves(moves) };
        left
    }
}
