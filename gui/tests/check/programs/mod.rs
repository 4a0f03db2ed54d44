//! Solutions as learners write them, right and wrong: `programs GAME FLAW[+FLAW...] [ARGUMENT]`.
//!
//! The tests compile this folder as a program of its own, so it can share nothing with the
//! diagnosis. It is also a module of the tests, only so that rustfmt and clippy see it.

mod bricks;
mod tiles;
mod unruly;

pub struct Flaws(String);

impl Flaws {
    fn has(&self, flaw: &str) -> bool {
        self.0.split('+').any(|word| word == flaw)
    }
}

pub fn main() {
    let mut arguments = std::env::args().skip(1);
    let mut next = || arguments.next().unwrap_or_default();
    let (game, flaws, argument) = (next(), Flaws(next()), next());
    unruly::misbehave(&flaws, &argument);
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let lines = match game.as_str() {
        "2048" => vec![tiles::solve(&flaws, argument.parse().unwrap_or(5), &mut number)],
        _ => bricks::solve(&flaws, &mut number),
    };
    for line in lines {
        print!("{line}{}", if flaws.has("crlf") { "  \r\n" } else { "\n" });
    }
}
