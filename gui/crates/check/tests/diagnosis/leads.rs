//! Tests that the checker's first lead (its best guess at the bug) points to the flaw planted in a
//! mock solution, and names it if it is one of the mistakes that the checker knows.

use tilefall_check::Mistake::{self, *};
use tilefall_check::{Lead, Predictor, Pruning, Report, Settings, Topic, oddities, pack};
use tilefall_core::Game;
use tilefall_core::tiles::Direction::*;
use tilefall_engine::Engine;

use crate::runner::{Mock, report};

/// Each flaw that can be planted in the mock 2048 solution, the id of the lead (the checker's guess
/// at the bug) that it should get, and the known mistake to be named, if one matches exactly.
const TILES: &[(&str, &str, Option<Mistake>)] = &[
    ("never-left", "left", Some(NoSlide(Left))),
    ("no-gap", "gap", Some(NoMergeAcrossGap)),
    ("no-gap-upward", "up", Some(NoMergeAcrossGap)),
    ("merges-again", "merge", Some(MergesAgain)),
    ("always-far-side", "merge", Some(MergesFromFarSide)),
    ("one-merge", "merge", Some(OneMergeALine)),
    ("boxed", "merge", Some(LargeTilesNeverMerge)),
    ("missing-move", "depth", Some(Moves(4))),
    ("two-moves-short", "depth", Some(Moves(3))),
    ("extra-move", "depth", Some(Moves(6))),
    ("no-repeat", "search", Some(NoRepeat)),
    ("no-reverse", "search", Some(NoReversal)),
    ("scores-merges", "search", Some(OnlyMergesScored)),
    ("scores-leaves", "search", Some(StuckScoresZero)),
    ("seen-once", "search", None),
    ("drops-behind", "search", None),
    ("breaks-when-idle", "search", None),
    ("unrestored", "search", None),
    ("overwrites-best", "search", Some(LastLineOnly(Down))),
    ("never-searches", "search", None),
    ("greedy", "search", None),
    ("right-keeps-old-tiles", "right", Some(OldTilesStay)),
    ("down-erases-top-row", "down", None),
    ("drops-row-20", "size", None),
    ("array-of-19", "size", None),
];
const BRICKS: &[(&str, &str, Option<Mistake>)] = &[
    ("no-upward", "up", Some(NoArm(Up))),
    ("no-leftward", "left", Some(NoArm(Left))),
    ("long-blast", "reach", Some(BlastTooLong)),
    ("tips", "reach", Some(BlastHitsTips)),
    ("stops-at-gap", "gap", None),
    ("no-chain", "chain", Some(NoChain)),
    ("top-row", "gravity", Some(GravitySkipsTopRow)),
    ("one-step", "gravity", Some(GravityOneStep)),
    ("hit-column", "gravity", Some(GravityInHitColumn)),
    ("scores-leaves", "early-clear", Some(EarlyClearLost)),
    ("scores-leaves+patched", "early-clear", Some(EarlyClearPatched)),
    ("missing-marble", "depth", Some(ExtraMarbles(-1))),
    ("no-reuse", "search", None),
    ("ascending", "search", None),
    ("unrestored", "search", None),
    ("greedy", "search", Some(Greedy)),
    ("stale-best", "between-cases", None),
    ("best-99", "size", None),
    ("byte-count", "size", None),
];

fn ids(report: &Report) -> Vec<&'static str> {
    report.leads().iter().map(|lead| lead.topic().id()).collect()
}

