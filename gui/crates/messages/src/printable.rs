//! The user's own text, made safe to show.

/// One line of text with nothing left that could steer a terminal or reorder what follows it.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' => Some(' '),
        // Zero-width characters, and those that set the direction of text.
        '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{feff}' => None,
        _ if c.is_control() => Some(char::REPLACEMENT_CHARACTER),
        _ => Some(c),
    };
    text.chars().filter_map(shown).collect()
}
