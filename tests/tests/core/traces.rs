//! Tests `Trace`, which lists what each tile or brick does in a move. Acting it out on a plain
//! array must give the same result as the reference rules.

use proptest::prelude::*;
use tilefall_core::bricks::{self, Wall};
use tilefall_core::tiles::{self, Board};
use tilefall_core::{Cell, Effect, Puzzle, Trace};
use tilefall_tests::Grid;
use tilefall_tests::oracle::Checked;

use crate::strategies::{boards, config, walls};

fn replace(grid: &mut Grid, cell: Cell, value: u32) -> u32 {
    std::mem::replace(&mut grid[cell.row][cell.column], value)
}

fn in_cross(centre: Cell, reach: usize, cell: Cell) -> bool {
    let down = centre.row.abs_diff(cell.row);
    let across = centre.column.abs_diff(cell.column);
    down.min(across) == 0 && down.max(across) <= reach
}

/// Acts out the `Trace` of each move on a plain array. The later motions are read from a clone of
/// the trace that is taken part-way.
fn act_out<P: Checked>(grid: &Grid) {
    for mv in P::from_rows(grid).unwrap().moves() {
        let mut trace = Trace::new(&P::from_rows(grid).unwrap(), mv).unwrap();
        let mut motions: Vec<_> = trace.by_ref().take(grid.len()).collect();
        motions.extend(trace.clone());
        assert!(motions.is_sorted_by_key(|motion| motion.stage));
        let mut before = grid.clone();
        let mut after = vec![vec![0; grid[0].len()]; grid.len()];
        for motion in &motions {
            assert_eq!(trace.motion(motion.from), Some(*motion));
            assert_eq!(replace(&mut before, motion.from, 0), motion.value);
            assert_eq!(motion.stage + 1 == trace.stages(), motion.effect != Effect::Breaks);
            if motion.effect != Effect::Breaks {
                after[motion.to.row][motion.to.column] += motion.value;
            }
        }
        for motion in motions.iter().filter(|motion| motion.effect != Effect::Breaks) {
            let doubled = after[motion.to.row][motion.to.column] == 2 * motion.value;
            assert_eq!(doubled, motion.effect == Effect::Merges);
        }
        assert_eq!((P::expected_value(&before), after), (0, P::expected_after(grid, mv)));
    }
}

#[test]
fn a_winding_chain_has_a_stage_for_each_wave() {
    // Rows of 2s, joined at alternate ends. The marble enters at the top left.
    let brick = |row: usize, column| match row % 4 {
        0 | 2 => 2,
        turn => 2 * u32::from(column == if turn == 1 { 15 } else { 0 }),
    };
    let grid: Grid =
        (0..16).map(|row| (0..16).map(|column| brick(row, column)).collect()).collect();
    let trace = Trace::new(&Wall::from_rows(&grid).unwrap(), bricks::Column(0)).unwrap();
    assert_eq!(trace.stages(), 8 * 17 + 1);
    assert!(trace.map(|motion| motion.stage).eq(0..8 * 17));
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn a_kept_trace_gives_every_tile_once(grid in boards(1..=20)) {
        act_out::<Board>(&grid);
    }

    #[test]
    fn a_kept_trace_gives_every_brick_once(grid in walls(1..=16, 1..=16)) {
        act_out::<Wall>(&grid);
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_slide_accounts_for_every_tile_once(grid in boards(1..=20)) {
        let board = Board::from_rows(&grid).unwrap();
        for direction in board.moves() {
            let mut before = grid.clone();
            let mut after = vec![vec![0; grid.len()]; grid.len()];
            for event in board.trace(direction).unwrap() {
                let (sources, to, value) = match event {
                    tiles::Event::Slide { from, to, value } => (vec![from], to, value),
                    tiles::Event::Merge { from, to, value } => (from.to_vec(), to, value),
                    _ => unreachable!(),
                };
                for &from in &sources {
                    prop_assert_eq!(replace(&mut before, from, 0), value / sources.len() as u32);
                    prop_assert!(in_cross(from, grid.len(), to));
                }
                prop_assert_eq!(replace(&mut after, to, value), 0);
            }
            prop_assert_eq!(Board::expected_value(&before), 0);
            prop_assert_eq!(after, Board::expected_after(&grid, direction));
        }
    }

    #[test]
    fn each_brick_breaks_in_the_wave_after_the_first_that_reaches_it(grid in walls(1..=16, 1..=16)) {
        let wall = Wall::from_rows(&grid).unwrap();
        for column in wall.moves() {
            let mut acted = grid.clone();
            let mut broken = Vec::new();
            let mut falling = false;
            for event in wall.trace(column).unwrap() {
                match event {
                    bricks::Event::Break { at, value, reach, wave } => {
                        let cause = broken.iter().find(|&&(centre, reach, _)| in_cross(centre, reach, at));
                        prop_assert_eq!(cause.map_or(0, |&(_, _, wave)| wave + 1), wave);
                        prop_assert!(!falling && broken.last().is_none_or(|last| last.2 <= wave));
                        prop_assert_eq!((replace(&mut acted, at, 0), reach + 1), (value, value as usize));
                        broken.push((at, reach, wave));
                    }
                    bricks::Event::Fall { from, to, value } => {
                        falling = true;
                        prop_assert!(from.column == to.column && from.row < to.row);
                        prop_assert_eq!(replace(&mut acted, from, 0), value);
                        prop_assert_eq!(replace(&mut acted, to, value), 0);
                    }
                    _ => unreachable!(),
                }
            }
            prop_assert_eq!(acted, Wall::expected_after(&grid, column));
        }
    }
}
