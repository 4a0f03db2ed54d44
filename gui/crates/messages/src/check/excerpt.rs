//! Shortens the code, output and numbers of a learner's program, and makes them safe to show.

use std::time::Duration;

use crate::language::Language;
use crate::printable::printable;
use crate::say;

const MOST_LINES: usize = 20;
const MOST_COLUMNS: usize = 160;

pub fn seconds(time: Duration) -> String {
    format!("{:.1$}", time.as_secs_f64(), if time.as_secs() == 0 { 3 } else { 1 })
}

/// Formats a number that a program printed. `i64::MAX` stands for any number too large to hold, and
/// is shown as `inf`, which is what Python prints for infinity.
pub fn answer(value: i64) -> String {
    if value == i64::MAX { "inf".into() } else { value.to_string() }
}

/// The start of a line of code or output, safe to show.
pub fn shortened(line: &str) -> String {
    match line.char_indices().nth(MOST_COLUMNS) {
        Some((end, _)) => printable(&line[..end]) + "...",
        None => printable(line),
    }
}

/// The start and the end of a program's or a compiler's output, safe to show.
pub fn excerpt(output: &str, language: Language) -> String {
    let join = |lines: &[&str]| lines.iter().copied().map(shortened).collect::<Vec<_>>().join("\n");
    let lines: Vec<&str> = output.trim_end().lines().collect();
    match lines.len() {
        0 => say!(language, check_nothing),
        1..=MOST_LINES => join(&lines),
        count => {
            let start = &lines[..MOST_LINES / 2];
            let end = &lines[count - MOST_LINES / 2..];
            let gap = say!(language, check_more_lines, count = count - MOST_LINES);
            [join(start), gap, join(end)].join("\n")
        }
    }
}
