//! A bricks solution as a learner writes it, with flaws to switch on.

use crate::mock::Flaws;

/// A wall as its columns, each from the top.
type ColumnsFromTop = Vec<Vec<usize>>;

/// The initial value of `best`, which is printed if the search records no result.
const NOTHING: usize = 987_654_321;

pub fn solve(flaws: &Flaws, number: &mut dyn FnMut() -> usize) -> Vec<String> {
    let start = if flaws.has("best-99") { 99 } else { NOTHING };
    let mut solver = FlawedBrickSolver { flaws, best: start, used: Vec::new() };
    let mut lines = Vec::new();
    for case in 1..=number() {
        let marbles = number();
        let width = number();
        let height = number();
        let mut wall = vec![vec![0; height]; width];
        for row in 0..height {
            wall.iter_mut().for_each(|column| column[row] = number());
        }
        if !flaws.has("stale-best") {
            solver.best = start;
        }
        solver.search(&mut wall, marbles - usize::from(flaws.has("missing-marble")));
        let answer = match solver.best {
            NOTHING if flaws.has("patched") => 0,
            best if flaws.has("byte-count") => (best as i8).into(),
            best => best as i64,
        };
        let label = if flaws.has("no-labels") { String::new() } else { format!("#{case} ") };
        lines.push(format!("{label}{answer}"));
    }
    lines
}

fn rows(wall: &ColumnsFromTop) -> Vec<Vec<usize>> {
    (0..wall[0].len()).map(|row| wall.iter().map(|column| column[row]).collect()).collect()
}

fn count(wall: &ColumnsFromTop) -> usize {
    wall.iter().flatten().filter(|&&brick| brick > 0).count()
}

struct FlawedBrickSolver<'a> {
    flaws: &'a Flaws,
    best: usize,
    used: Vec<usize>,
}

impl FlawedBrickSolver<'_> {
    fn search(&mut self, wall: &mut ColumnsFromTop, marbles: usize) {
        let flaws = self.flaws;
        if marbles == 0 || !flaws.has("scores-leaves") {
            self.best = self.best.min(count(wall));
        }
        if marbles == 0 {
            return;
        }
        let mut columns: Vec<usize> = (0..wall.len()).collect();
        if flaws.has("greedy") {
            columns
                .sort_by_key(|&column| self.dropped(wall, column).map_or(NOTHING, |w| count(&w)));
            columns.truncate(1);
        }
        for column in columns {
            if flaws.has("no-reuse") && self.used.contains(&column)
                || flaws.has("ascending") && self.used.last().is_some_and(|&last| column < last)
            {
                continue;
            }
            let Some(mut child) = self.dropped(wall, column) else { continue };
            self.used.push(column);
            self.search(&mut child, marbles - 1);
            self.used.pop();
            if flaws.has("unrestored") {
                *wall = child;
            }
        }
    }

    fn dropped(&self, wall: &ColumnsFromTop, hit: usize) -> Option<ColumnsFromTop> {
        let row = wall[hit].iter().position(|&brick| brick > 0)?;
        let mut wall = wall.clone();
        self.explode(&mut wall, hit, row);
        if self.flaws.has("prints-unfallen") {
            self.flaws.print(&rows(&wall));
        }
        for (index, column) in wall.iter_mut().enumerate() {
            if self.flaws.has("one-step") {
                for row in (1..column.len()).rev() {
                    if column[row] == 0 {
                        column.swap(row, row - 1);
                    }
                }
            } else if index == hit || !self.flaws.has("hit-column") {
                column[usize::from(self.flaws.has("top-row"))..].sort_by_key(|&brick| brick > 0);
            }
        }
        if self.flaws.has("prints") {
            self.flaws.print(&rows(&wall));
        } else if self.flaws.has("prints-columns") {
            self.flaws.print(&wall);
        }
        Some(wall)
    }

    fn explode(&self, wall: &mut ColumnsFromTop, column: usize, row: usize) {
        let flaws = self.flaws;
        let value = std::mem::take(&mut wall[column][row]) as isize;
        let reach = value - 1 + isize::from(flaws.has("long-blast"))
            - isize::from(flaws.has("weak-second-marble") && self.used.len() == 1);
        for (right, down) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            if down < 0 && flaws.has("no-upward") || right < 0 && flaws.has("no-leftward") {
                continue;
            }
            for distance in if flaws.has("tips") { reach.max(1) } else { 1 }..=reach {
                let x = column.wrapping_add_signed(right * distance);
                let y = row.wrapping_add_signed(down * distance);
                match wall.get(x).and_then(|column| column.get(y)) {
                    Some(0) if flaws.has("stops-at-gap") => break,
                    Some(0) | None => {}
                    Some(_) if flaws.has("no-chain") => wall[x][y] = 0,
                    Some(_) => self.explode(wall, x, y),
                }
            }
        }
    }
}
