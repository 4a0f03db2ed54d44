//! Splits a line into tokens: numbers, punctuation and other text.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Number(u32),
    /// `[`, `{` or `(`.
    Open(u8),
    /// `]`, `}` or `)`.
    Close(u8),
    /// A separator between cells: a comma, a semicolon, a bar or a tab.
    Separator(u8),
    /// `=`, `:`, `>` or `#`.
    Sign(u8),
    Text,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: TokenKind,
    /// The token's byte offset in its line.
    pub at: usize,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.at + self.text.len()
    }

    pub fn number(&self) -> Option<u32> {
        if let TokenKind::Number(value) = self.kind { Some(value) } else { None }
    }

    pub fn is_punctuation(&self) -> bool {
        matches!(self.kind, TokenKind::Open(_) | TokenKind::Close(_) | TokenKind::Separator(_))
    }
}

pub fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::successors(token_from(line, 0), |token| token_from(line, token.end()))
}

fn token_from(line: &str, start: usize) -> Option<Token<'_>> {
    let at = start + line[start..].bytes().position(|byte| !is_space(byte))?;
    let rest = &line[at..];
    let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    // Most tokens are digits before a space, which need none of the tests below.
    if after.bytes().next().is_none_or(is_space)
        && let Ok(value) = digits.parse()
    {
        return Some(Token { kind: TokenKind::Number(value), at, text: digits });
    }
    if let Some(error) = sheet_error(rest) {
        return Some(Token { kind: TokenKind::Text, at, text: error });
    }
    if let Some(kind) = symbol(rest.as_bytes()[0]) {
        return Some(Token { kind, at, text: &rest[..1] });
    }
    if let Some((value, text)) = thousands(rest, line[..at].ends_with('"')) {
        return Some(Token { kind: TokenKind::Number(value), at, text });
    }
    let text = &rest[..rest.bytes().position(ends_word).unwrap_or(rest.len())];
    Some(Token { kind: number(text).map_or(TokenKind::Text, TokenKind::Number), at, text })
}

/// The spreadsheet error that the text starts with, such as `#N/A`. Its `#` starts no comment.
pub fn sheet_error(text: &str) -> Option<&'static str> {
    let errors = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    errors.into_iter().find(|error| text.starts_with(error))
}

/// Whether a byte is skipped between tokens. Quotes are, so that `"2"` is a number.
fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'"' | b'\'' | b'`')
}

fn symbol(byte: u8) -> Option<TokenKind> {
    match byte {
        b'[' | b'{' | b'(' => Some(TokenKind::Open(byte)),
        b']' | b'}' | b')' => Some(TokenKind::Close(byte)),
        b',' | b';' | b'|' | b'\t' => Some(TokenKind::Separator(byte)),
        b'=' | b':' | b'>' | b'#' => Some(TokenKind::Sign(byte)),
        _ => None,
    }
}

fn ends_word(byte: u8) -> bool {
    is_space(byte) || symbol(byte).is_some()
}

/// Parses a word as a number: plain digits, a whole number as NumPy or a spreadsheet prints it
/// (`2.`, `2.0`, `2E+00`), or `.` or `_` for an empty cell.
fn number(word: &str) -> Option<u32> {
    if matches!(word, "." | "_") {
        return Some(0);
    }
    if !word.contains(['.', '+']) {
        return word.parse().ok();
    }
    let float: f64 = word.parse().ok()?;
    let is_whole = float.fract() == 0.0 && (0.0..=u32::MAX.into()).contains(&float);
    is_whole.then_some(float as u32)
}

/// The value and text of a number with thousands separators, such as `1,024` or `1.024`, at the
/// start of `rest`. It must be a power of two, or fill a pair of quotes. The last three digits of
/// such a power of two are never a valid cell, so two cells are never joined by mistake.
fn thousands(rest: &str, is_after_quote: bool) -> Option<(u32, &str)> {
    let lead = rest.bytes().take_while(u8::is_ascii_digit).count();
    let (groups, _) = rest.as_bytes()[lead..].as_chunks::<4>();
    let is_group = |[mark, digits @ ..]: &&[u8; 4]| {
        b",.".contains(mark) && digits.iter().all(u8::is_ascii_digit)
    };
    let most = if (1..=3).contains(&lead) { 3 } else { 0 };
    (1..=groups.iter().take(most).take_while(is_group).count()).rev().find_map(|groups| {
        let (text, after) = rest.split_at(lead + 4 * groups);
        let value: u32 = text.replace([',', '.'], "").parse().ok()?;
        let is_tile = value > 999 && value.is_power_of_two();
        let is_quoted = is_after_quote && after.starts_with('"') && !text.contains('.');
        let is_word = after.bytes().next().is_none_or(ends_word);
        (is_word && (is_tile || is_quoted)).then_some((value, text))
    })
}
