//! A runner with a clock of its own, so that no result depends on this machine's speed.

use std::time::Duration;

use tilefall_check::*;
use tilefall_core::Game;

use crate::mock::Flaws;
use crate::{bricks, tiles};

/// About what Java or Python takes, so the leads must do with the runs that those get.
const RUN_TIME: Duration = Duration::from_millis(125);

pub struct Mock {
    game: Game,
    /// Joined by `+`.
    flaws: &'static str,
    pub clock: Duration,
    pub cancel_at: Duration,
}

impl Mock {
    pub fn new(game: Game, flaws: &'static str) -> Self {
        Self { game, flaws, clock: Duration::ZERO, cancel_at: Duration::MAX }
    }
}

pub fn report(game: Game, flaws: &'static str) -> Report {
    check(&mut Mock::new(game, flaws), &Settings::new(game)).unwrap()
}

impl Runner for Mock {
    fn run(&mut self, input: &str, limit: Duration) -> Result<Run, Stop> {
        let flaws = Flaws { names: self.flaws.split('+').collect(), printed: Default::default() };
        let numbers: Vec<usize> = input.split_whitespace().map(|n| n.parse().unwrap()).collect();
        let mut rest = numbers.iter();
        let mut number = || *rest.next().unwrap();
        let lines = match self.game {
            Game::Tiles => vec![tiles::solve(&flaws, 5, &mut number)],
            Game::Bricks => bricks::solve(&flaws, &mut number),
        };
        let tiles = numbers[1..].iter().filter(|&&tile| tile > 0).count() as u32;
        let time =
            if flaws.has("slow-with-many-tiles") { RUN_TIME * tiles * tiles } else { RUN_TIME };
        let ending = match numbers[0] {
            _ if time > limit || flaws.has("always-slow") => Ending::TimedOut,
            _ if flaws.has("hangs-on-gap") && numbers.last() == Some(&0) => Ending::TimedOut,
            _ if flaws.has("crashes-on-gap") && numbers.contains(&0) => {
                Ending::Failed(Exit::MemoryFault)
            }
            20 if flaws.has("array-of-19") => Ending::Failed(Exit::MemoryFault),
            20 if flaws.has("slow") => Ending::TimedOut,
            3.. if flaws.has("hangs") => Ending::TimedOut,
            _ => Ending::Success,
        };
        let time = if ending == Ending::TimedOut { limit } else { time };
        self.clock += time;
        let (mut stdout, mut stderr) = (lines.join("\n"), flaws.printed.take());
        if flaws.has("to-stdout") {
            stdout.insert_str(0, &std::mem::take(&mut stderr));
        }
        Ok(Run { ending, time, stdout, stderr, input: InputUse::Stdin, wrote_file: false })
    }

    fn elapsed(&self) -> Duration {
        self.clock
    }

    fn is_cancelled(&self) -> bool {
        self.clock >= self.cancel_at
    }

    fn show(&mut self, _: Progress) {}

    fn language(&self) -> Option<SourceLanguage> {
        None
    }
}
