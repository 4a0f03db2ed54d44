//! The mistakes that are known, and the part of a solution that each belongs to.

use tilefall_core::Game;
use tilefall_core::tiles::Direction;

/// The part of a learner's solution that a suspected fault lies in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// The code for one direction: of a 2048 slide, or of the blast from an exploding brick.
    Direction(Direction),
    Gap,
    Merge,
    TilesGained,
    TilesLost,
    Depth,
    Search,
    Size,
    Edge,
    Reach,
    Chain,
    Gravity,
    EarlyClear,
    BetweenCases,
    Crash,
    Input,
    Hang,
    Overflow,
}

impl Topic {
    /// The topic's name in JSON.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Direction(direction) => direction.name(),
            Self::Gap => "gap",
            Self::Merge => "merge",
            Self::TilesGained => "tiles-gained",
            Self::TilesLost => "tiles-lost",
            Self::Depth => "depth",
            Self::Search => "search",
            Self::Size => "size",
            Self::Edge => "edge",
            Self::Reach => "reach",
            Self::Chain => "chain",
            Self::Gravity => "gravity",
            Self::EarlyClear => "early-clear",
            Self::BetweenCases => "between-cases",
            Self::Crash => "crash",
            Self::Input => "input",
            Self::Hang => "hang",
            Self::Overflow => "overflow",
        }
    }
}

/// A known way to get a solution wrong. The `check_if_*` messages of `tilefall-messages` describe
/// each one. In a mistake about an edge, the direction names the edge: `Up` is the top row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    // Sliding
    NoSlide(Direction),
    /// Neither this direction nor its opposite is played.
    NoAxis(Direction),
    NoMergeAcrossGap,
    SlidesOneCell,
    NeverSlides,
    MergeLeavesGap,
    MergesAgain,
    MergesFromFarSide,
    MergesOverTile,
    OneMergeALine,
    FixedPairs,
    LargeTilesNeverMerge,
    LastPairNeverMerges,
    LastTileLost,
    OldTilesStay,
    MergedTileStays,
    EdgeLineStays(Direction),

    // Blasts
    NoArm(Direction),
    NoBlast,
    BlastTooLong,
    BlastTooShort,
    BlastOneCell,
    BlastHitsTips,
    BlastStopsAtGap,
    BlastStopsAtBroken,
    BlastStopsAtBomb,
    BlastSkipsEdge(Direction),
    BlastWraps,
    NoChain,
    ShortChain,
    ChainKeepsPower,
    BombStays,
    MarbleSkipsEdge(Direction),

    // Gravity
    NoGravity,
    GravityOneStep,
    GravityOneBrick,
    GravityInHitColumn,
    GravitySkipsTopRow,
    GravityCopiesTopRow,
    GravityReverses,

    // The search
    /// The search makes this many moves, whatever the problem asks for.
    Moves(usize),
    /// The search drops this many marbles too many, or too few if the number is negative.
    ExtraMarbles(isize),
    NoRepeat,
    NoReversal,
    NoReuse,
    Ascending,
    Greedy,
    /// The result of each sequence of moves overwrites the best, so only the last one tried counts.
    /// That sequence repeats this direction, or the rightmost column.
    LastLineOnly(Direction),
    StuckScoresZero,
    OnlyMergesScored,
    StopsAtEmptyColumn,
    EarlyClearLost,
    EarlyClearPatched,
    /// The search prunes wrongly. Which sequences it loses depends on the order in which it tries
    /// moves.
    Pruned(Pruning, Order),
    /// A branch starts from a board that an earlier branch has played on.
    NotRestored(Sharing, Order),
}

/// The order in which a simulated program tries the four directions. For bricks, columns are always
/// tried from the left.
pub type Order = [Direction; 4];

/// A faulty rule for pruning a depth-first search, which loses move sequences that matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pruning {
    /// A position is searched once, however many moves are left when it is met again.
    SeenOnce,
    /// A position that is worse than the best at its depth is dropped.
    BelowDepthBest,
    /// A position that is no better than the best at its depth is dropped.
    AtDepthBest,
    /// The moves after one that changes nothing are not tried.
    StopsAtIdleMove,
}

