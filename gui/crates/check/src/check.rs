//! The top level of a check: runs the program on inputs, small ones first, until one fails.

use std::time::Duration;

use tilefall_core::Game;

use crate::diagnose::diagnose;
use crate::inputs::{InputBatch, Plan, cost};
use crate::judge::Judge;
use crate::note::Note;
use crate::output::Flaw;
use crate::problem::find_problem;
use crate::report::{CheckEvent, Failure, Progress, Report};
use crate::runner::{Runner, Subject};
use crate::settings::Settings;
use crate::source::SourceLanguage;
use crate::stop::Stop;
use crate::tester::Tester;
use crate::trial::{Trial, Verdict};

/// After a check has run this long, it skips its random inputs, unless the user set their number.
const TIME_CAP: Duration = Duration::from_secs(60);
/// The most answers of the program that are kept from earlier batches of inputs, so that memory
/// stays bounded however many inputs the user asks for.
const MOST_REPLIES: usize = 1000;
/// The time estimate assumes that a judge's input of 50 walls takes as long as this many copies of
/// the hardest wall.
const HARD_WALLS: usize = 12;

/// Tests the runner's program, and shrinks and explains the failure if there is one.
pub fn check(runner: &dyn Runner, subject: &Subject, settings: &Settings) -> Result<Report, Stop> {
    let (game, moves, guess) = match (settings.puzzles.first(), settings.game) {
        (Some(first), _) => {
            let most = settings.puzzles.iter().map(|question| question.moves).max();
            (first.game(), settings.moves.or(most), None)
        }
        (None, Some(game)) => (game, settings.moves, None),
        (None, None) => {
            let (problem, guess) = find_problem(runner, subject, settings)?;
            (problem.game(), settings.moves.or(problem.moves()), guess)
        }
    };
    let mut judge = Judge::of(game, moves, subject.language);
    if subject.source.is_none() && subject.language == Some(SourceLanguage::Java) {
        // When the user's own command starts Java, the JVM sizes its heap by this machine's memory
        // and not by what the program needs, so allow at least 1 GiB.
        judge.memory = judge.memory.max(1 << 30);
    }
    let mut tester = Tester::new(runner, judge, settings.timeout);
    tester.notes.extend(guess.map(Note::GuessedProblem));
    tester.notes.extend(subject.source.iter().flat_map(|source| source.notes(game, judge.class)));
    tester.notes.extend(subject.notes.iter().cloned());
    let mut report = Report {
        game,
        judge,
        language: subject.language,
        seed: settings.puzzles.is_empty().then_some(settings.seed),
        right_inputs: 0,
        right_puzzles: 0,
        slowest: Duration::ZERO,
        peak_memory: None,
        notes: Vec::new(),
        failure: None,
    };
    let is_compiled = subject.language.is_none_or(SourceLanguage::is_native);
    let mut plan = Plan::new(game, moves, settings, is_compiled);
    if let Some(trial) = find_failure(&mut tester, &mut plan, &mut report)? {
        report.slowest = trial.run.time;
        let failure = diagnose(&mut tester, trial, plan.random, report.seed.is_none())?;
        failure.trial.notes().into_iter().for_each(|note| tester.note(note));
        if failure.trial.verdict() != Verdict::WrongFormat {
            tester.notes.extend(failure.trial.output.flaw.clone().map(Note::Format));
        }
        report.failure = Some(failure);
    }
    if game == Game::Bricks {
        tester.notes.extend(runner.refusal_on_swea()?.map(Note::TooNew));
    }
    if matches!(report.verdict(), Verdict::Passed | Verdict::WrongFormat) {
        let note = time_note(&mut tester, &report)?;
        tester.notes.extend(note);
    }
    report.slowest = report.slowest.max(tester.slowest);
    report.peak_memory = tester.peak_memory;
    report.notes = tester.notes;
    Ok(report)
}

