//! Buttons that connect their pins to ground. They are read only once a frame, which is longer than
//! a contact bounces, so they need no other debouncing.

use embassy_rp::gpio::Input;

use crate::game::Button;

pub struct Buttons<const COUNT: usize> {
    pins: [(Button, Input<'static>); COUNT],
    were_down: [bool; COUNT],
}

impl<const COUNT: usize> Buttons<COUNT> {
    pub fn new(pins: [(Button, Input<'static>); COUNT]) -> Self {
        Self { pins, were_down: [false; COUNT] }
    }

    /// A button that has gone down since the last call. If several have, the others come next time.
    pub fn pressed(&mut self) -> Option<Button> {
        for ((button, pin), was_down) in self.pins.iter().zip(&mut self.were_down) {
            let is_down = pin.is_low();
            let is_new = is_down && !*was_down;
            *was_down = is_down;
            if is_new {
                return Some(*button);
            }
        }
        None
    }
}
