//! Runs mock solutions for the checker on a simulated clock, so that no test depends on this
//! machine's speed.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use tilefall_check::*;
use tilefall_core::Game;

use crate::mock::Flaws;
use crate::{bricks, tiles};

pub struct Mock {
    game: Game,
    /// The names of the solution's flaws, joined by `+`, as in `no-gap+prints`.
    flaws: &'static str,
    pub run_time: Duration,
    pub clock: Cell<Duration>,
    pub cancel_at: Duration,
    /// The simulated time at which the checker first announced a failure, and its report then.
    pub found: RefCell<Option<(Duration, Box<Report>)>>,
}

impl Mock {
    pub fn new(game: Game, flaws: &'static str) -> Self {
        Self {
            game,
            flaws,
            // The simulated time of one run: about what Python takes on each of two cores.
            run_time: Duration::from_millis(40),
            clock: Cell::default(),
            cancel_at: Duration::MAX,
            found: RefCell::default(),
        }
    }

    pub fn check(&self, settings: &Settings) -> Result<Report, Stop> {
        let subject = Subject { language: Some(SourceLanguage::Python), ..Subject::default() };
        check(self, &subject, settings)
    }
}

pub fn report(game: Game, flaws: &'static str) -> Report {
    Mock::new(game, flaws).check(&Settings::new(Some(game))).unwrap()
}

impl Runner for Mock {
    fn run(&self, job: &Job) -> Result<Run, Stop> {
        let Job { input, processor_time: limit, .. } = job.clone();
        let is_wall = input.lines().count() - 1 != first(&input);
        if is_wall != (self.game == Game::Bricks) {
            let stderr = "ValueError: not enough values to unpack".into();
            return Ok(Run { ending: Ending::Failed(Exit::Status(1)), stderr, ..Run::default() });
        }
        let flaws = Flaws { names: self.flaws.split('+').collect(), printed: Default::default() };
        let numbers: Vec<usize> = input.split_whitespace().map(|n| n.parse().unwrap()).collect();
        let mut rest = numbers.iter();
        let mut number = || *rest.next().unwrap();
        let lines = match self.game {
            Game::Tiles => {
                vec![tiles::solve(&flaws, if flaws.has("hard") { 10 } else { 5 }, &mut number)]
            }
            Game::Bricks => bricks::solve(&flaws, &mut number),
        };
        let tiles = numbers[1..].iter().filter(|&&tile| tile > 0).count() as u32;
        let time = match numbers[0] {
            _ if flaws.has("slow-with-many-tiles") => 4 * self.run_time * tiles * tiles,
            20 if flaws.has("over-time") => Duration::from_secs(6),
            _ if flaws.has("over-time") && input.contains("4 12 15") => Duration::from_secs(2),
            _ => self.run_time,
        };
        let ending = match numbers[0] {
            _ if time > limit || flaws.has("always-slow") => Ending::TimedOut(Timeout::Processor),
            _ if flaws.has("hangs-on-gap") && last_cells(self.game, &numbers).contains(&0) => {
                Ending::TimedOut(Timeout::Processor)
            }
            _ if flaws.has("crashes-on-gap") && numbers.contains(&0) => {
                Ending::Failed(Exit::MemoryFault)
            }
            _ if flaws.has("always-crashes") || flaws.has("crashes-after-answering") => {
                Ending::Failed(Exit::MemoryFault)
            }
            20 if flaws.has("array-of-19") => Ending::Failed(Exit::MemoryFault),
            20 if flaws.has("greedy-for-memory") => Ending::OutOfMemory,
            _ if flaws.has("greedy-for-memory") && input.contains(" 12 15\n") => {
                Ending::OutOfMemory
            }
            20 if flaws.has("slow") => Ending::TimedOut(Timeout::Processor),
            3.. if flaws.has("hangs") => Ending::TimedOut(Timeout::Processor),
            _ => Ending::Success,
        };
        let time = if matches!(ending, Ending::TimedOut(_)) { limit } else { time };
        self.clock.update(|clock| clock + time);
        let mut stdout = lines.join("\n");
        let mut stderr = flaws.printed.take();
        if flaws.has("to-stdout") {
            stdout.insert_str(0, &std::mem::take(&mut stderr));
        }
        if flaws.has("always-crashes") {
            stdout.clear();
        } else if flaws.has("no-answer") {
            stdout = "row 0 2\n2\nrow 4 4\n2\n".into();
        } else if flaws.has("glued") {
            stdout = stdout.replace(' ', "");
        }
        Ok(Run { ending, time, stdout, stderr, ..Run::default() })
    }

    fn elapsed(&self) -> Duration {
        self.clock.get()
    }

    fn is_cancelled(&self) -> bool {
        self.elapsed() >= self.cancel_at
    }

    fn show(&self, event: CheckEvent) {
        if let CheckEvent::Found(report) = event {
            self.found.borrow_mut().get_or_insert((self.elapsed(), report));
        }
    }
}

fn first(input: &str) -> usize {
    input.lines().next().unwrap().parse().unwrap()
}

/// The last cell of each case.
fn last_cells(game: Game, numbers: &[usize]) -> Vec<usize> {
    if game == Game::Tiles {
        return vec![numbers[numbers.len() - 1]];
    }
    let mut lasts = Vec::new();
    let mut rest = &numbers[1..];
    while let [_, width, height, cells @ ..] = rest {
        lasts.push(cells[width * height - 1]);
        rest = &cells[width * height..];
    }
    lasts
}
