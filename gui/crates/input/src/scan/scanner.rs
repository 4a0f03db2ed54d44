//! The scanner's main loop, which goes through the lines and gathers their numbers into rows.

use std::mem;
use std::ops::Range;

use super::cells::{are_column_labels, cells, is_dashes, is_table_rule};
use super::classify::{Class, classify, not_a_number, runs_together};
use super::comments::{uncommented, without_comments};
use super::names::{Names, mentions_marbles};
use super::outline::Outline;
use super::row::{Number, Row, Title, TitleKind};
use super::text::{Place, Text, lines, plain};
use super::tokens::{Token, TokenKind, sheet_error, tokens};
use super::{Note, NoteKind, Scan, labels, literal, spacing};
use crate::mismatch::Mismatch;
use crate::{Cause, Comment, Hint, printed};

/// Scans a text whose first line has the number `first_line`.
pub fn scan(text: &str, first_line: u64) -> Scan {
    let scan = scan_lines(text, first_line, false);
    // People keep an input in their source code, with every line behind `//` or `#`. So if the only
    // rows are in comments, scan again with the comment marks removed.
    if !scan.has_numbers() && scan.has_commented_row {
        scan_lines(text, first_line, true)
    } else {
        scan
    }
}

fn scan_lines(text: &str, first_line: u64, reads_comments: bool) -> Scan {
    let mut scanner = Scanner::default();
    let mut plain_text = Text::new(first_line);
    for (line, number) in lines(text).zip(first_line..) {
        let mut plain = plain(line);
        let base = plain_text.push(&plain);
        if scanner.bare_row(line, base) {
            continue;
        }
        if let Some(comment) = Comment::parse(line, number) {
            scanner.notes.push(Note { at: base, kind: NoteKind::Comment(comment) });
        } else if reads_comments {
            plain = uncommented(&plain).into();
        }
        let code = without_comments(&plain);
        let Some(literal_lines) = literal::lines_in(&code) else {
            scanner.line(&plain, code, base);
            continue;
        };
        for (offset, line) in literal_lines {
            scanner.line(&line, line.clone(), base + offset as Place);
        }
    }
    scanner.end_row();
    let Scanner {
        mut rows, mut notes, names, mut damage, has_commented_row, two_cell_title, ..
    } = scanner;
    spacing::set_apart(&mut rows);
    spacing::take_outputs(&mut rows, &mut notes);
    let rows = names.merge(rows);
    // A text whose only row is `1 4` is a board of size 1 that holds a 4. But if a line such as
    // `x 4` was taken for a title, the two lines are more likely a 2×2 board with a mistyped cell.
    if matches!(&rows[..], [row] if row.len() == 2) {
        damage = damage.or(two_cell_title);
    }
    if let Some(at) = spacing::line_numbers(&rows) {
        damage = Some(Mismatch::new(at, Cause::RowNumbers).or_hint(Hint::RemoveNumbering));
    }
    Scan { text: plain_text, rows, notes, damage, has_commented_row }
}

#[derive(Default)]
struct Scanner {
    rows: Vec<Row>,
    notes: Vec<Note>,
    names: Names,
    damage: Option<Mismatch>,
    /// Whether some comment looks like a row, as `// 2 0 4` does.
    has_commented_row: bool,
    /// Whether some comment is a single number, which may be the size of a commented-out board.
    has_commented_size: bool,
    /// If the previous line was taken for a title: a summary of its words and numbers, and the
    /// error to report if the current line shows that both are mistyped puzzle rows.
    last_title: Option<(Outline, Mismatch)>,
    /// The error to report if a line that was taken for a title, such as `x 4`, proves to be a
    /// mistyped row of two cells. Only the first such line is kept.
    two_cell_title: Option<Mismatch>,
    /// The place in the text where the current line starts.
    base: Place,
    /// The row being gathered, and its numbers so far.
    row: Row,
    numbers: Vec<Number>,
    /// How many `[` and `{` are open. Inside two or more, a row continues past the end of its line.
    depth: usize,
    /// Below a line of column labels such as `,A,B`: how many cells each row has, counting its
    /// label.
    labelled_cells: Option<usize>,
}

