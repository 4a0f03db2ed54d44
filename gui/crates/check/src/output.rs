//! Finding the answers in what a program printed.
//!
//! An answer is a whole line in one of a few forms. Any other line is passed over, whatever numbers
//! it holds, and the right answers play no part in the reading.

use std::collections::BTreeSet;

use tilefall_core::Game;
use tilefall_core::text::write_answer;
use tilefall_input::printed::number;

/// A program's output, as far as it can be understood.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Output {
    /// One for each case; `None` if no line answers it.
    pub answers: Vec<Option<i64>>,
    /// Why a judge would refuse it even with the right answers.
    pub flaw: Option<Flaw>,
}

/// Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Empty,
    TooFew {
        found: usize,
        cases: usize,
    },
    /// This is the first line that is no answer.
    ExtraLine {
        line: usize,
    },
    /// This line should look like `model`.
    Malformed {
        line: usize,
        model: String,
    },
}

/// What the judge expects for these answers.
pub fn judge_output(game: Game, answers: &[u32]) -> String {
    (1..).zip(answers).map(|(case, &answer)| judge_line(game, case, answer)).collect()
}

fn judge_line(game: Game, case: usize, answer: u32) -> String {
    let mut line = String::new();
    write_answer(game, case as _, answer, |byte| line.push(byte.into()));
    line
}

impl Output {
    /// Reads the answers to so many cases. Spaces and blank lines are free.
    pub fn read(game: Game, cases: usize, text: &str) -> Self {
        let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
        let (numbers, lines): (Vec<usize>, Vec<&str>) = lines.unzip();
        let answers = answers(cases, &lines);

        let is_exact = |&(case, line): &(usize, &&str)| is_judges_form(game, case, line);
        let found = (1..=cases).zip(&lines).take_while(is_exact).count();
        // A line with no `#` is a failed answer only if the answers are not on other lines.
        let is_extra = |line: &str| {
            let is_answer = line.starts_with('#') || answers_in(&[line]).next().is_some();
            lines.len() > cases || !is_answer && answers.iter().any(Option::is_some)
        };
        let flaw = match lines.get(found) {
            None if found == cases => None,
            None if found == 0 => Some(Flaw::Empty),
            None => Some(Flaw::TooFew { found, cases }),
            Some(line) if is_extra(line) => Some(Flaw::ExtraLine { line: numbers[found] }),
            Some(_) => {
                let answer = answers[found].and_then(|answer| answer.try_into().ok());
                let model = judge_line(game, found + 1, answer.unwrap_or(16)).trim_end().into();
                Some(Flaw::Malformed { line: numbers[found], model })
            }
        };
        Self { answers, flaw }
    }

    /// How many cases have an answer.
    pub fn count(&self) -> usize {
        self.answers.iter().flatten().count()
    }
}

fn is_judges_form(game: Game, case: usize, line: &str) -> bool {
    let model = judge_line(game, case, 0);
    let mut words = line.split_ascii_whitespace().rev();
    words.next().and_then(number).is_some()
        && words.eq(model.split_ascii_whitespace().rev().skip(1))
}

/// An answer, with the number of its case as the line gives it.
type Labelled = (i64, i64);

/// The answer for each case, from the first form in which every case has one, or else any case.
fn answers(cases: usize, lines: &[&str]) -> Vec<Option<i64>> {
    let readings: Vec<_> = answers_in(lines).map(|found| by_case(cases, &found)).collect();
    // Debug prints can look like bare numbers or pairs, but hardly like `#1 12`.
    let is_labelled = lines.iter().any(|line| labelled(line).is_some());
    let whole = readings.iter().position(|answers| answers.iter().all(Option::is_some));
    let chosen = if is_labelled { 0 } else { whole.unwrap_or(0) };
    readings.into_iter().nth(chosen).unwrap_or_else(|| vec![None; cases])
}

/// The answers in each form that the lines have, the least ambiguous form first.
fn answers_in(lines: &[&str]) -> impl Iterator<Item = Vec<Labelled>> {
    let labelled = lines.iter().filter_map(|line| labelled(line)).flatten().collect();
    let bare = (1..).zip(lines.iter().filter_map(|line| value(line))).collect();
    [labelled, in_turn(lines, glued), in_turn(lines, pair), bare]
        .into_iter()
        .filter(|found: &Vec<_>| !found.is_empty())
}

/// Places answers by their labels, which may count from 0. If labels repeat, as when a counter never
/// moves, only their order is left. With more answers than cases, none is known to be the program's.
fn by_case(cases: usize, found: &[Labelled]) -> Vec<Option<i64>> {
    let labels: BTreeSet<i64> = found.iter().map(|&(label, _)| label).collect();
    let first = i64::from(!labels.contains(&0));
    let answer = |index: usize| {
        if found.len() > cases {
            None
        } else if labels.len() < found.len() {
            found.get(index).map(|&(_, answer)| answer)
        } else {
            found
                .iter()
                .find(|(label, _)| *label == first + index as i64)
                .map(|&(_, answer)| answer)
        }
    };
    (0..cases).map(answer).collect()
}

