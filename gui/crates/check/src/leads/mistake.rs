//! Finding the known mistake that, when simulated, gives the same answers as a learner's program.

use tilefall_core::Game;
use tilefall_engine::Engine;

use super::Share;
use crate::mistakes::{Predictor, UNRECORDED, Variant};
use crate::rows::area;
use crate::trial::Reply;

/// How far one simulated mistake accounts for the answers of a learner's program.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    pub variant: Variant,
    /// How many of the program's wrong answers the simulated mistake gives too, among the puzzles
    /// that are small enough to simulate.
    pub explained: Share,
}

/// How an answer is wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Symptom {
    /// The answer is no better than the starting position (for a board, it is worse), so it is
    /// probably the initial value of a `best` variable that was never updated.
    Unrecorded,
    TooHigh,
    TooLow,
}

/// The variant (simulated mistake) that reproduces the most of the program's wrong answers. The
/// earliest wins a tie.
///
/// A variant is refuted if the program rightly answers a puzzle that the variant gets wrong. A
/// variant must also reproduce most of the wrong answers that have one [`Symptom`], or else a
/// program that is too low on nearly everything would fit any rare mistake that lowers an answer.
pub fn best_fit(variants: &[Variant], replies: &[&Reply], engine: &Engine) -> Option<Fit> {
    let mut replies: Vec<_> =
        replies.iter().map(|&reply| (reply, Predictor::new(&reply.question, engine))).collect();
    // Try small puzzles first, as they rule out most mistakes and cost the least to simulate.
    replies.sort_by_key(|(reply, _)| area(&reply.question));
    let (wrong, right): (Vec<_>, Vec<_>) = replies.iter().partition(|(reply, _)| reply.is_wrong());

    let gives_most = |variant: Variant, wanted: Symptom| {
        let group: Vec<_> =
            wrong.iter().filter(|(reply, _)| symptom(reply) == Some(wanted)).collect();
        let mut share = Share::default();
        for (reply, predictor) in &group {
            if let Some(prediction) = predictor.predict(variant) {
                share.add(agrees(reply, prediction));
            }
            if 2 * (share.total - share.count) >= group.len() {
                return false;
            }
        }
        share.is_most()
    };
    let fits = variants.iter().rev().copied().filter(|&variant| {
        let symptoms = [Symptom::Unrecorded, Symptom::TooHigh, Symptom::TooLow];
        !right.iter().any(|(_, predictor)| predictor.exposes(variant))
            && symptoms.into_iter().any(|symptom| gives_most(variant, symptom))
    });
    let fit = |variant| {
        let agreements = wrong.iter().filter_map(|(reply, predictor)| {
            predictor.predict(variant).map(|prediction| agrees(reply, prediction))
        });
        Fit { variant, explained: agreements.collect() }
    };
    fits.map(fit).max_by_key(|fit| fit.explained.count)
}

/// Classifies a wrong answer. `None` if the program crashed.
fn symptom(reply: &Reply) -> Option<Symptom> {
    Some(match reply.answer? {
        _ if agrees(reply, UNRECORDED) => Symptom::Unrecorded,
        answer if answer > reply.expected.into() => Symptom::TooHigh,
        _ => Symptom::TooLow,
    })
}

/// Whether the program's reply is a wrong answer, and the very one that the simulated mistake
/// gives.
pub fn explains(variant: Variant, reply: &Reply, engine: &Engine) -> bool {
    let prediction = || Predictor::new(&reply.question, engine).predict(variant);
    reply.is_wrong() && prediction().is_some_and(|prediction| agrees(reply, prediction))
}

/// Whether the program's answer matches a simulated mistake's. [`UNRECORDED`] (the search never
/// stored a result) matches any answer below the board's largest tile, or at least the wall's
/// number of bricks.
fn agrees(reply: &Reply, prediction: u32) -> bool {
    let puzzle = &reply.question.puzzle;
    reply.answer.is_some_and(|answer| match (prediction, puzzle.game()) {
        (UNRECORDED, Game::Tiles) => answer < puzzle.value().into(),
        (UNRECORDED, Game::Bricks) => answer >= puzzle.value().into(),
        _ => answer == i64::from(prediction),
    })
}
