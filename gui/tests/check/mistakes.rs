//! Wrong programs are exposed, shrunk, and named rightly or not at all.

use crate::harness::Folder;

/// Each program must be named in these words.
fn name_all(game: &str, programs: &[(&str, &str)]) {
    let mut sizes = Vec::new();
    for (flaw, words) in programs {
        let folder = Folder::new();
        let report = folder.check(game, "", flaw);
        report.expect(1, &["Wrong answer"]);
        let is_named = report.diagnosis().is_some_and(|sentence| sentence.contains(words));
        assert!(is_named, "{flaw}:\n{}", report.stdout);
        sizes.push(folder.counterexample(game, "").len());
    }
    sizes.sort_unstable();
    println!("{game}: counterexamples of {sizes:?} numbers");
    assert!(sizes[sizes.len() / 2] < 30, "{sizes:?}");
}

#[test]
fn known_2048_mistakes_are_named() {
    name_all(
        "2048",
        &[
            ("merges-again", "merges again"),
            ("far-side", "from the far side"),
            ("no-gap", "across a gap"),
            ("one-merge", "only one merge"),
            ("missing-move", "4 moves instead of 5"),
            ("extra-move", "6 moves instead of 5"),
            ("unrestored", "not restored"),
            ("scores-leaves", "stuck board"),
            ("boxed", "128 and up"),
            ("no-repeat", "repeating the last direction"),
            ("no-reverse", "which reversing the last direction"),
            ("no-repeat+no-reverse", "repeating or reversing"),
            ("greedy", "greedy"),
        ],
    );
}

#[test]
fn known_bricks_mistakes_are_named() {
    name_all(
        "bricks",
        &[
            ("scores-leaves", "with marbles to spare"),
            ("scores-leaves+patched", "only if nothing was recorded"),
            ("top-row", "skips the top row"),
            ("one-step", "fall one step"),
            ("hit-column", "only on the column"),
            ("best-99", "starts at 99"),
            ("no-upward", "no upward blast"),
            ("no-chain", "no chain"),
            ("stops-at-gap", "stops at a gap"),
            ("long-blast", "reaches v cells"),
            ("tips", "only its tips"),
            ("no-reuse", "a column is never reused"),
            ("ascending", "ascending order only."),
            ("unrestored", "not restored"),
            ("greedy", "greedy"),
        ],
    );
}

#[test]
fn other_mistakes_are_exposed_early_and_not_named() {
    for (game, flaw, verdict) in [
        ("2048", "drops-row-20", "Wrong answer"),
        ("2048", "short-answer", "Wrong answer"),
        ("2048", "byte-tiles", "Wrong answer"),
        ("2048", "scores-merges", "Wrong answer"),
        ("2048", "never-left", "Wrong answer"),
        ("2048", "two-moves-short", "Wrong answer"),
        ("2048", "no-gap+extra-move", "Wrong answer"),
        ("2048", "always-far-side+extra-move", "Wrong answer"),
        ("bricks", "array-of-14", "Crash"),
        ("bricks", "byte-count", "Wrong answer"),
        ("bricks", "best-150", "Wrong answer"),
        ("bricks", "no-leftward", "Wrong answer"),
        ("bricks", "missing-marble", "Wrong answer"),
        ("bricks", "no-upward+ascending", "Wrong answer"),
    ] {
        let folder = Folder::new();
        let report =
            folder.check(game, if game == "2048" { "--rounds 30" } else { "--rounds 3" }, flaw);
        report.expect(1, &[verdict]);
        assert_eq!(report.diagnosis(), None, "{flaw}");
        folder.counterexample(game, "");
    }
}

#[test]
fn state_left_over_keeps_two_cases() {
    let folder = Folder::new();
    let report = folder.check("bricks", "", "stale-best");
    report.expect(1, &["the right answer to case 2", "left over"]);
    assert_eq!(report.diagnosis(), None);
    assert_eq!(folder.counterexample("bricks", "")[0], 2);
}

#[test]
fn an_easy_solution_is_named_on_the_hard_problem() {
    let folder = Folder::new();
    folder
        .check("2048", "--moves 10", "none 5")
        .expect(1, &["5 moves instead of 10", "tilefall --moves 10 "]);
    folder.counterexample("2048", "--moves 10");
}

#[test]
fn a_seed_repeats_the_report() {
    let report = || Folder::new().check("bricks", "--seed 77", "one-step").stdout;
    assert!(report().contains("of seed 77"));
    assert_eq!(report(), report());
}

#[test]
fn the_users_own_input_is_shrunk_and_explained() {
    let folder = Folder::new();
    folder.write("mine.txt", "2\n2 2\n0 0\n4\n0 0 0 0\n32 32 64 0\n0 8 0 0\n0 0 0 2\n");
    let report = folder.check("2048", "--input mine.txt", "boxed");
    report.expect(0, &["Passed 2 inputs of your own"]);
    folder.write("mine.txt", "4\n0 0 0 0\n256 256 64 0\n0 8 0 0\n0 0 0 2\n");
    let report = folder.run("check --input mine.txt --save . -- PROGRAM 2048 boxed");
    report.expect(1, &["from 17 numbers to 5", "move 1, left", "128 and up", "  tilefall ."]);
    assert_eq!(folder.counterexample("2048", "").iter().sum::<usize>(), 2 + 128 + 128);
}
