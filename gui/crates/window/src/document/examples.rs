//! The built-in puzzles. Each shows one rule.

use tilefall_core::Game;
use tilefall_messages::{Language, say};

use super::{Document, Name, Origin, Reading};

#[derive(Debug)]
pub struct Example {
    /// The name that identifies this example in the puzzles and edits that the window stores.
    pub id: &'static str,
    pub game: Game,
    pub title: fn(Language) -> String,
    pub lesson: fn(Language) -> String,
    text: &'static str,
}

impl Example {
    pub fn open(&self, board_moves: usize) -> Document {
        let origin = Origin::new(Name::Example { id: self.id.into() }, self.text.into());
        Reading::of(origin, board_moves).take_document().expect("each example is a puzzle")
    }
}

macro_rules! example {
    ($game:ident, $file:literal, $title:ident, $lesson:ident) => {
        Example {
            id: $file,
            game: Game::$game,
            title: |language| say!(language, $title),
            lesson: |language| say!(language, $lesson),
            text: include_str!(concat!("../../assets/examples/", $file, ".txt")),
        }
    };
}

/// All the examples. The window shows the first one when it starts.
pub static EXAMPLES: [Example; 10] = [
    example!(Tiles, "slide-and-merge", ui_example_slide, ui_lesson_slide),
    example!(Tiles, "merge-once", ui_example_once, ui_lesson_once),
    example!(Tiles, "three-in-a-row", ui_example_three, ui_lesson_three),
    example!(Tiles, "across-gaps", ui_example_gaps, ui_lesson_gaps),
    example!(Tiles, "stuck", ui_example_stuck, ui_lesson_stuck),
    example!(Bricks, "chain", ui_example_chain, ui_lesson_chain),
    example!(Bricks, "blast-over-gaps", ui_example_blast, ui_lesson_blast),
    example!(Bricks, "dig-first", ui_example_dig, ui_lesson_dig),
    example!(Bricks, "fall-into-range", ui_example_fall, ui_lesson_fall),
    example!(Bricks, "early-clear", ui_example_clear, ui_lesson_clear),
];