impl Pruning {
    const ALL: [Self; 4] =
        [Self::SeenOnce, Self::BelowDepthBest, Self::AtDepthBest, Self::StopsAtIdleMove];
}

/// Which branches of a depth-first search play on the same board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    /// The board is copied for the level below, but each move is played on the result of the
    /// previous move at the same level.
    Siblings,
    /// The board is restored from one global backup, which the levels below have overwritten.
    Backup,
    /// The board is never copied, or only shallowly.
    Everything,
}

impl Sharing {
    const ALL: [Self; 3] = [Self::Siblings, Self::Backup, Self::Everything];
}

/// All 24 orders of the four directions.
fn orders() -> Vec<Order> {
    let order = |code: usize| [0, 2, 4, 6].map(|shift| Direction::ALL[code >> shift & 3]);
    let has_all = |order: &Order| Direction::ALL.iter().all(|way| order.contains(way));
    (0..256).map(order).filter(has_all).collect()
}

/// One exact form of a mistake, which can be simulated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub mistake: Mistake,
    /// The directions that have the mistake; empty if all do. Programs often have separate code for
    /// each direction, or for each pair.
    pub only: &'static [Direction],
}

impl Variant {
    /// Whether this mistake can make a move give an illegal board. If not, it is in which moves are
    /// made.
    pub fn changes_moves(self) -> bool {
        use Mistake::*;
        match self.mistake {
            NoSlide(_) | NoAxis(_) | Moves(_) => false,
            MarbleSkipsEdge(side) => matches!(side, Direction::Up | Direction::Down),
            _ => !matches!(self.topic(), Topic::Search | Topic::Depth | Topic::EarlyClear),
        }
    }

    pub fn topic(self) -> Topic {
        use Mistake::*;
        if let [direction] = self.only {
            return Topic::Direction(*direction);
        }
        match self.mistake {
            NoSlide(direction) | NoAxis(direction) | NoArm(direction) => {
                Topic::Direction(direction)
            }
            NoMergeAcrossGap | SlidesOneCell | NeverSlides | MergeLeavesGap | BlastStopsAtGap
            | BlastStopsAtBroken => Topic::Gap,
            MergesAgain | MergesFromFarSide | MergesOverTile | OneMergeALine | FixedPairs
            | LargeTilesNeverMerge | LastPairNeverMerges | Moves(0) => Topic::Merge,
            LastTileLost => Topic::TilesLost,
            OldTilesStay | MergedTileStays => Topic::TilesGained,
            EdgeLineStays(_) | BlastSkipsEdge(_) | BlastWraps | MarbleSkipsEdge(_) => Topic::Edge,
            NoBlast | BlastTooLong | BlastTooShort | BlastOneCell | BlastHitsTips => Topic::Reach,
            BlastStopsAtBomb | NoChain | ShortChain | ChainKeepsPower | BombStays => Topic::Chain,
            NoGravity | GravityOneStep | GravityOneBrick | GravityInHitColumn
            | GravitySkipsTopRow | GravityCopiesTopRow | GravityReverses => Topic::Gravity,
            Moves(_) | ExtraMarbles(_) => Topic::Depth,
            NoRepeat | NoReversal | NoReuse | Ascending | Greedy | NotRestored(..) | Pruned(..)
            | LastLineOnly(_) | StuckScoresZero | OnlyMergesScored | StopsAtEmptyColumn => {
                Topic::Search
            }
            EarlyClearLost | EarlyClearPatched => Topic::EarlyClear,
        }
    }
}

