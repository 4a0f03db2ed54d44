//! Tests that `tilefall check` ends all the processes of the checked program, and no others.

use std::process::Command;
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};
use tilefall::host::check::BackgroundCheck;
use tilefall_check::{CheckEvent, Program, Settings, Stop};
use tilefall_core::Game;

use crate::harness::{Folder, UNRULY};

fn wait_until(mut is_done: impl FnMut() -> bool) {
    // Waits a minute: less than the two minutes after which a hanging child exits by itself.
    for _ in 0..6000 {
        if is_done() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("still waiting after a minute");
}

/// Asserts that `record` lists `count` processes, an id at the start of each line, and that all
/// end.
fn assert_all_end(record: &str, count: usize) {
    assert_eq!(record.lines().count(), count);
    for line in record.lines() {
        // A process that has ended has no command line, even while it waits to be reaped.
        let path = format!("/proc/{}/cmdline", line.split(' ').next().unwrap());
        wait_until(|| fs::read(&path).unwrap_or_default().is_empty());
    }
}

#[test]
fn children_left_behind_are_ended() {
    let folder = Folder::new();
    let ran = folder.check("--game 2048 --moves 0 --rounds 3 -- UNRULY leaves-children record");
    ran.expect(0, &["Passed"]);
    assert_all_end(&folder.read("record"), 6);
}

#[test]
fn signals_end_the_program_and_its_children() {
    for signal in [Signal::INT, Signal::QUIT, Signal::TERM, Signal::HUP] {
        let folder = Folder::new();
        let words = "--game 2048 --timeout 100 -- UNRULY leaves-children+hangs record";
        let mut check = folder.command(words).spawn().unwrap();
        wait_until(|| folder.read("record").lines().count() == 2);
        kill_process(Pid::from_child(&check), signal).unwrap();
        assert_eq!(check.wait().unwrap().code(), Some(130));
        assert_all_end(&folder.read("record"), 2);
    }
}

#[test]
fn dropping_a_background_check_spares_our_other_children() {
    for _ in 0..2 {
        let folder = Folder::new();
        let arguments = vec!["leaves-children+hangs".into(), folder.path("record").into()];
        let program = Program::Command { path: UNRULY.clone().into(), arguments };
        let settings = Settings {
            timeout: Some(Duration::from_secs(100)),
            ..Settings::new(Some(Game::Tiles))
        };
        let (sender, events) = mpsc::channel();
        let check = BackgroundCheck::start(program, settings, move |event| _ = sender.send(event));
        wait_until(|| folder.read("record").lines().count() == 2);
        let mut dialog = Command::new(&*UNRULY).arg("hangs").spawn().unwrap();

        drop(check);
        assert_eq!(events.iter().last(), Some(CheckEvent::Ended(Box::new(Err(Stop::Cancelled)))));
        assert_all_end(&folder.read("record"), 2);
        assert_eq!(dialog.try_wait().unwrap(), None);
        dialog.kill().and_then(|()| dialog.wait()).unwrap();
    }
}
