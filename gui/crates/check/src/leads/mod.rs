//! From the program's answers to the rules that it seems to break.
//!
//! Each clue splits the puzzles in two: those that it concerns, and the others. The clue whose split
//! best separates the wrong answers from the right ones is the first lead. Its puzzles are then set
//! aside, and the rest are split again.

mod clue;
mod evidence;
mod score;

use std::collections::HashSet;

pub use clue::{Clue, Feature, Lead, Tally};
use evidence::Evidence;
use score::Candidate;

use crate::mistakes::{Topic, variants};
use crate::runner::Stop;
use crate::session::Session;

/// A lead must explain the answers e^5 times better than chance does.
const LEAST_SCORE: f64 = 5.0;
/// Another reading of the same failures is a lead too, if it has this share of the best score.
const RUNNER_UP_SHARE: f64 = 0.6;
/// The fewest right answers for which a rule is said to work.
const FEWEST_RIGHT: usize = 3;
/// How many of the right answers are used. The first are those to the probes.
const MOST_RIGHT: usize = 800;

#[derive(Debug, Default)]
pub struct Findings {
    pub puzzles: Tally,
    pub leads: Vec<Lead>,
    pub working: Vec<(Topic, usize)>,
}

pub fn find_leads(session: &Session) -> Result<Findings, Stop> {
    let Session { replies, engine, runner, .. } = session;
    let Some(first) = replies.first() else { return Ok(Findings::default()) };
    let variants = variants(first.question.game(), first.question.moves);
    let mut seen = HashSet::new();
    let distinct = replies.iter().filter(|reply| seen.insert(&reply.question));
    let (wrong, right): (Vec<_>, Vec<_>) = distinct.partition(|reply| reply.is_wrong());
    let puzzles = Tally { wrong: wrong.len(), total: wrong.len() + right.len().min(MOST_RIGHT) };
    let kept = wrong.into_iter().chain(right.into_iter().take(MOST_RIGHT));
    let gather = |reply| (!runner.is_cancelled()).then(|| Evidence::new(reply, &variants, engine));
    let all: Vec<Evidence> = kept.map(gather).collect::<Option<_>>().ok_or(Stop::Cancelled)?;
    let all: Vec<&Evidence> = all.iter().collect();

    let mut clues: Vec<Clue> = variants.iter().copied().map(Clue::Variant).collect();
    clues.extend(Feature::all(first.question.game()).into_iter().map(Clue::Feature));
    let (mut leads, mut runners_up, mut rest) = (Vec::new(), Vec::new(), all.clone());
    loop {
        let mut ranking: Vec<_> = clues.iter().map(|&clue| Candidate::new(clue, &rest)).collect();
        ranking.retain(|candidate| candidate.score >= LEAST_SCORE);
        ranking.sort_by(|a, b| b.score.total_cmp(&a.score));
        let Some(Candidate { lead, score }) = ranking.first().copied() else { break };
        if leads.is_empty() && !lead.exact {
            let close = ranking.iter().filter(|other| other.score >= RUNNER_UP_SHARE * score);
            runners_up
                .extend(close.map(|other| other.lead).find(|other| other.topic != lead.topic));
        }
        rest.retain(|evidence| evidence.concerns(lead.clue) != Some(true));
        leads.push(lead);
    }

    // An impossible answer outranks a pattern, unless the pattern leaves nothing unexplained.
    let place = usize::from(leads.first().is_some_and(|lead| lead.exact || lead.others.wrong == 0));
    leads.splice(place..place, score::impossible_answers(&all));
    leads.extend(runners_up);
    let mut topics = HashSet::new();
    leads.retain(|lead| topics.insert(lead.topic));

    let mut working = Vec::new();
    for topic in variants.iter().map(|variant| variant.topic()) {
        let testing: Vec<_> = rest.iter().filter(|evidence| evidence.tests(topic)).collect();
        let works = testing.len() >= FEWEST_RIGHT && testing.iter().all(|e| !e.reply.is_wrong());
        if works && topics.insert(topic) {
            working.push((topic, testing.len()));
        }
    }
    Ok(Findings { puzzles, leads, working })
}
