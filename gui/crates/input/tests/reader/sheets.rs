//! Cells between tabs, commas, semicolons or bars, some of them blank.

use tilefall_input::Cause;

use crate::support::{check, read};

#[test]
fn a_blank_cell_is_0() {
    for separator in [",", ";", "\t"] {
        for (text, expected) in [
            (",,\n,,\n2,4,\n", "[0 0 0/0 0 0/2 4 0]"),
            ("2,,4,\n4,,,2\n8,,,16\n,16,,8", "[2 0 4 0/4 0 0 2/8 0 0 16/0 16 0 8]"),
            ("4,,4,2\n2,4,2,2\n2,2,2,4\n,,,", "[4 0 4 2/2 4 2 2/2 2 2 4/0 0 0 0]"),
            (",\n,", "[0 0/0 0]"),
            ("2\n,\n,4", "[0 0/0 4]"),
            ("1\n2\n,\n,4", "[0 0/0 4]"),
            ("3,,\n,,\n2,,2\n,,\n2,,\n4,,\n,8,", "[0 0 0/2 0 2/0 0 0] [4 0/0 8]"),
            ("1,,,\n3,4,3,\n,,,\n,,2,\n1,,1,1", "3[0 0 0 0/0 0 2 0/1 0 1 1]"),
            ("2,,\n1,3,2\n,,\n1,1,1\n1,3,1\n1,,2", "1[0 0 0/1 1 1] 1[1 0 2]"),
            (",2\n4,\n\n8,\n,2", "[0 2/4 0] [8 0/0 2]"),
            (",2\n4,\n,\n8,\n,2", "[0 2/4 0] [8 0/0 2]"),
            (",2\n4,\n8,\n,2", "[0 2/4 0] [8 0/0 2]"),
            ("Board,\n,\n,2\n4,\n,\n,", "[0 2/4 0]"),
            (",2\r\r\n4,\r\r\n", "[0 2/4 0]"),
        ] {
            check(&[(&text.replace(',', separator), expected)]);
        }
    }
    check(&[("\"2\",\"\"\n\"\",\"4\"", "[2 0/0 4]"), ("2.0,\n,4.0", "[2 0/0 4]")]);
}

#[test]
fn a_separator_at_the_end_of_each_line_is_no_cell() {
    check(&[
        ("{B}2\n2;;\n2;4;\n4;4;", "{B}=2 [2 4/4 4]"),
        ("2,4,\n8,0,", "[2 4/8 0]"),
        ("2\n2\t4\t\n8\t0\t", "[2 4/8 0]"),
        ("2\t4\t\n8\t0\t\n2\t2\t\n4\t4\t", "[2 4/8 0] [2 2/4 4]"),
        ("3,,\n,,\n2,2,2\n4,4,4\n8,8,8\n,,", "[2 2 2/4 4 4/8 8 8]"),
    ]);
}

#[test]
fn markdown_tables() {
    check(&[
        ("| 2 | 2 |\n|---|---|\n| 0 | 4 |", "[2 2/0 4]"),
        ("| a | b |\n|:-:|--:|\n| 2 |   |\n|   | 4 |", "[2 0/0 4]"),
        ("|   |   |\n|---|---|\n| 2 | 2 |\n| 0 | 4 |", "[2 2/0 4]"),
        ("+---+---+\n| 2 | 2 |\n+---+---+\n|   | 4 |\n+---+---+", "[2 2/0 4]"),
    ]);
}

#[test]
fn a_sheet_that_reads_two_ways_says_so() {
    for (text, cause) in [
        ("1,,,\n2,4,2,\n1,,1,1\n1,1,1,1", Cause::HeaderOrRow { is_header: true }),
        ("2,,\n,4,\n,,", Cause::HeaderOrRow { is_header: false }),
        ("1\t\n\t2", Cause::HeaderOrRow { is_header: false }),
        (",,\n,4,\n2,,\n,,", Cause::SheetMargin),
        ("2\t\t4\n8\t\t\t2", Cause::SkippedCells),
    ] {
        let document = read(text, None);
        let causes: Vec<_> = document.warnings.into_iter().map(|warning| warning.cause).collect();
        assert_eq!((document.cases.len(), causes), (1, vec![cause]), "{text:?}");
    }
}

#[test]
fn a_faulty_sheet_is_an_error_at_its_cell() {
    check(&[
        (",,\n,3,\n2,,", "error@2:2"),
        ("3\n,,\n,3,\n2,,", "error@3:2"),
        ("1\n1 3 2\n,,\n1,,10", "error@4:4"),
        ("2,,2\n4,,4", "error@1:3"),
    ]);
}
