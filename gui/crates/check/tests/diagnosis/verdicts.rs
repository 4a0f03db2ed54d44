//! Each verdict, and what comes with it.

use std::time::Duration;

use tilefall_check::{Clue, Flaw, Lead, Note, Settings, Stop, Verdict, check};
use tilefall_core::Game;

use crate::runner::{Mock, report};

#[test]
fn a_right_program_is_never_accused() {
    for (game, flaws, verdict) in [
        (Game::Tiles, "prints-turned", Verdict::Passed),
        (Game::Tiles, "prints+to-stdout", Verdict::WrongFormat),
        (Game::Bricks, "prints-unfallen", Verdict::Passed),
        (Game::Bricks, "no-labels", Verdict::WrongFormat),
    ] {
        let report = report(game, flaws);
        assert_eq!((report.verdict(), report.leads(), report.bad_move()), (verdict, &[][..], None));
        assert!(report.right_puzzles > 100, "{flaws}: {}", report.right_puzzles);
    }
}

#[test]
fn a_wrong_answer_outranks_a_wrong_format() {
    let report = report(Game::Bricks, "no-labels+no-chain");
    assert_eq!((report.verdict(), report.leads()[0].topic.id()), (Verdict::WrongAnswer, "chain"));
    assert_eq!(report.notes, [Note::Format(Flaw::Malformed { line: 1, model: "#1 0".into() })]);
}

#[test]
fn a_slow_program_is_first_checked_on_small_inputs() {
    let slow = report(Game::Tiles, "slow");
    assert_eq!((slow.verdict(), slow.slowest.as_secs()), (Verdict::TooSlow, 10));
    assert!(slow.right_puzzles > 60 && slow.leads().is_empty());
    assert_eq!(report(Game::Tiles, "slow+one-merge").verdict(), Verdict::WrongAnswer);
}

#[test]
fn a_hang_and_a_crash_keep_the_size_that_causes_them() {
    for (flaw, verdict, side) in
        [("hangs", Verdict::TooSlow, 3), ("array-of-19", Verdict::Crash, 20)]
    {
        let trial = report(Game::Tiles, flaw).failure.unwrap().trial;
        assert_eq!((trial.verdict(), trial.questions[0].puzzle.width()), (verdict, side));
    }
}

#[test]
fn a_crash_is_not_blamed_on_a_rule() {
    for game in [Game::Tiles, Game::Bricks] {
        let crash = report(game, "crashes-on-gap");
        assert_eq!(crash.verdict(), Verdict::Crash);
        let blames_rule = |lead: &Lead| matches!(lead.clue, Clue::Variant(_));
        assert!(!crash.leads().iter().any(blames_rule), "{:?}", crash.leads());
    }
}

#[test]
fn a_hang_gets_a_lead_and_a_slow_program_never_does() {
    for game in [Game::Tiles, Game::Bricks] {
        let hang = report(game, "hangs-on-gap");
        assert_eq!((hang.verdict(), hang.leads()[0].topic.id()), (Verdict::TooSlow, "hang"));
    }
    for flaw in ["hangs", "always-slow", "slow-with-many-tiles"] {
        let slow = report(Game::Tiles, flaw);
        assert_eq!((slow.verdict(), slow.leads()), (Verdict::TooSlow, &[][..]), "{flaw}");
    }
}

#[test]
fn state_left_over_keeps_two_cases() {
    let failure = report(Game::Bricks, "stale-best").failure.unwrap();
    assert_eq!((failure.trial.questions.len(), failure.case()), (2, 1));
}

#[test]
fn a_seed_repeats_the_report() {
    assert_eq!(report(Game::Bricks, "one-step"), report(Game::Bricks, "one-step"));
}

#[test]
fn the_rounds_are_counted_and_include_the_extremes() {
    let settings = Settings { rounds: Some(12), ..Settings::new(Game::Tiles) };
    let run = |flaws| check(&mut Mock::new(Game::Tiles, flaws), &settings).unwrap();
    assert_eq!((run("").right_inputs, run("array-of-19").verdict()), (12, Verdict::Crash));
}

#[test]
fn cancelling_allows_no_further_run() {
    for seconds in [0, 1, 5, 12] {
        let mut mock = Mock::new(Game::Tiles, "no-gap");
        mock.cancel_at = Duration::from_secs(seconds);
        assert_eq!(check(&mut mock, &Settings::new(Game::Tiles)), Err(Stop::Cancelled));
        assert_eq!(mock.clock, mock.cancel_at);
    }
}
