//! Saving and exporting, without losing anything.

use std::fs;
use std::io::Cursor;

use eframe::egui::{Key, ViewportCommand};

use crate::driver::{BOARD, Folder, WALL, Window};

/// Types into the top left cell.
fn edit(window: &mut Window, number: &str) {
    window.click("Edit");
    window.write(number);
    window.click("Analyse");
}

#[test]
fn an_edited_board_is_saved_and_read_back() {
    let (folder, mut window) = (Folder::new(), Window::pasted(BOARD));
    edit(&mut window, "512");
    window.key(Key::Plus);
    window.command(Key::S);
    window.give_path(&folder.path("new.txt"));
    window.expect_mention("--moves 6");
    assert_eq!(folder.read("new.txt"), "3\n512 4 8\n0 2 0\n0 0 0\n");
    window.key(Key::Plus);
    assert!(window.close(), "the number of 2048 moves is no edit");

    let mut window = Window::new();
    window.command(Key::L);
    window.give_path(&folder.path("new.txt"));
    window.expect("Answer: 512");
}

#[test]
fn saving_a_wall_keeps_its_marbles_and_the_other_cases() {
    let folder = Folder::new();
    let path = folder.write("walls.txt", "3\n1 1 1\n1\n1 3 1\n1 1 1\n2 1 1\n5\n");
    let mut window = Window::on(&path);
    window.key(Key::PageDown);
    edit(&mut window, "2");
    window.click("Increase marbles");
    window.command(Key::S);
    assert_eq!(folder.read("walls.txt"), "3\n1 1 1\n1\n2 3 1\n2 1 1\n2 1 1\n5\n");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
    Window::on(&path).expect("Case 2: 0");
}

#[test]
fn a_save_that_would_lose_text_asks_first() {
    let (commented, broken) = (format!("// mine\n{BOARD}"), format!("{BOARD}2\n2 2\n2 7\n"));
    let stray = format!("{BOARD}2 2 2\n");
    for (opened, now, warning) in [
        (&*commented, &*commented, "its comments"),
        (&broken, &broken, "could not be read"),
        (&stray, &stray, "would be lost"),
        (BOARD, WALL, "Another program has changed it"),
    ] {
        let folder = Folder::new();
        let mut window = Window::on(&folder.write("a.txt", opened));
        edit(&mut window, "8");
        folder.write("a.txt", now);
        window.command(Key::S);
        window.expect_mention(warning);
        window.click("Cancel");
        assert_eq!(folder.read("a.txt"), now);
        window.command(Key::S);
        window.click("Overwrite");
        assert_eq!(folder.read("a.txt"), "3\n8 4 8\n0 2 0\n0 0 0\n");
    }
}

#[test]
fn saving_over_another_file_asks_first() {
    let (folder, mut window) = (Folder::new(), Window::pasted(BOARD));
    window.command(Key::S);
    window.give_path(&folder.write("notes.txt", "precious"));
    window.expect("Overwrite “notes.txt”?");
    assert_eq!(folder.read("notes.txt"), "precious");
}

#[test]
fn loading_over_edits_asks_first() {
    let mut window = Window::pasted(BOARD);
    edit(&mut window, "512");
    window.paste(WALL);
    window.click("Cancel");
    window.expect("Answer: 512");
    window.paste(WALL);
    window.click("Discard them");
    window.expect("Answer: 0");
}

#[test]
fn closing_over_edits_waits_for_a_save_that_works() {
    let (folder, mut window) = (Folder::new(), Window::pasted(WALL));
    edit(&mut window, "1");
    assert!(!window.close());
    window.click("Save them");
    window.give_path(&folder.path("absent/a.txt"));
    window.expect_mention("Cannot save");
    assert!(!window.commands.contains(&ViewportCommand::Close));

    assert!(!window.close());
    window.click("Save them");
    window.give_path(&folder.path("a.txt"));
    assert!(window.commands.contains(&ViewportCommand::Close));
    assert_eq!(folder.read("a.txt"), WALL.replace("0 6", "1 6"));
}

#[cfg(unix)]
#[test]
fn saving_keeps_a_link_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    let (real, link) = (folder.write("real.txt", BOARD), folder.path("link.txt"));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    let mut window = Window::on(&link);
    edit(&mut window, "8");
    window.command(Key::S);
    assert!(link.is_symlink() && folder.read("real.txt").starts_with("3\n8 "));
    assert_eq!(fs::metadata(real).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn the_board_alone_is_exported_with_its_numbers() {
    let (folder, mut window) = (Folder::new(), Window::pasted("1\n1 2 1\n0 5\n"));
    window.command(Key::E);
    window.give_path(&folder.path("wall.png"));
    window.expect("Exported wall.png.");
    let decoder = png::Decoder::new(Cursor::new(fs::read(folder.path("wall.png")).unwrap()));
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert!(frame.width > 500 && frame.width > frame.height * 3 / 2);

    // A 5 is white on blue, and it is in the right half.
    let count = |half: usize, colour: fn(&[u8]) -> bool| {
        let middle = frame.width as usize / 2 * 4;
        let halves = pixels.chunks(frame.line_size).map(|row| &row[half * middle..][..middle]);
        halves.flat_map(|row| row.chunks(4)).filter(|pixel| colour(pixel)).count()
    };
    let blue: fn(&[u8]) -> bool = |pixel| pixel[2] > 180 && pixel[0] < 90;
    let white: fn(&[u8]) -> bool = |pixel| pixel == [255; 4];
    assert_eq!((count(0, blue), count(0, white)), (0, 0));
    assert!(count(1, blue) > 40_000 && count(1, white) > 1000);
}
