//! Searching and editing source text, without being misled by its comments and strings.

use std::ops::Range;

use super::language::SourceLanguage;
use super::pattern::regex;

/// A pattern for an identifier, which may have letters of any alphabet.
pub const NAME: &str = r"[\w$\x{80}-\x{10FFFF}]+";

/// A pattern for a string or character literal in single or double quotes.
const STRINGS: &str = r#""(?:\\[\s\S]|[^"\\\n])*"|'(?:\\[\s\S]|[^'\\\n])*'"#;

pub struct Code {
    pub language: SourceLanguage,
    pub text: String,
    /// The text with comments and the insides of strings blanked, byte for byte.
    pub bare: String,
}

impl Code {
    pub fn new(language: SourceLanguage, text: String) -> Self {
        let others = match language {
            SourceLanguage::Python => r#"#.*|"""[\s\S]*?"""|'''[\s\S]*?'''"#,
            _ => r"//.*|/\*[\s\S]*?\*/|`[^`]*`",
        };
        let blank = |found: &regex_lite::Captures| match found[0].as_bytes() {
            [b'/' | b'#', ..] => " ".repeat(found[0].len()),
            string => format!("\"{}\"", " ".repeat(string.len() - 2)),
        };
        let bare = regex(&format!("{others}|{STRINGS}")).replace_all(&text, blank).into_owned();
        Self { language, text, bare }
    }

    /// Where a pattern matches outside comments and strings: its first group, or else all of it.
    pub fn find(&self, pattern: &str) -> Vec<Range<usize>> {
        let span = |found: regex_lite::Captures| Some(found.get(1).or(found.get(0))?.range());
        regex(pattern).captures_iter(&self.bare).filter_map(span).collect()
    }

    /// Whether the source defines a function, a macro or a type with this name.
    pub fn defines(&self, name: &str) -> bool {
        let name = regex_lite::escape(name);
        let patterns = [
            format!(r"\b(?:class|struct|record|interface|enum|namespace)\s+{name}\b"),
            format!(r"(?:\b(?:def|function|void|int|bool|define)|\w>+)[ \t]+{name}\s*\("),
            format!(r"(?:^|[^.\w]){name}\s*\([^;()]*\)\s*\{{"),
            format!(r"\b{name}\s*=\s*(?:[(\[]|function|lambda|[\w.]*namedtuple)"),
        ];
        !self.find(&patterns.join("|")).is_empty()
    }

    /// The span of a call's first argument, and the span of all its arguments. `start` is the
    /// offset just after the call's opening bracket.
    pub fn arguments(&self, start: usize) -> Option<(Range<usize>, Range<usize>)> {
        let mut depth = 0;
        let mut comma = None;
        for (offset, byte) in self.bare.bytes().enumerate().skip(start) {
            match byte {
                b'(' | b'[' | b'{' => depth += 1,
                b')' | b']' | b'}' if depth > 0 => depth -= 1,
                b')' | b']' | b'}' => return Some((start..comma.unwrap_or(offset), start..offset)),
                b',' if depth == 0 => comma = comma.or(Some(offset)),
                _ => {}
            }
        }
        None
    }

    /// Replaces spans, which must be in order, and keeps their line breaks so that line numbers
    /// stay the same. A span that starts inside the previous one is skipped.
    pub fn replace(&mut self, edits: impl IntoIterator<Item = (Range<usize>, String)>) {
        let mut text = String::new();
        let mut end = 0;
        for (span, new) in edits {
            if span.start >= end {
                text.extend([&self.text[end..span.start], &new]);
                text.extend(self.text[span.clone()].matches('\n'));
                end = span.end;
            }
        }
        *self = Self::new(self.language, text + &self.text[end..]);
    }

    pub fn delete(&mut self, spans: Vec<Range<usize>>) {
        self.replace(spans.into_iter().map(|span| (span, String::new())));
    }

    /// Removes a comment such as `# coding: cp949`. Python would obey it, but the text has been
    /// converted to UTF-8.
    pub fn drop_encoding_comment(&mut self) {
        let comments = regex(r"(?m)^[ \t]*#.*coding[:=].*");
        self.delete(comments.find_iter(&self.text).map(|found| found.range()).collect());
    }
}
