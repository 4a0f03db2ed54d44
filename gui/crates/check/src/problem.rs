//! Finding out which problem a program solves. Its answers decide if they can. Otherwise the
//! problem is guessed, and the report says so.

use std::fmt;
use std::time::Duration;

use tilefall_core::Game;
use tilefall_engine::Goal;
use tilefall_model::Question;

use crate::inputs::probes;
use crate::judge::Judge;
use crate::output::Output;
use crate::run::InputUse;
use crate::runner::{Runner, Subject};
use crate::settings::Settings;
use crate::site::{CrashKind, Site};
use crate::source::{Source, regex};
use crate::stop::Stop;
use crate::tester::Tester;
use crate::trial::Trial;

/// The time limit for a run while the problem is unknown. It is short, as a program may well hang
/// on the other game's input.
const TIME_CAP: Duration = Duration::from_secs(2);
const EASY_MOVES: usize = 5;
const HARD_MOVES: usize = 10;
/// To find out which problem a program solves: how many walls it is given in one input, and how
/// many boards are used to tell a search of five moves from one of ten.
const PUZZLES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Problem {
    /// 2048 in five moves.
    Easy,
    /// 2048 in ten moves.
    Hard,
    Bricks,
}

const TILES: &[Problem] = &[Problem::Easy, Problem::Hard];
const BRICKS: &[Problem] = &[Problem::Bricks];

/// The evidence for a guess at which of the judges' problems a program solves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The name of the file, or of a folder that it is in.
    Name,
    /// The problem that most of the other students' programs solve.
    Class,
    /// The program's source, and how its runs went.
    Program,
}

impl Problem {
    pub fn of(game: Game, moves: Option<usize>) -> Self {
        match (game, moves) {
            (Game::Tiles, Some(HARD_MOVES)) => Self::Hard,
            (Game::Tiles, _) => Self::Easy,
            (Game::Bricks, _) => Self::Bricks,
        }
    }

    pub fn game(self) -> Game {
        if self == Self::Bricks { Game::Bricks } else { Game::Tiles }
    }

    /// The number of moves that this problem fixes: ten for hard 2048, or `None` for the game's
    /// usual.
    pub fn moves(self) -> Option<usize> {
        (self == Self::Hard).then_some(HARD_MOVES)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Easy => "BOJ 12100",
            Self::Hard => "BOJ 12094",
            Self::Bricks => "SWEA 5656",
        })
    }
}

/// Finds the problem that the program solves. If that is a guess, also returns what it rests on.
pub fn find_problem(
    runner: &dyn Runner,
    subject: &Subject,
    settings: &Settings,
) -> Result<(Problem, Option<Basis>), Stop> {
    let judge = Judge::of(Game::Tiles, None, subject.language);
    let mut tester = Tester::new(runner, judge, settings.timeout);
    tester.time_cap = TIME_CAP;
    let named = named(&subject.name);
    let Measured { mut possible, likely } = measure(&mut tester, subject, settings)?;
    // The two 2048 problems differ only in their number of moves, which a program may have got
    // wrong. So a path that names one of them overrules answers that fit the other.
    if let ([measured], [other]) = (&possible[..], named)
        && measured.game() == other.game()
        && measured != other
        && settings.moves.is_none()
    {
        return Ok((*other, Some(Basis::Name)));
    }

    let mut guess = None;
    let class = Vec::from_iter(settings.class);
    let hints = [(Basis::Name, named), (Basis::Class, &class), (Basis::Program, likely)];
    for (basis, hinted) in hints {
        let left: Vec<_> = possible.iter().copied().filter(|it| hinted.contains(it)).collect();
        if !left.is_empty() && left.len() < possible.len() {
            possible = left;
            guess = guess.or(Some(basis));
        }
    }
    match possible[..] {
        [problem] => Ok((problem, guess)),
        [Problem::Easy, Problem::Hard] => Ok((Problem::Easy, guess.or(Some(Basis::Program)))),
        _ => Err(Stop::UnknownGame),
    }
}

/// The problems that a path names. The file's own name counts before its folders'.
fn named(path: &str) -> &'static [Problem] {
    // The last alternative is 벽돌 ("brick") in decomposed letters, as macOS stores file names.
    let bricks = "5656|brick|벽돌|\u{1107}\u{1167}\u{11a8}\u{1103}\u{1169}\u{11af}";
    let signs: [(&str, &[Problem]); 5] = [
        ("12094.*12100|12100.*12094", TILES),
        ("12094|2048.*hard", &[Problem::Hard]),
        ("12100|2048.*easy", &[Problem::Easy]),
        (bricks, BRICKS),
        ("2048", TILES),
    ];
    let in_name = |name: &str| {
        let is_in = |sign| regex(&format!(r"(?i)(?:^|\D)(?:{sign})(?:\D|$)")).is_match(name);
        signs.iter().find(|(sign, _)| is_in(sign)).map(|(_, problems)| *problems)
    };
    path.rsplit(['/', '\\']).find_map(in_name).unwrap_or_default()
}