fn assert_leads(game: Game, programs: &[(&'static str, &str, Option<Mistake>)]) {
    let mut misses = Vec::new();
    for &(flaw, id, mistake) in programs {
        let mock = Mock::new(game, flaw);
        let report = mock.check(&Settings::new(Some(game))).unwrap();
        let named = report.leads().first().and_then(|lead| match lead {
            Lead::Mistake { variant, .. } => Some(variant.mistake),
            _ => None,
        });
        if ids(&report) != [id] || mistake.is_some() && named != mistake {
            misses.push(format!("{flaw}: {:?}", report.leads()));
        }
        let trial = report.failure.unwrap().trial;
        assert!(trial.questions.iter().all(|question| oddities(question).is_empty()), "{flaw}");
        assert!(id == "size" || trial.input().split_whitespace().count() < 40, "{flaw}");
        assert!(id == "size" || mock.clock.get().as_secs() < 20, "{flaw} took {:?}", mock.clock);
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn flaws_in_2048_get_their_lead_and_no_other() {
    assert_leads(Game::Tiles, TILES);
}

#[test]
fn flaws_in_bricks_get_their_lead_and_no_other() {
    assert_leads(Game::Bricks, BRICKS);
}

#[test]
fn the_ids_that_no_flaw_here_gets_are_fixed_too() {
    assert_eq!([Topic::Edge, Topic::TilesLost].map(Topic::id), ["edge", "tiles-lost"]);
}

#[test]
fn of_two_flaws_one_is_named_and_the_rest_is_owned_up_to() {
    for (game, flaws, expected) in [
        (Game::Tiles, "boxed+extra-move", ["merge", "depth"]),
        (Game::Bricks, "no-upward+scores-leaves", ["up", "early-clear"]),
    ] {
        let report = report(game, flaws);
        let &[lead @ Lead::Mistake { variant, explained, .. }] = report.leads() else {
            panic!("{flaws}: {:?}", report.leads());
        };
        assert!(expected.contains(&lead.topic().id()), "{flaws}: {lead:?}");
        assert!(explained.count < explained.total, "{flaws}: {lead:?}");

        let trial = report.failure.unwrap().trial;
        let predicted = Predictor::new(&trial.questions[0], &Engine::default()).predict(variant);
        let given = trial.output.answers[0].and_then(|answer| u32::try_from(answer).ok());
        assert!(predicted == given || predicted == Some(u32::MAX), "{flaws}: {trial:?}");
    }
}

#[test]
fn two_flaws_that_hide_each_other_get_no_false_lead() {
    for (game, flaws, allowed) in [
        (Game::Tiles, "no-gap+never-left", ["gap", "left"]),
        (Game::Bricks, "stale-best+no-chain", ["between-cases", "chain"]),
    ] {
        let found = ids(&report(game, flaws));
        assert!(found.iter().all(|id| allowed.contains(id)), "{flaws}: {found:?}");
    }
}

#[test]
fn a_flaw_that_no_model_and_no_pattern_fits_gets_no_lead() {
    for (game, flaw) in [(Game::Tiles, "idle-after-merge"), (Game::Bricks, "weak-second-marble")] {
        let failure = report(game, flaw).failure.unwrap();
        assert!(failure.leads.is_empty() && failure.seen.is_some(), "{flaw}: {:?}", failure.leads);
    }
}

#[test]
fn the_printed_boards_outrank_a_lead_that_contradicts_them() {
    assert_eq!(ids(&report(Game::Tiles, "missing-move")), ["depth"]);
    let illegal = report(Game::Tiles, "missing-move+prints-doubled");
    assert!(illegal.bad_move().is_some() && illegal.leads().is_empty(), "{:?}", illegal.leads());

    assert_eq!(ids(&report(Game::Tiles, "no-gap")), ["gap"]);
    let legal = report(Game::Tiles, "no-gap+prints-right-moves");
    assert!(!ids(&legal).contains(&"gap") && legal.bad_move().is_none(), "{:?}", legal.leads());
}

#[test]
fn each_wrong_pruning_is_named() {
    for (flaw, pruning) in [
        ("seen-once", Pruning::SeenOnce),
        ("drops-behind", Pruning::BelowDepthBest),
        ("breaks-when-idle", Pruning::StopsAtIdleMove),
    ] {
        let lead = report(Game::Tiles, flaw).leads()[0];
        let Lead::Mistake { variant, .. } = lead else { panic!("{flaw}: {lead:?}") };
        assert!(matches!(variant.mistake, Pruned(it, _) if it == pruning), "{lead:?}");
    }
}

#[test]
fn an_easy_solution_is_named_on_the_hard_problem() {
    let settings = Settings { moves: Some(10), ..Settings::new(Some(Game::Tiles)) };
    let lead = Mock::new(Game::Tiles, "").check(&settings).unwrap().leads()[0];
    assert!(matches!(lead, Lead::Mistake { variant, .. } if variant.mistake == Moves(5)));
}

#[test]
fn a_pack_fails_every_flaw_and_no_right_program() {
    for (game, programs) in [(Game::Tiles, TILES), (Game::Bricks, BRICKS)] {
        let inputs = pack(game, None, 1);
        let fails = |flaw| {
            inputs.iter().any(|puzzles| {
                let settings = Settings { puzzles: puzzles.clone(), ..Settings::new(None) };
                let mut mock = Mock::new(game, flaw);
                // Cancel the check after the second run, to save the time of diagnosing a failure.
                mock.cancel_at = 2 * mock.run_time;
                _ = mock.check(&settings);
                mock.found.take().is_some()
            })
        };
        assert!(!fails(""));
        programs.iter().for_each(|(flaw, ..)| assert!(fails(flaw), "{flaw}"));
    }
}
