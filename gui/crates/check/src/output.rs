//! Finding the answers in what a program printed.
//!
//! An answer is a whole line in one of a few forms. Any other line is passed over, whatever numbers
//! it holds, and the right answers play no part in the reading.

use std::collections::BTreeMap;

use tilefall_core::Game;
use tilefall_core::text::write_answer;
use tilefall_input::printed::number;

/// A program's output, as far as it can be understood.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Output {
    /// The answer to each case; `None` if no line answers it.
    pub answers: Vec<Option<i64>>,
    /// Why a judge would refuse the output even if its answers were right.
    pub flaw: Option<Flaw>,
}

/// What is wrong with the format of an output. Line numbers count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Empty,
    TooFew {
        found: usize,
        cases: usize,
    },
    /// The output has lines that are not answers, and `line` is the first.
    ExtraLine {
        line: usize,
    },
    /// The line numbered `line` should look like the example in `model`.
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
    /// Finds the answers to `cases` cases in `text`. Extra spaces and blank lines are ignored.
    pub fn read(game: Game, cases: usize, text: &str) -> Self {
        let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
        let (numbers, lines): (Vec<usize>, Vec<&str>) = lines.unzip();
        let answers = answers(cases, &lines);

        let is_exact = |&(case, line): &(usize, &&str)| is_judges_form(game, case, line);
        let found = (1..=cases).zip(&lines).take_while(is_exact).count();
        // Tells an extra line from a malformed answer. A line is extra if there are more lines than
        // cases, or if it looks nothing like an answer while other lines hold answers.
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

/// A case's number as the output gives it, and the answer to that case.
type Labelled = (i64, i64);

/// The answer to each case. Labelled lines such as `#1 12` are used if there are any. Otherwise the
/// first form (`#112`, `1 12` or a bare `12`) that answers every case is used, or failing that, the
/// first that answers some.
fn answers(cases: usize, lines: &[&str]) -> Vec<Option<i64>> {
    // Debug prints can look like bare numbers or pairs, but hardly like `#1 12`.
    let is_labelled = lines.iter().any(|line| labelled(line).is_some());
    let mut forms: Vec<_> = answers_in(lines).collect();
    if !is_labelled {
        // If a form gives more numbers than there are cases, there is no telling which are answers.
        forms.retain(|found| found.len() <= cases);
        forms.sort_by_key(|found| found.len() < cases);
    }
    by_case(cases, forms.first().map_or(&[], Vec::as_slice))
}

/// The answers found in each form that the output uses, the least ambiguous first: `#1 12`, `#112`,
/// `1 12`, then a bare `12`.
fn answers_in(lines: &[&str]) -> impl Iterator<Item = Vec<Labelled>> {
    let labelled = lines.iter().filter_map(|line| labelled(line)).flatten().collect();
    let bare = (1..).zip(lines.iter().filter_map(|line| value(line))).collect();
    // If some lines of two numbers do not fit the sequence of cases, `1 12` is probably a row of a
    // printed board and not an answer.
    let mut pairs = in_turn(lines, pair);
    let has_two =
        |line: &&&str| line.split_whitespace().map(|word| value(word).is_some()).eq([true; 2]);
    if pairs.len() < lines.iter().filter(has_two).count() {
        pairs.clear();
    }
    [labelled, in_turn(lines, glued), pairs, bare]
        .into_iter()
        .filter(|found: &Vec<_>| !found.is_empty())
}

/// Assigns answers to cases by their labels, which may count from 0 or 1. If labels repeat, as when
/// a program never increments its counter, the answers are taken in order.
fn by_case(cases: usize, found: &[Labelled]) -> Vec<Option<i64>> {
    let by_label: BTreeMap<i64, i64> = found.iter().copied().collect();
    let first = i64::from(!by_label.contains_key(&0));
    let answer = |index: usize| {
        if by_label.len() == found.len() {
            by_label.get(&(first + index as i64)).copied()
        } else if found.len() <= cases {
            found.get(index).map(|&(_, answer)| answer)
        } else {
            None
        }
    };
    (0..cases).map(answer).collect()
}

/// Reads `#1 12` or `Case #1: 12`, or several `#1 12` on one line if the line breaks are missing.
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

/// Finds the first line that `read` accepts as the answer to case 1, then a later line for case 2,
/// and so on.
fn in_turn(lines: &[&str], read: fn(&str, &str) -> Option<i64>) -> Vec<Labelled> {
    let mut found = Vec::new();
    for line in lines {
        let case = found.len() as i64 + 1;
        found.extend(read(line, &case.to_string()).map(|answer| (case, answer)));
    }
    found
}

/// Reads an answer with no space after its label: `#112` is the answer 12 to case 1.
fn glued(line: &str, case: &str) -> Option<i64> {
    value(line.strip_prefix('#')?.strip_prefix(case)?)
}

/// Reads an answer whose label has no `#`: `1 12` is the answer 12 to case 1.
fn pair(line: &str, case: &str) -> Option<i64> {
    value(line.strip_prefix(case)?.strip_prefix([' ', '\t'])?.trim_start())
}

/// Reads a whole number. `12.0` is accepted too, as a division in Python prints that.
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
    fn what_a_console_adds_changes_no_answer() {
        let additions = [
            "Process finished with exit code 0",
            "[Done] exited with code=0 in 0.052 seconds",
            "Press any key to continue . . .",
            "PS C:\\Users\\kim2> python 5656.py",
            "kim@pc:~/2048$ ./a.out < 1.txt",
            ">>> ",
            "계속하려면 아무 키나 누르십시오 . . .",
            "C:\\a.exe(프로세스 1234개)이(가) 종료되었습니다(코드: 0개).",
            "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: 4",
            "\tat Solution.main(Solution.java:45)",
            "  File \"a.py\", line 12, in <module>",
            "    #4 0x55d1 in main a.cpp:45",
            "#1  0x0000555555555189 in drop (column=3) at a.c:45",
            "real\t0m0.003s",
            "",
        ];
        let forms: [fn(usize, usize) -> String; 5] = [
            |case, answer| format!("#{case} {answer}"),
            |case, answer| format!("Case #{case}: {answer}"),
            |case, answer| format!("#{case}{answer}"),
            |case, answer| format!("{case} {answer}"),
            |_, answer| answer.to_string(),
        ];
        let mut random = tilefall_model::Generator::new(3);
        for _ in 0..2000 {
            let cases = random.between(1..=12);
            let answers: Vec<_> =
                (0..random.between(0..=cases)).map(|_| random.between(0..=180)).collect();
            let form = random.pick(&forms);
            let mut lines: Vec<_> = (1..).zip(&answers).map(|(case, &it)| form(case, it)).collect();
            for _ in 0..random.between(1..=6) {
                lines.insert(random.between(0..=lines.len()), random.pick(&additions).into());
            }
            let expected: Vec<_> =
                (0..cases).map(|case| answers.get(case).map(|&it| it as i64)).collect();
            let text = lines.join("\n");
            assert_eq!(Output::read(Game::Bricks, cases, &text).answers, expected, "{text}");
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