/// What the program's answers show about its problem.
struct Measured {
    /// The problems that the program's answers do not rule out.
    possible: Vec<Problem>,
    /// The problems that weaker evidence favours, used only to break a tie.
    likely: &'static [Problem],
}

/// Runs the program on a tiny input of each game, to see which game it can answer.
fn measure(tester: &mut Tester, subject: &Subject, settings: &Settings) -> Result<Measured, Stop> {
    let prints_hash = subject.source.as_ref().is_some_and(Source::prints_hash);
    // If the path names one game, wrong answers in the other game's format do not overrule it.
    let is_named_for_other = |game| named(&subject.name).iter().any(|it| it.game() != game);
    let seems_bricks = prints_hash || is_named_for_other(Game::Tiles);
    let mut games =
        if seems_bricks { [Game::Bricks, Game::Tiles] } else { [Game::Tiles, Game::Bricks] };
    let mut answered = Vec::new();
    let mut unreadable = None;
    for game in games {
        let count = if game == Game::Tiles { 1 } else { PUZZLES };
        let Some(trial) = tester.ask(probes(game, None)[..count].into())? else { continue };
        let answers = trial.printed_answers();
        if trial.run.input == InputUse::Unread {
            // The program did not read the puzzle, so its output shows nothing.
            continue;
        } else if answers.iter().copied().eq(trial.expected.iter().map(|&it| Some(it.into()))) {
            answered = vec![game];
            break;
        } else if has_one_answer_each(&trial) && !is_named_for_other(game) {
            answered.push(game);
        } else if Site::read(&trial.run.stderr, None).crash_kind() == Some(CrashKind::Input) {
            unreadable = unreadable.xor(Some(game));
        }
    }
    // A program that crashes while it reads one game's input more likely solves the other.
    if unreadable == Some(games[0]) {
        games.reverse();
    }
    Ok(match answered[..] {
        [Game::Bricks] => Measured { possible: BRICKS.into(), likely: &[] },
        [Game::Tiles] if settings.moves.is_some() => {
            Measured { possible: vec![Problem::of(Game::Tiles, settings.moves)], likely: &[] }
        }
        [Game::Tiles] => measure_depth(tester)?,
        _ => Measured {
            possible: [TILES, BRICKS].concat(),
            likely: match games[0] {
                // A program that was given as a command to run has no source to guess its game
                // from.
                _ if subject.source.is_none() => &[],
                Game::Tiles => TILES,
                Game::Bricks => BRICKS,
            },
        },
    })
}

/// Whether the program printed exactly one answer for each case. A bricks program that is given a
/// board does not: it takes the board's size for the number of cases.
fn has_one_answer_each(trial: &Trial) -> bool {
    let cases = trial.questions.len();
    let with_one_more = Output::read(trial.game(), cases + 1, &trial.run.stdout);
    trial.has_printed_all() && with_one_more.count() == cases
}

/// Tells a search of five moves from one of ten, by asking boards whose answer needs all ten.
fn measure_depth(tester: &mut Tester) -> Result<Measured, Stop> {
    let engine = tester.engine.clone();
    let best = |board: &Question, moves| engine.solve(&board.with_moves(moves), Goal::Value).value;
    let needs_all = |board: &Question| best(board, HARD_MOVES) > best(board, HARD_MOVES - 1);
    let boards = probes(Game::Tiles, Some(HARD_MOVES)).into_iter().filter(needs_all);
    let inputs: Vec<_> = boards.take(PUZZLES).map(|board| vec![board]).collect();

    let mut easy = 0;
    let mut hard = 0;
    let has_no_answer = |trial: &Trial| !trial.has_printed_all();
    tester.find_visiting(&inputs, false, has_no_answer, |trial| {
        let is_right_for =
            |moves| trial.printed_answers() == [Some(best(&trial.questions[0], moves).into())];
        easy += usize::from(is_right_for(EASY_MOVES));
        hard += usize::from(is_right_for(HARD_MOVES));
    })?;
    let likely: &[Problem] = if hard > easy { &[Problem::Hard] } else { &[Problem::Easy] };
    let possible = if easy.max(hard) == PUZZLES { likely } else { TILES };
    Ok(Measured { possible: possible.into(), likely })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_names_a_problem_by_its_number_or_its_title() {
        for (path, problems) in [
            ("week3/Main_12100.java", &[Problem::Easy][..]),
            ("12100/boj12094.cpp", &[Problem::Hard]),
            ("12094. 2048 (Hard)\\Main.java", &[Problem::Hard]),
            ("김민수/벽돌깨기.py", BRICKS),
            ("richard/2048.py", TILES),
            ("20256560/a.c", &[]),
        ] {
            assert_eq!(named(path), problems, "{path}");
        }
    }
}
