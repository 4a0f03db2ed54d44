//! The ways to build a program in each language.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use tilefall_check::{SourceLanguage, Stop};

use super::launch::Launch;
use super::process::STACK;
use super::scratch::{STEM, Scratch};

pub const CPP_14: &str = "C++14";
pub const CPP_17: &str = "C++17";
pub const JAVA_8: &str = "Java 8";

/// What `<bits/stdc++.h>` stands for where the compiler has none, as on macOS.
const CPP_HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint cstdio \
    cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map \
    memory numeric queue set sstream stack string tuple unordered_map unordered_set utility vector";

/// Headers that programs written in Visual Studio include. Each is supplied as an empty file.
const VISUAL_STUDIO_HEADERS: &str = "pch stdafx conio tchar windows Windows crtdbg";

/// Flags for C and C++, as the judges use. `-fstack-usage` is added to make the compiler record how
/// much stack each function takes.
const NATIVE_FLAGS: &str = "-O2 -w -DONLINE_JUDGE -fstack-usage";
/// Flags that make newer compilers accept the old-style C that the judges' compilers accept.
const C_FLAGS: &str = "-std=gnu11 -fcommon -fpermissive -Wno-error=implicit-function-declaration \
    -Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=incompatible-pointer-types \
    -Wno-error=return-type";
/// Flags that make Clang, which is `g++` on a Mac, accept C++ that the judges' gcc only warns of.
const CLANG_FLAGS: &str = "-Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal";
const VISUAL_STUDIO_FLAGS: &str = "-fpermissive -idirafter studio -include studio/extras.h";
const JAVAC_FLAGS: &str = "-encoding UTF-8 -nowarn -cp . -d . -J-XX:TieredStopAtLevel=1 \
    -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8";
/// Flags for running Java. The heap's sizes are fixed, as the JVM would otherwise scale them to the
/// machine's memory, and uncollected garbage would count against the program.
const JAVA_FLAGS: &str = "-cp .. -Xss64m -Xms96m -Xmn48m -Xmx1g -XX:+UseSerialGC -XX:-UsePerfData \
    -DONLINE_JUDGE=1 -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";
/// Flags that raise Node's stack limit, in KiB. Windows gives a process a smaller stack than this,
/// so the limit is left alone there.
const NODE_FLAGS: &[&str] = if cfg!(unix) { &["--stack-size=7000"] } else { &[] };

/// A compiler or an interpreter.
pub struct Tool {
    pub path: PathBuf,
    pub is_clang: bool,
}

/// One way to compile a source and run the result.
#[derive(Clone)]
pub struct Recipe {
    /// The name for the copy of the source.
    pub file: String,
    pub compile: Launch,
    /// The command that runs the program. Its working folder must be directly inside the temporary
    /// folder in which it was compiled.
    pub launch: Launch,
    /// The version of the language, if the recipe asks for one.
    pub version: Option<&'static str>,
    /// Whether the build supplies stand-ins for Visual Studio's own headers and functions.
    pub has_visual_studio: bool,
}

/// The ways to compile and run the source, in the order to try them, with the most usual first.
/// Also writes any headers that they need into the temporary build folder.
pub fn recipes(
    scratch: &Scratch,
    Tool { path: tool, is_clang }: &Tool,
) -> Result<Vec<Recipe>, Stop> {
    let script = |extension: &str, flags: &[&str], check: &[&str]| {
        let file = format!("{STEM}.{extension}");
        let compile = Launch::new(tool, &[flags, check, &[&file]].concat());
        let mut launch = Launch::new(tool, flags);
        launch.arguments.push(scratch.path(&file).into());
        Recipe { file, compile, launch, version: None, has_visual_studio: false }
    };
    Ok(match scratch.source.language {
        SourceLanguage::C => native(scratch, tool, &[(None, C_FLAGS.into())])?,
        SourceLanguage::Cpp => {
            let includes = CPP_HEADERS.split(' ').map(|name| format!("#include <{name}>\n"));
            scratch.write("include/bits/stdc++.h", &includes.collect::<String>())?;
            // Several standards are tried, as each new one claims names, such as `size`, that older
            // programs use for their own variables.
            let lenience = if *is_clang { CLANG_FLAGS } else { "" };
            let flags = [CPP_17, CPP_14, "C++20"].map(|version| {
                let standard = version.replace('C', "gnu");
                (Some(version), format!("-std={standard} -idirafter include {lenience}"))
            });
            native(scratch, tool, &flags)?
        }
        SourceLanguage::Java => {
            let file = format!("{STEM}.java");
            // Use the `java` beside `javac`, as the first `java` on the path is often older.
            let java = tool.with_file_name(format!("java{EXE_SUFFIX}"));
            let class = scratch.source.main_class.as_deref().unwrap_or(STEM);
            let launch = Launch::new(java, &words(&[JAVA_FLAGS, class]));
            let recipe = |version, release| Recipe {
                file: file.clone(),
                compile: Launch::new(tool, &words(&[JAVAC_FLAGS, release, &file])),
                launch: launch.clone(),
                version,
                has_visual_studio: false,
            };
            // Java 8 is tried first. Most programs compile as that, and then one build also shows
            // that the online judge SWEA would accept them.
            vec![recipe(Some(JAVA_8), "--release 8"), recipe(None, "")]
        }
        SourceLanguage::JavaScript => {
            ["cjs", "mjs"].map(|extension| script(extension, NODE_FLAGS, &["--check"])).into()
        }
        SourceLanguage::Python => vec![script("py", &["-X", "utf8"], &["-m", "py_compile"])],
    })
}

/// The ways to compile a C or C++ source: one for each set of flags. If the source seems to use
/// Visual Studio's own headers or functions, each is followed by one that supplies them.
fn native(
    scratch: &Scratch,
    tool: &Path,
    flag_sets: &[(Option<&'static str>, String)],
) -> Result<Vec<Recipe>, Stop> {
    let file = format!("{STEM}.{}", scratch.source.language.extensions()[0]);
    let program = format!("{STEM}{EXE_SUFFIX}");
    // Windows has no separate maths library, and static linking spares the program a search for
    // DLLs. On Windows the stack size is set when linking, and elsewhere when the program starts.
    let linking = if cfg!(windows) { &format!("-static -Wl,--stack,{STACK}") } else { "-lm" };
    let mut extras = vec![""];
    if !scratch.source.visual_studio_extras().is_empty() {
        for name in VISUAL_STUDIO_HEADERS.split(' ') {
            scratch.write(&format!("studio/{name}.h"), "")?;
        }
        scratch.write("studio/extras.h", include_str!("visual_studio.h"))?;
        extras.push(VISUAL_STUDIO_FLAGS);
    }
    let recipe = |version, flags: &str, extras: &str| Recipe {
        file: file.clone(),
        compile: Launch::new(
            tool,
            &words(&[&file, NATIVE_FLAGS, flags, extras, linking, "-o", &program]),
        ),
        launch: Launch::new(scratch.path(&program), &[]),
        version,
        has_visual_studio: !extras.is_empty(),
    };
    Ok(flag_sets
        .iter()
        .flat_map(|(version, flags)| extras.iter().map(|extras| recipe(*version, flags, extras)))
        .collect())
}

fn words<'a>(parts: &[&'a str]) -> Vec<&'a str> {
    parts.iter().flat_map(|part| part.split_whitespace()).collect()
}