/// `#1 12` and `Case #1: 12`, or several of them where the line breaks are missing.
fn labelled(line: &str) -> Option<Vec<Labelled>> {
    let (title, rest) = line.split_once('#')?;
    if !title.is_empty() && !title.trim_end().eq_ignore_ascii_case("case") {
        return None;
    }
    let answer = |piece: &str| {
        let (label, answer) = piece.trim().split_once([':', ' ', '\t'])?;
        Some((label.parse().ok()?, value(answer.trim_start().trim_start_matches(':').trim())?))
    };
    rest.split('#').map(answer).collect()
}

/// The lines that `read` takes for case 1, then for case 2, and so on.
fn in_turn(lines: &[&str], read: fn(&str, &str) -> Option<i64>) -> Vec<Labelled> {
    let mut found = Vec::new();
    for line in lines {
        let case = found.len() as i64 + 1;
        found.extend(read(line, &case.to_string()).map(|answer| (case, answer)));
    }
    found
}

/// `#112`, for case 1 and 12.
fn glued(line: &str, case: &str) -> Option<i64> {
    value(line.strip_prefix('#')?.strip_prefix(case)?)
}

/// `1 12`
fn pair(line: &str, case: &str) -> Option<i64> {
    value(line.strip_prefix(case)?.strip_prefix([' ', '\t'])?.trim_start())
}

/// A whole number, which a division in Python leaves as `12.0`.
fn value(word: &str) -> Option<i64> {
    number(word.strip_suffix(".0").unwrap_or(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spacing_is_free_and_numbers_of_any_size_are_answers() {
        for (text, answers) in [
            ("#1  3 \r\n\r\n#2\t-1", [3, -1]),
            ("#1 inf\n#2 99999999999999999999\n", [i64::MAX; 2]),
            ("#1 1000000000.0\n#2 1e+09\n", [1_000_000_000; 2]),
        ] {
            let output = Output::read(Game::Bricks, 2, text);
            assert_eq!(output, Output { answers: answers.map(Some).into(), flaw: None });
        }
    }

    #[test]
    fn a_flaw_names_its_line_and_the_answers_are_still_found() {
        let malformed = |line, model: &str| Flaw::Malformed { line, model: model.into() };
        let both = [Some(3), Some(7)];
        for (text, flaw, answers) in [
            ("", Flaw::Empty, [None, None]),
            ("#1 3\n", Flaw::TooFew { found: 1, cases: 2 }, [Some(3), None]),
            ("#1 3\n\n#1 7\n", malformed(3, "#2 7"), both),
            ("#0 3\n#1 7\n", malformed(1, "#1 3"), both),
            ("#2 7\n#1 3\n", malformed(1, "#1 3"), both),
            ("#13\n#27\n", malformed(1, "#1 3"), both),
            ("#1 3\n#2 None\n", malformed(2, "#2 16"), [Some(3), None]),
            ("3\n7\n", malformed(1, "#1 3"), both),
            ("1 3\n2 7\n", malformed(1, "#1 3"), both),
            ("Case #1: 3\nCase #2: 7\n", malformed(1, "#1 3"), both),
            ("#1 3.0\n# 2 : 7\n", malformed(1, "#1 3"), both),
            ("#1 3 #2 7\n", malformed(1, "#1 3"), both),
            ("#1 3\n#2 7\ndone\n", Flaw::ExtraLine { line: 3 }, both),
            ("#1 3\nexit code 0\n", Flaw::ExtraLine { line: 2 }, [Some(3), None]),
            ("0 1\n####\n1 1 #1 3\n5\n#2 7\n", Flaw::ExtraLine { line: 1 }, [None, Some(7)]),
            ("0 1\n3\n1 1\n7\n", Flaw::ExtraLine { line: 1 }, both),
            ("1\n3\n1\n7\n", Flaw::ExtraLine { line: 1 }, [None, None]),
        ] {
            let output = Output::read(Game::Bricks, 2, text);
            assert_eq!(output, Output { answers: answers.into(), flaw: Some(flaw) }, "{text}");
        }
    }

    #[test]
    fn only_a_whole_line_answers_a_board() {
        for (text, answer) in [
            ("4 0\n4 0\n\n4\n", Some(4)),
            ("64\n\nProcess finished with exit code 0\n", Some(64)),
            ("8\ntime 12\n", Some(8)),
            ("#1 4\n", Some(4)),
            ("max = 8\n", None),
            ("4\n8\n", None),
            ("4 0\n4 0\n", None),
        ] {
            assert_eq!(Output::read(Game::Tiles, 1, text).answers, [answer], "{text}");
        }
    }
}
