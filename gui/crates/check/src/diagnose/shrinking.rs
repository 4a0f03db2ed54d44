//! Drives the shrinker of `crate::shrink` with runs of the user's program, within a budget.

use std::time::Duration;

use crate::inputs::is_small;
use crate::report::Progress;
use crate::shrink::{cells, shrink};
use crate::stop::Stop;
use crate::tester::Tester;
use crate::trial::{Trial, Verdict};

/// While a failing input is made smaller, the most runs that may be spent on candidates that do not
/// fail the same way. A tiny test puzzle takes a few dozen, and a full-size wall hundreds.
const MOST_RUNS: usize = 600;
/// How many runs of the `MOST_RUNS` budget a timeout uses up, since it takes far longer than a run
/// that ends.
const TIMEOUT_COST: usize = 100;

/// Replaces the failed run `best` with runs on ever smaller inputs that satisfy `still_fails`.
/// Returns false if the clock reached `end` first.
pub fn shrink_trial(
    tester: &mut Tester,
    best: &mut Trial,
    end: Duration,
    still_fails: impl Fn(&Trial) -> bool,
) -> Result<bool, Stop> {
    let mut runs = MOST_RUNS;
    let suspect = best.wrong_case().unwrap_or(0);
    // An error of `None` means that the runs or the time are used up.
    let outcome = shrink(best.questions.clone(), suspect, |inputs| {
        if runs == 0 || !tester.is_before(end) {
            return Err(None);
        }
        tester.show(Progress::Shrinking { cells: cells(&best.questions) });
        // Runs may share a process only when the failure is a wrong answer, as a shared process
        // does not show how a separate run would have ended.
        let may_share = best.wrong_case().is_some() && is_small(&best.questions);
        let spend = |passed_over: Trial| {
            let cost = if passed_over.verdict() == Verdict::TooSlow { TIMEOUT_COST } else { 1 };
            runs = runs.saturating_sub(cost);
        };
        let found = tester.find_visiting(inputs, may_share, &still_fails, spend).map_err(Some)?;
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
