//! Unpacks a string literal that holds the lines of an input, as an editor pastes them into code:
//! `String text = "1\r\n" + "2 3 2\r\n"`.

/// The lines of input in the string literals of one line of code, each with its offset in `code`.
/// `None` if there is no such literal. The escapes and the code around the literals become spaces,
/// so every byte keeps its offset.
pub fn lines_in(code: &str) -> Option<Vec<(usize, String)>> {
    let is_joined =
        code.trim_start().strip_prefix('+').is_some_and(|it| it.trim_start().starts_with('"'));
    let mut before_escapes = code.match_indices("\\n").map(|(at, _)| &code[..at]);
    let ends_row = |text: &str| {
        text.trim_end_matches("\\r").trim_end().ends_with(|c: char| c.is_ascii_digit())
    };
    if !is_joined && !before_escapes.any(ends_row) {
        return None;
    }
    let quote = code.chars().find(|c| matches!(c, '"' | '\'' | '#'));
    let contents: String = match quote {
        Some('#') => return None,
        Some(quote) => {
            let blank = |text: &str| " ".repeat(text.len());
            let parts = code.split(quote).enumerate();
            let parts = parts.map(|(index, it)| if index % 2 == 1 { it.into() } else { blank(it) });
            parts.collect::<Vec<String>>().join(" ")
        }
        None => code.into(),
    };
    let contents = contents.replace("\\r", "  ").replace("\\t", " \t");
    let mut offset = 0;
    let placed = |line: &str| {
        let start = offset;
        offset += line.len() + "\\n".len();
        (start, line.to_owned())
    };
    let mut lines: Vec<_> = contents.split("\\n").map(placed).collect();
    // Nothing but the end of the literal may follow its last `\n`, and that is not a blank line.
    lines.pop_if(|(_, line)| line.trim().is_empty());
    Some(lines)
}