/// Every form of every known mistake in a game. `moves` is the number of moves that the problem
/// asks for, and matters only to 2048.
pub fn variants(game: Game, moves: usize) -> Vec<Variant> {
    use Direction::*;
    use Mistake::*;
    let mut mistakes = Vec::new();
    let mut by_direction = Vec::new();
    match game {
        Game::Tiles => {
            by_direction = vec![NoMergeAcrossGap, MergesAgain, MergesFromFarSide, OneMergeALine];
            by_direction.extend([LastPairNeverMerges, OldTilesStay]);
            // Wrong search depths: each up to five, one too few, one too many, and the harder
            // problem's ten.
            let mut counts = vec![0, 1, 2, 3, 4, 5, moves.saturating_sub(1), moves + 1, 10];
            counts.retain(|&count| count != moves && (count <= moves + 1 || count == 10));
            counts.sort_unstable();
            counts.dedup();
            mistakes.extend(counts.into_iter().map(Moves));
            mistakes.extend(Direction::ALL.map(NoSlide));
            mistakes.extend(&by_direction);
            mistakes.extend([NoAxis(Left), NoAxis(Up), SlidesOneCell, MergesOverTile, FixedPairs]);
            mistakes.extend([NeverSlides, MergeLeavesGap, LargeTilesNeverMerge, LastTileLost]);
            mistakes.extend([EdgeLineStays(Up), EdgeLineStays(Down), MergedTileStays]);
            mistakes.extend([NoRepeat, NoReversal, StuckScoresZero, OnlyMergesScored]);
            mistakes.extend(Direction::ALL.map(LastLineOnly));
            for pruning in Pruning::ALL {
                mistakes.extend(orders().into_iter().map(|order| Pruned(pruning, order)));
            }
            // Simulating a search that does not restore its board plays every sequence of moves,
            // which is too much work for ten moves.
            if moves <= 5 {
                for sharing in Sharing::ALL {
                    mistakes.extend(orders().into_iter().map(|order| NotRestored(sharing, order)));
                }
            }
        }
        Game::Bricks => {
            mistakes.extend(Direction::ALL.map(NoArm));
            mistakes.extend([NoBlast, BlastTooLong, BlastTooShort, BlastOneCell, BlastHitsTips]);
            mistakes.extend([BlastStopsAtGap, BlastStopsAtBroken, BlastStopsAtBomb, BlastWraps]);
            mistakes.extend(Direction::ALL.map(BlastSkipsEdge));
            mistakes.extend([Left, Right, Up, Down].map(MarbleSkipsEdge));
            mistakes.extend([NoChain, ShortChain, ChainKeepsPower, BombStays]);
            mistakes.extend([NoGravity, GravityOneStep, GravityOneBrick, GravityInHitColumn]);
            mistakes.extend([GravitySkipsTopRow, GravityCopiesTopRow, GravityReverses]);
            mistakes.extend([ExtraMarbles(-1), ExtraMarbles(1), StopsAtEmptyColumn]);
            mistakes.extend([EarlyClearLost, EarlyClearPatched, LastLineOnly(Right)]);
            // `StopsAtIdleMove` is left out, as for bricks it is the same as `StopsAtEmptyColumn`.
            let prunings = [Pruning::SeenOnce, Pruning::BelowDepthBest, Pruning::AtDepthBest];
            mistakes.extend(prunings.map(|pruning| Pruned(pruning, Direction::ALL)));
            mistakes.extend(Sharing::ALL.map(|sharing| NotRestored(sharing, Direction::ALL)));
        }
    }
    mistakes.extend([NoReuse, Ascending, Greedy]);
    let everywhere = mistakes.into_iter().map(|mistake| Variant { mistake, only: &[] });
    let in_some = |mistake| SOME_DIRECTIONS.map(|only| Variant { mistake, only });
    everywhere.chain(by_direction.into_iter().flat_map(in_some)).collect()
}

/// The sets of directions that a mistake may be confined to: each one alone, and the pairs whose
/// code is commonly shared or copied.
const SOME_DIRECTIONS: [&[Direction]; 8] = {
    use Direction::*;
    [&[Left], &[Right], &[Up], &[Down], &[Left, Right], &[Up, Down], &[Left, Up], &[Right, Down]]
};
