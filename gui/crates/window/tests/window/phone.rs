//! What a phone's small screen must still show.

use egui::{Event, Key, Modifiers, Pos2, Rect, Role, TouchDeviceId, TouchId, TouchPhase, vec2};
use egui_kittest::kittest::Queryable;
use tilefall_messages::{Language, say};

use crate::driver::{BOARD, WALL, Window};
use crate::host::Machine;

fn phone(language: Language, width: f32, height: f32) -> (Window, Rect) {
    let mut window = Window::speaking(&Machine::browser(), language);
    // The harness keeps a margin of 8 for itself.
    window.harness.set_size(vec2(width + 16.0, height + 16.0));
    window.rest();
    (window, Rect::from_min_size(Pos2::new(8.0, 8.0), vec2(width, height)))
}

fn swipe_up(window: &mut Window, from: Pos2, length: f32) {
    let to = from - vec2(0.0, length);
    let touch = |phase, pos| Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(0),
        phase,
        pos,
        force: None,
    };
    let button = |pressed, pos| Event::PointerButton {
        pos,
        button: egui::PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    for events in [
        vec![Event::PointerMoved(from), button(true, from), touch(TouchPhase::Start, from)],
        vec![Event::PointerMoved(from.lerp(to, 0.1))],
        vec![Event::PointerMoved(to), touch(TouchPhase::Move, to)],
        vec![],
        vec![button(false, to), Event::PointerGone, touch(TouchPhase::End, to)],
    ] {
        window.harness.input_mut().events.extend(events);
        window.frame();
    }
    window.rest();
}

#[test]
fn the_first_swipe_scrolls_and_a_hint_and_a_remark_are_still_seen() {
    let (mut window, screen) = phone(Language::English, 375.0, 667.0);
    window.paste(BOARD);
    assert!(window.mentions("Swipe, or tap") && !window.mentions("arrow keys"));
    let before = window.place("Answer: 16");
    swipe_up(&mut window, before.center(), 250.0);
    assert!(window.place("Answer: 16").top() < before.top() - 150.0);
    for (key, words) in [(Key::H, "Hint: play left."), (Key::M, "Copied the moves.")] {
        window.key(key);
        assert!(screen.contains_rect(window.place(words)), "{words}");
    }
    window.key(Key::E);
    assert!(!window.mentions("arrow keys"));
}

#[test]
fn a_levels_target_is_on_the_first_screen() {
    for (text, target) in [(BOARD, "Target: 16 · "), (WALL, "Target: 0 · ")] {
        let (mut window, screen) = phone(Language::English, 375.0, 553.0);
        window.paste(text);
        window.key(Key::P);
        assert!(screen.contains_rect(window.harness.get_by_label_contains(target).rect()));
    }
}

#[test]
fn every_dialog_fits_the_narrowest_screens() {
    let keys = [
        (Modifiers::NONE, Key::N),
        (Modifiers::NONE, Key::R),
        (Modifiers::NONE, Key::F1),
        (Modifiers::NONE, Key::F5),
        (Modifiers::COMMAND, Key::E),
    ];
    for (language, width) in Language::ALL.into_iter().flat_map(|it| [(it, 320.0), (it, 375.0)]) {
        let (mut window, screen) = phone(language, width, 568.0);
        window.paste(WALL);
        for (modifiers, key) in keys {
            window.chord(modifiers, key);
            let ctx = &window.harness.ctx;
            let layer = ctx.memory(egui::Memory::top_modal_layer).expect("a dialog is open");
            let dialog = ctx.memory(|memory| memory.area_rect(layer.id)).unwrap();
            assert!(screen.x_range().contains(dialog.left()), "{key:?}: {dialog} at {width}");
            window.key(Key::Escape);
        }
    }
}

#[test]
fn a_full_storage_is_told_of_in_the_users_language() {
    let (mut window, _) = phone(Language::Korean, 375.0, 667.0);
    window.machine.contents().is_full = true;
    window.paste(BOARD);
    window.key(Key::V);
    let cause = say!(Language::Korean, ui_storage_full);
    let labels = window.harness.get_all_by_role(Role::Label).filter_map(|node| node.value());
    let told: Vec<_> = labels.filter(|text| text.contains(&cause)).collect();
    assert_eq!(told.len(), 2, "the work and the preferences");
    assert!(!told.concat().contains(|letter: char| letter.is_ascii_alphabetic()), "{told:?}");
}
