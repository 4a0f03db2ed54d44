//! The window on this desktop's own files and processes, with no display.

#![cfg(feature = "window")]

use std::rc::Rc;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use eframe::egui::{self, Context, Modifiers, PointerButton, Pos2, RawInput, Rect, Shape, vec2};
use tilefall::host::window::{Desktop, Store};
use tilefall_window::{App, HostEvent, Setup};

/// A wrong 2048 solution in C: it lets a merged tile merge again in the same move. It prints the
/// board after each move to standard error.
const SOURCE: &str = r#"
#include <stdio.h>
int n, best;
int *at(int b[20][20], int d, int i, int j) {
    if (d & 1) j = n - 1 - j;
    return d & 2 ? &b[j][i] : &b[i][j];
}
void search(int board[20][20], int left) {
    for (int i = 0; i < n * n; i++)
        if (board[i / n][i % n] > best) best = board[i / n][i % n];
    for (int d = 0; left && d < 4; d++) {
        int next[20][20] = {{0}};
        for (int i = 0; i < n; i++)
            for (int j = 0, k = 0; j < n; j++) {
                int tile = *at(board, d, i, j);
                if (tile && k && *at(next, d, i, k - 1) == tile) *at(next, d, i, k - 1) *= 2;
                else if (tile) *at(next, d, i, k++) = tile;
            }
        for (int i = 0; i < n * n; i++)
            fprintf(stderr, "%d%s", next[i / n][i % n], i % n == n - 1 ? "\n" : " ");
        search(next, left - 1);
    }
}
int main(void) {
    static char buffer[1 << 16];
    int board[20][20];
    setvbuf(stderr, buffer, _IOFBF, sizeof buffer);
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &board[i / n][i % n]);
    search(board, 5);
    printf("%d\n", best);
}
"#;

/// Runs frames until some text on screen starts with `words`. Returns that whole text, and the
/// position of its centre.
fn await_text(
    ctx: &Context,
    app: &mut App,
    mut events: Vec<egui::Event>,
    words: &str,
) -> (String, Pos2) {
    let start = Instant::now();
    let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1120.0, 760.0)));
    let mut last = None;
    loop {
        let input =
            RawInput { screen_rect, events: std::mem::take(&mut events), ..Default::default() };
        let mut output = ctx.run_ui(input, |ui| {
            app.logic(ui.ctx());
            app.ui(ui);
        });
        output.textures_delta.clear();
        let found = output.shapes.iter().find_map(|clipped| match &clipped.shape {
            Shape::Text(text) if text.galley.text().starts_with(words) => {
                Some((text.galley.text().to_owned(), text.visual_bounding_rect().center()))
            }
            _ => None,
        });
        // A dialog takes a few frames to find its place.
        match found {
            Some(found) if last.as_ref() == Some(&found) => return found,
            _ => last = found,
        }
        assert!(start.elapsed() < Duration::from_secs(300), "no {words:?}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

#[test]
fn a_source_file_leads_to_the_cell_that_it_gets_wrong() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("내 풀이.c");
    std::fs::write(&source, SOURCE).unwrap();
    let desktop = Desktop::new(Store::new(Some(folder.path().into())), mpsc::channel().0);
    let ctx = Context::default();
    let mut app = App::new(&ctx, Rc::new(desktop), Setup::default());
    app.handle(HostEvent::Files(vec![source]));

    let (_, pos) = await_text(&ctx, &mut app, Vec::new(), "Run the check");
    let button = PointerButton::Primary;
    let modifiers = Modifiers::NONE;
    let click =
        [true, false].map(|pressed| egui::Event::PointerButton { pos, button, pressed, modifiers });
    let (difference, _) = await_text(&ctx, &mut app, click.into(), "At row ");
    let (found, expected) =
        difference.split_once("yours is ").unwrap().1.split_once(", expected ").unwrap();
    assert_ne!(found, expected);
    await_text(&ctx, &mut app, Vec::new(), "Wrong answer");
}
