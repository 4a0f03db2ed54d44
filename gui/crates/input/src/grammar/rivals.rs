//! Readings of one text against each other. Two with different puzzles are an error that shows both.

use tilefall_core::Game;
use tilefall_model::Question;

use super::found::Found;
use super::reading::Reading;
use crate::fault::Fault;
use crate::scan::Place;
use crate::{Cause, Hint, Sketch};

/// The most characters shown of each of two readings.
const SKETCH: usize = 60;

/// The reading on which all of the best rank agree.
pub fn best(mut readings: Vec<Reading>) -> Option<Reading> {
    readings.sort_by_key(|reading| reading.rank);
    let mut readings = readings.into_iter();
    let best = readings.next()?;
    let mut rivals = readings.take_while(|reading| reading.rank == best.rank);
    let Some(fault) = rivals.find_map(|rival| difference(&best, &rival)) else { return Some(best) };
    Some(Reading { fault: Some(fault), ..Reading::default() })
}

/// Leaves what follows the cases that were answered. They cannot be taken back, so a reading that
/// starts with other cases is an error.
pub fn resume(reading: &mut Reading, answered: &[&Question]) {
    let questions = answered.iter().copied().cloned();
    let shared = shared_cases(reading, questions.clone());
    if shared < answered.len() {
        let at = reading.cases().nth(shared).map_or(0, |found| found.span.start);
        let first = sketch(questions, shared);
        let second = sketch(reading.cases().map(Found::question), shared);
        reading.fault.get_or_insert(two_ways(at, [first, second]));
        reading.pieces.clear();
    }
    let mut to_drop = answered.len();
    reading.pieces.retain(|piece| {
        let is_new = to_drop == 0;
        to_drop -= usize::from(!is_new && piece.case().is_some());
        is_new
    });
}

fn difference(first: &Reading, second: &Reading) -> Option<Fault> {
    let shared = shared_cases(first, second.cases().map(Found::question));
    let differing = first.cases().nth(shared).or(second.cases().nth(shared))?;
    let sketches = [first, second].map(|it| sketch(it.cases().map(Found::question), shared));
    Some(two_ways(differing.span.start, sketches))
}

/// How many cases the reading starts with that ask these questions.
fn shared_cases(reading: &Reading, questions: impl Iterator<Item = Question>) -> usize {
    let pairs = reading.cases().zip(questions);
    pairs.take_while(|(found, question)| found.question() == *question).count()
}

fn two_ways(at: Place, sketches: [Sketch; 2]) -> Fault {
    Fault::new(at, Cause::TwoWays(Box::new(sketches))).or_hint(Hint::JudgesForm)
}

fn sketch(questions: impl Iterator<Item = Question> + Clone, shared: usize) -> Sketch {
    let cases = questions.clone().count();
    let shown = questions.skip(shared.min(cases.saturating_sub(1)));
    let game = shown.clone().next().map_or(Game::Tiles, |question| question.game());
    let mut text = String::new();
    shown.take(SKETCH).for_each(|question| question.write(&mut text));
    text = text.trim_end().replace('\n', " / ");
    if text.len() > SKETCH {
        text.replace_range(SKETCH.., "...");
    }
    Sketch { game, cases, text }
}
