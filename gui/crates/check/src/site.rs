//! Where and why a program stopped, from the stack trace on its standard error.

use crate::source::{Source, regex};

/// Starts each sample of a busy program's stack. The frames follow, innermost first.
const SAMPLE_MARK: &str = "tilefall sample";

/// A stack trace comes after any debug prints, and Java's has up to 1,024 frames.
const MOST_LINES: usize = 1200;

/// The line that names an error in Java, Python or Node, and those of the C and C++ runtimes.
const ERRORS: [&str; 5] = [
    r#"^(?:Exception in thread "[^"]*" )?(?:java\.\w+\.)?([\w.]*(?:Error|Exception)(?::.*)?)$"#,
    r"runtime error: (.*)",
    r"AddressSanitizer: ((?:attempting )?[a-z-]+|SEGV|FPE)",
    r"(Assertion .* failed)",
    r"^terminate called after throwing an instance of '(.*)'",
];

/// The first pattern that the error matches gives its kind.
const FAULTS: [(CrashKind, &str); 3] = [
    (CrashKind::Recursion, r"StackOverflow|stack-overflow|RecursionError|call stack"),
    (CrashKind::Index, r"Index|out.of.(?:bounds|range)|buffer-\w+flow|of undefined|size\(\)"),
    (CrashKind::Input, r"NumberFormat|InputMismatch|EOFError|invalid literal|values to unpack"),
];
/// Code that fails on input of another shape. `scanf` and `cin` just carry on.
const READS_INPUT: &str = r"\b(?:input|read[lL]ine|nextInt|nextToken)\s*\(";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Site {
    /// The innermost line of the user's file: its number, counted from 1, and its code.
    pub line: Option<(usize, String)>,
    /// In the runtime's own words.
    pub error: Option<String>,
}

/// The kind of error that ended a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrashKind {
    Index,
    Input,
    /// It read on after its last answer, as a program does that waits for Enter.
    EndOfInput,
    Recursion,
    /// Local arrays too large for the stack.
    Stack,
    Other,
}

impl Site {
    /// `file` is the program's source, and the name that the trace gives it.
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

    /// `None` if the trace says nothing.
    pub(crate) fn fault(&self) -> Option<CrashKind> {
        let error = self.error.as_deref().unwrap_or_default();
        let named = FAULTS.iter().find(|(_, pattern)| regex(pattern).is_match(error));
        match (named, &self.line) {
            (Some(&(fault, _)), _) => Some(fault),
            (None, Some((_, code))) if regex(READS_INPUT).is_match(code) => Some(CrashKind::Input),
            _ => (*self != Self::default()).then_some(CrashKind::Other),
        }
    }
}

/// The line that is innermost in the most samples. `frame` captures the line of a frame.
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
        for (stderr, line, error, fault) in [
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
            assert_eq!((site.error.as_deref(), site.fault()), (Some(error), Some(fault)));
            assert_eq!(site.line.unwrap().0, line, "{stderr}");
        }
        for stderr in ["", "1 2\n3 4", "a (1):0", "a (1):4"] {
            assert_eq!(Site::read(stderr, Some(("a (1)", &source))).fault(), None);
        }
    }
}
