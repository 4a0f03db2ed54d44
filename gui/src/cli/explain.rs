//! A line of moves drawn as text, with the board after each.

use std::fmt::Write;
use std::iter;

use tilefall_core::Game;
use tilefall_core::text::write_number;
use tilefall_messages::{Language, caption};
use tilefall_model::{AnyMove, AnyPuzzle};

/// Draws the puzzle and then each move. A move that the puzzle refuses ends the drawing.
pub fn line(puzzle: &AnyPuzzle, moves: &[AnyMove], language: Language) -> String {
    let boards = puzzle.positions(moves);
    // All boards share one cell width, so that their cells line up.
    let width = match puzzle.game() {
        Game::Tiles => boards.iter().map(AnyPuzzle::value).max().unwrap_or(0).to_string().len(),
        Game::Bricks => puzzle.width().to_string().len(),
    };
    let mut text = String::new();
    for (number, board) in boards.iter().enumerate() {
        let gap = if number == 0 { "" } else { "\n" };
        _ = writeln!(text, "{gap}{}", caption(&moves[..number], board, 1, language));
        draw(&mut text, board, moves.get(number), width);
    }
    text
}

/// Draws a board, with a mark above the column that the next marble takes.
fn draw(text: &mut String, board: &AnyPuzzle, next: Option<&AnyMove>, width: usize) {
    if let Some(AnyMove::Drop(column)) = next {
        _ = writeln!(text, " {:>1$}", "v", (column.index() + 1) * (width + 1));
    }
    for row in board.rows() {
        text.push(' ');
        for value in row {
            // Cells are padded by hand, as `format!` would take most of the time of a long run.
            let digits = value.checked_ilog10().unwrap_or(0) as usize + 1;
            text.extend(iter::repeat_n(' ', 1 + width.saturating_sub(digits)));
            if value == 0 {
                text.push('.');
            } else {
                write_number(value, |digit| text.push(digit.into()));
            }
        }
        text.push('\n');
    }
}
