//! Getting a stack trace from a program that gives none: one that is busy, or is in C or C++.

use tilefall_check::{Ending, SourceLanguage, Stop};

use super::launch::Launch;
use super::process::Cancel;
use super::recipes::Recipe;
use super::scratch::Scratch;

const SANITIZER_FLAGS: &str = "-g -O0 -fsanitize=address,undefined -fno-sanitize-recover=all \
    -D_GLIBCXX_ASSERTIONS";

/// Builds a variant of the program that prints its stack where it goes wrong, and returns the
/// command that runs it. If `is_busy` (the program ran out of time or memory), the variant prints
/// twenty samples of its stack in its first second, each after the words `tilefall sample`, and
/// then ends. Returns `None` if no variant would tell more than the usual build, or if it does not
/// compile.
pub fn watched(
    scratch: &Scratch,
    usual: &Recipe,
    is_busy: bool,
    cancel: Cancel,
) -> Result<Option<Launch>, Stop> {
    let Recipe { mut compile, mut launch, .. } = usual.clone();
    let last = launch.arguments.len().saturating_sub(1);
    match scratch.source.language {
        // MinGW has no sanitizers.
        language @ (SourceLanguage::C | SourceLanguage::Cpp) if cfg!(unix) => {
            let file = format!("watch.{}", language.extensions()[0]);
            scratch.write(&file, include_str!("watch.c"))?;
            let samples = format!("-DSAMPLES={}", if is_busy { 20 } else { 0 });
            let flags = SANITIZER_FLAGS.split(' ').chain([&*samples, &*file, "-o", "watched"]);
            // Drop the usual build's last two arguments, `-o` and the program's name.
            compile.arguments.truncate(compile.arguments.len() - 2);
            compile.arguments.extend(flags.map(Into::into));
            launch.path = scratch.path("watched").into();
        }
        SourceLanguage::Java if is_busy => {
            scratch.write("TilefallWatch.java", include_str!("TilefallWatch.java"))?;
            compile.arguments.push("TilefallWatch.java".into());
            launch.arguments.insert(last, "TilefallWatch".into());
        }
        SourceLanguage::Python if is_busy => {
            scratch.write("tilefall_watch.py", include_str!("watch.py"))?;
            launch.arguments.insert(last, scratch.path("tilefall_watch.py").into());
        }
        SourceLanguage::JavaScript if is_busy => {
            scratch.write("tilefall_watch.cjs", include_str!("watch.cjs"))?;
            launch.arguments.insert(last, "--require=../tilefall_watch.cjs".into());
        }
        _ => return Ok(None),
    }
    let is_built = compile.run_tool(scratch.folder(), cancel)?.ending == Ending::Success;
    Ok(is_built.then_some(launch))
}
