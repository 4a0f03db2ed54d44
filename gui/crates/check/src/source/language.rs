//! The languages that are compiled and run from source.

use super::pattern::regex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceLanguage {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
}

impl SourceLanguage {
    pub const ALL: [Self; 5] = [Self::Java, Self::Python, Self::Cpp, Self::C, Self::JavaScript];

    pub const fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::JavaScript => "JavaScript",
            Self::Python => "Python",
        }
    }

    /// The language's file extensions, with the usual one first.
    pub const fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::C => &["c"],
            Self::Cpp => &["cpp", "cc", "cxx"],
            Self::Java => &["java"],
            Self::JavaScript => &["js"],
            Self::Python => &["py"],
        }
    }

    /// Whether the language is compiled to machine code.
    pub const fn is_native(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// The language of a text that looks like a whole program.
    pub fn of_text(text: &str) -> Option<Self> {
        let signs = [
            (Self::Cpp, r#"(?m)^\s*#\s*include\s*(?:<[\w/]+>|<bits)|using namespace"#),
            (Self::C, r#"(?m)^\s*#\s*include\s*[<"]"#),
            (Self::Java, r"\bvoid\s+main\s*\("),
            (Self::JavaScript, r"\bconsole\.log\s*\("),
            (Self::Python, r"(?s)\b(?:input|stdin|open)\b.*\bprint\s*\("),
        ];
        signs.into_iter().find(|(_, sign)| regex(sign).is_match(text)).map(|(language, _)| language)
    }

    /// Whether the file is source code in a language that `check` cannot build, such as Rust or Go.
    pub fn is_other(name: &str) -> bool {
        regex(r"(?i)\.(?:rs|go|kts?|cs|swift|ts|scala|hs|pas|ipynb)$").is_match(name)
    }

    pub fn of_file(name: &str) -> Option<Self> {
        let extension = name.rsplit_once('.')?.1.to_ascii_lowercase();
        Self::ALL.into_iter().find(|language| language.extensions().contains(&&*extension))
    }

    /// Two lines of code that print a variable `board` to standard error. `height` and `width` are
    /// the names of the variables that hold its size.
    pub fn board_printer(self, height: &str, width: &str) -> String {
        match self {
            Self::C | Self::Cpp => format!(
                "for (int r = 0; r < {height}; r++, fputs(\"\\n\", stderr))\n    \
                 for (int c = 0; c < {width}; c++) fprintf(stderr, \"%d \", board[r][c]);"
            ),
            Self::Java => {
                "for (int[] row : board) System.err.println(java.util.Arrays.toString(row));\n\
                           System.err.println();"
                    .into()
            }
            Self::JavaScript => {
                "for (const row of board) console.error(row.join(\" \"));\nconsole.error();".into()
            }
            // The Python code opens descriptor 2 and does not use `sys.stderr`, as the online judge
            // SWEA refuses `import sys`.
            Self::Python => "with open(2, \"w\", closefd=False) as errors:\n    \
                 print(*board, \"\", sep=\"\\n\", file=errors)"
                .into(),
        }
    }
}
