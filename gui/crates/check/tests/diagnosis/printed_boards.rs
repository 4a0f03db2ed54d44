//! Tests that among the boards that a program prints for debugging, the checker finds the first
//! wrong one, and blames none that a legal move gives.

use tilefall_check::{BadMove, PrintedBoards};
use tilefall_core::Game;

use crate::runner::report;

fn printed_boards(game: Game, flaws: &'static str) -> PrintedBoards {
    report(game, flaws).failure.unwrap().printed_boards.unwrap()
}

fn bad_move(game: Game, flaws: &'static str) -> BadMove {
    let PrintedBoards::Bad(bad) = printed_boards(game, flaws) else {
        panic!("{flaws}: no bad move")
    };
    let expected = tilefall_model::AnyPuzzle::from_rows(game, &bad.expected).unwrap();
    assert_eq!(bad.before.after(bad.mv).unwrap(), expected.settled(), "{flaws}");
    assert!(!bad.cells().is_empty(), "{flaws}");
    *bad
}

#[test]
fn a_wrong_slide_is_shown_with_its_direction() {
    for (flaws, direction) in [
        ("no-gap-upward+prints", "up"),
        ("no-gap-upward+prints+to-stdout", "up"),
        ("right-keeps-old-tiles+prints", "right"),
        ("down-erases-top-row+prints", "down"),
    ] {
        let bad = bad_move(Game::Tiles, flaws);
        assert_eq!((bad.mv.to_string().as_str(), bad.is_turned), (direction, false), "{bad:?}");
    }
    bad_move(Game::Tiles, "no-gap+prints-turned");
    bad_move(Game::Tiles, "merges-again+prints");
}

#[test]
fn a_wrong_blast_is_shown_however_the_wall_is_printed() {
    for flaws in ["no-chain+prints", "no-chain+prints-unfallen", "no-chain+prints-columns"] {
        let bad = bad_move(Game::Bricks, flaws);
        let bricks = |rows: &[Vec<u32>]| rows.concat().iter().filter(|&&brick| brick > 0).count();
        assert!(bricks(&bad.printed) > bricks(&bad.expected), "{bad:?}");
    }
    let bad = bad_move(Game::Bricks, "hit-column+prints");
    assert!(
        tilefall_model::AnyPuzzle::from_rows(Game::Bricks, &bad.printed).unwrap().is_floating()
    );
}

#[test]
fn legal_moves_in_a_wrong_search_are_not_accused() {
    for (game, flaws) in [
        (Game::Tiles, "never-left+prints"),
        (Game::Tiles, "never-left+prints-turned"),
        (Game::Tiles, "no-repeat+prints-leaves"),
        (Game::Tiles, "extra-move+prints-leaves"),
        (Game::Bricks, "ascending+prints-unfallen"),
        (Game::Bricks, "no-reuse+prints-columns"),
    ] {
        assert!(matches!(printed_boards(game, flaws), PrintedBoards::Legal { .. }), "{flaws}");
    }
    assert_eq!(printed_boards(Game::Tiles, "no-gap"), PrintedBoards::Absent);
}
