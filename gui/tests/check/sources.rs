//! Source files in every language, saved as learners save them. `.ci/check` runs these tests.
//!
//! Each sample is right. A test makes it wrong by an edit, and makes it print its boards with the
//! very lines that `check` offers.

use serde_json::json;
use tilefall_check::SourceLanguage;

use crate::harness::{Folder, Ran};

struct Sample {
    text: &'static str,
    /// The name to save it under.
    name: &'static str,
    game: &'static str,
    /// Right code, wrong code, and the lead for that.
    mistake: [&'static str; 3],
    /// Whether it also writes its answers to a file.
    writes: bool,
}

impl Sample {
    /// Saves it in CP949 with Windows line ends, beside files that it names and must not touch.
    fn check(&self, text: &str, flags: &str) -> Ran {
        let folder = Folder::new();
        let home = folder.path("").to_str().unwrap().replace('\\', "/");
        let text = text.replace("HOME/", &home).replace('\n', "\r\n");
        folder.write(self.name, encoding_rs::EUC_KR.encode(&text).0);
        folder.write("input.txt", "mine");
        folder.write("output.txt", "mine");
        let before = folder.names();
        let mut command = folder.command(&format!("--game {} --timeout 100 {flags}", self.game));
        let ran = Ran::from(command.arg(folder.path(self.name)).env("LC_ALL", "C"));
        assert_eq!(
            (folder.read("input.txt"), folder.read("output.txt")),
            ("mine".into(), "mine".into())
        );
        assert_eq!(folder.names(), before, "{ran:?}");
        ran
    }

    fn test(&self) {
        let right = self.check(self.text, "--rounds 6");
        right.expect(0, &["Passed", "opens an input file"]);
        assert_eq!(right.stdout.contains("writes to a file"), self.writes);

        let broken = self.check(&format!("{}\n)(", self.text), "--json");
        broken
            .expect(2, &["Compile error", self.name, &(self.text.lines().count() + 2).to_string()]);
        assert_eq!(broken.json()["verdict"], "compile-error");

        let [right, wrong, lead] = self.mistake;
        assert_eq!(self.text.matches(right).count(), 1);
        let object = self.check(&self.with_prints().replace(right, wrong), "--json").json();
        assert_eq!(object["verdict"], "wrong-answer");
        let leads = object["leads"].as_array().unwrap();
        assert!(leads.iter().take(2).any(|found| found["id"] == lead), "{object}");
        let bad_move = &object["bad_move"];
        assert!(
            bad_move["before"].is_array() && bad_move["printed"] != bad_move["expected"],
            "{object}"
        );
        if ["left", "right", "up", "down"].contains(&lead) && self.game == "2048" {
            assert_eq!(bad_move["move"], json!(lead));
        }
    }

    fn with_prints(&self) -> String {
        let (height, width) = if self.game == "2048" { ("N", "N") } else { ("H", "W") };
        let printer = SourceLanguage::of_file(self.name).unwrap().board_printer(height, width);
        let marker = self.text.lines().find(|line| line.ends_with("한 수를 둔 뒤")).unwrap();
        let indent = &marker[..marker.len() - marker.trim_start().len()];
        let lines: Vec<_> = printer.lines().map(|line| format!("{indent}{line}")).collect();
        self.text.replace(marker, &lines.join("\n"))
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let mistake = ["for (int c = 0; c < W; c++) fall(board, c);", "fall(board, hit);", "gravity"];
    let text = include_str!("samples/Bricks.java");
    Sample { text, name: "벽돌 깨기 (2).java", game: "bricks", mistake, writes: false }.test();
    Folder::new().check("--game bricks -- java Absent").expect(2, &["could not start", "Absent"]);
}

#[test]
#[ignore = "needs Python"]
fn python() {
    let mistake = ["range(1, power)", "range(1, power + 1)", "reach"];
    let text = include_str!("samples/bricks.py");
    Sample { text, name: "-5656 $(풀이).py", game: "bricks", mistake, writes: true }.test();
    let absent = Folder::new().check("--game 2048 --json -- python3 absent.py");
    assert_eq!((absent.status, &absent.json()["verdict"]), (2, &json!("could-not-start")));
}

#[test]
#[ignore = "needs a C compiler"]
fn c() {
    let mistake = ["explode(board, r, c);", "board[r][c] = 0;", "chain"];
    let text = include_str!("samples/bricks.c");
    Sample { text, name: "벽돌.c", game: "bricks", mistake, writes: true }.test();
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp() {
    let mistake =
        ["if (tile == 0) continue;", "if (tile == 0) { open &= way != 1; continue; }", "right"];
    let text = include_str!("samples/tiles.cpp");
    let sample = Sample { text, name: "2048 (Easy).cc", game: "2048", mistake, writes: false };
    sample.test();

    let text = sample.with_prints().replace(mistake[0], mistake[1]).replace("stderr", "stdout");
    let phrases = ["The nearest move is right", "printed", "[4]", "The format is wrong too"];
    let folder = Folder::new();
    folder.write("a.cpp", text);
    folder.check("--game 2048 a.cpp").expect(1, &phrases);
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    let text = include_str!("samples/tiles.js");
    let mistake = ["tiles.splice(i + 1, 1);", "", "tiles-gained"];
    Sample { text, name: "이공사팔.js", game: "2048", mistake, writes: false }.test();
}
