//! The three output formats of `solve`: an online judge's, JSON, and the drawings of `--explain`.

use std::io::Write;

use serde::Serialize;
use tilefall_core::text::write_answer;
use tilefall_engine::Goal;
use tilefall_messages::{Describe, Language, say};
use tilefall_model::{Answer, AnyMove, AnyPuzzle};

use crate::cli::explain;
use crate::cli::json::move_value;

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
    optimal: bool,
}

impl Format {
    /// What the search must find for this format: only the best value for the online judge's
    /// format, which shows no moves, and otherwise the moves too.
    pub fn goal(self) -> Goal {
        if self == Self::Judge { Goal::Value } else { Goal::Line }
    }

    /// Appends the text for case number `case`. Writing to a vector cannot fail.
    pub fn write(
        self,
        case: u64,
        puzzle: &AnyPuzzle,
        answer: &Answer,
        language: Language,
        out: &mut Vec<u8>,
    ) {
        let &Answer { value, ref line, optimal, proven } = answer;
        match self {
            Self::Judge => write_answer(puzzle.game(), case as u32, value, |byte| out.push(byte)),
            Self::Json => {
                let game = puzzle.game().to_string();
                let moves = line.iter().map(move_value).collect();
                _ = serde_json::to_writer(
                    &mut *out,
                    &JsonAnswer { case, game, value, moves, proven, optimal },
                );
                out.push(b'\n');
            }
            Self::Explain => {
                let heading = heading(case, answer, language);
                _ = writeln!(out, "{heading}\n\n{}", explain::line(puzzle, line, language));
            }
        }
    }
}

/// The first line of a case in `--explain`, such as `case 1: 16, by left up`.
fn heading(case: u64, answer: &Answer, language: Language) -> String {
    let word = |mv: &AnyMove| match mv {
        AnyMove::Slide(direction) => direction.describe(language),
        AnyMove::Drop(column) => column.to_string(),
    };
    let moves = answer.line.iter().map(word).collect::<Vec<_>>().join(" ");
    let how = match answer.line.first() {
        None => say!(language, explain_no_move),
        Some(AnyMove::Slide(_)) => say!(language, explain_slides, moves = moves),
        Some(AnyMove::Drop(_)) => {
            say!(language, explain_drops, moves = moves, count = answer.line.len())
        }
    };
    let value = answer.value;
    match (answer.proven, answer.optimal) {
        (true, _) => say!(language, explain_case, case = case, value = value, how = how),
        (_, true) => say!(language, explain_line_unproven, case = case, value = value, how = how),
        _ => say!(language, explain_unproven, case = case, value = value, how = how),
    }
}
