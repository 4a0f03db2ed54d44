//! Getting a stack trace from a program that gives none: one that hangs, or crashes in C or C++.

use tilefall_check::{SourceLanguage, Stop};

use super::compile::{Build, Scratch};

const SANITIZER_FLAGS: &str = "-g -O0 -fsanitize=address,undefined -fno-sanitize-recover=all \
    -D_GLIBCXX_ASSERTIONS -o watched";

/// A build that prints its stack where it crashes or, if it `hangs`, after a second. `None` if the
/// usual build says as much as can be had.
pub fn watched(scratch: &Scratch, usual: &Build, hangs: bool) -> Result<Option<Build>, Stop> {
    let Build { mut compile, mut launch } = usual.clone();
    let last = launch.arguments.len().saturating_sub(1);
    match scratch.language {
        // MinGW has no sanitizers.
        language @ (SourceLanguage::C | SourceLanguage::Cpp) if cfg!(unix) => {
            let file = format!("watch.{}", language.extensions()[0]);
            scratch.write(&file, include_str!("watch.c"))?;
            let seconds = format!("-DSECONDS={}", u8::from(hangs));
            let flags = SANITIZER_FLAGS.split(' ').chain([&*seconds, &*file]);
            compile.arguments.extend(flags.map(Into::into));
            launch.path = scratch.path("watched").into();
        }
        SourceLanguage::Java if hangs => {
            scratch.write("TilefallWatch.java", include_str!("TilefallWatch.java"))?;
            compile.arguments.push("TilefallWatch.java".into());
            launch.arguments.insert(last, "TilefallWatch".into());
        }
        SourceLanguage::Python if hangs => {
            scratch.write("tilefall_watch.py", include_str!("watch.py"))?;
            launch.arguments.insert(last, "tilefall_watch.py".into());
        }
        SourceLanguage::JavaScript if hangs => {
            scratch.write("tilefall_watch.cjs", include_str!("watch.cjs"))?;
            launch.arguments.insert(last, "--require=./tilefall_watch.cjs".into());
        }
        _ => return Ok(None),
    }
    Ok(Some(Build { compile, launch }))
}
