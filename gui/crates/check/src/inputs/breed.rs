//! Makes the lists of probes from the table of variants. After a change to the table, run
//!
//! ```text
//! cargo test -p tilefall-check --lib breed -- --ignored
//! ```

use std::collections::HashSet;

use tilefall_core::Game;
use tilefall_engine::Engine;
use tilefall_model::Question;

use super::random::RandomInputs;
use crate::mistakes::{Mistake, Predictor, Variant, variants};
use crate::rows::area;

/// How many puzzles that expose a variant are found for each that is kept.
const CANDIDATES: usize = 3;
const MOST_DRAWS: usize = 40_000;
/// The steps of the walk that rids a probe of other variants.
const STEPS: usize = 120;

struct Breeder {
    random: RandomInputs,
    engine: Engine,
    variants: Vec<Variant>,
}

impl Breeder {
    /// How many variants of other topics a puzzle exposes too; `None` if it misses this one.
    fn impurity(&self, question: &Question, variant: Variant) -> Option<usize> {
        let predictor = Predictor::new(question, &self.engine);
        let is_other = |other: &&Variant| other.topic() != variant.topic() && other.only.is_none();
        let others = self.variants.iter().filter(is_other);
        predictor.exposes(variant).then(|| others.filter(|&&v| predictor.exposes(v)).count())
    }

    /// Draws until a puzzle exposes the variant, and then walks to purer neighbours.
    fn candidate(&mut self, variant: Variant, known: &[Question]) -> Option<(usize, Question)> {
        let mut best = (0..MOST_DRAWS).find_map(|draw| {
            let question = match draw {
                // A rare variant is often exposed near the probe of another.
                2000.. if draw % 2 == 0 && !known.is_empty() => {
                    let parent = self.random.generator.between(0..=known.len() - 1);
                    self.random.neighbour(&known[parent])
                }
                _ if self.random.board_moves() > 5 => self.random.question(3 + draw / 1000 % 3),
                _ => self.random.question(4 + draw / 1000 % 3),
            };
            Some((self.impurity(&question, variant)?, question))
        })?;
        // Ten moves cost too much to walk far.
        for _ in 0..if best.1.moves > 5 { STEPS / 8 } else { STEPS } {
            let next = self.random.neighbour(&best.1);
            if let Some(impurity) = self.impurity(&next, variant).filter(|&n| n <= best.0) {
                best = (impurity, next);
            }
        }
        Some(best)
    }

    fn list(&mut self) -> String {
        let (mut rounds, mut known) = (Vec::new(), Vec::new());
        for variant in self.variants.clone() {
            let count = match (self.random.game, variant.mistake) {
                (Game::Bricks, _) => 6,
                _ if variant.only.is_some() => 1,
                (_, Mistake::NoSlide(_)) => 6,
                _ => 3,
            };
            let found = (0..count * CANDIDATES).map_while(|_| self.candidate(variant, &known));
            let mut found: Vec<_> = found.collect();
            found.sort_by_key(|(impurity, question)| (*impurity, area(question)));
            found.dedup();
            for (index, (_, question)) in found.into_iter().take(count).enumerate() {
                // Each variant's probes are spread evenly over the list.
                let place = if variant.only.is_some() { 500 } else { index * 1000 / count };
                rounds.push((place, line(&question)));
                known.push(question);
            }
        }
        rounds.sort_by_key(|(place, _)| *place);
        let mut seen = HashSet::new();
        rounds.into_iter().map(|(_, line)| line).filter(|line| seen.insert(line.clone())).collect()
    }
}

fn line(question: &Question) -> String {
    let digit = |&value: &u32| match question.game() {
        Game::Tiles => format!("{:x}", value.max(1).ilog2()),
        Game::Bricks => value.to_string(),
    };
    let rows = question.puzzle.rows();
    let rows: Vec<String> = rows.iter().map(|row| row.iter().map(digit).collect()).collect();
    format!("{} {}\n", question.moves, rows.join("/"))
}

fn write_list(name: &str, game: Game, moves: Option<usize>) {
    let random = RandomInputs::new(game, moves, 1);
    let variants = variants(game, random.board_moves());
    let list = Breeder { random, engine: Engine::default(), variants }.list();
    std::fs::write(format!("src/inputs/probes/{name}.txt"), list).unwrap();
}

#[test]
#[ignore = "rewrites a list of probes"]
fn five_moves() {
    write_list("tiles-5", Game::Tiles, Some(5));
}

#[test]
#[ignore = "rewrites a list of probes"]
fn ten_moves() {
    write_list("tiles-10", Game::Tiles, Some(10));
}

#[test]
#[ignore = "rewrites a list of probes"]
fn bricks() {
    write_list("bricks", Game::Bricks, None);
}
