//! Every variant that a program is compared with.

use tilefall_core::Game;

use super::blast::{Blast, Gravity, Physics, Spread};
use super::search::{Filter, Idle, Measure, Restore, Scoring, Search};
use super::slide::{Merge, Sliding};
use super::{DOWN, LEFT, Mistake, Order, PLAIN_ORDER, RIGHT, Rules, UP, Variant};

const FULL_SEARCH: Search = pruned(Filter::All);
const RESTORES: [Restore; 5] = [
    Restore::Never,
    Restore::AfterLoop,
    Restore::FromSharedBackup,
    Restore::NeverBetweenLines,
    Restore::NeverBetweenReversedLines,
];

/// The variants of a game that is played for so many moves.
pub fn variants(game: Game, moves: usize) -> Vec<Variant> {
    let (mut variants, rules, searches) = match game {
        Game::Tiles => (wrong_slides(), Rules::Tiles(Sliding::RIGHT), wrong_tile_searches(moves)),
        Game::Bricks => (wrong_physics(), Rules::Bricks(Physics::RIGHT), wrong_brick_searches()),
    };
    variants.extend(searches.into_iter().map(|(mistake, search)| Variant {
        mistake,
        rules,
        search,
    }));
    variants
}

const fn pruned(filter: Filter) -> Search {
    Search::Tree(filter, Idle::Played, Scoring::Everywhere)
}

fn orders() -> impl Iterator<Item = Order> {
    let digits = (0..256).map(|code| [code >> 6, code >> 4 & 3, code >> 2 & 3, code & 3]);
    digits.filter(|order| PLAIN_ORDER.iter().all(|direction| order.contains(direction)))
}

fn wrong_slides() -> Vec<Variant> {
    // Code for four directions is often written out four times, or twice, and wrong in only some.
    let [left, right, up, down] = PLAIN_ORDER.map(|direction| 1 << direction);
    let all = left | right | up | down;
    let sets = [all, right | down, left | up, left | right, up | down, left, right, up, down];
    let merges = [
        (Some(Mistake::MergesAgain), Merge::Again, &sets[..]),
        (Some(Mistake::MergesAgain), Merge::Cascade, &[all]),
        (Some(Mistake::MergesAgain), Merge::UntilStill, &[all]),
        (Some(Mistake::MergesFromFarSide), Merge::FromFarSide, &sets),
        (Some(Mistake::NoMergeAcrossGap), Merge::NeighboursOnly, &sets),
        (Some(Mistake::OneMergeALine), Merge::FirstPairOnly, &sets),
        (Some(Mistake::LargeTilesNeverMerge), Merge::Below(128), &[all]),
        (None, Merge::Below(64), &[all]),
        (None, Merge::Below(256), &[all]),
    ];
    let mut variants = Vec::new();
    for (mistake, merge, sets) in merges {
        variants.extend(sets.iter().map(|&directions| {
            let rules = Rules::Tiles(Sliding { merge, directions });
            Variant { mistake, rules, search: FULL_SEARCH }
        }));
    }
    variants
}

fn wrong_tile_searches(due: usize) -> Vec<(Option<Mistake>, Search)> {
    let mut searches = vec![
        (Some(Mistake::StuckBoardScoresZero), Search::ZeroIfStuck),
        (Some(Mistake::PrunesRepeats), pruned(Filter::NoRepeat)),
        (Some(Mistake::PrunesReversals), pruned(Filter::NoReversal)),
        (Some(Mistake::PrunesSameAxis), pruned(Filter::OtherAxis)),
        (None, Search::ZeroIfNoMerge),
    ];
    searches.extend(PLAIN_ORDER.map(|direction| (None, pruned(Filter::AllBut(direction)))));
    // Five short is a solution of the easy problem, sent to the hard one.
    for (extra, named) in [(-1, true), (1, true), (-5, due == 10), (-2, false), (2, false)] {
        if let Some(made) = due.checked_add_signed(extra) {
            let mistake = named.then_some(Mistake::MoveCount { made, due });
            searches.push((mistake, Search::ExtraMoves(extra)));
        }
    }
    for measure in [
        Measure::Value,
        Measure::RiseInValue,
        Measure::FewestTiles,
        Measure::ValueThenFewestTiles,
        Measure::Points,
    ] {
        let greedy = |order| (Some(Mistake::Greedy), Search::Greedy(measure, order));
        searches.extend(orders().map(Some).chain([None]).map(greedy));
    }
    for restore in RESTORES {
        let search = |order| Search::Unrestored(restore, order, Idle::Played);
        searches.extend(orders().map(|order| (Some(Mistake::NotRestored), search(order))));
    }
    searches
}

