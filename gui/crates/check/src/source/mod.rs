//! A learner's source file, adapted so that it runs in a scratch folder as it would at home.
//!
//! Every line keeps its number, so that compile errors and stack traces point to the user's file.

mod code;
mod files;
mod java;
mod language;
mod pattern;

use code::Code;
pub use files::{INPUT_FILE, OUTPUT_FILE};
pub use language::SourceLanguage;
pub use pattern::regex;
use tilefall_core::Game;

use crate::note::Note;

/// A pattern for the names that only Visual Studio provides, such as `scanf_s`.
const VISUAL_STUDIO: &str = r"\b(?:\w*(?:scanf|printf|open|cpy)_s|_?getch|_tmain|__int64)\b";
const VISUAL_STUDIO_HEADERS: &str = r"(?i)\b(?:pch|stdafx|conio|tchar|windows|crtdbg)\.h\b";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub language: SourceLanguage,
    pub original: String,
    /// The adapted source, which is what gets compiled or run.
    pub text: String,
    /// The Java class that has `main`.
    pub main_class: Option<String>,
    /// Whether the adapted source has a call that reads [`INPUT_FILE`].
    pub opens_input: bool,
}

impl Source {
    pub fn adapt(language: SourceLanguage, bytes: &[u8]) -> Self {
        let original = tilefall_input::decode(bytes).into_owned();
        let mut code = Code::new(language, original.clone());
        let opens_input = files::redirect(&mut code);
        let mut main_class = None;
        match language {
            SourceLanguage::Java => main_class = java::adapt(&mut code),
            SourceLanguage::Python => code.drop_encoding_comment(),
            SourceLanguage::C | SourceLanguage::Cpp => wrap_void_main(&mut code),
            SourceLanguage::JavaScript => {}
        }
        Self { language, original, text: code.text, main_class, opens_input }
    }

    /// Remarks for the learner on what this game's online judge would refuse in the source. `class`
    /// is the name that the judge requires of a Java class.
    pub(crate) fn notes(&self, game: Game, class: &'static str) -> Vec<Note> {
        let code = self.code();
        let has = |pattern| !code.find(pattern).is_empty();
        let mut notes = Vec::new();
        match self.language {
            SourceLanguage::Java => {
                notes.extend(has(r"\bpackage\s").then_some(Note::PackageLine));
                let is_named = self.main_class.as_deref() == Some(class);
                notes.extend((!is_named).then_some(Note::ClassName(class)));
            }
            SourceLanguage::Python if game == Game::Bricks => {
                notes.extend(has(r"\b(?:import|from)\s[\w, ]*\bsys\b").then_some(Note::ImportsSys));
            }
            SourceLanguage::JavaScript if game == Game::Bricks => notes.push(Note::NoJavaScript),
            SourceLanguage::C | SourceLanguage::Cpp if has(r"\bvoid\s+main\s*\(") => {
                notes.push(Note::VisualStudio(vec!["void main".into()]));
            }
            _ => {}
        }
        notes
    }

    /// The names and headers in the source that only Visual Studio has.
    pub fn visual_studio_extras(&self) -> Vec<String> {
        let code = self.code();
        let headers = regex(VISUAL_STUDIO_HEADERS);
        let headers = headers.find_iter(&code.text).map(|found| found.range());
        let spans = headers.chain(code.find(VISUAL_STUDIO));
        let mut names: Vec<_> = spans.map(|span| code.text[span].to_owned()).collect();
        names.sort();
        names.dedup();
        names
    }

    /// A likely cause of a compile error that shows in the source itself: a special space
    /// character, or a Java `main()` with no parameters.
    pub fn fault(&self) -> Option<Note> {
        let code = self.code();
        if let Some(space) = code.find(r"[\xa0\x{2000}-\x{200b}\x{202f}\x{3000}]").first() {
            return Some(Note::NoBreakSpace {
                line: code.text[..space.start].matches('\n').count() + 1,
            });
        }
        let is_java = self.language == SourceLanguage::Java;
        (is_java && !code.find(r"\bvoid\s+main\s*\(\s*\)").is_empty()).then_some(Note::NeedsNewJava)
    }

