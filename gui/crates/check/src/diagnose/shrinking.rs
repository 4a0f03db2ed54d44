//! Shrinking a failure on the real program.

use std::time::Duration;

use crate::inputs::is_small;
use crate::report::Progress;
use crate::session::Session;
use crate::shrink::{cells, shrink};
use crate::stop::Stop;
use crate::trial::{Trial, Verdict};

/// The most runs that shrinking one failure may waste. A probe takes a few dozen, and a full-size wall hundreds.
const MOST_RUNS: usize = 600;
/// A run that times out takes as long as this many others.
const TIMEOUT_COST: usize = 100;

/// Makes a trial smaller for as long as it `still_fails`. False if it was `end` that stopped it.
pub fn shrink_trial(
    session: &mut Session,
    best: &mut Trial,
    end: Duration,
    still_fails: impl Fn(&Trial) -> bool,
) -> Result<bool, Stop> {
    let mut runs = MOST_RUNS;
    let suspect = best.wrong_case().unwrap_or(0);
    // An error of `None` means that the runs or the time are used up.
    let outcome = shrink(best.questions.clone(), suspect, |inputs| {
        if runs == 0 || !session.is_before(end) {
            return Err(None);
        }
        session.show(Progress::Shrinking { cells: cells(&best.questions) });
        // A shared process shows only an answer, and not how a run of its own would end.
        let may_share = best.wrong_case().is_some() && is_small(&best.questions);
        let spend = |passed_over: Trial| {
            let cost = if passed_over.verdict() == Verdict::TooSlow { TIMEOUT_COST } else { 1 };
            runs = runs.saturating_sub(cost);
        };
        let found = session.find_noting(inputs, may_share, &still_fails, spend).map_err(Some)?;
        let place = inputs.iter().position(|it| found.as_ref().is_some_and(|t| t.questions == *it));
        if let Some(trial) = found {
            *best = trial;
        }
        Ok(place)
    });
    match outcome {
        Err(Some(stop)) => Err(stop),
        _ => Ok(outcome.is_ok() || runs == 0),
    }
}
