//! Extends a list of probes (tiny test puzzles) until each variant (one form of a known mistake in
//! a learner's program) gets enough of them wrong, and each pair of variants differs on one.
//! Replace the file in `src/inputs/probes/` with the output:
//!
//! ```text
//! cargo run --release -p tilefall-check --example breed -- tiles-5
//! ```

use std::process::ExitCode;

use tilefall_check::{Mistake, Predictor, RandomInputs, Variant, probes, variants};
use tilefall_core::Game;
use tilefall_engine::Engine;
use tilefall_model::Question;

/// How many probes (tiny test puzzles) each simulated mistake should get wrong.
const WANTED: usize = 2;
const MOST_DRAWS: usize = 30_000;
/// How many random changes are tried to improve a new probe (a tiny test puzzle).
const STEPS: usize = 150;
/// A simulated mistake needs no test puzzle of its own at the front of the list if it fails this
/// many of 200 near misses (boards whose answer one more move would double). It then passes all
/// fifty near misses in a judge's test data for only about one seed in 3,000.
const OFTEN_EXPOSED: usize = 30;

struct Breeder {
    random: RandomInputs,
    engine: Engine,
    variants: Vec<Variant>,
    /// For each simulated mistake, how many more test puzzles that it gets wrong are needed.
    wanted: Vec<usize>,
}

impl Breeder {
    fn exposed(&self, question: &Question) -> Vec<usize> {
        let predictor = Predictor::new(question, &self.engine);
        (0..self.variants.len()).filter(|&index| predictor.exposes(self.variants[index])).collect()
    }

    fn add(&mut self, probe: &Question) {
        for index in self.exposed(probe) {
            self.wanted[index] = self.wanted[index].saturating_sub(1);
        }
    }

    fn exposes(&self, question: &Question, variant: Variant) -> bool {
        Predictor::new(question, &self.engine).exposes(variant)
    }

    /// Moves to the front as few test puzzles as will expose the mistakes that near misses (boards
    /// whose answer one more move would double) seldom do, and returns how many that is.
    fn bring_forward(&mut self, probes: &mut [Question]) -> usize {
        let mut exposures = vec![0; self.variants.len()];
        for _ in 0..200 {
            let board = self.random.strong_question();
            self.exposed(&board).into_iter().for_each(|index| exposures[index] += 1);
        }
        // A real program has its own version of a mistake, so it takes several probes to be sure.
        let wanted = |count: usize| if count < OFTEN_EXPOSED { 2 * WANTED } else { 0 };
        self.wanted = exposures.into_iter().map(wanted).collect();
        // The very first puzzle stays, as `check` uses it to find out which game a program solves.
        self.add(&probes[0]);
        for place in 1..probes.len() {
            let gain =
                |probe| self.exposed(probe).iter().filter(|&&it| self.wanted[it] > 0).count();
            let gains = (place..probes.len()).rev().map(|index| (gain(&probes[index]), index));
            let Some((1.., best)) = gains.max_by_key(|(gain, _)| *gain) else { return place };
            probes[place..=best].rotate_right(1);
            self.add(&probes[place]);
        }
        probes.len()
    }

    /// Draws random puzzles until one gets different answers from the two simulated mistakes.
    fn tell_apart(&mut self, pair: [Variant; 2]) -> Option<Question> {
        let mut draws = (0..MOST_DRAWS).map(|draw| self.random.question(3 + draw / 2000 % 2));
        draws.find(|question| differ(question, pair, &self.engine))
    }

    /// Scores a test puzzle for the simulated mistake `variant`. Each mistake that it exposes adds
    /// 2 if it is in the same part of a solution and still needs a puzzle, or -1 if in another
    /// part.
    fn worth(&self, probe: &Question, variant: Variant) -> isize {
        let worth = |index: usize| match self.variants[index].topic() == variant.topic() {
            true => 2 * self.wanted[index].min(1) as isize,
            false => -1,
        };
        self.exposed(probe).into_iter().map(worth).sum()
    }

    /// Draws random puzzles until the simulated mistake gets one wrong, and then improves that
    /// puzzle by small changes.
    fn breed(&mut self, variant: Variant) -> Option<Question> {
        let mut best = (0..MOST_DRAWS).find_map(|draw| {
            let question = self.random.question(3 + draw / 2000 % 2);
            self.exposes(&question, variant).then_some(question)
        })?;
        for _ in 0..STEPS {
            let next = self.random.neighbour(&best);
            if self.exposes(&next, variant)
                && self.worth(&next, variant) >= self.worth(&best, variant)
            {
                best = next;
            }
        }
        Some(best)
    }
}

fn differ(question: &Question, pair: [Variant; 2], engine: &Engine) -> bool {
    let predictor = Predictor::new(question, engine);
    let answers = pair.map(|variant| predictor.predict(variant));
    matches!(answers, [Some(first), Some(second)] if first != second)
}

fn line(question: &Question) -> String {
    let digit = |&value: &u32| match question.game() {
        Game::Tiles => format!("{:x}", value.max(1).ilog2()),
        Game::Bricks => value.to_string(),
    };
    let rows = question.puzzle.rows();
    let rows: Vec<String> = rows.iter().map(|row| row.iter().map(digit).collect()).collect();
    format!("{} {}", question.moves, rows.join("/"))
}

fn main() -> ExitCode {
    let (game, moves) = match std::env::args().nth(1).as_deref() {
        Some("tiles-5") => (Game::Tiles, Some(5)),
        Some("tiles-10") => (Game::Tiles, Some(10)),
        Some("bricks") => (Game::Bricks, None),
        _ => {
            eprintln!("name a list: tiles-5, tiles-10 or bricks");
            return ExitCode::FAILURE;
        }
    };
    let random = RandomInputs::new(game, moves, 1);
    let variants = variants(game, random.board_moves());
    let wanted = vec![WANTED; variants.len()];
    let mut breeder = Breeder { random, engine: Engine::default(), variants, wanted };
    let mut probes = probes(game, moves);
    probes.iter().for_each(|probe| breeder.add(probe));
    while let Some(index) = breeder.wanted.iter().position(|&wanted| wanted > 0) {
        let variant = breeder.variants[index];
        let Some(probe) = breeder.breed(variant) else {
            eprintln!("nothing exposes {variant:?}");
            breeder.wanted[index] = 0;
            continue;
        };
        breeder.add(&probe);
        probes.push(probe);
    }

    // Simulated mistakes that differ only in the order in which they try moves need not be told
    // apart, so leave out the mistakes that have an order.
    let mut named = breeder.variants.clone();
    named.retain(|variant| {
        !matches!(variant.mistake, Mistake::Pruned(..) | Mistake::NotRestored(..))
    });
    for (index, &first) in named.iter().enumerate() {
        for pair in named[..index].iter().map(|&second| [first, second]) {
            if probes.iter().any(|probe| differ(probe, pair, &breeder.engine)) {
                continue;
            }
            let Some(probe) = breeder.tell_apart(pair) else {
                eprintln!("nothing tells apart {pair:?}");
                continue;
            };
            probes.push(probe);
        }
    }

    // Many walls fit in one run of a program, so every program gets the whole list of them.
    let first = if game == Game::Tiles { breeder.bring_forward(&mut probes) } else { probes.len() };
    for (index, probe) in probes.iter().enumerate() {
        println!("{}{}", if index == first { "\n" } else { "" }, line(probe));
    }
    ExitCode::SUCCESS
}
