//! Tests of answers written in an input, such as `#1 12`: their forms, and whose answers they are.

use crate::support::{WALL, check, read};

#[test]
fn forms() {
    for answer in [
        "1024",
        "=> 1024",
        "->1024",
        "→ 1024",
        "= 1024",
        "ans: 1024",
        "Answer 1024",
        "답 : 1024",
        "정답은 1024입니다.",
        "Expected output: 1,024",
        "#1 1024",
        "Case #1: 1024",
        "예제 출력 1\n1024",
        "=> 1024 // checked",
        "ans: 1024 (by hand)",
        "ans: 1024 (2 moves)",
    ] {
        check(&[
            (&format!("{{B}}{answer}"), "{B}=1024"),
            (&format!("{{B}}{answer}\n\n{{B}}"), "{B}=1024 {B}"),
            (&format!("2\n{{W}}{answer}\n{{W}}"), "{W}=1024 {W}"),
        ]);
    }
    check(&[
        ("2\n2 2\n4 4 => 8", "[2 2/4 4]=8"),
        ("{B}Output 1", "{B}"),
        ("{B}=> 1.6", "{B} error@6:1"),
    ]);
}

#[test]
fn each_answer_finds_its_case() {
    check(&[
        ("{B}{B}=> 8", "{B} {B}=8"),
        ("{B}{B}{B}2\n4\n8", "{B}=2 {B}=4 {B}=8"),
        ("{B}{B}ans: 2\nans: 4", "{B}=2 {B}=4"),
        ("{B}16\n{B}8\n{B}4", "{B}=16 {B}=8 {B}=4"),
        ("2\n{B}2\n{B}2", "{B}=2 {B}=2"),
        ("2 2\n4 4\n8\n\n2 2\n0 0\n4", "[2 2/4 4]=8 [2 2/0 0]=4"),
        ("3\n{W}1\n{W}1\n{W}0", "{W}=1 {W}=1 {W}=0"),
        ("{W}7\n{W}0", "{W}=7 {W}=0"),
        ("2\n{W}{W}1\n5", "{W}=1 {W}=5"),
        ("2 2 4 8 0 2 0 0 4 4\n8\n16", "[2 4/8 0]=8 [0 0/4 4]=16"),
        ("2 2 2 4 8 2 4 2 4 8\n16\n32", "[2 2/4 8]=16 [4 2/4 8]=32"),
        ("1\n{W}3\n1\n{W}4", "{W}=3 {W}=4"),
        ("2\n{W}{W}#2 5\n#1 4", "{W}=4 {W}=5"),
        ("2\n{W}{W}#1 4 #2 5", "{W}=4 {W}=5"),
        ("1\n{W}#1 4\n2\n{W}{W}#1 5\n#2 6", "{W}=4 {W}=5 {W}=6"),
        ("1\n{W}1\n{W}#1 4\n#2 5", "{W}=4 {W}=5"),
        ("1\n{W}#1 4\n#7 5", "{W}=4 warning@6"),
        ("ans: 8\n{B}", "{B} warning@1"),
        ("{B}8\n16", "{B}=8 error@7:1"),
        ("{B}=> 8\n=> 16", "{B}=8 warning@7"),
    ]);
}

#[test]
fn numbers_after_an_answers_label_are_never_a_row() {
    check(&[
        ("{B}{B}Output: 8 16", "{B}=8 {B}=16"),
        ("{B}{B}{B}정답 : 2, 4, 1,024", "{B}=2 {B}=4 {B}=1024"),
        ("2\n{W}{W}Output 1: 3 0\n{B}", "{W}=3 {W}=0 {B}"),
        ("{B}2\n2 2\n4 4 ans: 16 8", "{B}=16 [2 2/4 4]=8"),
        ("{B}{B}ans = 2,\t4", "{B}=2 {B}=4"),
        ("{B}{B}Output => 8 16 (by hand)", "{B}=8 {B}=16"),
        ("{B}{B}{B}Output: 16,32,8.", "{B}=16 {B}=32 {B}=8"),
        ("{B}{B}ans 1 8", "{B} {B}"),
        ("{B}Output: 16 32", "{B}=16 warning@6"),
        ("ans = [2 0; 4 4]", "[2 0/4 4]"),
        ("3\n2 2 2\n4 4 4\nOutput: 16 32 8", "error@3:6"),
        ("2 2 2\n4 4 4\nOutput: 16 32 8", "error@2:6"),
    ]);
}

#[test]
fn a_list_never_takes_a_case_that_has_its_answer() {
    check(&[("{B}{B}64\n{B}4\n8\n2\n{B}", "{B} {B}=64 {B}=4 error@18:1")]);
}

#[test]
fn a_heading_makes_a_lone_number_an_answer() {
    check(&[
        ("{B}Output\n1\n{B}", "{B}=1 {B}"),
        ("{B}1\n{B}", "{B} {B}"),
        ("2\n{W}{W}Output\n1\n4", "{W}=1 {W}=4"),
        ("2\n{W}{W}Output\n1\n4\n{B}", "{W}=1 {W}=4 {B}"),
    ]);
}

#[test]
fn a_long_list_is_matched_in_order() {
    let answers: String = (0..3000).map(|value| format!("{value}\n")).collect();
    let document = read(format!("3000\n{}{answers}", WALL.repeat(3000)), None);
    assert!(document.stated.into_iter().eq((0..3000).map(Some)));
    assert!(document.warnings.is_empty());
}

#[test]
fn a_list_may_hold_boards_of_one_cell() {
    check(&[
        ("1\n16\n16\n\n2\n2 2\n4 4\n8", "[16]=16 [2 2/4 4]=8"),
        ("{B}128\n\n1\n2\n2\n\n{B}256", "{B}=128 [2]=2 {B}=256"),
        ("{B}128\n1\n4\n4\n{B}256", "{B}=128 [4]=4 {B}=256"),
        ("1\n2\n2\n1\n16\n16", "[2]=2 [16]=16"),
        ("1\n2\n{B}2\n128", "[2]=2 {B}=128"),
    ]);
}
