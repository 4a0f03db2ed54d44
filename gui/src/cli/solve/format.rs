//! The three ways to print an answer.

use std::io::Write;

use serde::Serialize;
use tilefall_core::text::write_answer;

use crate::engine::{Answer, Goal};
use crate::explain;
use tilefall_model::{AnyMove, AnyPuzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Judge,
    Json,
    Explain,
}

#[derive(Serialize)]
struct JsonAnswer {
    case: u64,
    game: String,
    value: u32,
    moves: Vec<serde_json::Value>,
    proven: bool,
}

impl Format {
    pub fn goal(self) -> Goal {
        if self == Self::Judge { Goal::Value } else { Goal::Line }
    }

    /// Appends the text for case number `case`. Writing to a vector cannot fail.
    pub fn write(self, case: u64, puzzle: &AnyPuzzle, answer: &Answer, out: &mut Vec<u8>) {
        let &Answer { value, ref line, proven } = answer;
        match self {
            Self::Judge => write_answer(puzzle.game(), case as u32, value, |byte| out.push(byte)),
            Self::Json => {
                let moves = line.iter().map(|step| match step {
                    AnyMove::Slide(direction) => direction.name().into(),
                    AnyMove::Drop(column) => (column.index() + 1).into(),
                });
                let (game, moves) = (puzzle.game().to_string(), moves.collect());
                _ = serde_json::to_writer(
                    &mut *out,
                    &JsonAnswer { case, game, value, moves, proven },
                );
                out.push(b'\n');
            }
            Self::Explain => {
                let steps: Vec<_> = line.iter().map(AnyMove::to_string).collect();
                let how = match line.first() {
                    None => "with no move".to_owned(),
                    Some(AnyMove::Slide(_)) => format!("by {}", steps.join(" ")),
                    Some(AnyMove::Drop(_)) if line.len() == 1 => format!("by column {}", steps[0]),
                    Some(AnyMove::Drop(_)) => format!("by columns {}", steps.join(" ")),
                };
                let doubt = if proven { "" } else { " (unproven)" };
                let drawing = explain::line(puzzle, line);
                _ = writeln!(out, "case {case}: {value}{doubt}, {how}\n\n{drawing}");
            }
        }
    }
}
