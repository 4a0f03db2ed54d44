//! A warm JVM: one JVM that makes many small runs of a Java program in turn, because starting a JVM
//! takes longer than such a run does.

use std::fs;
use std::time::Duration;

use tilefall_check::{Job, Run, SourceLanguage, Stop};

use super::launch::{Launch, lenient};
use super::process::Cancel;
use super::recipes::Recipe;
use super::scratch::{Scratch, write};

const CLASS: &str = "TilefallBatch";
/// The time limit for all the runs that share one JVM. A run that has no answer by then is made in
/// a process of its own.
const LIMIT: Duration = Duration::from_secs(4);

/// Adds `TilefallBatch.java`, which drives the runs, to the command that compiles a Java program.
pub fn prepare(scratch: &Scratch, compile: &mut Launch) -> Result<(), Stop> {
    let file = format!("{CLASS}.java");
    compile.arguments.push(file.as_str().into());
    scratch.write(&file, include_str!("TilefallBatch.java"))
}

pub fn suits(scratch: &Scratch) -> bool {
    scratch.source.language == SourceLanguage::Java
}

/// Runs the Java program on each job's input in turn, in one JVM. Returns one entry per job, which
/// is `None` if that run crashed, printed nothing or was not finished.
pub fn run(
    scratch: &Scratch,
    recipe: &Recipe,
    jobs: &[Job],
    cancel: Cancel,
) -> Result<Vec<Option<Run>>, Stop> {
    let folder = scratch.run_folder()?;
    let path = |index: usize, extension: &str| folder.path().join(format!("{index}.{extension}"));
    for (index, job) in jobs.iter().enumerate() {
        write(&path(index, "in"), &job.input)?;
    }
    let mut launch = recipe.launch.clone();
    // The last argument is the learner's main class. `CLASS`, which drives the runs, is inserted
    // before it, so the JVM starts that and passes it the main class's name.
    let last = launch.arguments.len() - 1;
    launch.arguments.splice(last..last, ["-XX:TieredStopAtLevel=1".into(), CLASS.into()]);
    launch.run_confined(
        folder.path(),
        &Job { memory: jobs[0].memory, ..lenient("", LIMIT) },
        cancel,
    )?;
    let run = |index| {
        let stdout = fs::read_to_string(path(index, "out")).ok().filter(|text| !text.is_empty())?;
        Some(Run { stdout, is_shared: true, ..Run::default() })
    };
    Ok((0..jobs.len()).map(run).collect())
}
