//! Tests that an input's encoding, spacing and decoration do not change the puzzles that are read.

use tilefall_input::{Cause, link};

use crate::support::{BOARD, BOARD_READ, WALL, WALL_READ, check, outline, read};

#[track_caller]
fn assert_keeps_both_games(rewrite: impl Fn(&str) -> Vec<u8>) {
    for (text, expected) in [
        (BOARD.repeat(2), format!("{BOARD_READ} {BOARD_READ}")),
        (format!("2\n{WALL}{WALL}"), format!("{WALL_READ} {WALL_READ}")),
    ] {
        let bytes = rewrite(&text);
        assert_eq!(outline(&read(&bytes, None)), expected, "{}", bytes.escape_ascii());
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn encodings() {
    assert_keeps_both_games(|text| format!("\u{feff}{text}").into());
    assert_keeps_both_games(|text| utf16(&format!("입력 😀\n{text}"), u16::to_le_bytes));
    assert_keeps_both_games(|text| utf16(&text.replace('\n', "\r\n"), u16::to_be_bytes));
    let cp949 = |text: &str| encoding_rs::EUC_KR.encode(text).0.into_owned();
    assert_keeps_both_games(|text| cp949(&format!("똠 예제\n{}", text.replace(' ', "\u{3000}"))));
    assert_keeps_both_games(|text| {
        text.bytes().map(|b| if b == b' ' { 0xa0 } else { b }).collect()
    });
    let no_break = |text: &str| {
        text.replace(' ', "  ").bytes().map(|b| if b == b' ' { 0xa0 } else { b }).collect()
    };
    assert_keeps_both_games(no_break);
    for label in [
        "정답은",
        "결과:",
        "기대 출력 :",
        "기댓값：",
        "예상 답",
        "예시 예제 올바른 답 복사:",
        "→",
        "⇒",
    ] {
        let document = read(cp949(&format!("{BOARD}{label} ８")), None);
        assert_eq!(outline(&document), format!("{BOARD_READ}=8"), "{label}");
    }
}

#[test]
fn line_endings() {
    for ending in
        ["\r\n", "\r", "\r\r\n", " \n", "\n\n", "\u{85}", "\u{2028}", "\n\u{200b}\n", ",,\n"]
    {
        assert_keeps_both_games(|text| text.replace('\n', ending).into());
        assert_keeps_both_games(|text| text.trim_end().replace('\n', ending).into());
    }
    assert_keeps_both_games(|text| format!("{text}\u{1a}").into());
    check(&[("2\r\n2 2\r\r4 3\n", "error@4:3")]);
}

#[test]
fn separators() {
    for space in [
        "\t",
        "   ",
        ",",
        ", ",
        ";",
        " ; ",
        "\u{a0}",
        "\u{2003}",
        "\u{200b} ",
        "，",
        " | ",
        "\",\"",
    ] {
        assert_keeps_both_games(|text| text.replace(' ', space).into());
    }
    check(&[
        ("2\n1\u{200b}6 ２\n+4 08\n", "[16 2/4 8]"),
        ("4\n4,0;8 2\n2;16,0\t0\n0 2;2 128\n32 0 4 4\n", "{B}"),
    ]);
}

#[test]
fn wrappers_and_margins() {
    for (before, after) in [
        ("```\n", "```"),
        ("```text\n", "```\n"),
        ("~~~\n", "~~~"),
        ("/*\n", "*/"),
        ("/* ", " */"),
        ("/** sample 1\n", "**/"),
        ("'''\n", "'''"),
        ("<pre>\n", "</pre>"),
    ] {
        assert_keeps_both_games(|text| format!("{before}{text}{after}").into());
    }
    assert_keeps_both_games(|text| format!("/*{}*/", text.trim_end()).into());
    assert_keeps_both_games(|text| format!("/*\n * {}*/", text.replace('\n', "\n * ")).into());
    assert_keeps_both_games(|text| format!("> {}", text.replace('\n', "\n> ")).into());
    check(&[("/* 2 4 4 8 8 */", "[4 4/8 8]")]);
}

#[test]
fn comments() {
    for comment in
        [" // 2 4 8", "#4 4 4", "\t#1 12", " /* 2 */", "\n# 1 12", "\n// ans: 2", "\n#1 12 bricks"]
    {
        assert_keeps_both_games(|text| text.replace('\n', &format!("{comment}\n")).into());
    }
    check(&[
        ("2\n2 /* was 8 */ 4\n8 8", "[2 4/8 8]"),
        ("2\n2 4\n8 8 /* two\nlines */", "[2 4/8 8]"),
        ("#1 2048\n1\n#1 5\n{W}", "{W}"),
    ]);
}

#[test]
fn titles() {
    for title in [
        "Case 2:",
        "반례 1",
        "예제 입력 1 복사",
        "2번",
        "TC1",
        "Q 1",
        "1.",
        "1)",
        "[3]",
        "(2)",
        "- 1 -",
        "=== 2 ===",
        "2048 (Easy)",
        "BOJ 12100 2048",
        "2048 반례 1",
        "12100. 2048",
        "5656. 벽돌 깨기",
        "Test 3 of 5",
        "Case 1, 2",
        "2x2",
        "2 x 2",
        "N = 2",
        "N, M = 2, 2",
        "2024-01-05 10:30",
        "Date: 2024, 1, 5",
        "...",
        "…",
        "-----",
        "https://example.com/4",
        "Example 1.2",
    ] {
        assert_keeps_both_games(|text| format!("{title}\n{text}").into());
        check(&[
            (&format!("{{B}}{title}\n{{B}}{title}"), "{B} {B}"),
            (&format!("2\n{title}\n{{W}}{title}\n{{W}}"), "{W} {W}"),
            (&format!("{title}\n2 2\n4 4\n{title}\n8 8\n2 2"), "[2 2/4 4] [8 8/2 2]"),
        ]);
    }
}

#[test]
fn array_literals() {
    for literal in [
        "[[2, 4], [8, 0]]",
        "[[2 4]\n [8 0]]",
        "{{2,4},\n{8,0},};",
        "((2, 4), (8, 0))",
        "[2 4; 8 0]",
        "int board[2][2] = {\n  {2, 4},\n  {8, 0}\n};",
        "int[][] map = new int[][]{{2, 4}, {8, 0}};",
        "board = np.array([[2, 4],\n  [8, 0]])",
        "let b = vec![\nvec![2, 4],\nvec![8, 0],\n];",
        "[\n  [\n    2,\n    4\n  ],\n  [\n    8,\n    0\n  ]\n]",
        "{\"board\": [[2, 4], [8, 0]]}",
        "2\n[[2, 4], [8, 0]]",
        "2 [[2, 4], [8, 0]]",
        "2\n[2, 4, 8, 0]",
        "Input: 2 2 4 8 0",
        "array([[2, 4],\n [8, 0]], dtype=int32)",
        "[[2. 4.]\n [8. 0.]]",
        "[[2.000e+00 4.000e+00]\n [8.000e+00 0.000e+00]]",
        "[[np.int64(2), np.int64(4)], [np.float64(8.0), np.uint8(0)]]",
        "tensor([[2., 4.], [8., 0.]])",
    ] {
        check(&[(literal, "[2 4/8 0]")]);
    }
    check(&[
        ("3 5 2\n[[0,0,7,0,1],[1,3,1,0,9]]", "{W}"),
        ("N = 3, W = 5, H = 2\n0 0 7 0 1\n1 3 1 0 9", "{W}"),
        ("1 1 2\n[[3],\n[4]]", "1[3/4]"),
        ("[[[2,2],[4,4]],[[8,8],[0,0]]]", "[2 2/4 4] [8 8/0 0]"),
        ("{\"board\": [[2, 4], [8, 0]], \"answer\": 8}", "[2 4/8 0]=8"),
        ("board = [[2, 4], [8, 0]] => 8", "[2 4/8 0]=8"),
        ("[[2, 4, 2], [8, 0], [2, 2, 2, 2]]", "error@1:18"),
    ]);
}

#[test]
fn a_text_that_is_all_comments_is_read_from_them() {
    for margin in ["//", "// ", "\t//\t", "#", "# "] {
        assert_keeps_both_games(|text| {
            text.lines().flat_map(|line| [margin, line, "\n"]).collect::<String>().into()
        });
    }
    check(&[("// sample\n// 2\n// 2 2\n// 4 4\n// => 8", "[2 2/4 4]=8")]);
}

#[test]
fn string_literals() {
    for (before, line_end, joint, after) in [
        ("static String text = \"", "\\r\\n", "\" + \"", "\";"),
        ("String s = \"", "\\n", "\"\n\t\t+ \"", "\";"),
        ("String s = \"", "\\n", "\" +\n\t\t\"", "\";"),
        ("io.StringIO('", "\\n", "", "')"),
        ("", "\\n", "", ""),
    ] {
        let joined = |text: &str| text.trim_end().replace('\n', &format!("{line_end}{joint}"));
        assert_keeps_both_games(|text| format!("{before}{}{after}", joined(text)).into());
    }
    check(&[("s = \"2\\n2 2\\n4 3\"", "error@1:16")]);
}

#[test]
fn a_dot_is_an_empty_cell() {
    check(&[
        ("start: largest tile 4\n  . . .\n  2 . 4\n  . . .", "[0 0 0/2 0 4/0 0 0]"),
        ("1 2 2\n. .\n1 .", "1[0 0/1 0]"),
    ]);
}

#[test]
fn only_the_judges_form_with_study_comments_is_plain() {
    assert!(read(format!("\n{BOARD}// tilefall line: left\r\n\n1\n{WALL}"), None).is_plain);
    assert!(!read(BOARD.replace(' ', ", "), None).is_plain);
    for note in ["# mine", "// mine", "// tilefall says: hi", "Case 2", "128", "=> 128"] {
        assert!(!read(format!("{BOARD}{note}"), None).is_plain, "{note}");
    }
}

#[test]
fn a_walls_header_may_be_given_by_name() {
    for header in [
        "int N = 3, W = 5, H = 2;",
        "h=2 w=5 n=3",
        "W: 5\nH: 2\nN: 3",
        "N, W, H = 3, 5, 2",
        "N H W\n3 2 5",
        "marbles = 3\nwidth = 5\nheight = 2",
        "구슬: 3\n가로: 5\n세로: 2",
        "{\"n\": 3, \"width\": 5, \"height\": 2}",
        "N = 3, W = 5, H = 2\n1\n3 5 2",
    ] {
        check(&[(&format!("{header}\n0 0 7 0 1\n1 3 1 0 9"), "{W}")]);
    }
    check(&[
        ("int N = 1, W = 3, H = 3;\n0 0 0\n1 0 0\n1 2 1", "1[0 0 0/1 0 0/1 2 1]"),
        ("W = 2, H = 2\n1 1\n1 1", "error@1:5"),
        ("구슬 2개, 가로 2, 세로 2\n1 1\n1 1", "error@1:11"),
    ]);
}

#[test]
fn a_link_is_read_as_the_study_that_it_holds() {
    let address = link::write("https://example.com/", &format!("1\n{WALL}")).unwrap();
    check(&[(&address, "{W}"), (&format!(" {address}\r\n"), "{W}")]);
    let cut = read(&address[..address.len() - 8], None);
    assert!(matches!(cut.error.unwrap().cause, Cause::Link(_)));
}
