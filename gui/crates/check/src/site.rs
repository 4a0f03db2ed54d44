//! Where and why a program stopped, from the stack trace on its standard error.

use crate::source::{Source, regex};

/// The text on standard error before each stack sample, which is taken to see where a slow program
/// spends its time. The sample's frames follow, innermost first.
const SAMPLE_MARK: &str = "tilefall sample";

/// How many lines at the end of standard error are searched. A stack trace comes after any debug
/// prints, and Java's has up to 1,024 frames.
const MOST_LINES: usize = 1200;

/// Patterns that capture an error message: the first for Java, Python and Node, and the rest for
/// the C and C++ runtimes.
const ERRORS: [&str; 5] = [
    r#"^(?:Exception in thread "[^"]*" )?(?:java\.\w+\.)?([\w.]*(?:Error|Exception)(?::.*)?)$"#,
    r"runtime error: (.*)",
    r"AddressSanitizer: ((?:attempting )?[a-z-]+|SEGV|FPE)",
    r"(Assertion .* failed)",
    r"^terminate called after throwing an instance of '(.*)'",
];

/// Patterns that classify an error message. The first that matches wins.
const CRASH_KINDS: [(CrashKind, &str); 3] = [
    (CrashKind::Recursion, r"StackOverflow|stack-overflow|RecursionError|call stack"),
    (CrashKind::Index, r"Index|out.of.(?:bounds|range)|buffer-\w+flow|of undefined|size\(\)"),
    (CrashKind::Input, r"NumberFormat|InputMismatch|EOFError|invalid literal|values to unpack"),
];
/// Matches calls that throw an error on input of an unexpected shape. `scanf` and `cin` are left
/// out, as they just carry on.
const READS_INPUT: &str = r"\b(?:input|read[lL]ine|nextInt|nextToken)\s*\(";

/// Where in the user's source a program stopped or was busy, and with what error.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Site {
    /// The innermost line of the user's file: its number, counted from 1, and its code.
    pub line: Option<(usize, String)>,
    /// The error message, in the runtime's own words.
    pub error: Option<String>,
}

/// The kind of error that ended a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrashKind {
    Index,
    Input,
    /// The program tried to read after its last answer, for example to wait for Enter.
    EndOfInput,
    Recursion,
    /// Local arrays too large for the stack.
    Stack,
    Other,
}

impl Site {
    /// Reads a stack trace. `file` is the name that the stack trace uses for the program's source,
    /// and that source. Without it, no line is found.
    pub fn read(stderr: &str, file: Option<(&str, &Source)>) -> Self {
        let mut lines: Vec<&str> = stderr.lines().rev().take(MOST_LINES).collect();
        // Only Python's tracebacks have the innermost frame last.
        if !lines.iter().any(|line| line.ends_with("(most recent call last):")) {
            lines.reverse();
        }
        let first_match = |pattern: &str| {
            let regex = regex(pattern);
            let found = lines.iter().find_map(|line| regex.captures(line))?;
            Some(found.iter().skip(1).flatten().next()?.as_str().to_owned())
        };
        let line = file.and_then(|(name, source)| {
            let frame = format!(r#"{}(?:", line |:)(\d+)"#, regex_lite::escape(name));
            let number = busiest(stderr, &frame).or_else(|| first_match(&frame)?.parse().ok())?;
            Some((number, source.original.lines().nth(number.checked_sub(1)?)?.trim().into()))
        });
        Self { line, error: first_match(&ERRORS.join("|")) }
    }

    /// The kind of error; `None` if the stack trace gave neither an error nor a line.
    pub(crate) fn crash_kind(&self) -> Option<CrashKind> {
        let error = self.error.as_deref().unwrap_or_default();
        let named = CRASH_KINDS.iter().find(|(_, pattern)| regex(pattern).is_match(error));
        match (named, &self.line) {
            (Some(&(kind, _)), _) => Some(kind),
            (None, Some((_, code))) if regex(READS_INPUT).is_match(code) => Some(CrashKind::Input),
            _ => (*self != Self::default()).then_some(CrashKind::Other),
        }
    }
}

/// The source line that is innermost in the most stack samples. `frame` is a pattern that captures
/// the line number of a frame in the user's file.
fn busiest(stderr: &str, frame: &str) -> Option<usize> {
    let frame = regex(frame);
    let innermost = |sample| frame.captures(sample)?[1].parse().ok();
    let mut lines: Vec<usize> = stderr.split(SAMPLE_MARK).skip(1).filter_map(innermost).collect();
    lines.sort_unstable();
    lines.chunk_by(usize::eq).max_by_key(|same| same.len()).map(|same| same[0])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::SourceLanguage;

    #[test]
    fn samples_give_the_line_that_was_innermost_most_often() {
        let source = Source::adapt(SourceLanguage::C, b"main\nbusy\nrare");
        let samples = ["a:3 a:1", "lib:7\na:2\na:1", "a:2 a:1", "lib:7"];
        let stderr = samples.map(|frames| format!("{SAMPLE_MARK} {frames}\n")).concat();
        assert_eq!(Site::read(&stderr, Some(("a", &source))).line, Some((2, "busy".into())));
    }

    #[test]
    fn each_runtimes_trace_gives_the_innermost_line_and_the_error() {
        let source = Source::adapt(SourceLanguage::C, b"outer\n  inner\nn = input()");
        for (stderr, line, error, kind) in [
            (
                "1 0\nTraceback (most recent call last):\n  File \"a (1)\", line 1, in f\n  \
                 File \"a (1)\", line 2, in g\n  File \"copy.py\", line 3\nIndexError: list index",
                2,
                "IndexError: list index",
                CrashKind::Index,
            ),
            (
                "Exception in thread \"main\" java.util.NoSuchElementException\n\
                 \tat java.util.Scanner.next(Scanner.java:1)\n\tat A.f(a (1):3)\n\tat A.g(a (1):1)",
                3,
                "NoSuchElementException",
                CrashKind::Input,
            ),
            (
                "a (1):2\n  inner\n  ^\n\nRangeError: Maximum call stack size\n at f (a (1):1:5)",
                2,
                "RangeError: Maximum call stack size",
                CrashKind::Recursion,
            ),
            (
                "==7==ERROR: AddressSanitizer: SEGV on unknown address\n #0 0x1 in f a (1):2",
                2,
                "SEGV",
                CrashKind::Other,
            ),
        ] {
            let site = Site::read(stderr, Some(("a (1)", &source)));
            assert_eq!((site.error.as_deref(), site.crash_kind()), (Some(error), Some(kind)));
            assert_eq!(site.line.unwrap().0, line, "{stderr}");
        }
        for stderr in ["", "1 2\n3 4", "a (1):0", "a (1):4"] {
            assert_eq!(Site::read(stderr, Some(("a (1)", &source))).crash_kind(), None);
        }
    }
}