impl Scanner {
    /// Scans a line that starts at `base`. `code` is the line with its `//` and `/* */` comments
    /// blanked or cut off.
    fn line(&mut self, line: &str, mut code: String, base: Place) {
        self.base = base;
        let mut hashes = code.match_indices('#').map(|(at, _)| at);
        let hash = hashes.find(|&at| sheet_error(&code[at..]).is_none()).unwrap_or(code.len());
        let after_hash = code.split_off(hash);
        if is_table_rule(&code) {
            // A Markdown table must have a heading row above its `|---|`. Drop that row if it is
            // empty.
            self.rows.pop_if(|row| row.is_empty() && !code.contains('+'));
            return;
        }
        // A line of dashes counts as a blank line: it separates two puzzles, unless there is one
        // between all the rows.
        if is_dashes(&code) {
            self.row.blank_lines += 1;
            return;
        }
        let rows = self.rows.len();
        let has_comment = code.len() < line.len();
        self.code(code, has_comment);
        if has_comment && self.rows.len() == rows && self.numbers.is_empty() {
            self.comment(line, &after_hash, hash);
        }
    }

    /// The fast path for a line of only digits and spaces, as most lines of a long text are.
    /// Returns false, having taken nothing, if the line needs the full scan.
    fn bare_row(&mut self, line: &str, base: Place) -> bool {
        let is_bare = line.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit());
        if !is_bare || self.names.awaits_numbers() {
            return false;
        }
        let mut words = Vec::with_capacity(line.len().div_ceil(2));
        words.extend(tokens(line));
        if words.is_empty() || runs_together(&words) || words.iter().any(|it| it.number().is_none())
        {
            return false;
        }
        self.base = base;
        self.last_title = None;
        self.data(&words);
        true
    }

    /// The place in the text of an offset in the current line.
    fn place(&self, offset: usize) -> Place {
        self.base + offset as Place
    }

    /// Scans the part of a line that is not a comment: as numbers, a title or a damaged row.
    fn code(&mut self, mut code: String, has_comment: bool) {
        if let Some(label) = self.row_label(&code) {
            blank(&mut code, label);
        }
        let named = self.names.take(&code, self.base);
        let has_names = !named.is_empty();
        named.into_iter().for_each(|range| blank(&mut code, range));
        let mut tokens: Vec<_> = tokens(&code).collect();
        let may_be_sheet = !has_comment && !has_names && self.depth == 0;
        let is_in_row = !self.numbers.is_empty();
        let last_title = if tokens.is_empty() { None } else { self.last_title.take() };
        match classify(&code, &tokens, self.depth > 0 || is_in_row) {
            Class::Data(range, answers) => {
                if !(may_be_sheet && self.sheet_row(&tokens[range.clone()])) {
                    self.data(&tokens[range.clone()]);
                }
                for value in answers {
                    self.answer(value, tokens[range.end].at);
                }
            }
            Class::Title(word) if !is_in_row => {
                let outline = Outline::of(&code);
                let mismatch = not_a_number(word.text, self.place(word.at));
                if outline.is_pair() {
                    self.two_cell_title.get_or_insert(mismatch.clone());
                }
                match last_title {
                    Some((above, mismatch)) if above.is_row_above(&outline) => {
                        self.damage.get_or_insert(mismatch);
                    }
                    _ => self.last_title = Some((outline, mismatch)),
                }
                self.title(&code, tokens[0].at);
            }
            Class::Title(word) | Class::Damaged(word) => {
                self.damage.get_or_insert(not_a_number(word.text, self.place(word.at)));
                for token in tokens.iter_mut().filter(|token| token.kind == TokenKind::Text) {
                    token.kind = TokenKind::Number(0);
                }
                self.data(&tokens);
            }
        }
    }

    /// The bytes of a row's label and the separator after it, such as the `r1,` of `r1,2,4`. Rows
    /// have labels only below column labels such as `,A,B`, which this function also looks out for.
    fn row_label(&mut self, code: &str) -> Option<Range<usize>> {
        let tokens: Vec<_> = tokens(code).collect();
        let cells = cells(&tokens)?;
        if are_column_labels(&cells) {
            self.labelled_cells = Some(cells.len());
            return None;
        }
        self.labelled_cells.take_if(|&mut count| count != cells.len());
        self.labelled_cells?;
        let label = cells[0].first()?.at..cells[0].last()?.end();
        let separator = tokens.iter().find(|token| token.at >= label.end)?;
        Some(label.start..separator.end())
    }

    /// Takes the tokens as a spreadsheet's row, such as `2,,4`. Returns false, having taken
    /// nothing, unless they form cells that are each blank or one number.
    fn sheet_row(&mut self, tokens: &[Token]) -> bool {
        let Some(cells) = cells(tokens) else { return false };
        let filled = (0..).zip(&cells).filter(|(_, cell)| !cell.is_empty());
        let numbers = filled.map(|(column, cell)| match cell {
            [token] => Some(Number { value: token.number()?, column, at: self.place(token.at) }),
            _ => None,
        });
        let Some(numbers) = numbers.collect() else { return false };
        self.numbers = numbers;
        self.row.cells = cells.len();
        self.row.start = self.place(tokens[0].at);
        self.row.end = self.place(tokens[tokens.len() - 1].end());
        self.end_row();
        true
    }

    /// Adds the numbers among these tokens to the current row. Brackets start and end rows.
    fn data(&mut self, tokens: &[Token]) {
        if tokens.iter().all(|token| matches!(token.kind, TokenKind::Separator(_))) {
            self.row.blank_lines += 1;
        }
        for token in tokens {
            match token.kind {
                TokenKind::Number(value) => self.number(value, token),
                TokenKind::Open(bracket) => {
                    self.end_row();
                    self.depth += usize::from(bracket != b'(');
                }
                TokenKind::Close(bracket) => {
                    // A bracket that closes with no numbers pending, like the last of `[[2, 0]]`,
                    // ends a whole array. The next row is set apart from that array.
                    self.row.is_apart |= self.numbers.is_empty();
                    self.end_row();
                    self.depth = self.depth.saturating_sub(usize::from(bracket != b')'));
                }
                // `[2 0; 4 4]` has two rows.
                TokenKind::Separator(b';') if self.depth == 1 && self.numbers.len() > 1 => {
                    self.end_row();
                }
                _ => {}
            }
        }
        if self.depth < 2 {
            self.end_row();
        }
    }

    fn number(&mut self, value: u32, token: &Token) {
        let at = self.place(token.at);
        if self.numbers.is_empty() {
            self.row.start = at;
        }
        self.row.end = self.place(token.end());
        self.numbers.push(Number { value, column: self.numbers.len() as u32, at });
    }

    fn end_row(&mut self) {
        if !self.numbers.is_empty() || self.row.cells > 0 {
            self.row.numbers = self.numbers.as_slice().into();
            self.numbers.clear();
            self.rows.push(mem::take(&mut self.row));
        }
    }

    /// Records a title for the next row. `at` is its offset in the current line.
    fn title(&mut self, code: &str, at: usize) {
        let kind = match labels::size(code) {
            Some(side) => TitleKind::Size(side),
            None if labels::is_output(code) => TitleKind::Output,
            None if mentions_marbles(code) => TitleKind::PartOfHeader,
            None => TitleKind::Plain,
        };
        self.row.title = Some(Title { at: self.place(at), kind });
        self.depth = 0;
    }

    /// Records an answer such as `=> 16`. Like a title, it sets the next row apart.
    fn answer(&mut self, value: u32, at: usize) {
        self.end_row();
        self.title("", at);
        self.notes.push(Note { at: self.place(at), kind: NoteKind::Answer { case: None, value } });
    }

    /// Looks at a comment on a line that has no row. It may hold answers, as `#1 12` does, or be a
    /// row that is commented out, as `// 2 0 4` is. `hash` is the offset of `after_hash`.
    fn comment(&mut self, line: &str, after_hash: &str, hash: usize) {
        let at = self.place(hash);
        for answer in printed::numbered(after_hash).into_iter().filter(|answer| answer.is_exact) {
            if let (Ok(case), Ok(value)) = (answer.case.try_into(), answer.value.try_into()) {
                self.notes.push(Note { at, kind: NoteKind::Answer { case: Some(case), value } });
                self.row.title.take_if(|title| title.kind == TitleKind::Output);
                self.row.is_apart = true;
            }
        }
        let words = printed::words(line.trim_start_matches(['/', '#', ' ', '\t']));
        if words.iter().all(|word| word == "." || printed::number(word).is_some()) {
            // `# 1 12` is more likely a program's answer to case 1 than a commented-out row, unless
            // an earlier comment was a single number that could be a board's size.
            let is_answer = !after_hash.is_empty() && words.len() == 2 && !self.has_commented_size;
            self.has_commented_row |= words.len() > 1 && !is_answer;
            self.has_commented_size |= words.len() == 1;
        }
    }
}

/// Replaces a range of bytes with spaces, so that the other bytes keep their offsets.
fn blank(code: &mut String, range: Range<usize>) {
    let spaces = " ".repeat(range.len());
    code.replace_range(range, &spaces);
}
