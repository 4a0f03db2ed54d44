//! Compiles a learner's source file once for a whole check, and says why if that fails.

use std::cmp::Reverse;
use std::path::Path;
use std::{env, fs};

use tilefall_check::{Ending, Note, Refusal, Run, SourceLanguage, Stop};

use super::launch::Launch;
use super::process::Cancel;
use super::recipes::{CPP_14, CPP_17, JAVA_8, Recipe, Tool, recipes};
use super::scratch::{STEM, Scratch};
use super::warm;

/// The size in bytes of a program's stack on the online judge SWEA, and by default in Visual
/// Studio.
const SMALL_STACK: u64 = 1 << 20;

/// A source that has been compiled.
pub struct Build {
    pub scratch: Scratch,
    /// The first recipe (a pair of commands to compile and to run) that compiled the source.
    pub recipe: Recipe,
    /// The language version and compiler output of each attempt to compile that failed before
    /// `recipe` worked.
    failures: Vec<(Option<&'static str>, String)>,
}

impl Build {
    /// Tries each way to compile the source, such as each C++ standard, until one works. If none
    /// does, the error has the output of the attempt that got furthest into the source.
    pub fn new(scratch: Scratch, cancel: Cancel) -> Result<Self, Stop> {
        let tool = find_tool(&scratch, cancel)?;
        let mut failures = Vec::new();
        for mut recipe in recipes(&scratch, &tool)? {
            if warm::suits(&scratch) {
                warm::prepare(&scratch, &mut recipe.compile)?;
            }
            scratch.write(&recipe.file, &scratch.source.text)?;
            match errors(&recipe.compile, &scratch, cancel)? {
                Some(output) => failures.push((recipe.version, output)),
                None => return Ok(Self { scratch, recipe, failures }),
            }
        }
        // The Java 8 attempt's errors are not shown. They would include complaints about newer
        // features, and a JDK 8 rejects the flag `--release 8` itself.
        failures.retain(|(version, _)| *version != Some(JAVA_8));
        let outputs = failures.iter().map(|(_, output)| output.as_str());
        let furthest = outputs.min_by_key(|output| Reverse(first_line(output)));
        let output = scratch.with_users_file_name(furthest.unwrap_or_default());
        let mut cause = scratch.source.fault();
        if cause.is_none() && scratch.source.language == SourceLanguage::C {
            let file = format!("{STEM}.c");
            let as_cpp = Launch::new(tool.path, &["-x", "c++", "-fsyntax-only", "-w", &file]);
            cause = errors(&as_cpp, &scratch, cancel)?.is_none().then_some(Note::CppInC);
        }
        Err(Stop::CompileError { output, cause })
    }

    /// The notes for the report that compiling gave, such as a local array too large for the stack.
    pub fn notes(&self) -> Vec<Note> {
        let mut notes = Vec::from_iter(large_array(&self.scratch));
        if self.recipe.has_visual_studio {
            notes.push(Note::VisualStudio(self.scratch.source.visual_studio_extras()));
        }
        if self.recipe.version == Some(CPP_14) {
            notes.extend(self.earlier_refusal(CPP_17).map(Note::TooOld));
        }
        notes
    }

    /// Why the online judge SWEA would refuse the source, with its version of the language. Returns
    /// `None` if no reason is found.
    pub fn refusal_on_swea(&self, cancel: Cancel) -> Result<Option<Refusal>, Stop> {
        let mut launch = self.recipe.compile.clone();
        let version = match (self.scratch.source.language, self.recipe.version) {
            (SourceLanguage::Java, _) => return Ok(self.earlier_refusal(JAVA_8)),
            (SourceLanguage::Cpp, Some(CPP_14)) => return Ok(None),
            (SourceLanguage::Cpp, _) => {
                launch.arguments.extend(["-std=gnu++14".into(), "-fsyntax-only".into()]);
                CPP_14
            }
            (SourceLanguage::Python, _) => {
                let script = include_str!("pypy.py");
                launch = Launch::new(launch.path, &["-X", "utf8", "-c", script, &self.recipe.file]);
                "PyPy 7.3.9"
            }
            _ => return Ok(None),
        };
        let output = errors(&launch, &self.scratch, cancel)?;
        Ok(output.and_then(|output| self.refusal(version, &output)))
    }

