//! The words of a verdict.

use std::fmt::{self, Display, Formatter};
use std::path::Path;

use clap::builder::styling::{AnsiColor, Style};
use tilefall_core::text::DEFAULT_MOVES;
use tilefall_core::{Game, Goal};

use super::process::{Ending, describe_exit, quote};
use super::question::input_text;
use super::verdict::{Fault, Trial};
use super::{Cause, Failure, Pass};
use crate::explain;

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const HEADING: Style = Style::new().bold();

/// How much of a program's output is shown.
const MOST_LINES: usize = 20;
const MOST_COLUMNS: usize = 160;

/// The count of numbers in an input.
pub fn size(trial: &Trial) -> usize {
    input_text(&trial.questions).split_whitespace().count()
}

fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Display for Pass {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{GOOD}Passed{GOOD:#} {}", plural(self.inputs, "input"))?;
        if self.puzzles != self.inputs {
            write!(f, " with {}", plural(self.puzzles, "case"))?;
        }
        match self.seed {
            Some(seed) => writeln!(
                f,
                " (seed {seed}). That is no proof: another --seed or more --rounds tries others."
            ),
            None => writeln!(f, " of your own. Without --input, check looks for one that fails."),
        }
    }
}

impl Failure {
    pub fn input(&self) -> String {
        input_text(&self.trial.questions)
    }

    pub fn expected(&self) -> String {
        self.trial.expected_text()
    }

    /// How to see the input, once it has been saved at `path`.
    pub fn next_step(&self, path: &Path) -> String {
        let moves = self.trial.questions[0].moves;
        let flag = match self.trial.game() {
            Game::Tiles if moves != DEFAULT_MOVES => format!(" --moves {moves}"),
            _ => String::new(),
        };
        let path = quote(&path.to_string_lossy());
        format!("Open it in the window:\n  tilefall{flag} {path}\n")
    }

    fn headline(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let trial = &self.trial;
        let (verdict, detail) = match &trial.fault {
            Some(Fault::WrongAnswer(case)) => {
                let place = match trial.questions.len() {
                    1 => String::new(),
                    _ => format!(" to case {}", case + 1),
                };
                ("Wrong answer", format!("the right answer{place} is {}", trial.expected[*case]))
            }
            Some(Fault::WrongFormat(detail)) => ("Wrong output format", detail.clone()),
            Some(Fault::Crash(status)) => ("Crash", format!("it {}", describe_exit(*status))),
            Some(Fault::TooSlow) | None => {
                ("Too slow", format!("it was still running after {} s", self.timeout.as_secs_f64()))
            }
        };
        writeln!(f, "{BAD}{verdict}{BAD:#}: {detail}.")?;
        write!(f, "Found on input {} ", self.passed.inputs + 1)?;
        match self.passed.seed {
            Some(seed) => write!(f, "of seed {seed}")?,
            None => write!(f, "of your own")?,
        }
        if size(trial) < self.original_size {
            write!(f, ", and shrunk from {} numbers to {}", self.original_size, size(trial))?;
        }
        writeln!(f, "{}.", if self.fully_shrunk { "" } else { "; time for shrinking ran out" })
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (trial, run) = (&self.trial, &self.trial.run);
        self.headline(f)?;
        section(f, "Input", &self.input())?;
        section(f, "Expected output", &self.expected())?;
        let cut = if run.ending == Ending::Flooded { " (a part)" } else { "" };
        section(f, &format!("Your output{cut}"), &excerpt(&run.stdout))?;
        if !run.stderr.trim().is_empty() {
            section(f, "Your standard error", &excerpt(&run.stderr))?;
        }
        if let Some(Fault::WrongAnswer(case)) = trial.fault
            && run.read_input
        {
            let question = &trial.questions[case];
            let best = question.solve(Goal::Line);
            section(
                f,
                "A best line",
                &explain::line(&question.puzzle, &best.line, tilefall_messages::Language::English),
            )?;
        }
        self.cause.map_or(Ok(()), |cause| writeln!(f, "\n{cause}"))
    }
}

impl Display for Cause {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::NeverReads => f.write_str(
                "Your program never read its standard input. If it opens input.txt, as judge \
                 templates do\n(freopen, System.setIn, sys.stdin = open), take that line out.",
            ),
            Self::Erratic => f.write_str(
                "A second run on this input gave another result. Look for memory that is read \
                 before it is set,\nor outside an array.",
            ),
            Self::LeftoverState => f.write_str(
                "Each of these cases passes when it is run alone. Look for state left over from \
                 the case before.",
            ),
            Self::Mistake(diagnosis) => write!(
                f,
                "{HEADING}Your program behaves like one in which {}.{HEADING:#}\n\
                 The two gave the same answer to all {} puzzles compared, {} of them wrong.",
                diagnosis.mistake, diagnosis.agreed, diagnosis.wrong
            ),
        }
    }
}

fn section(f: &mut Formatter<'_>, title: &str, body: &str) -> fmt::Result {
    writeln!(f, "\n{HEADING}{title}:{HEADING:#}")?;
    let indent = |line: &str| if line.is_empty() { "" } else { "  " };
    body.trim_end().lines().try_for_each(|line| writeln!(f, "{}{line}", indent(line)))
}

/// The start and end of an output, with nothing in it that a terminal would obey.
fn excerpt(output: &str) -> String {
    let tame = |line: &str| {
        let mut shown = String::new();
        for (column, character) in line.chars().enumerate() {
            match character {
                _ if column == MOST_COLUMNS => return shown + "...",
                '\t' => shown.push(character),
                '\u{feff}' => shown.extend(character.escape_unicode()),
                _ if character.is_control() => shown.extend(character.escape_debug()),
                _ => shown.push(character),
            }
        }
        shown
    };
    let lines: Vec<&str> = output.trim_end().lines().collect();
    let show = |lines: &[&str]| lines.iter().copied().map(tame).collect::<Vec<_>>().join("\n");
    match lines.len() {
        0 => "(nothing)".into(),
        1..=MOST_LINES => show(&lines),
        count => {
            let (start, end) = (&lines[..MOST_LINES / 2], &lines[count - MOST_LINES / 2..]);
            format!("{}\n({} more)\n{}", show(start), plural(count - MOST_LINES, "line"), show(end))
        }
    }
}
