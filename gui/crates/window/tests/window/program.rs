//! A mock of a learner's program for the checker, which needs no process. Its source is one word:
//! `right` and `wrong` answer that way, `hangs` runs until cancelled, and any other word fails to
//! compile.

use std::sync::Weak;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use tilefall_check::{
    CheckEvent, Job, Run, Runner, Settings, SourceLanguage, Stop, Subject, judge_output,
};
use tilefall_core::Game;
use tilefall_engine::{Engine, Goal};
use tilefall_model::Question;

struct MockProgram {
    source: Vec<u8>,
    game: Game,
    events: Sender<CheckEvent>,
    handle: Weak<()>,
}

/// Runs the real checker on the mock program, which solves walls if `source` ends in ` bricks`, and
/// boards otherwise. The check is cancelled when `handle` dies.
pub fn check(
    mut source: Vec<u8>,
    settings: Settings,
    events: Sender<CheckEvent>,
    handle: Weak<()>,
) {
    let game = if source.ends_with(b" bricks") { Game::Bricks } else { Game::Tiles };
    source.truncate(source.iter().position(|&byte| byte == b' ').unwrap_or(source.len()));
    let program = MockProgram { source, game, events, handle };
    let subject = Subject { language: Some(SourceLanguage::Java), ..Subject::default() };
    let outcome =
        tilefall_check::check(&program, &subject, &Settings { rounds: Some(20), ..settings });
    program.events.send(CheckEvent::Ended(outcome.into())).ok();
}

impl Runner for MockProgram {
    fn run(&self, Job { input, .. }: &Job) -> Result<Run, Stop> {
        match &*self.source {
            b"right" | b"wrong" => {}
            b"hangs" => {
                while !self.is_cancelled() {
                    thread::sleep(Duration::from_millis(5));
                }
                return Err(Stop::Cancelled);
            }
            _ => {
                return Err(Stop::CompileError {
                    output: "line 1: \x1b[31mexpected ;".into(),
                    cause: None,
                });
            }
        }
        let mut answers = Vec::new();
        let mut stderr = String::new();
        for item in tilefall_input::Reader::new(input.as_bytes(), Some(self.game)) {
            let tilefall_input::Item::Case(case) = item else { continue };
            let Question { puzzle, .. } = &case.question;
            let is_wrong = self.source == b"wrong" && puzzle.width() > 1;
            answers.push(
                Engine::default().solve(&case.question, Goal::Value).value + u32::from(is_wrong),
            );
            if is_wrong {
                // A wrong program prints the position after one move, with a false 9 at its end.
                let mut rows = puzzle.after(puzzle.moves()[0]).unwrap().rows();
                rows[puzzle.height() - 1][puzzle.width() - 1] = 9;
                stderr.extend(rows.iter().map(|row| format!("{row:?}\n")));
            }
        }
        Ok(Run { stdout: judge_output(self.game, &answers), stderr, ..Run::default() })
    }

    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    fn is_cancelled(&self) -> bool {
        self.handle.strong_count() == 0
    }

    fn show(&self, event: CheckEvent) {
        self.events.send(event).ok();
    }
}
