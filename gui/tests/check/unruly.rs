//! A program that is hard to run: `unruly HABIT[+HABIT...] [RECORD]`.
//!
//! The program answers with the largest tile in its input, which is right for 2048 with no moves.
//! The harness compiles this file by itself. It is also a module, so that rustfmt and clippy see
//! it.

use std::fs::{self, File};
use std::io::Write;
use std::process::{self, Command};
use std::time::Duration;
use std::{env, io, thread};

pub fn main() {
    let arguments: Vec<String> = env::args().collect();
    let has = |habit| arguments.get(1).is_some_and(|all| all.split('+').any(|one| one == habit));
    if has("leaves-children") {
        leave_child(false, &arguments[2]);
        leave_child(true, &arguments[2]);
    }
    if has("chatty") {
        io::stderr().write_all(&vec![b'.'; 20 << 20]).unwrap();
    }
    if has("eats-memory") {
        // The allocation stops at 2000 MiB, in case `check` fails to end the program.
        let blocks: Vec<_> = (0..2000).map(|_| vec![1u8; 1 << 20]).collect();
        std::hint::black_box(blocks);
    }
    if has("shares-memory") {
        // Each child is under the limit of 512 MB, and the three together are over it.
        let start = || Command::new(env::current_exe().unwrap()).arg("holds-memory+hangs").spawn();
        for mut child in [start(), start(), start()].map(Result::unwrap) {
            child.wait().unwrap();
        }
    }
    let _held = std::hint::black_box(vec![1u8; if has("holds-memory") { 200 << 20 } else { 0 }]);
    if has("spins") {
        (0..u64::MAX).for_each(|count| _ = std::hint::black_box(count));
    }
    if has("opens-file") {
        fs::read("input.txt").expect("input.txt");
    }
    if has("hangs") {
        // The sleep outlasts any test, but is finite in case `check` fails to end the program.
        thread::sleep(Duration::from_secs(120));
        process::exit(0);
    }
    let input = match has("has-sample") {
        true => "1 2".into(),
        false => io::read_to_string(io::stdin()).unwrap(),
    };
    while has("floods") && writeln!(io::stdout(), "{}", "\x1b[2J".repeat(1000)).is_ok() {}
    let tiles = input.split_whitespace().skip(1).map(|word| word.parse::<u32>().unwrap());
    print!("{}  \r\n", tiles.max().unwrap());
}

/// Starts a child that hangs, in a new process group if `own_group` is set, and appends a line with
/// its process id to the file `record`.
fn leave_child(own_group: bool, record: &str) {
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg("hangs");
    #[cfg(unix)]
    if own_group {
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
    }
    let id = command.spawn().map(|child| child.id()).unwrap();
    let mut record = File::options().append(true).create(true).open(record).unwrap();
    record.write_all(format!("{id} {own_group}\n").as_bytes()).unwrap();
}
