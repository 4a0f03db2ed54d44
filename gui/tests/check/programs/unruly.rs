use std::fs::{self, File};
use std::io::Write;
use std::process::{self, Command};
use std::time::Duration;
use std::{env, io, thread};

use super::Flaws;

/// Outlasts any test, but not for ever, in case the test fails to end it.
pub fn hang() {
    thread::sleep(Duration::from_secs(120));
    process::exit(0);
}

/// `record` is a file that gets a line for each process left behind.
pub fn misbehave(flaws: &Flaws, record: &str) {
    if flaws.has("leaves-children") {
        for own_group in [false, true] {
            leave_child(own_group, record);
        }
    }
    if flaws.has("chatty") {
        io::stderr().write_all(&vec![b'.'; 3 << 20]).unwrap();
    }
    if flaws.has("opens-file") {
        fs::read("input.txt").expect("input.txt");
    }
    if flaws.has("floods") {
        io::copy(&mut io::stdin(), &mut io::sink()).unwrap();
        while writeln!(io::stdout(), "{}", "\x1b[2J".repeat(1000)).is_ok() {}
    }
    if flaws.has("hangs") {
        hang();
    }
}

fn leave_child(own_group: bool, record: &str) {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["2048", "hangs"]);
    #[cfg(unix)]
    if own_group && cfg!(target_os = "linux") {
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
    }
    let id = command.spawn().map(|child| child.id()).unwrap();
    let mut record = File::options().append(true).create(true).open(record).unwrap();
    record.write_all(format!("{id} {own_group}\n").as_bytes()).unwrap();
}
