//! Tests of variations (alternative sequences of moves) and the user's notes in the window, and of
//! the text and links that carry them.

use egui::{Event, ImeEvent, Key, Role};
use egui_kittest::kittest::Queryable;
use tilefall_core::Game;
use tilefall_messages::{Language, say};

use crate::driver::{BOARD, WALL, Window, games_and_languages, puzzle};
use crate::host::{Machine, PAGE};

const NOTE: &str = "두 4가 갈라진다 \"*/\"\n2\n2 2\n=> 7\n#1 3";

/// Two sequences of two moves: the main one, and an alternative that differs in its second move.
fn lines(game: Game) -> [[&'static str; 2]; 2] {
    if game == Game::Tiles {
        [["down", "left"], ["down", "right"]]
    } else {
        [["7", "1"], ["7", "3"]]
    }
}

fn branch_and_annotate(window: &mut Window, game: Game) {
    let [main, variation] = lines(game);
    main.into_iter().for_each(|mv| window.play(mv));
    window.key(Key::Comma);
    window.play(variation[1]);
    window.note(NOTE);
}

fn expect_study(window: &mut Window, game: Game, language: Language) {
    let [main, variation] = lines(game).map(|line| line.join(" "));
    assert_eq!(window.copied(Key::M), main);
    let name = if game == Game::Tiles {
        say!(language, direction_right)
    } else {
        say!(language, column_number, column = 3)
    };
    let label = say!(language, ui_alternative, number = 2, mv = name);
    window.click(&say!(language, ui_with_notes, variation = label));
    window.expect(&say!(language, ui_variation));
    assert_eq!(window.copied(Key::M), variation);
    assert_eq!(window.harness.get_by_role(Role::MultilineTextInput).value().unwrap(), NOTE);
}

#[test]
fn a_study_outlasts_a_change_of_case_and_a_save() {
    for (game, language) in games_and_languages() {
        let machine = Machine::default();
        let mut window = Window::speaking(&machine, language);
        window.paste(&format!("{WALL}{}{BOARD}", puzzle(game)));
        window.key(Key::PageDown);
        branch_and_annotate(&mut window, game);
        window.key(Key::PageDown);
        window.key(Key::PageUp);
        expect_study(&mut window, game, language);
        window.command(Key::S);
        window.choose("study.txt");

        let mut window = Window::speaking(&machine, language);
        window.open("study.txt");
        window.expect(&say!(language, ui_count_cases, count = 3));
        assert!(!window.shows(&say!(language, ui_warning)));
        window.key(Key::PageDown);
        expect_study(&mut window, game, language);
        window.note("another");
        window.command(Key::S);
        assert!(
            machine.text("study.txt").contains("\"another\"\n"),
            "its own comments are no loss"
        );
        window.click(&say!(language, ui_menu_save));
        window.click(&say!(language, ui_save_plain));
        window.choose("plain.txt");
        assert!(machine.text("plain.txt").chars().all(|c| c.is_ascii_digit() || " \n".contains(c)));
    }
}

#[test]
fn copied_text_and_links_carry_the_study_and_the_moves() {
    for game in [Game::Tiles, Game::Bricks] {
        let mut page = Window::on(&Machine::browser());
        page.paste(puzzle(game));
        page.key(Key::Plus);
        branch_and_annotate(&mut page, game);
        let text = page.copied(Key::C);
        let link = page.copied(Key::L);
        let mut afresh = Window::on(&Machine::browser());
        afresh.handle(tilefall_window::HostEvent::Link(link.strip_prefix(PAGE).unwrap().into()));
        let mut desktop = Window::pasted(&link);
        let from_desktop = Window::pasted(&desktop.copied(Key::L));
        for mut window in [Window::pasted(&text), afresh, desktop, from_desktop] {
            expect_study(&mut window, game, Language::English);
            assert_eq!(window.copied(Key::C), text);
        }
        assert!(text.contains(if game == Game::Tiles { "moves: 6" } else { "3 7 2" }));
    }
}

#[test]
fn a_bad_link_gets_a_message() {
    let mut window = Window::pasted(BOARD);
    let link = window.copied(Key::L);
    for (bad, message) in [
        (link[..link.len() - 3].to_owned(), "damaged or cut short"),
        (link.replace("#p1=", "#p2="), "another version"),
        (link + &"A".repeat(40_000), "too much for a link"),
    ] {
        window.paste(&bad);
        window.expect_mention(message);
        window.expect("Answer: 16");
    }
}

#[test]
fn a_variation_is_made_the_main_line_or_deleted() {
    let mut window = Window::pasted(BOARD);
    branch_and_annotate(&mut window, Game::Tiles);
    window.click("This line");
    window.click("Make this the main line");
    window.expect("Your line");
    assert!(window.copied(Key::C).contains("line: down right\n// tilefall line: down left\n"));
    window.key(Key::Delete);
    assert!(window.copied(Key::C).ends_with("moves: 5\n// tilefall line: down left\n"));
    window.command(Key::Z);
    assert_eq!(window.harness.get_by_role(Role::MultilineTextInput).value().unwrap(), NOTE);
}

#[test]
fn a_damaged_comment_is_a_warning_that_loses_nothing_else() {
    for damage in ["line: left 3", "note: left \"cut sho", "level: 7"] {
        let text = format!("{BOARD}// tilefall {damage}\n// tilefall line: up down\n{WALL}");
        let mut window = Window::with_file(&text);
        window.expect("Warning");
        window.expect_mention("a.txt, line 5: this study comment is damaged");
        window.expect("Case 2: 0");
        assert_eq!(window.copied(Key::M), "up down");
        window.command(Key::S);
        window.expect_mention("that part would be lost");
    }
}

#[test]
fn korean_is_composed_into_a_note() {
    let mut window = Window::pasted(BOARD);
    window.harness.get_by_label("Note").focus();
    window.rest();
    for (stages, syllable) in [(["ㅂ", "브", "블"], "블"), (["ㄹ", "로", "록"], "록")] {
        for text in stages {
            window.send(Event::Ime(ImeEvent::Preedit {
                text: text.into(),
                active_range_chars: None,
            }));
        }
        window.send(Event::Ime(ImeEvent::Commit(syllable.into())));
    }
    window.key(Key::Escape);
    assert!(window.copied(Key::C).ends_with("// tilefall note: \"블록\"\n"));
}
