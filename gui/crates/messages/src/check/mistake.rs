//! Words each known mistake in learners' programs as a clause to follow "It answers as if".

use tilefall_check::Mistake::*;
use tilefall_check::{Pruning, Variant};
use tilefall_core::tiles::Direction;

use crate::language::Language;
use crate::{Describe, say};

impl Describe for Variant {
    fn describe(&self, language: Language) -> String {
        let edge = |side: Direction| say!(language, check_edge, side = side.name());
        let mistake = match self.mistake {
            NoSlide(side) => say!(language, check_if_no_slide, direction = side.describe(language)),
            NoAxis(side) => say!(language, check_if_no_axis, side = side.name()),
            NoMergeAcrossGap => say!(language, check_if_no_gap_merge),
            SlidesOneCell => say!(language, check_if_one_cell),
            NeverSlides => say!(language, check_if_never_slides),
            MergeLeavesGap => say!(language, check_if_leaves_gap),
            MergesAgain => say!(language, check_if_merges_again),
            MergesFromFarSide => say!(language, check_if_far_side),
            MergesOverTile => say!(language, check_if_over_tile),
            OneMergeALine => say!(language, check_if_one_merge),
            FixedPairs => say!(language, check_if_fixed_pairs),
            LargeTilesNeverMerge => say!(language, check_if_large_tiles),
            LastPairNeverMerges => say!(language, check_if_last_pair),
            OldTilesStay => say!(language, check_if_old_tiles),
            MergedTileStays => say!(language, check_if_merged_stays),
            LastTileLost => say!(language, check_if_last_tile),
            EdgeLineStays(side) => say!(language, check_if_edge_line, side = side.name()),
            NoArm(side) => say!(language, check_if_no_arm, direction = side.describe(language)),
            NoBlast => say!(language, check_if_no_blast),
            BlastTooLong => say!(language, check_if_too_long),
            BlastTooShort => say!(language, check_if_too_short),
            BlastOneCell => say!(language, check_if_next_cell),
            BlastHitsTips => say!(language, check_if_tips),
            BlastStopsAtGap => say!(language, check_if_stops_at_gap),
            BlastStopsAtBroken => say!(language, check_if_stops_at_broken),
            BlastStopsAtBomb => say!(language, check_if_stops_at_bomb),
            BlastSkipsEdge(side) => say!(language, check_if_skips_edge, edge = edge(side)),
            BlastWraps => say!(language, check_if_wraps),
            NoChain => say!(language, check_if_no_chain),
            ShortChain => say!(language, check_if_short_chain),
            ChainKeepsPower => say!(language, check_if_keeps_power),
            BombStays => say!(language, check_if_bomb_stays),
            MarbleSkipsEdge(side) => say!(language, check_if_marble_edge, edge = edge(side)),
            NoGravity => say!(language, check_if_no_gravity),
            GravityOneStep => say!(language, check_if_one_step),
            GravityOneBrick => say!(language, check_if_one_brick),
            GravityInHitColumn => say!(language, check_if_hit_column),
            GravitySkipsTopRow => say!(language, check_if_top_row),
            GravityCopiesTopRow => say!(language, check_if_copies_top),
            GravityReverses => say!(language, check_if_reverses),
            Moves(count) => say!(language, check_if_moves, count = count),
            ExtraMarbles(..0) => say!(language, check_if_fewer_marbles),
            ExtraMarbles(_) => say!(language, check_if_more_marbles),
            NoRepeat => say!(language, check_if_no_repeat),
            NoReversal => say!(language, check_if_no_reversal),
            NoReuse => say!(language, check_if_no_reuse),
            Ascending => say!(language, check_if_ascending),
            LastLineOnly(_) => say!(language, check_if_last_line),
            Greedy => say!(language, check_if_greedy),
            NotRestored(..) => say!(language, check_if_not_restored),
            StuckScoresZero => say!(language, check_if_stuck),
            OnlyMergesScored => say!(language, check_if_only_merges),
            StopsAtEmptyColumn => say!(language, check_if_empty_column),
            EarlyClearLost => say!(language, check_if_early_clear),
            EarlyClearPatched => say!(language, check_if_early_clear_patched),
            Pruned(Pruning::SeenOnce, _) => say!(language, check_if_seen_once),
            Pruned(Pruning::StopsAtIdleMove, _) => say!(language, check_if_idle_move),
            Pruned(..) => say!(language, check_if_depth_best),
        };
        let directions: Vec<_> = self.only.iter().map(|it| it.describe(language)).collect();
        match &directions[..] {
            [direction] => say!(language, check_only, mistake = mistake, direction = direction),
            [first, second] => {
                say!(language, check_only_two, mistake = mistake, first = first, second = second)
            }
            _ => mistake,
        }
    }
}
