//! JSON output that several commands share.

use serde_json::Value;
use tilefall_model::AnyMove;

/// A move as JSON: a direction's name such as `"left"`, or a column's number counted from 1.
pub fn move_value(mv: &AnyMove) -> Value {
    match mv {
        AnyMove::Slide(direction) => direction.name().into(),
        AnyMove::Drop(column) => (column.index() + 1).into(),
    }
}