/// Runs the program on the planned inputs until one fails, and counts the right answers in
/// `report`. A run with right answers in the wrong format is returned only if nothing worse turns
/// up.
fn find_failure(
    tester: &mut Tester,
    plan: &mut Plan,
    report: &mut Report,
) -> Result<Option<Trial>, Stop> {
    let runner = tester.runner;
    let show = |report: &Report, trial: &Trial| {
        let failure = Some(Failure::new(trial.clone()));
        let report = Report { slowest: trial.run.time, failure, ..report.clone() };
        runner.show(CheckEvent::Found(report.into()));
    };
    // The first trial that had right answers in the wrong format. Testing goes on after it, as a
    // wrong answer matters more.
    let mut misformatted: Option<Trial> = None;
    let is_failure = |trial: &Trial| {
        trial.output.count() < trial.questions.len() || trial.wrong_case().is_some()
    };
    while let Some(InputBatch { inputs, may_share, is_large, is_optional }) = plan.next_batch() {
        // Skip large inputs if the program has debug prints, which would make them take minutes.
        let flaw = misformatted.as_ref().and_then(|trial| trial.output.flaw.as_ref());
        if is_large && matches!(flaw, Some(Flaw::ExtraLine { .. })) {
            continue;
        }
        if is_optional && !tester.is_before(TIME_CAP) {
            tester.note(Note::CutShort);
            continue;
        }
        tester.replies.truncate(MOST_REPLIES);
        tester.show(Progress::Trying { input: report.right_inputs + 1 });
        let due = report.right_inputs + inputs.len();
        let mut notes = Vec::new();
        let failure = tester.find_visiting(&inputs, may_share, is_failure, |trial| {
            report.right_inputs += 1;
            report.right_puzzles += trial.questions.len();
            runner.show(CheckEvent::Progress(Progress::Trying { input: report.right_inputs + 1 }));
            notes.extend(trial.notes());
            if trial.verdict() == Verdict::WrongFormat && misformatted.is_none() {
                show(report, &trial);
                misformatted = Some(trial);
            }
        })?;
        notes.into_iter().for_each(|note| tester.note(note));
        match failure {
            None if report.seed.is_none() && report.right_inputs < due => {
                return Err(Stop::Unproven);
            }
            None => {}
            // Debug prints are the likely cause of a timeout or of too much output, so report the
            // earlier misformatted trial instead.
            Some(trial)
                if misformatted.is_some()
                    && matches!(trial.verdict(), Verdict::TooSlow | Verdict::WrongFormat) =>
            {
                break;
            }
            Some(trial) => {
                show(report, &trial);
                return Ok(Some(trial));
            }
        }
    }
    Ok(misformatted)
}

/// A warning if the program's time is close to the judge's limit, or over it.
fn time_note(tester: &mut Tester, report: &Report) -> Result<Option<Note>, Stop> {
    let Some(allowed) = report.judge.time else { return Ok(None) };
    let is_close = |time: Duration| time > allowed / Judge::LENIENCE;
    let mut time = tester.slowest;
    if report.game == Game::Bricks && report.seed.is_some() {
        // Estimate the time for a judge's input. The slowest run stands for one hard wall, and the
        // quickest for the cost of starting, which is paid only once.
        time += time.saturating_sub(tester.quickest) * (HARD_WALLS as u32 - 1);
        // Much of a short Java run is JIT compilation, which a long run does only once. So for
        // Java, measure a long run before giving a warning.
        if is_close(time) && report.language == Some(SourceLanguage::Java) {
            let walls = tester.replies.iter().map(|reply| &reply.question);
            let hardest = walls.max_by_key(|wall| cost(wall)).cloned();
            if let Some(wall) = hardest
                && let Some(trial) = tester.ask(vec![wall; HARD_WALLS])?
            {
                time = trial.run.time;
            }
        }
    }
    Ok(is_close(time).then_some(Note::OverTime(time)))
}
