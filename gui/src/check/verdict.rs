//! Judging one run.

use std::process::ExitStatus;

use tilefall_core::Game;
use tilefall_core::text::write_answer;

use super::process::{Ending, OUTPUT_LIMIT, Program, Run};
use super::question::{Question, input_text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The first case answered wrongly, counted from 0.
    WrongAnswer(usize),
    WrongFormat(String),
    Crash(ExitStatus),
    TooSlow,
}

/// An input, and what the program made of it.
#[derive(Clone, Debug)]
pub struct Trial {
    pub questions: Vec<Question>,
    pub expected: Vec<u32>,
    pub run: Run,
    /// One for each question; none if the run failed or its output could not be read.
    pub answers: Vec<i64>,
    pub fault: Option<Fault>,
}

impl Trial {
    /// Runs the program on at least one question; `None` if a right answer is out of reach.
    pub fn hold(program: &Program, questions: Vec<Question>) -> anyhow::Result<Option<Self>> {
        let Some(expected) = questions.iter().map(Question::answer).collect::<Option<Vec<_>>>()
        else {
            return Ok(None);
        };
        let run = program.run(input_text(&questions))?;
        let answers = match run.ending {
            Ending::TimedOut => Err(Fault::TooSlow),
            Ending::Flooded => {
                Err(Fault::WrongFormat(format!("it printed over {} MiB", OUTPUT_LIMIT >> 20)))
            }
            Ending::Exited(status) if !status.success() => Err(Fault::Crash(status)),
            Ending::Exited(_) => read_answers(questions[0].game(), &expected, &run.stdout)
                .map_err(Fault::WrongFormat),
        };
        let (answers, fault) = match answers {
            Ok(answers) => {
                let wrong = answers.iter().zip(&expected).position(|(&a, &b)| a != i64::from(b));
                (answers, wrong.map(Fault::WrongAnswer))
            }
            Err(fault) => (Vec::new(), Some(fault)),
        };
        Ok(Some(Self { questions, expected, run, answers, fault }))
    }

    pub fn game(&self) -> Game {
        self.questions[0].game()
    }

    /// Whether both have the same verdict.
    pub fn fails_like(&self, other: &Self) -> bool {
        let kind = |trial: &Self| trial.fault.as_ref().map(std::mem::discriminant);
        kind(self) == kind(other)
    }

    /// Each question with the program's answer.
    pub fn replies(&self) -> impl Iterator<Item = (Question, i64)> {
        self.questions.iter().cloned().zip(self.answers.iter().copied())
    }

    pub fn expected_text(&self) -> String {
        let line = |(index, &value)| answer_line(self.game(), index, value);
        self.expected.iter().enumerate().map(line).collect()
    }
}

fn answer_line(game: Game, index: usize, value: u32) -> String {
    let mut line = String::new();
    write_answer(game, index as u32 + 1, value, |byte| line.push(char::from(byte)));
    line
}

/// The answers in an output, or what is wrong with its form. Spaces and blank lines are free.
fn read_answers(game: Game, expected: &[u32], output: &str) -> Result<Vec<i64>, String> {
    let mut lines = (1..).zip(output.lines()).filter(|(_, line)| !line.trim().is_empty());
    let mut answers = Vec::new();
    for (index, &value) in expected.iter().enumerate() {
        let model = answer_line(game, index, value);
        let Some((number, line)) = lines.next() else {
            return Err(match index {
                0 => "it printed nothing".into(),
                _ => format!("it answered {index} of {} cases", expected.len()),
            });
        };
        let answer = read_answer(line, &model);
        answers.push(answer.ok_or(format!("line {number} should look like `{}`", model.trim()))?);
    }
    match lines.next() {
        Some((number, _)) => Err(format!("line {number} comes after the last answer")),
        None => Ok(answers),
    }
}

/// The number in a line that otherwise has the words of `model`.
fn read_answer(line: &str, model: &str) -> Option<i64> {
    let mut words = line.split_ascii_whitespace().rev();
    let number = words.next()?;
    if !words.eq(model.split_ascii_whitespace().rev().skip(1)) {
        return None;
    }
    // What a "best so far" that was never lowered prints is an answer, if a wrong one.
    let is_huge =
        matches!(number, "inf" | "Infinity") || number.bytes().all(|b| b.is_ascii_digit());
    number.parse().ok().or(is_huge.then_some(i64::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spacing_is_free_and_numbers_of_any_size_are_answers() {
        let read = |output| read_answers(Game::Bricks, &[3, 0], output);
        assert_eq!(read("#1  3 \r\n\r\n#2\t-1"), Ok(vec![3, -1]));
        assert_eq!(read("#1 inf\n#2 99999999999999999999\n"), Ok(vec![i64::MAX; 2]));
    }

    #[test]
    fn a_fault_of_form_names_its_line() {
        for (output, fault) in [
            ("", "it printed nothing"),
            ("#1 3\n", "it answered 1 of 2 cases"),
            ("#1 3\n\n#1 0\n", "line 3 should look like `#2 0`"),
            ("3\n0\n", "line 1 should look like `#1 3`"),
            ("#1 3.0\n#2 0\n", "line 1 should look like `#1 3`"),
            ("#1 3 #2 0\n", "line 1 should look like `#1 3`"),
            ("#1 3\n#2 0\ndone\n", "line 3 comes after the last answer"),
        ] {
            assert_eq!(read_answers(Game::Bricks, &[3, 0], output), Err(fault.into()));
        }
    }
}