    /// Whether a string in the source starts with `#`, as the brick puzzle's answers do (`#1 12`).
    pub(crate) fn prints_hash(&self) -> bool {
        regex("[\"'`]#").is_match(&self.original)
    }

    fn code(&self) -> Code {
        Code::new(self.language, self.original.clone())
    }
}

/// Renames `void main`, which only Visual Studio allows, and adds an `int main` that calls it.
fn wrap_void_main(code: &mut Code) {
    let Some(name) = code.find(r"\bvoid\s+(main)\s*\(").pop() else { return };
    let has_arguments = !code.find(r"\bvoid\s+main\s*\([^)]*,").is_empty();
    let arguments = if has_arguments { "count, words" } else { "" };
    code.replace([(name, "void_main".into())]);
    code.text +=
        &format!("\nint main(int count, char **words) {{ void_main({arguments}); return 0; }}\n");
}

#[cfg(test)]
mod tests {
    use super::SourceLanguage::*;
    use super::*;

    #[test]
    fn files_that_the_program_opens_are_redirected() {
        for (language, text, adapted, opens_input) in [
            (C, r#"freopen("C:\\a,(b.txt", "r", stdin);"#, r#"freopen(IN, "r", stdin);"#, true),
            (C, r#"f = fopen(path(1, 2), "wb");"#, r#"f = fopen(OUT, "wb");"#, false),
            (C, r#"freopen(NULL, "rb", stdin); // fopen("a", "r")"#, "", false),
            (C, r#"fopen_s(&f, "/a", "w");"#, r#"fopen_s(&f,OUT, "w");"#, false),
            (C, "int fopen(int a); fopen(1); remove(a); rename(a, b);", "", false),
            (Cpp, "struct Door { void open(int); } door; door.open(side);", "", false),
            (Python, "class Path: pass\nPath(board, 5)", "", false),
            (Python, "Path = namedtuple('Path', 'a b'); Path(a, b)", "", false),
            (Python, "self.open(row); io.open('a')", "self.open(row); io.open(IN)", true),
            (Java, "class Path {} Path.of(a, b); record File() {} new File(a)", "", false),
            (Python, "'/dev/stdin'; Path('/a').unlink()", "'/dev/stdin'; Path(IN).unlink()", true),
            (
                JavaScript,
                "const cp = (a) => a; cp(b); fs.openSync(a, 'w')",
                "const cp = (a) => a; cp(b); fs.openSync(OUT, 'w')",
                false,
            ),
            (Java, r#"new File("/a").delete()"#, "new File(IN).delete()", true),
            (Java, r#"new RandomAccessFile(a, "rw")"#, r#"new RandomAccessFile(IN, "rw")"#, true),
            (Cpp, "#include <a>\nofstream o(a);", "#include <a>\nofstream o(OUT);", false),
            (Cpp, r#"std::system("PAUSE"); system(a);"#, "0; system(a);", false),
            (Cpp, r#"std::ifstream in{"/a"};"#, "std::ifstream in{IN};", true),
            (Cpp, r#"ofstream a, b; b.open("x");"#, "ofstream a, b; b.open(OUT);", false),
            (Cpp, r#"fstream f("x", ios::out);"#, "fstream f(OUT, ios::out);", false),
            (Cpp, r#"ifstream a("x"); ofstream b("y");"#, "ifstream a(IN); ofstream b(OUT);", true),
            (Python, "sys.stdin = open(\n  here / '입력')", "sys.stdin = open(IN\n)", true),
            (Python, "open('a', mode='w')", "open(OUT, mode='w')", false),
            (Python, "open(0).read() # open('a')", "", false),
            (Python, "open('/dev/stdin')", "open(0)", false),
            (Python, "def open(x): '''open(y)'''", "", false),
            (JavaScript, "fs.readFileSync(__dirname + '/a')", "fs.readFileSync(IN)", true),
            (JavaScript, "readFileSync(a ? '/dev/stdin' : 'b', c)", "readFileSync(0, c)", false),
            (JavaScript, "fs.writeFileSync(`${a}`, b)", "fs.writeFileSync(OUT, b)", false),
            (Java, r#"new FileReader(new File("a", "b"))"#, "new FileReader(IN)", true),
            (Java, r#"new Scanner(new File("a", "b"))"#, "new Scanner(new File(IN))", true),
            (Java, r#"new PrintStream(new File("a"))"#, "new PrintStream(OUT)", false),
            (Java, "String a; new PrintWriter(a)", "String a; new PrintWriter(OUT)", false),
            (Java, "new PrintWriter(System.out); new FileReader(FileDescriptor.in)", "", false),
        ] {
            let adapted = if adapted.is_empty() { text } else { adapted };
            let adapted = adapted.replace("IN", &format!("{INPUT_FILE:?}"));
            let adapted = adapted.replace("OUT", &format!("{OUTPUT_FILE:?}"));
            let source = Source::adapt(language, text.as_bytes());
            assert_eq!((source.text, source.opens_input), (adapted, opens_input), "{text}");
        }
    }

    #[test]
    fn java_runs_whatever_its_package_class_and_encoding() {
        let text = "package 연습.day1;\nimport 연습.Other.Point;\nimport java.util.*;\n\
                    class Point { /* void main( */ }\n\
                    public class 벽돌_깨기 { class Inner {}\n\
                    public static void main(String[] a) { new 벽돌_깨기(); } }";
        let adapted = "\n\nimport java.util.*;\nclass Point { /* void main( */ }\n\
                       class Class0 { class Inner {}\n\
                       public static void main(String[] a) { new Class0(); } }";
        let marked = [b"\xef\xbb\xbf", text.as_bytes()].concat();
        for bytes in [text.as_bytes(), &encoding_rs::EUC_KR.encode(text).0, &marked] {
            let source = Source::adapt(Java, bytes);
            assert_eq!(source.text, adapted);
            assert_eq!(source.main_class.unwrap(), "Class0");
        }
    }

    #[test]
    fn a_compact_java_file_has_no_class_of_its_own() {
        let source = Source::adapt(Java, b"record Cell(int row) {}\nvoid main() {}");
        assert_eq!((source.fault(), source.main_class), (Some(Note::NeedsNewJava), None));
    }

    #[test]
    fn what_a_judge_refuses_is_noted() {
        let java = "package a; class Main { static void main(String[] a) {} }";
        for (language, text, game, notes) in [
            (Java, java, Game::Bricks, &[Note::PackageLine, Note::ClassName("Solution")][..]),
            (Python, "from sys import stdin", Game::Bricks, &[Note::ImportsSys]),
            (Python, "import copy, sys", Game::Bricks, &[Note::ImportsSys]),
            (Python, "# import sys", Game::Bricks, &[]),
            (Python, "import sys", Game::Tiles, &[]),
        ] {
            assert_eq!(Source::adapt(language, text.as_bytes()).notes(game, "Solution"), notes);
        }
    }

    #[test]
    fn pasted_code_is_told_from_a_puzzle() {
        for (text, language) in [
            ("#include <stdio.h>\nint main() {}", Some(C)),
            ("#include <stdio.h>\n#include <queue>", Some(Cpp)),
            ("class A { public static void main(String[] a) {} }", Some(Java)),
            ("n = int(input())\nprint(n)", Some(Python)),
            ("console.log(1)", Some(JavaScript)),
            ("int a[2][2] = {{2, 0}, {4, 4}};", None),
        ] {
            assert_eq!(SourceLanguage::of_text(text), language, "{text}");
        }
    }

    #[test]
    fn python_is_not_told_the_old_encoding() {
        let bytes = encoding_rs::EUC_KR.encode("# -*- coding: cp949 -*-\n답 = 1").0;
        assert_eq!(Source::adapt(Python, &bytes).text, "\n답 = 1");
    }
}
