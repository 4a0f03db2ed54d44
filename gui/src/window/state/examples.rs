//! The built-in puzzles. Each shows one rule.

use tilefall_core::Game;

use super::document::{Document, Reading, Source};

#[derive(Debug)]
pub struct Example {
    pub game: Game,
    pub title: &'static str,
    pub lesson: &'static str,
    text: &'static str,
    /// For 2048. A wall's text holds its own marbles.
    moves: usize,
}

impl Example {
    pub fn document(&self) -> Option<Document> {
        let Reading { source, found } =
            Reading::of(Source::text(self.title, self.text), Some(self.game));
        let mut document = Document::new(source, found.cases, self.moves)?;
        document.lesson = Some(self.lesson);
        Some(document)
    }
}

macro_rules! example {
    ($game:ident, $file:literal, $moves:literal, $title:literal, $lesson:literal) => {
        Example {
            game: Game::$game,
            title: $title,
            lesson: $lesson,
            text: include_str!(concat!("../../../assets/examples/", $file, ".txt")),
            moves: $moves,
        }
    };
}

/// The window opens on the first.
#[rustfmt::skip]
pub static EXAMPLES: [Example; 10] = [
    example!(Tiles, "slide-and-merge", 5, "Slide and merge",
        "Every tile slides as far as it can, and equal tiles that meet become their double."),
    example!(Tiles, "merge-once", 1, "One merge a move",
        "A tile made by a merge does not merge again in that move: 4 4 8 gives 8 8, not 16."),
    example!(Tiles, "three-in-a-row", 2, "Three in a row",
        "Of three equal tiles, the two nearest the wall that they move toward merge."),
    example!(Tiles, "across-gaps", 2, "Merging across gaps",
        "Empty cells do not keep equal tiles apart. A different tile between them does."),
    example!(Tiles, "stuck", 5, "A stuck board",
        "When no move changes anything, the answer is the largest tile already there."),
    example!(Bricks, "chain", 5, "A chain reaction",
        "A brick of value v breaks all within v − 1 cells in a cross, and those break others."),
    example!(Bricks, "blast-over-gaps", 5, "Blasts cross gaps",
        "Empty cells do not stop a blast: it reaches the far tower."),
    example!(Bricks, "dig-first", 5, "Dig first",
        "The marble that breaks the most now is not the best. Here it pays to dig."),
    example!(Bricks, "fall-into-range", 5, "Falling into range",
        "Bricks fall when the chain has ended, which can line them up for the next marble."),
    example!(Bricks, "early-clear", 5, "Cleared early",
        "A wall can be gone before the marbles are. The answer is then 0."),
];
