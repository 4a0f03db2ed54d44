//! What a check needs from its host.

use std::time::Duration;

use crate::note::{Note, Refusal};
use crate::report::CheckEvent;
use crate::run::{Job, Run};
use crate::site::Site;
use crate::source::{Source, SourceLanguage};
use crate::stop::Stop;

/// The program under test, a clock, and the user who is waiting.
pub trait Runner {
    /// Runs the program in a process of its own, and ends it if it passes a limit.
    fn run(&self, job: &Job) -> Result<Run, Stop>;

    /// Hands over the runs in order, for as long as `take` returns true. They may be made side by
    /// side, and if they `may_share`, several in one process.
    fn run_each(
        &self,
        jobs: &[Job],
        _may_share: bool,
        take: &mut dyn FnMut(Run) -> Result<bool, Stop>,
    ) -> Result<(), Stop> {
        for job in jobs {
            if !take(self.run(job)?)? {
                break;
            }
        }
        Ok(())
    }

    /// Where the program crashed, left an array or spent its time in this run. That may take another build.
    fn locate(&self, _input: &str, run: &Run) -> Result<Site, Stop> {
        Ok(Site::read(&run.stderr, None))
    }

    /// Why SWEA's version of the program's language would refuse it. That may take another build.
    fn refusal_on_swea(&self) -> Result<Option<Refusal>, Stop> {
        Ok(None)
    }

    /// The time since the program was ready to run.
    fn elapsed(&self) -> Duration;

    fn is_cancelled(&self) -> bool;

    fn show(&self, event: CheckEvent);
}

/// What is known of a program before it runs.
#[derive(Clone, Debug, Default)]
pub struct Subject {
    /// The path of its file, or the words of its command.
    pub name: String,
    pub language: Option<SourceLanguage>,
    /// `None` for a command.
    pub source: Option<Source>,
    /// What compiling it showed.
    pub notes: Vec<Note>,
}
