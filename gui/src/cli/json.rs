//! What the JSON of all commands shares.

use serde_json::Value;
use tilefall_model::AnyMove;

/// A direction's name, or a column counted from 1.
pub fn move_value(step: &AnyMove) -> Value {
    match step {
        AnyMove::Slide(direction) => direction.name().into(),
        AnyMove::Drop(column) => (column.index() + 1).into(),
    }
}
