//! The program as a user runs it: `solve`, its flags, and the rest of the command line.

mod apply;
mod export;
mod flags;
mod generate;
mod input;
mod korean;
mod released;
mod solve;
mod threads;

use std::io::Write;
use std::process::{Child, Command, Stdio};

struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
}

/// The program with space-separated arguments, in English unless they name a language.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilefall"));
    if !arguments.contains("--lang") {
        command.arg("--lang=en");
    }
    command.args(arguments.split(' '));
    command
}

fn tilefall(arguments: &str, input: &str) -> Ran {
    run(command(arguments), input)
}

/// Starts a command with a pipe for each of its standard streams.
fn spawn(mut command: Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run(command: Command, input: &str) -> Ran {
    let mut child = spawn(command);
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A usage error ends the program before it reads.
        scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

const BOARD: &str = "3\n2 2 0\n0 4 0\n8 0 0\n";
const WALLS: &str = "2\n1 4 2\n0 0 0 1\n1 3 1 2\n2 3 2\n1 1 1\n1 1 1\n";

/// A full board with many kinds of tile, which no machine searches 32 moves deep.
fn hard_board(size: usize, mut seed: u64) -> String {
    let mut tile = || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        format!("{} ", 2 << ((seed >> 33) % 10))
    };
    let rows: String =
        (0..size).map(|_| (0..size).map(|_| tile()).collect::<String>() + "\n").collect();
    format!("{size}\n{rows}")
}

/// Reads the questions in `text`. Panics on anything else, such as a warning or a stated answer.
fn questions(text: &str) -> Vec<tilefall_model::Question> {
    let question = |item| match item {
        tilefall_input::Item::Case(case) => case.question,
        other => panic!("{other:?} in {text}"),
    };
    tilefall_input::Reader::new(text.as_bytes(), None).map(question).collect()
}