fn wrong_physics() -> Vec<Variant> {
    let mut blasts = vec![
        (Some(Mistake::NoUpwardBlast), Blast::Missing(UP)),
        (Some(Mistake::NoChain), Blast::NoChain),
        (Some(Mistake::BlastTooLong), Blast::TooLong),
        (Some(Mistake::BlastHitsTips), Blast::TipsOnly),
        (Some(Mistake::BlastStopsAtGap), Blast::StopsAtOldGap),
    ];
    blasts.extend([LEFT, RIGHT, DOWN].map(|direction| (None, Blast::Missing(direction))));
    for spread in [Spread::Recursion, Spread::Queue, Spread::Stack, Spread::LateQueue] {
        let blast = |order| (Some(Mistake::BlastStopsAtGap), Blast::StopsAtAnyGap(spread, order));
        blasts.extend(orders().map(blast));
    }
    let gravities = [
        (Some(Mistake::GravitySkipsTopRow), Gravity::TopRowStays),
        (Some(Mistake::GravitySkipsTopRow), Gravity::TopRowVanishes),
        (Some(Mistake::GravitySkipsTopRow), Gravity::TopRowIsCopied),
        (Some(Mistake::GravityOneStep), Gravity::OnePassUp),
        (Some(Mistake::GravityOneStep), Gravity::OnePassDown),
        (Some(Mistake::GravityOneStep), Gravity::OneStepAtOnce),
        (Some(Mistake::GravityInHitColumn), Gravity::HitColumnOnly),
        (None, Gravity::Never),
    ];
    let mut variants = Vec::new();
    for (mistake, blast) in blasts {
        let rules = Rules::Bricks(Physics { blast, ..Physics::RIGHT });
        variants.push(Variant { mistake, rules, search: FULL_SEARCH });
    }
    for (mistake, gravity) in gravities {
        let rules = Rules::Bricks(Physics { gravity, ..Physics::RIGHT });
        // Under wrong gravity, even a marble that hits nothing can move bricks.
        for (idle, scoring) in
            [(Idle::Played, Scoring::Leaves), (Idle::Skipped, Scoring::Everywhere)]
        {
            variants.push(Variant {
                mistake,
                rules,
                search: Search::Tree(Filter::All, idle, scoring),
            });
        }
    }
    variants
}

fn wrong_brick_searches() -> Vec<(Option<Mistake>, Search)> {
    let leaves = |idle, scoring| Search::Tree(Filter::All, idle, scoring);
    let mut searches = vec![
        (Some(Mistake::EarlyClearLost), leaves(Idle::Skipped, Scoring::Leaves)),
        (Some(Mistake::EarlyClearLost), leaves(Idle::Played, Scoring::LeavesUnlessClear)),
        (Some(Mistake::EarlyClearPatched), leaves(Idle::Skipped, Scoring::LeavesOrZero)),
        (Some(Mistake::BestStartsAt99), Search::Capped(99)),
        (None, Search::ExtraMoves(-1)),
        (None, Search::ExtraMoves(1)),
    ];
    for (mistake, filter) in [
        (Mistake::ColumnNeverReused, Filter::Unused),
        (Mistake::ColumnsAscend, Filter::Ascending),
        (Mistake::ColumnsStrictlyAscend, Filter::StrictlyAscending),
    ] {
        for (idle, scoring) in [
            (Idle::Played, Scoring::Everywhere),
            (Idle::Played, Scoring::Leaves),
            (Idle::Played, Scoring::LeavesOrZero),
            (Idle::Played, Scoring::LeavesAndClear),
            (Idle::Skipped, Scoring::LeavesAndClear),
        ] {
            searches.push((Some(mistake), Search::Tree(filter, idle, scoring)));
        }
    }
    for order in [Some(PLAIN_ORDER), Some([DOWN, UP, RIGHT, LEFT]), None] {
        searches.push((Some(Mistake::Greedy), Search::Greedy(Measure::FewestTiles, order)));
    }
    for restore in RESTORES {
        let search = |idle| Search::Unrestored(restore, PLAIN_ORDER, idle);
        searches.extend(
            [Idle::Played, Idle::Skipped].map(|idle| (Some(Mistake::NotRestored), search(idle))),
        );
    }
    searches
}
