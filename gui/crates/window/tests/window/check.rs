//! Tests of checking a learner's program from the window. The checker is real, but the program is a
//! mock that needs no process.

use egui::{Key, MissingGlyphPolicy, Modifiers};
use tilefall_check::Verdict;
use tilefall_messages::{Describe, say};

use crate::driver::{WALL, Window, games_and_languages};
use crate::host::Machine;

#[test]
fn a_wrong_program_gets_its_counterexample_and_passes_once_it_is_mended() {
    for (game, language) in games_and_languages() {
        let mut window = Window::speaking(&Machine::default(), language);
        window.machine.write("Solution.java", &format!("wrong {game}"));
        window.click(&say!(language, ui_menu_check));
        window.click(&say!(language, ui_check_choose));
        window.choose("Solution.java");
        window.click(&say!(language, ui_check_run));
        window.expect(&Verdict::WrongAnswer.describe(language));
        window.click(&say!(language, ui_check_copy_input));
        let input = window.clipboard.clone();
        window.paste(WALL);
        assert!(!window.shows(&Verdict::WrongAnswer.describe(language)));
        window.click(&say!(language, ui_menu_check));
        window.click(&say!(language, ui_check_show_input));
        window.send(egui::Event::Copy);
        assert_eq!(window.clipboard, input);
        window.expect(&say!(language, ui_before));
        window.expect_mention(
            say!(language, ui_difference, cell = "|", found = 9, expected = "|")
                .split('|')
                .nth(1)
                .unwrap(),
        );

        window.machine.write("Solution.java", &format!("right {game}"));
        window.key(Key::F5);
        window.expect(&Verdict::Passed.describe(language));
        window.click(&say!(language, ui_check_hide));
        window.expect(&say!(language, ui_hint));
    }
}

#[test]
fn a_dropped_source_file_runs_only_when_asked_and_ends_when_cancelled_or_closed() {
    let mut window = Window::new();
    window.machine.write("a.py", "hangs");
    window.open("a.py");
    assert!(window.machine.contents().checks.is_empty());
    let running = |window: &Window| {
        window.machine.contents().checks.iter().filter(|it| it.strong_count() > 0).count()
    };

    window.press(Modifiers::NONE, Key::Enter);
    window.until(|window| window.shows("Checking…"));
    assert_eq!(running(&window), 1);
    window.click("Cancel");
    window.expect("Cancelled");
    assert_eq!(running(&window), 0);

    window.press(Modifiers::NONE, Key::F5);
    window.until(|window| running(window) == 1);
    window.app().close();
    assert_eq!(running(&window), 0);
}

#[test]
fn a_compile_error_is_shown_with_no_control_characters() {
    let mut window = Window::new();
    window.harness.ctx.set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
    window.machine.write("a.c", "int main(");
    window.open("a.c");
    window.click("Run the check");
    window.expect("Compile error.");
    window.expect_mention("[31mexpected ;");
    assert!(!window.mentions("\x1b"));
}

#[test]
fn a_page_says_where_checking_is_done() {
    let mut window = Window::on(&Machine::browser());
    window.receive(&[("Main.java", "wrong")]);
    window.expect_mention("The desktop app also");
}

#[test]
fn pasted_code_is_run_on_the_open_cases() {
    let mut window = Window::pasted(&WALL.repeat(2));
    window.paste("//right bricks\nclass A { public static void main(String[] a) {} }");
    window.expect("Pasted Java code");
    window.click("The open cases");
    window.click("Run the check");
    window.expect("Right on 1 input with 2 cases.");
}

#[test]
fn the_file_is_remembered_and_is_not_run_unasked() {
    let mut window = Window::new();
    window.machine.write("mine.py", "right");
    window.open("mine.py");
    window.key(Key::Enter);
    let mut next = Window::on(&window.machine);
    next.key(Key::F5);
    next.expect("mine.py");
    assert_eq!(next.machine.contents().checks.len(), 1);
}
