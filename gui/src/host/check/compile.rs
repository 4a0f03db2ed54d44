//! Compiling a source file once, in a scratch folder. The user's own folder is only read.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{env, fs};

use tempfile::TempDir;
use tilefall_check::{Ending, Run, Source, SourceLanguage, Stop};

use super::launch::{Launch, system_error};

pub const COMPILE_TIME: Duration = Duration::from_secs(120);
/// The name of the copy. The user's own might not suit a compiler, and might look like a flag.
const STEM: &str = "tilefall_solution";

/// What `<bits/stdc++.h>` stands for where the compiler has none, as on macOS.
const CPP_HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint cstdio \
    cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map \
    memory numeric queue set sstream stack string tuple unordered_map unordered_set utility vector";

const JAVAC_FLAGS: &str = "-encoding UTF-8 -nowarn -cp . -d . -J-XX:TieredStopAtLevel=1 \
    -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8";
const JAVA_FLAGS: &str = "-cp . -Xss64m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 \
    -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";

/// One way to build a program: the command that compiles it, and the one that then runs it.
#[derive(Clone)]
pub struct Build {
    pub compile: Launch,
    pub launch: Launch,
}

/// A source file's place to be compiled and run. It is removed when this is dropped.
pub struct Scratch {
    folder: TempDir,
    /// The name of the user's file.
    pub name: String,
    pub language: SourceLanguage,
    pub source: Source,
}

impl Scratch {
    pub fn new(path: &Path) -> Result<Self, Stop> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let Some(language) = SourceLanguage::of_file(&name) else {
            return Err(Stop::NotSource { name });
        };
        let bytes = fs::read(path).map_err(|error| system_error(path, &error))?;
        let folder = TempDir::with_prefix("tilefall-");
        let folder = folder.map_err(|error| system_error(&env::temp_dir(), &error))?;
        Ok(Self { folder, name, language, source: Source::adapt(language, &bytes) })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), Stop> {
        let path = self.path(name);
        let folder = fs::create_dir_all(path.parent().unwrap_or(&path));
        folder.and_then(|()| fs::write(&path, text)).map_err(|error| system_error(&path, &error))
    }

    /// A compiler's or an interpreter's words, about the user's file instead of our copy.
    pub fn with_own_name(&self, text: &str) -> String {
        let mut text = text.replace(&*self.path("").to_string_lossy(), "");
        for extension in self.language.extensions().iter().chain(&["cjs", "mjs"]) {
            text = text.replace(&format!("{STEM}.{extension}"), &self.name);
        }
        text
    }

    /// Returns the first build that compiles.
    pub fn compile(&self, cancel: &AtomicBool) -> Result<Build, Stop> {
        let tool = self.find_tool(cancel)?;
        let mut first_error = None;
        for (file, build) in self.recipes(&tool)? {
            self.write(&file, &self.source.text)?;
            let Run { ending, stdout, stderr, .. } = build.compile.run("", COMPILE_TIME, cancel)?;
            if ending == Ending::Success {
                return Ok(build);
            }
            first_error.get_or_insert(stdout + &stderr);
        }
        Err(Stop::CompileError { output: self.with_own_name(&first_error.unwrap_or_default()) })
    }

    fn launch(&self, tool: impl AsRef<OsStr>, arguments: &[&str]) -> Launch {
        Launch::within(self.folder.path(), tool, arguments)
    }

    /// The first compiler or interpreter that works. Windows and macOS have stubs that do not.
    fn find_tool(&self, cancel: &AtomicBool) -> Result<PathBuf, Stop> {
        let (names, arguments): (&[&str], &[&str]) = match self.language {
            SourceLanguage::C => (&["gcc", "clang", "cc"], &["--version"]),
            SourceLanguage::Cpp => (&["g++", "clang++", "c++"], &["--version"]),
            SourceLanguage::Java => (&["javac"], &["-version"]),
            SourceLanguage::JavaScript => (&["node", "nodejs"], &["--version"]),
            // Python says where it is, which saves going through a launcher on every run.
            SourceLanguage::Python => (
                if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
                &["-X", "utf8", "-c", "import sys; print(sys.executable, end='')"],
            ),
        };
        let java_home = env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin"));
        let find =
            |name| which::which(name).or_else(|_| which::which_in(name, java_home.as_ref(), "."));
        for tool in names.iter().filter_map(|name| find(name).ok()) {
            match self.launch(&tool, arguments).run("", COMPILE_TIME, cancel) {
                Ok(Run { ending: Ending::Success, stdout, .. }) => {
                    return Ok(if Path::new(&stdout).is_file() { stdout.into() } else { tool });
                }
                Err(Stop::Cancelled) => return Err(Stop::Cancelled),
                _ => {}
            }
        }
        Err(Stop::NoCompiler(self.language))
    }

    /// The ways to build it, usual first, each with the name for the copy.
    fn recipes(&self, tool: &Path) -> Result<Vec<(String, Build)>, Stop> {
        let file = |extension| format!("{STEM}.{extension}");
        let executable = self.path(if cfg!(windows) { "a.exe" } else { "a.out" });
        let native = |file: String, flags: &[&str]| {
            // As the judges build it. Linking statically spares Windows the search for libraries.
            let mut all = vec![&file, "-O2", "-w", "-DONLINE_JUDGE", "-lm"];
            all.extend(flags.iter().chain(cfg!(windows).then_some(&"-static")));
            let compile = self.launch(tool, &all);
            (file, Build { compile, launch: self.launch(&executable, &[]) })
        };
        let script = |file: String, flags: &[&str], check: &[&str]| {
            let with = |more: &[&str]| self.launch(tool, &[flags, more, &[&file]].concat());
            let build = Build { compile: with(check), launch: with(&[]) };
            (file, build)
        };
        Ok(match self.language {
            SourceLanguage::C => {
                vec![native(file("c"), &["-std=gnu11", "-Wno-error=implicit-function-declaration"])]
            }
            SourceLanguage::Cpp => {
                let includes = CPP_HEADERS.split(' ').map(|name| format!("#include <{name}>\n"));
                self.write("include/bits/stdc++.h", &includes.collect::<String>())?;
                // Each standard takes names, such as `size`, that older programs use for their own.
                let standards = ["-std=gnu++17", "-std=gnu++14", "-std=gnu++20"];
                standards.map(|std| native(file("cpp"), &[std, "-idirafter", "include"])).into()
            }
            SourceLanguage::Java => {
                // The `java` that comes first on the path is often older than `javac`.
                let java = tool.with_file_name(format!("java{EXE_SUFFIX}"));
                let class = self.source.main_class.as_deref().unwrap_or("Main");
                let launch = self.launch(java, &words(JAVA_FLAGS, class));
                let compile = self.launch(tool, &words(JAVAC_FLAGS, &file("java")));
                vec![(file("java"), Build { compile, launch })]
            }
            SourceLanguage::JavaScript => {
                ["cjs", "mjs"].map(|extension| script(file(extension), &[], &["--check"])).into()
            }
            SourceLanguage::Python => {
                vec![script(file("py"), &["-X", "utf8"], &["-m", "py_compile"])]
            }
        })
    }
}

fn words<'a>(flags: &'a str, last: &'a str) -> Vec<&'a str> {
    flags.split(' ').chain([last]).collect()
}
