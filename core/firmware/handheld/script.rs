//! Plays the game from a list of buttons, in place of a player.

use core::hint::black_box;

use tilefall_core::Error;

use super::game::{Button, Handheld};
use super::screen::Frame;

/// The buttons to press, one for each character: `<`, `>`, `^` and `v` are the arrows, `u` is undo,
/// `h` is hint and `n` is next. A dot waits, and `!` saves the game and starts again from the save,
/// as after a loss of power.
const SCRIPT: &str = concat!(
    ".<>hvuuuh^!<^",  // 2048: go wrong, undo, take a hint, lose power, solve
    "n.>>v!uhvhv!hv", // bricks: likewise
    "n.hn.hvn.hn.hvn.hn.hvn.hn.hv", // longer levels, for the worst frame
);
/// How many frames the game runs for each button press in `SCRIPT`. A dot runs ten times as many.
const FRAMES: usize = 32;

/// Plays the handheld game from the button presses in `SCRIPT`. For each frame, `count` is handed a
/// closure that computes it, and must call that, so that it can measure it. `show` is then handed
/// the picture.
pub fn run(
    mut count: impl FnMut(&mut dyn FnMut()),
    mut show: impl FnMut(&Frame),
) -> Result<(), Error> {
    let mut handheld = Handheld::new();
    let mut frame = Frame([0; _]);
    handheld.start(1, &[])?;
    for key in black_box(SCRIPT).bytes() {
        for index in 0..if key == b'.' { 10 * FRAMES } else { FRAMES } {
            let key = if index == 0 { key } else { b'.' };
            let mut result = Ok(());
            count(&mut || {
                result = if key == b'!' {
                    restart(&mut handheld)
                } else {
                    turn(&mut handheld, key, &mut frame)
                }
            });
            result?;
            show(&frame);
        }
    }
    Ok(())
}

// `turn` and `restart` are not inlined, so that the peak stack is the larger of their frames and
// not the sum.
#[inline(never)]
fn turn(handheld: &mut Handheld, key: u8, frame: &mut Frame) -> Result<(), Error> {
    let button = match key {
        b'<' => Some(Button::Left),
        b'>' => Some(Button::Right),
        b'^' => Some(Button::Up),
        b'v' => Some(Button::Down),
        b'u' => Some(Button::Undo),
        b'h' => Some(Button::Hint),
        b'n' => Some(Button::Next),
        _ => None,
    };
    frame.0.fill(0);
    handheld.frame(button, frame)
}

#[inline(never)]
fn restart(handheld: &mut Handheld) -> Result<(), Error> {
    // This array stands in for a page of flash.
    let mut page = [0xff; 32];
    let number = handheld.save(&mut page)?;
    handheld.start(number, black_box(&page))
}
