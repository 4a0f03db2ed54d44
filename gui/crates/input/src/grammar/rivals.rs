//! Compares the ways in which one text can be parsed. If two equally likely ways give different
//! puzzles, the error shows both.

use tilefall_core::Game;
use tilefall_model::Question;

use super::found::FoundCase;
use super::reading::Reading;
use crate::mismatch::Mismatch;
use crate::scan::Place;
use crate::{Cause, Hint, Sketch};

/// The most characters that the error for an ambiguous text shows of each way to read it.
const SKETCH: usize = 60;

/// Picks the first of the parses whose layout is most usual. If an equally usual one has different
/// puzzles, the result is an error that shows both. `None` if `readings` is empty.
pub fn best(mut readings: Vec<Reading>) -> Option<Reading> {
    readings.sort_by_key(|reading| reading.tier);
    let mut readings = readings.into_iter();
    let best = readings.next()?;
    let mut rivals = readings.take_while(|reading| reading.tier == best.tier);
    let Some(mismatch) = rivals.find_map(|rival| difference(&best, &rival)) else {
        return Some(best);
    };
    Some(Reading { mismatch: Some(mismatch), ..Reading::default() })
}

/// Removes from the start of a parse the cases in `answered`, which were passed on while the text
/// was still arriving. They cannot be taken back, so it is an error if the parse starts with
/// others.
pub fn resume(reading: &mut Reading, answered: &[&Question]) {
    let questions = answered.iter().copied().cloned();
    let shared = shared_cases(reading, questions.clone());
    if shared < answered.len() {
        let at = reading.cases().nth(shared).map_or(0, |found| found.span.start);
        let first = sketch(questions, shared);
        let second = sketch(reading.cases().map(FoundCase::question), shared);
        reading.mismatch.get_or_insert(two_ways(at, [first, second]));
        reading.pieces.clear();
    }
    let mut to_drop = answered.len();
    reading.pieces.retain(|piece| {
        let is_new = to_drop == 0;
        to_drop -= usize::from(!is_new && piece.case().is_some());
        is_new
    });
}

/// The error for an ambiguous text, which shows both parses, if their puzzles differ.
fn difference(first: &Reading, second: &Reading) -> Option<Mismatch> {
    let shared = shared_cases(first, second.cases().map(FoundCase::question));
    let differing = first.cases().nth(shared).or(second.cases().nth(shared))?;
    let sketches = [first, second].map(|it| sketch(it.cases().map(FoundCase::question), shared));
    Some(two_ways(differing.span.start, sketches))
}

/// How many of the reading's first cases are the same as the first of `questions`.
fn shared_cases(reading: &Reading, questions: impl Iterator<Item = Question>) -> usize {
    let pairs = reading.cases().zip(questions);
    pairs.take_while(|(found, question)| found.question() == *question).count()
}

fn two_ways(at: Place, sketches: [Sketch; 2]) -> Mismatch {
    Mismatch::new(at, Cause::TwoWays(Box::new(sketches))).or_hint(Hint::JudgesForm)
}

/// Sums up one parse of an ambiguous text for an error message. It skips the first `shared` cases,
/// which both parses have, but always shows the last case.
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
