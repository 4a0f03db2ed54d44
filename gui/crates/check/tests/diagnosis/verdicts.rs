//! Tests each verdict that the checker can give a program, and the details reported with it.

use std::time::Duration;

use tilefall_check::{
    Basis, Flaw, Lead, Note, Problem, Settings, Source, SourceLanguage, Stop, Subject, Verdict,
    check,
};
use tilefall_core::Game;

use crate::runner::{Mock, report};

#[test]
fn a_right_program_is_never_accused() {
    for (game, flaws, verdict) in [
        (Game::Tiles, "prints-turned", Verdict::Passed),
        (Game::Tiles, "prints+to-stdout", Verdict::WrongFormat),
        (Game::Bricks, "prints-unfallen", Verdict::Passed),
        (Game::Bricks, "no-labels", Verdict::WrongFormat),
        (Game::Bricks, "glued", Verdict::WrongFormat),
    ] {
        let report = report(game, flaws);
        assert_eq!((report.verdict(), report.leads(), report.bad_move()), (verdict, &[][..], None));
        assert!(report.right_puzzles > 100, "{flaws}: {}", report.right_puzzles);
    }
}

#[test]
fn a_wrong_answer_outranks_a_wrong_format() {
    let report = report(Game::Bricks, "no-labels+no-chain");
    assert_eq!((report.verdict(), report.leads()[0].topic().id()), (Verdict::WrongAnswer, "chain"));
    assert!(matches!(report.notes[..], [Note::Format(Flaw::Malformed { line: 1, .. })]));
}

#[test]
fn a_slow_program_is_first_checked_on_small_inputs() {
    let slow = report(Game::Tiles, "slow");
    assert_eq!((slow.verdict(), slow.slowest.as_secs()), (Verdict::TooSlow, 15));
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
        let blames_rule = |lead: &Lead| matches!(lead, Lead::Mistake { .. });
        assert!(!crash.leads().iter().any(blames_rule), "{:?}", crash.leads());
    }
}

