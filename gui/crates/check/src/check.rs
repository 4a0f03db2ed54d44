//! Looking for a failure, on small inputs first.

use std::time::Duration;

use tilefall_core::Game;

use crate::diagnose::diagnose;
use crate::inputs::{Plan, Stage, cost};
use crate::judge::Judge;
use crate::note::Note;
use crate::output::Flaw;
use crate::problem::find_problem;
use crate::report::{CheckEvent, Failure, Progress, Report};
use crate::runner::{Runner, Subject};
use crate::session::Session;
use crate::settings::Settings;
use crate::source::SourceLanguage;
use crate::stop::Stop;
use crate::trial::{Trial, Verdict};

/// After this long, random inputs are skipped, unless the user has set the rounds.
const TIME_CAP: Duration = Duration::from_secs(60);
/// Memory stays bounded however many rounds are asked for.
const MOST_REPLIES: usize = 1000;
/// How many of a judge's 50 walls are taken to be as hard as the hardest.
const HARD_WALLS: usize = 12;

/// Checks the runner's program.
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
        // The JVM of a command sizes its heap by this machine's memory, not by what it needs.
        judge.memory = judge.memory.max(1 << 30);
    }
    let mut session = Session::new(runner, judge, settings.timeout);
    session.notes.extend(guess.map(Note::GuessedProblem));
    session.notes.extend(subject.source.iter().flat_map(|source| source.notes(game, judge.class)));
    session.notes.extend(subject.notes.iter().cloned());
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
    if let Some(trial) = find_failure(&mut session, &mut plan, &mut report)? {
        report.slowest = trial.run.time;
        let failure = diagnose(&mut session, trial, plan.random, report.seed.is_none())?;
        failure.trial.notes().into_iter().for_each(|note| session.note(note));
        if failure.trial.verdict() != Verdict::WrongFormat {
            session.notes.extend(failure.trial.output.flaw.clone().map(Note::Format));
        }
        report.failure = Some(failure);
    }
    if game == Game::Bricks {
        session.notes.extend(runner.refusal_on_swea()?.map(Note::TooNew));
    }
    if matches!(report.verdict(), Verdict::Passed | Verdict::WrongFormat) {
        let note = time_note(&mut session, &report)?;
        session.notes.extend(note);
    }
    report.slowest = report.slowest.max(session.slowest);
    report.peak_memory = session.peak_memory;
    report.notes = session.notes;
    Ok(report)
}

fn find_failure(
    session: &mut Session,
    plan: &mut Plan,
    report: &mut Report,
) -> Result<Option<Trial>, Stop> {
    let runner = session.runner;
    let show = |report: &Report, trial: &Trial| {
        let failure = Some(Failure::new(trial.clone()));
        let report = Report { slowest: trial.run.time, failure, ..report.clone() };
        runner.show(CheckEvent::Found(report.into()));
    };
    // Right answers in the wrong form. The search goes on, as a wrong answer matters more.
    let mut misformatted: Option<Trial> = None;
    let is_failure = |trial: &Trial| {
        trial.output.count() < trial.questions.len() || trial.wrong_case().is_some()
    };
    while let Some(Stage { inputs, may_share, is_large, is_optional }) = plan.next_stage() {
        // Debug prints make a large puzzle take minutes.
        let flaw = misformatted.as_ref().and_then(|trial| trial.output.flaw.as_ref());
        if is_large && matches!(flaw, Some(Flaw::ExtraLine { .. })) {
            continue;
        }
        if is_optional && !session.is_before(TIME_CAP) {
            session.note(Note::CutShort);
            continue;
        }
        session.replies.truncate(MOST_REPLIES);
        session.show(Progress::Trying { input: report.right_inputs + 1 });
        let due = report.right_inputs + inputs.len();
        let mut notes = Vec::new();
        let failure = session.find_noting(&inputs, may_share, is_failure, |trial| {
            report.right_inputs += 1;
            report.right_puzzles += trial.questions.len();
            runner.show(CheckEvent::Progress(Progress::Trying { input: report.right_inputs + 1 }));
            notes.extend(trial.notes());
            if trial.verdict() == Verdict::WrongFormat && misformatted.is_none() {
                show(report, &trial);
                misformatted = Some(trial);
            }
        })?;
        notes.into_iter().for_each(|note| session.note(note));
        match failure {
            None if report.seed.is_none() && report.right_inputs < due => {
                return Err(Stop::Unproven);
            }
            None => {}
            // Debug prints are the likely cause of a timeout or a flood, so they are named first.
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

fn time_note(session: &mut Session, report: &Report) -> Result<Option<Note>, Stop> {
    let Some(allowed) = report.judge.time else { return Ok(None) };
    let is_close = |time: Duration| time > allowed / Judge::LENIENCE;
    let mut time = session.slowest;
    if report.game == Game::Bricks && report.seed.is_some() {
        // No run held more work than the hardest wall. The quickest shows the cost of starting.
        time += time.saturating_sub(session.quickest) * (HARD_WALLS as u32 - 1);
        // Much of a short Java run is compiling, which a long one does only once.
        if is_close(time) && report.language == Some(SourceLanguage::Java) {
            let walls = session.replies.iter().map(|reply| &reply.question);
            let hardest = walls.max_by_key(|wall| cost(wall)).cloned();
            if let Some(wall) = hardest
                && let Some(trial) = session.ask(vec![wall; HARD_WALLS])?
            {
                time = trial.run.time;
            }
        }
    }
    Ok(is_close(time).then_some(Note::OverTime(time)))
}
