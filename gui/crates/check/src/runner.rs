//! What the checker needs from its caller: a way to run the learner's program, and facts about it.

use std::time::Duration;

use crate::note::{Note, Refusal};
use crate::report::CheckEvent;
use crate::run::{Job, Run};
use crate::site::Site;
use crate::source::{Source, SourceLanguage};
use crate::stop::Stop;

/// The checker's link to the outside: it runs the learner's program, tells the time, shows progress
/// to the user, and says whether the user has cancelled.
pub trait Runner {
    /// Runs the program in a process of its own, and ends it if it exceeds a limit.
    fn run(&self, job: &Job) -> Result<Run, Stop>;

    /// Runs the jobs and passes each result to `take`, in order, until `take` returns false. An
    /// implementation may run jobs in parallel, and if `may_share` is true, several in one process.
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

    /// Finds where the program crashed, indexed outside an array or spent its time in this run. An
    /// implementation may build the program again to find out.
    fn locate(&self, _input: &str, run: &Run) -> Result<Site, Stop> {
        Ok(Site::read(&run.stderr, None))
    }

    /// The error, if any, that the program gets from the version of its language on SWEA, the
    /// online judge of the brick puzzle. An implementation may build the program again to find out.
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
    /// The program's source; `None` if the user gave a command.
    pub source: Option<Source>,
    /// Remarks for the learner about things that were noticed while compiling the program.
    pub notes: Vec<Note>,
}
