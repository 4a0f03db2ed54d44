//! Finds a brick puzzle's header whose `N` (marbles), `W` (width) and `H` (height) are given by
//! name, as in `h=2 w=5 n=3`. The names may be in any order, letter case or layout.

use std::ops::Range;

use super::row::{Number, Row, Title, TitleKind};
use super::text::Place;
use super::tokens::{Token, TokenKind, tokens};

/// The accepted names for each number of a wall's header. An index into this array is a *slot*: 0
/// for N, 1 for W and 2 for H.
const NAMES: [&[&str]; 3] = [
    &["n", "size", "marbles", "구슬"],
    &["w", "width", "가로", "너비"],
    &["h", "height", "세로", "높이"],
];

/// Whether a line speaks of marbles, so that the rows below it are a wall's.
pub fn mentions_marbles(line: &str) -> bool {
    line.contains("구슬") || line.to_ascii_lowercase().contains("marble")
}

/// Gathers, line by line, the header numbers that a text gives by name, as in `h=2 w=5 n=3`.
#[derive(Default)]
pub struct Names {
    /// The named numbers so far. The `column` of each is its index in a header: 0 for N, 1 for W
    /// and 2 for H.
    found: Vec<Number>,
    /// If the previous line was only the three names, such as `N H W`: the index in a header of
    /// each, in the order written. Their numbers may be on the current line.
    heading: Vec<usize>,
    /// Whether a line with a named number, such as `marbles = 3`, mentioned marbles. If so, N
    /// counts marbles and is not the size of a 2048 board.
    has_marbles: bool,
}

impl Names {
    /// Records the named numbers of a line that starts at `base`, and returns the byte ranges that
    /// they and their names fill. Several names may come before their numbers, as in
    /// `N, W, H = 1, 3, 3`.
    pub fn take(&mut self, code: &str, base: Place) -> Vec<Range<usize>> {
        let is_filler = |token: &Token| {
            matches!(token.kind, TokenKind::Separator(_) | TokenKind::Sign(b'=' | b':'))
                || matches!(token.text, "(" | ")")
        };
        let words: Vec<_> = tokens(code).filter(|token| !is_filler(token)).collect();
        let mut slots = std::mem::take(&mut self.heading);
        if words.len() != slots.len() {
            slots.clear();
        }
        let mut taken = Vec::new();
        let mut start = 0;
        for run in words.chunk_by(|a, b| a.number().is_some() == b.number().is_some()) {
            if run[0].number().is_none() {
                slots = run.iter().rev().take(NAMES.len()).map_while(slot).collect();
                slots.reverse();
                start = run[run.len() - slots.len().max(1)].at;
            } else if (1..=run.len()).contains(&slots.len()) {
                for (&slot, token) in slots.iter().zip(run) {
                    let value = token.number().unwrap_or_default();
                    self.found.push(Number {
                        value,
                        column: slot as u32,
                        at: base + token.at as Place,
                    });
                }
                taken.push(start..run[slots.len() - 1].end());
                slots.clear();
            }
        }
        if slots.len() == NAMES.len() && words.len() == NAMES.len() {
            self.heading = slots;
        }
        self.has_marbles |= !taken.is_empty() && mentions_marbles(code);
        taken
    }

    /// Whether the previous line was only names, such as `N W H`, so that the current line may hold
    /// their numbers.
    pub fn awaits_numbers(&self) -> bool {
        !self.heading.is_empty()
    }

    /// Inserts a header row among `rows` for each full set of N, W and H. An incomplete set, such
    /// as `N = 4`, becomes the title of the next row instead.
    pub fn merge(self, rows: Vec<Row>) -> Vec<Row> {
        let has_marbles = self.has_marbles;
        let sets = self.sets();
        if sets.is_empty() {
            return rows;
        }
        let mut merged = Vec::with_capacity(rows.len() + sets.len());
        let is_one_array = matches!(sets[..], [[Some(_), Some(_), Some(_)]])
            && rows.iter().all(|row| row.len() == rows[0].len());
        let mut rest = rows.into_iter();
        for set in &sets {
            let start = set.iter().flatten().map(|number| number.at).min().unwrap_or_default();
            let end = set.iter().flatten().map(|number| number.at).max().unwrap_or_default();
            let mut above = rest.as_slice().partition_point(|row| row.start < end);
            // In JSON the names may follow the array, as in
            // `{"map": [[1]], "n": 1, "w": 1, "h": 1}`. The header still belongs above the rows.
            if is_one_array && above == rest.len() {
                above = 0;
            }
            merged.extend(rest.by_ref().take(above));
            let kind = match *set {
                [Some(n), Some(w), Some(h)] => {
                    let title = Some(Title { at: start, kind: TitleKind::Plain });
                    let numbers = [n, w, h].into();
                    let header =
                        Row { numbers, start, end, is_apart: true, title, ..Row::default() };
                    merged.extend((!is_repeated(&header, rest.as_slice())).then_some(header));
                    continue;
                }
                [Some(n), None, None] if !has_marbles => TitleKind::Size(n.value),
                _ => TitleKind::PartOfHeader,
            };
            if let Some(next) = rest.as_mut_slice().first_mut() {
                next.title = Some(Title { at: start, kind });
                next.is_apart = true;
            }
        }
        merged.extend(rest);
        merged
    }

    /// Groups the named numbers into sets of `[N, W, H]`. A new set starts where a name is
    /// repeated.
    fn sets(self) -> Vec<[Option<Number>; 3]> {
        let mut sets: Vec<[Option<Number>; 3]> = Vec::new();
        for number in self.found {
            let slot = number.column as usize;
            match sets.last_mut().filter(|set| set[slot].is_none()) {
                Some(set) => set[slot] = Some(number),
                None => sets.push(std::array::from_fn(|index| (index == slot).then_some(number))),
            }
        }
        sets
    }
}

/// The index in [`NAMES`] of the name that this word is. A prefix such as `self.` is ignored.
fn slot(word: &Token) -> Option<usize> {
    let word = word.text.rsplit('.').next()?;
    NAMES.iter().position(|names| names.iter().any(|name| name.eq_ignore_ascii_case(word)))
}

/// Whether a header given by name, such as `n=3 w=5 h=2`, is repeated just below as bare numbers
/// (`3 5 2`), perhaps under a count of cases. If W is 3 and there is no count, those three numbers
/// are taken for a row of bricks instead.
fn is_repeated(header: &Row, below: &[Row]) -> bool {
    let count = usize::from(below.first().is_some_and(|row| row.len() == 1));
    let is_same = below.get(count).is_some_and(|row| row.values().eq(header.values()));
    is_same && (count == 1 || header.numbers[1].value != 3)
}