#[test]
fn a_hang_gets_a_lead_and_a_slow_program_never_does() {
    for game in [Game::Tiles, Game::Bricks] {
        let hang = report(game, "hangs-on-gap");
        let ids: Vec<_> = hang.leads().iter().map(|lead| lead.topic().id()).collect();
        assert_eq!((hang.verdict(), ids), (Verdict::TooSlow, vec!["hang"]), "{hang:?}");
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
fn debug_lines_with_no_answer_are_a_fault_of_format() {
    let report = report(Game::Tiles, "no-answer");
    assert_eq!((report.verdict(), report.leads()), (Verdict::WrongFormat, &[][..]));
    assert_eq!(report.notes, [Note::DebugPrints]);
}

#[test]
fn the_judges_limits_give_a_note_or_a_verdict() {
    assert_eq!(report(Game::Tiles, "greedy-for-memory").verdict(), Verdict::TooMuchMemory);
    for (game, seconds) in [(Game::Tiles, 6), (Game::Bricks, 23)] {
        let report = report(game, "over-time");
        let is_noted = |note: &Note| matches!(note, Note::OverTime(it) if it.as_secs() == seconds);
        assert!(report.failure.is_none() && report.notes.iter().any(is_noted), "{report:?}");
    }
    assert_eq!(report(Game::Bricks, "").notes, []);
}

#[test]
fn the_problem_is_found_from_the_answers() {
    let settings = Settings { rounds: Some(1), ..Settings::new(None) };
    for (game, flaws, problem) in [
        (Game::Tiles, "", "BOJ 12100"),
        (Game::Tiles, "extra-move", "BOJ 12100"),
        (Game::Tiles, "crashes-after-answering", "BOJ 12100"),
        (Game::Bricks, "crashes-after-answering", "SWEA 5656"),
        (Game::Tiles, "hard", "BOJ 12094"),
        (Game::Bricks, "no-labels+no-chain", "SWEA 5656"),
    ] {
        assert_eq!(
            Mock::new(game, flaws).check(&settings).unwrap().judge.problem.to_string(),
            problem
        );
    }
}

#[test]
fn a_program_that_always_crashes_is_taken_for_the_game_whose_input_it_can_read() {
    let source = Source::adapt(SourceLanguage::Python, b"");
    let subject = Subject { source: Some(source), ..Subject::default() };
    for game in [Game::Tiles, Game::Bricks] {
        let mock = Mock::new(game, "always-crashes");
        assert_eq!(check(&mock, &subject, &Settings::new(None)).unwrap().game, game);
    }
}

#[test]
fn a_guess_at_the_problem_says_what_it_rests_on() {
    use Problem::*;
    for (flaws, name, class, problem, basis) in [
        ("", "a.py", Some(Hard), Easy, None),
        ("always-crashes", "a.py", None, Easy, Some(Basis::Program)),
        ("always-crashes", "a.py", Some(Hard), Hard, Some(Basis::Class)),
        ("always-crashes", "12094/a.py", Some(Easy), Hard, Some(Basis::Name)),
        ("hard", "boj12100.py", None, Easy, Some(Basis::Name)),
    ] {
        let source = Some(Source::adapt(SourceLanguage::Python, b""));
        let subject = Subject { name: name.into(), source, ..Subject::default() };
        let settings = Settings { class, rounds: Some(1), ..Settings::new(None) };
        let report = check(&Mock::new(Game::Tiles, flaws), &subject, &settings).unwrap();
        assert_eq!((report.judge.problem, report.guess()), (problem, basis), "{flaws} in {name}");
    }
}

#[test]
fn a_failure_of_memory_comes_down_to_one_puzzle() {
    let failure = report(Game::Bricks, "greedy-for-memory").failure.unwrap();
    assert_eq!(
        (failure.trial.verdict(), failure.trial.questions.len()),
        (Verdict::TooMuchMemory, 1)
    );
}

#[test]
fn a_seed_gives_the_same_report_on_a_fast_and_a_slow_machine() {
    for (game, flaws) in [(Game::Bricks, "one-step"), (Game::Tiles, "seen-once"), (Game::Tiles, "")]
    {
        let [fast, slow] = [1, 100].map(|milliseconds| {
            let mut mock = Mock::new(game, flaws);
            mock.run_time = Duration::from_millis(milliseconds);
            let report = mock.check(&Settings::new(Some(game))).unwrap();
            let failure = report.failure.map(|failure| (failure.trial.input(), failure.leads));
            (report.right_inputs, failure)
        });
        assert_eq!(fast, slow, "{flaws}");
    }
}

#[test]
fn a_slow_program_still_gets_every_probe_and_extreme() {
    let mut mock = Mock::new(Game::Tiles, "drops-row-20");
    mock.run_time = Duration::from_secs(2);
    let report = mock.check(&Settings::new(Some(Game::Tiles))).unwrap();
    assert!(report.verdict() == Verdict::WrongAnswer && report.notes.contains(&Note::CutShort));
}

#[test]
fn a_failure_is_shown_as_soon_as_it_is_found() {
    for (flaws, verdict) in
        [("never-searches", Verdict::WrongAnswer), ("prints+to-stdout", Verdict::WrongFormat)]
    {
        let mock = Mock::new(Game::Tiles, flaws);
        mock.check(&Settings::new(Some(Game::Tiles))).unwrap();
        let (time, first) = mock.found.take().unwrap();
        assert_eq!((time, first.verdict()), (mock.run_time, verdict));
    }
}

#[test]
fn the_rounds_are_counted_and_include_the_extremes() {
    let settings = Settings { rounds: Some(12), ..Settings::new(Some(Game::Tiles)) };
    let run = |flaws| Mock::new(Game::Tiles, flaws).check(&settings).unwrap();
    assert_eq!((run("").right_inputs, run("array-of-19").verdict()), (12, Verdict::Crash));
}

#[test]
fn cancelling_allows_no_further_run() {
    for seconds in [0, 1, 4] {
        let mut mock = Mock::new(Game::Tiles, "no-gap");
        mock.cancel_at = Duration::from_secs(seconds);
        assert_eq!(mock.check(&Settings::new(Some(Game::Tiles))), Err(Stop::Cancelled));
        assert_eq!(mock.clock.get(), mock.cancel_at);
    }
}
