//! `tilefall gen`.

use std::fs;

use crate::{command, questions, run, tilefall};

const SHAPES: [&str; 5] = ["uniform", "low", "spikes", "runs", "clumps"];

fn generate(flags: &str) -> String {
    let ran = tilefall(&format!("gen {flags}"), "");
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    ran.stdout
}

/// People keep seeds in their scripts, so these puzzles may never change, on any platform.
#[test]
fn a_seed_gives_the_same_puzzles_for_ever() {
    let mut text = String::new();
    for game in ["2048", "bricks"] {
        text += &generate(&format!("--game {game} --seed 18446744073709551615"));
        for shape in SHAPES {
            text +=
                &generate(&format!("--game {game} --seed 1 --size 4 --count 2 --shape {shape}"));
        }
    }
    assert!(text.lines().eq(include_str!("generated.txt").lines()), "{text}");
}

#[test]
fn puzzles_follow_the_flags_and_read_back() {
    for shape in SHAPES {
        for (flags, size, filled, values, marbles) in [
            (
                "2048 --size 20 --density 100 --values 1048576",
                (20, 20),
                400,
                1 << 20..=1 << 20,
                None,
            ),
            ("2048 --size 3 --density 50 --values 4-16", (3, 3), 5, 4..=16, None),
            (
                "bricks --size 16x7 --density 75% --values 2-3 --moves 9",
                (16, 7),
                84,
                2..=3,
                Some(9),
            ),
            ("bricks --size 1 --density 0 --moves 0", (1, 1), 0, 1..=9, Some(0)),
        ] {
            let text = generate(&format!("--game {flags} --shape {shape} --count 3 --seed 5"));
            let questions = questions(&text);
            assert_eq!(questions.len(), 3, "{text}");
            for question in questions {
                let mut cells = question.puzzle.rows().concat();
                cells.retain(|&value| value != 0);
                assert_eq!((question.puzzle.width(), question.puzzle.height()), size);
                assert_eq!((cells.len(), question.moves), (filled, marbles.unwrap_or(5)));
                assert!(cells.iter().all(|value| values.contains(value)));
                assert!(!question.puzzle.is_floating());
            }
        }
    }
}

#[test]
fn a_random_seed_is_shown_so_that_it_can_be_repeated() {
    let report = tilefall("gen --game bricks", "");
    let seed = report.stderr.strip_prefix("seed: ").unwrap().trim_end();
    assert_eq!(generate(&format!("--game bricks --seed {seed}")), report.stdout);
}

#[test]
fn a_flag_past_its_limit_is_refused_before_any_output() {
    for (flags, message) in [
        ("2048 --size 21", "a side of 21 is outside the limit of 1 to 20"),
        ("2048 --size 3x4", "square"),
        ("2048 --values 3", "3 is not a power of two"),
        ("2048 --moves 3", "give --moves to `solve` or `check`"),
        ("bricks --size 0", "a side of 0"),
        ("bricks --values 5-2", "above the highest"),
        ("bricks --values 1-10", "10 is not a brick from 1 to 9"),
        ("bricks --density 101", "from 0 to 100"),
        ("bricks --count 0", "--count"),
        ("bricks --level 9 --size 2", "no 2 by 2 puzzle"),
        ("2048 --pack data --moves 7", "5 or 10"),
        ("2048 --level 3 --density 5", "cannot be used with"),
    ] {
        let report = tilefall(&format!("gen --game {flags}"), "");
        assert_eq!((report.status, &*report.stdout), (2, ""));
        assert!(report.stderr.contains(message), "{}", report.stderr);
    }
}

#[test]
fn a_level_takes_exactly_its_moves() {
    for (game, moves) in [("2048", 1), ("2048", 7), ("bricks", 1), ("bricks", 5)] {
        let levels = generate(&format!("--game {game} --level {moves} --count 3 --seed 4"));
        let answers = tilefall(&format!("solve --json --moves {moves}"), &levels).stdout;
        assert_eq!(answers.lines().count(), 3);
        for answer in answers.lines() {
            let answer: serde_json::Value = serde_json::from_str(answer).unwrap();
            assert_eq!(answer["moves"].as_array().unwrap().len(), moves, "{levels}");
            assert!(game == "2048" || answer["value"] == 0, "{levels}");
        }
    }
}

/// Tests the judge's test data that `gen --pack` writes. That the data exposes every known mistake
/// in learners' programs is tested in `tilefall-check`.
#[test]
fn a_pack_has_the_right_answers_and_replaces_nothing() {
    for game in ["2048", "bricks"] {
        let folder = tempfile::tempdir().unwrap();
        let pack = || {
            let mut command = command(&format!("gen --game {game} --pack new/data"));
            command.current_dir(&folder);
            run(command, "")
        };
        assert_eq!(pack().status, 0);
        let data = folder.path().join("new/data");
        let read = |name: String| fs::read_to_string(data.join(name)).unwrap();
        let inputs = fs::read_dir(&data).unwrap().count() / 2;
        assert!(inputs > 1);
        for number in 1..=inputs {
            let solved = tilefall("solve", &read(format!("{number}.in")));
            assert_eq!((solved.stdout, &*solved.stderr), (read(format!("{number}.out")), ""));
        }

        fs::remove_file(data.join("1.in")).unwrap();
        let again = pack();
        assert!(again.status == 2 && again.stderr.contains("1.out already exists"));
        assert!(!data.join("1.in").exists());
    }
}
