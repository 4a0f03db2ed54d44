//! The text in plain form, where look-alike characters such as `２` and `│` are replaced by ASCII,
//! and the way from an offset in it to a line and column.

use std::borrow::Cow;

use super::tokens::tokens;
use crate::mismatch::Mismatch;
use crate::{Diagnostic, Excerpt, Severity};

/// The most bytes that an error message quotes of the faulty word, and of the input line on each
/// side of it.
const CONTEXT: usize = 100;

/// A byte offset in a [`Text`]. It has 32 bits to save memory: a long text needs millions of
/// places, and is far shorter than 4 GiB.
pub type Place = u32;

/// Splits a text at LF, CRLF, CR, and Unicode's "next line" and line and paragraph separators.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split("\r\n").flat_map(|part| part.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']))
}

/// The line with look-alike characters replaced by ASCII, and invisible characters removed.
pub fn plain(line: &str) -> Cow<'_, str> {
    if line.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return line.into();
    }
    line.chars().filter_map(plain_char).collect()
}

fn plain_char(c: char) -> Option<char> {
    Some(match c {
        '\t' | ' '..='~' => c,
        // Characters of no width, among them the byte order mark and those that set direction.
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' => return None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}' => return None,
        '\u{fe00}'..='\u{fe0f}' => return None,
        // Old editors end a file with Ctrl-Z. Blogs use the Hangul filler and the blank Braille
        // pattern as spaces.
        '\u{1a}' | '\u{3164}' | '\u{2800}' => ' ',
        '\u{2018}'..='\u{201f}' => '"',
        '\u{2212}' | '\u{2013}' => '-',
        '\u{2192}' | '\u{21d2}' => '>',
        '\u{3001}' => ',',
        // Box-drawing characters: vertical lines, horizontal lines, and then corners and crossings.
        '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' => '|',
        '─' | '━' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '═' => '-',
        '\u{2500}'..='\u{257f}' => '+',
        // The full-width forms of ASCII, such as `２`.
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// The lines of a text after [`plain`], each with an LF after it.
pub struct Text {
    plain: String,
    /// Where each line starts.
    starts: Vec<Place>,
    first_line: u64,
}

impl Text {
    pub fn new(first_line: u64) -> Self {
        Self { plain: String::new(), starts: Vec::new(), first_line }
    }

    /// Adds a line that is already in plain form, and returns the place where it starts.
    pub fn push(&mut self, line: &str) -> Place {
        let start = self.plain.len() as Place;
        self.starts.push(start);
        self.plain += line;
        self.plain.push('\n');
        start
    }

    pub fn is_blank(&self) -> bool {
        self.plain.trim().is_empty()
    }

    pub fn line(&self, at: Place) -> u64 {
        self.first_line + self.index(at) as u64
    }

    fn index(&self, at: Place) -> usize {
        self.starts.partition_point(|&start| start <= at) - 1
    }

    /// Makes a diagnostic of a mismatch, with an excerpt of its line in which the wrong word is
    /// marked.
    pub fn report(
        &self,
        Mismatch { at, cause, hint, .. }: Mismatch,
        severity: Severity,
    ) -> Diagnostic {
        let line_start = self.starts[self.index(at)];
        let line = self.plain[line_start as usize..].split('\n').next().unwrap_or_default();
        let start = (at - line_start) as usize;
        let word = tokens(line).find(|token| token.at == start && !token.is_punctuation());
        let end = word.map_or(start, |word| word.end().min(start + CONTEXT));
        let cuts = [start.saturating_sub(CONTEXT), start, end, end + CONTEXT];
        let [from, start, end, to] = cuts.map(|offset| line.floor_char_boundary(offset));
        let dots = |is_cut| if is_cut { "..." } else { "" };
        let excerpt = (!line.is_empty()).then(|| Excerpt {
            before: format!("{}{}", dots(from > 0), &line[from..start]),
            marked: line[start..end].to_owned(),
            after: format!("{}{}", &line[end..to], dots(to < line.len())),
        });
        let column = line[..start].chars().count() + 1;
        Diagnostic { severity, hint, column, excerpt, ..Diagnostic::error(self.line(at), cause) }
    }
}