    fn earlier_refusal(&self, version: &'static str) -> Option<Refusal> {
        let (_, output) = self.failures.iter().rfind(|(tried, _)| *tried == Some(version))?;
        self.refusal(version, output)
    }

    /// The first error in a compiler's output, if it is about the source.
    fn refusal(&self, version: &'static str, output: &str) -> Option<Refusal> {
        let mut about_source = output.lines().filter(|line| line.starts_with(STEM));
        let first = about_source.clone().find(|line| line.contains("error"));
        let error = first.or_else(|| about_source.next())?;
        Some(Refusal { version, error: self.scratch.with_users_file_name(error) })
    }
}

/// Runs a compiler, and returns its output if it failed.
fn errors(compile: &Launch, scratch: &Scratch, cancel: Cancel) -> Result<Option<String>, Stop> {
    let Run { ending, stdout, stderr, .. } = compile.run_tool(scratch.folder(), cancel)?;
    Ok((ending != Ending::Success).then(|| stdout + &stderr))
}

/// The first source line number in a compiler's output. A linker's error has none, and gives
/// `usize::MAX`, as it comes after the whole source has compiled.
fn first_line(output: &str) -> usize {
    output.split(STEM).skip(1).find_map(line_after_name).unwrap_or(usize::MAX)
}

/// Reads the line number from the text after a file's stem: `.cpp:12:5` gives 12.
fn line_after_name(rest: &str) -> Option<usize> {
    rest.split([':', '\n']).nth(1)?.parse().ok()
}

/// Finds a function whose stack frame is over [`SMALL_STACK`]. `-fstack-usage` makes the compiler
/// write a `.su` file, in which each line is a function's place, a tab, and its frame's size in
/// bytes.
fn large_array(scratch: &Scratch) -> Option<Note> {
    let mut paths = fs::read_dir(scratch.folder()).ok()?.flatten().map(|entry| entry.path());
    let usage =
        fs::read_to_string(paths.find(|path| path.extension() == Some("su".as_ref()))?).ok()?;
    usage.lines().find_map(|line| {
        let bytes: u64 = line.split('\t').nth(1)?.parse().ok()?;
        let line = line_after_name(line.split_once(STEM)?.1)?;
        (bytes > SMALL_STACK).then_some(Note::LargeArray { line })
    })
}

/// Finds the first compiler or interpreter for the source's language that really runs. Windows and
/// macOS come with stubs that have the right name but do not work.
fn find_tool(scratch: &Scratch, cancel: Cancel) -> Result<Tool, Stop> {
    let (names, arguments): (&[&str], &[&str]) = match scratch.source.language {
        SourceLanguage::C => (&["gcc", "clang", "cc"], &["--version"]),
        SourceLanguage::Cpp => (&["g++", "clang++", "c++"], &["--version"]),
        SourceLanguage::Java => (&["javac"], &["-version"]),
        SourceLanguage::JavaScript => (&["node", "nodejs"], &["--version"]),
        // Python is asked for its executable's path, so that runs skip a wrapper such as `py`.
        SourceLanguage::Python => (
            if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
            &["-X", "utf8", "-c", "import sys; print(sys.executable, end='')"],
        ),
    };
    let java_home = env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin"));
    let find =
        |name| which::which(name).or_else(|_| which::which_in(name, java_home.as_ref(), "."));
    for tool in names.iter().filter_map(|name| find(name).ok()) {
        match Launch::new(&tool, arguments).run_tool(scratch.folder(), cancel) {
            Ok(Run { ending: Ending::Success, stdout, .. }) => {
                let is_clang = stdout.contains("clang");
                let path = if Path::new(&stdout).is_file() { stdout.into() } else { tool };
                return Ok(Tool { path, is_clang });
            }
            Err(Stop::Cancelled) => return Err(Stop::Cancelled),
            _ => {}
        }
    }
    Err(Stop::NoCompiler(scratch.source.language))
}
