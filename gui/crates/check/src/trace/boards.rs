//! Picking boards out of debug output.

use tilefall_core::Game;

use crate::rows::Rows;

/// Every grid of this size in the text, in order.
///
/// A row is a line of numbers, or a list in brackets. Rows that follow one another make grids.
pub fn boards(game: Game, text: &str, width: usize, height: usize) -> Vec<Rows> {
    let mut boards = Vec::new();
    let mut block: Rows = Vec::new();
    for piece in text.lines().chain([""]).flat_map(pieces) {
        match row(game, piece, width) {
            Some(row) => block.push(row),
            None => {
                // One row too many is a heading of numbers, such as the depth and the direction.
                let rows = &block[usize::from(block.len() == height + 1 && height > 1)..];
                if rows.len().is_multiple_of(height) {
                    boards.extend(rows.chunks(height).map(<[_]>::to_vec));
                }
                block.clear();
            }
        }
    }
    boards
}

/// The innermost lists of a line that has brackets, or else the line itself.
fn pieces(line: &str) -> Vec<&str> {
    let lists = line.split(['[', '(', '{']).skip(1);
    let lists: Vec<_> =
        lists.filter_map(|rest| Some(rest.split_once([']', ')', '}'])?.0)).collect();
    // Some print each cell in brackets.
    let is_list = |list: &&str| words(list).count() > 1;
    if lists.iter().any(is_list) { lists } else { vec![line] }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",|[]'".contains(c)).filter(|word| !word.is_empty())
}

fn row(game: Game, piece: &str, width: usize) -> Option<Vec<u32>> {
    let cell = |word: &str| if matches!(word, "." | "_") { Some(0) } else { word.parse().ok() };
    let words: Vec<&str> = words(piece).collect();
    match words[..] {
        _ if words.len() == width => words.into_iter().map(cell).collect(),
        // Bricks are single digits, and are often printed with no spaces.
        [digits] if game == Game::Bricks && digits.len() == width => {
            digits.split_inclusive(|_| true).map(cell).collect()
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_are_found_as_each_language_prints_them() {
        for text in [
            "2 0 \n0 4 \n\n",
            "dir=1 depth=2\n2\t0\n0\t4\n-----\n",
            "1 2\n2 0\n0 4\n",
            "[2, 0]\n[0, 4]\n",
            "after left: [[2, 0], [0, 4]]\n",
            "[[2 0]\n [0 4]]\n",
            "[\n  [ 2, 0 ],\n  [ 0, 4 ]\n]\n",
            "deque([2, 0])\ndeque([0, 4])\n",
            "| 2 | . |\n| . | 4 |\r\n",
            "[2][0]\n[0][4]\n",
            "20\n04\n",
        ] {
            assert_eq!(boards(Game::Bricks, text, 2, 2), [[[2, 0], [0, 4]]], "{text}");
        }
        assert_eq!(boards(Game::Bricks, "2 0\n0 4\n4 0\n0 2\n8\n", 2, 2).len(), 2);
        assert_eq!(boards(Game::Bricks, "2 0 0\n0 4 0\n#1 3\n2 0\n", 2, 2).len(), 0);
        assert_eq!(boards(Game::Tiles, "16\n32\n", 2, 2).len(), 0);
    }
}
