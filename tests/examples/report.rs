//! Prints what each technique gives, for `docs/performance.md`, and draws its plot.
//!
//!     cargo run --release -p tilefall-tests --example report -- docs/images/depth.svg

use std::error::Error;
use std::time::Instant;

use plotters::coord::Shift;
use plotters::prelude::*;
use tilefall_core::backend::{Backend, Portable, Vector};
use tilefall_core::bricks::Wall;
use tilefall_core::internals::{Cut, Cuts};
use tilefall_core::tiles::Board;
use tilefall_core::{Goal, MAX_MOVES, Puzzle, Search, Status};
use tilefall_tests::workloads::{BRICKS, TILES};
use tilefall_tests::{Grid, baseline};

const PUZZLES: usize = 8;
const TABLE_WORDS: usize = 32 << 20;
/// A curve of solving time against number of moves ends at the first number for which a puzzle
/// takes longer than this, in seconds.
const PATIENCE: f64 = 0.1;

type Curve = (&'static str, RGBColor, Vec<(usize, f64)>);

/// The mean time and number of search steps that solving one puzzle takes.
struct Cost {
    seconds: f64,
    steps: f64,
}

/// The least of three timings, or the only one if it is long.
fn time(mut work: impl FnMut()) -> f64 {
    let mut once = || {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() / PUZZLES as f64
    };
    let first = once();
    if first > PATIENCE / 4.0 { first } else { first.min(once()).min(once()) }
}

fn cost<P: Puzzle>(
    backend: impl Backend,
    grids: &[Grid],
    moves: usize,
    cuts: Cuts,
    table: usize,
) -> Cost {
    let mut search = Search::<P, MAX_MOVES, _, _>::with(backend, vec![0; table]);
    search.set_cuts(cuts);
    let mut steps = 0;
    let seconds = time(|| {
        steps = 0;
        for grid in grids {
            search.start(&P::from_rows(grid).unwrap(), moves, Goal::Value).unwrap();
            while search.run(u32::MAX) != Status::Done {}
            steps += search.steps();
        }
    });
    Cost { seconds, steps: steps as f64 / PUZZLES as f64 }
}

fn print_techniques<P: Puzzle>(
    vector: Vector,
    title: &str,
    grids: &[Grid],
    moves: usize,
    cuts: &[Cut],
) {
    let full = cost::<P>(vector, grids, moves, Cuts::ALL, TABLE_WORDS);
    let portable = cost::<P>(Portable, grids, moves, Cuts::ALL, TABLE_WORDS);
    let rate = |cost: &Cost| cost.steps / cost.seconds / 1e6;
    println!("\n{title}, {moves} moves: {:.0} steps, {:.2} ms", full.steps, full.seconds * 1e3);
    println!("million steps a second: {:.1} vector, {:.1} portable", rate(&full), rate(&portable));
    let print = |name: &str, cost: Cost| {
        println!(
            "without {name}: steps {:.2}×, time {:.2}×",
            cost.steps / full.steps,
            cost.seconds / full.seconds
        );
    };
    print("vectors", portable);
    print("the table", cost::<P>(vector, grids, moves, Cuts::ALL, 0));
    for &cut in cuts {
        print(
            &format!("{cut:?}"),
            cost::<P>(vector, grids, moves, Cuts::ALL.toggled(cut), TABLE_WORDS),
        );
    }
}

fn print_play_rate<P: Puzzle>(grids: &[Grid]) {
    const ROUNDS: usize = 1000;
    let puzzles: Vec<_> = grids.iter().map(|grid| P::from_rows(grid).unwrap()).collect();
    let seconds = time(|| {
        for puzzle in puzzles.iter().cycle().take(ROUNDS * PUZZLES) {
            puzzle
                .moves()
                .for_each(|step| std::hint::black_box(&mut puzzle.clone()).play(step).unwrap());
        }
    });
    let plays = ROUNDS * puzzles[0].moves().count();
    println!("{}: {:.2} million calls of play a second", P::GAME, plays as f64 / seconds / 1e6);
}

fn curves<P: Puzzle>(
    vector: Vector,
    grids: &[Grid],
    baseline: fn(&Grid, usize) -> u32,
) -> [Curve; 3] {
    let curve = |seconds: &dyn Fn(usize) -> f64| {
        let mut points: Vec<(usize, f64)> = Vec::new();
        while points.last().is_none_or(|&(moves, seconds)| seconds < PATIENCE && moves < 17) {
            points.push((points.len() + 2, seconds(points.len() + 2)));
        }
        points
    };
    let array = |moves| {
        time(|| grids.iter().for_each(|grid| _ = std::hint::black_box(baseline(grid, moves))))
    };
    let portable = |moves| cost::<P>(Portable, grids, moves, Cuts::ALL, TABLE_WORDS).seconds;
    let vector = |moves| cost::<P>(vector, grids, moves, Cuts::ALL, TABLE_WORDS).seconds;
    [
        ("array baseline", RGBColor(130, 130, 130), curve(&array)),
        ("portable", RGBColor(213, 94, 0), curve(&portable)),
        ("vector", RGBColor(0, 114, 178), curve(&vector)),
    ]
}

fn plot(
    area: &DrawingArea<SVGBackend, Shift>,
    title: &str,
    curves: [Curve; 3],
) -> Result<(), Box<dyn Error>> {
    let mut chart = ChartBuilder::on(area)
        .caption(title, ("sans-serif", 19))
        .margin(14)
        .x_label_area_size(38)
        .y_label_area_size(62)
        .build_cartesian_2d(2..17usize, (1e-7..10.0).log_scale())?;
    let duration = |seconds: &f64| format!("{:.0?}", std::time::Duration::from_secs_f64(*seconds));
    chart
        .configure_mesh()
        .light_line_style(TRANSPARENT)
        .label_style(("sans-serif", 14))
        .x_desc("moves")
        .y_label_formatter(&duration)
        .draw()?;
    for (name, colour, points) in curves {
        let line = colour.stroke_width(2);
        let legend = move |(x, y)| PathElement::new([(x, y), (x + 20, y)], line);
        chart.draw_series(LineSeries::new(points, line))?.label(name).legend(legend);
    }
    let mut labels = chart.configure_series_labels();
    Ok(labels
        .position(SeriesLabelPosition::LowerRight)
        .label_font(("sans-serif", 15))
        .background_style(WHITE)
        .draw()?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("give the path of the plot")?;
    let vector = Vector::detect().ok_or("this processor has no vector backend")?;
    let full = TILES[1].grids(PUZZLES);
    let sparse = TILES[3].grids(PUZZLES);
    let walls = BRICKS[1].grids(PUZZLES);
    print_play_rate::<Board>(&full);
    print_play_rate::<Wall>(&walls);
    print_techniques::<Board>(vector, TILES[1].name, &full, 11, &[Cut::Mass, Cut::Repeats]);
    print_techniques::<Board>(vector, TILES[3].name, &sparse, 11, &[Cut::Mass, Cut::Repeats]);
    let cuts = [Cut::Sleep, Cut::SameChain, Cut::LastDrop, Cut::Capacity];
    print_techniques::<Wall>(vector, BRICKS[1].name, &walls, 14, &cuts);

    let page = SVGBackend::new(&path, (900, 380)).into_drawing_area();
    page.fill(&WHITE)?;
    let (left, right) = page.split_horizontally(450);
    plot(&left, "2048: a full 20×20 board", curves::<Board>(vector, &full, baseline::tiles))?;
    plot(
        &right,
        "Bricks: a 12×15 wall with many 2s",
        curves::<Wall>(vector, &walls, baseline::bricks),
    )?;
    Ok(page.present()?)
}
