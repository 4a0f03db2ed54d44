//! Formats errors and warnings about a puzzle input for the terminal.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use tilefall_input::{Diagnostic, Excerpt, Severity};
use tilefall_messages::{Describe, Language, printable, say};

/// Renders an error or warning in colour, with the input's line and any hints. The text starts with
/// `error:` or `warning:`, and has no final newline.
pub fn render(diagnostic: &Diagnostic, source_name: &str, language: Language) -> String {
    let Diagnostic { severity, cause, hint, game_would_help, line, column, excerpt } = diagnostic;
    let level = match severity {
        Severity::Warning => Level::WARNING.with_name(say!(language, terminal_level_warning)),
        Severity::Error => Level::ERROR.with_name(say!(language, terminal_level_error)),
    };
    // The line and column go in the title, because `annotate_snippets` would count columns from the
    // start of the excerpt, not of the input's line.
    let title = format!("{}:{line}:{column}: {}", printable(source_name), cause.describe(language));
    let snippet = excerpt.iter().map(|Excerpt { before, marked, after }| {
        let [before, marked, after] = [before, marked, after].map(|part| printable(part));
        let mark = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
        let line = usize::try_from(*line).unwrap_or(usize::MAX);
        Snippet::source(before + &marked + &after).line_start(line).annotation(mark)
    });
    let flag = game_would_help.then(|| say!(language, hint_game_flag));
    let hints = hint.map(|hint| hint.describe(language)).into_iter().chain(flag);
    let report = Group::with_title(level.primary_title(title)).elements(snippet).elements(
        hints.map(|hint| Level::HELP.with_name(say!(language, terminal_level_help)).message(hint)),
    );
    Renderer::styled().render(&[report])
}

#[cfg(test)]
mod tests {
    use tilefall_input::{Item, Reader};

    use super::*;

    fn report(text: &str, name: &str, language: Language) -> String {
        let Some(Item::Error(error)) = Reader::new(text.as_bytes(), None).last() else {
            panic!("no error in {text:?}")
        };
        render(&error, name, language)
    }

    fn plain(text: &str, language: Language) -> String {
        anstream::adapter::strip_str(&report(text, "wall.txt", language)).to_string()
    }

    #[test]
    fn a_report_shows_the_line_and_a_hint() {
        let expected = "\
error: wall.txt:3:5: row 1 has 3 numbers, expected 2
  |
3 | 1 1 1
  |     ^
  |
  = help: are W and H swapped? The header is `N W H`, and this one says 3 rows of 2";
        let text = "1\n1 2 3\n1 1 1\n2 2 2\n";
        assert_eq!(plain(text, Language::English), expected);
        assert!(plain(text, Language::Korean).contains("3:5: 1행에는 숫자가 2개 있어야"));
    }

    #[test]
    fn the_flag_is_named_where_the_game_would_help() {
        for language in Language::ALL {
            assert!(plain("3\n2 3 2\n1 1 1\n2 2 2", language).contains("--game bricks"));
            assert!(!plain("2\n2 2\n2 3", language).contains("--game"));
        }
    }

    #[test]
    fn a_report_is_short_and_has_none_of_the_users_control_characters() {
        let hostile = report("2\n2 2\n4 \x1b[2J\u{202e}\x07\u{9b}4\n", "a\x1bb", Language::English);
        for control in ["\x1b[2J", "\x1bb", "\u{202e}", "\x07", "\u{9b}"] {
            assert!(!hostile.contains(control), "{hostile:?}");
        }
        let line = "4 4 0 8 2 2 16 0 0 0 2 2 128 32 0 4 4 ".repeat(500);
        let long = plain(&format!("{line}4 33 {line}"), Language::English);
        assert!(long.starts_with(&format!("error: wall.txt:1:{}: 33 ", line.len() + 3)), "{long}");
        assert!(long.len() < 700, "{long}");
    }
}
