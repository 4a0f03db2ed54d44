//! Rectangles whose arithmetic cannot panic, wherever a caller puts them.

use embedded_graphics_core::prelude::*;
use embedded_graphics_core::primitives::Rectangle;

/// A rectangle placed from the top left of another. A negative side is taken as 0.
pub fn within(outer: &Rectangle, x: i32, y: i32, width: i32, height: i32) -> Rectangle {
    let corner = Point::new(outer.top_left.x.wrapping_add(x), outer.top_left.y.wrapping_add(y));
    Rectangle::new(corner, Size::new(width.max(0) as u32, height.max(0) as u32))
}

/// The rectangle less a margin on every side.
pub fn inset(outer: &Rectangle, margin: i32) -> Rectangle {
    let Size { width, height } = outer.size;
    within(outer, margin, margin, width as i32 - 2 * margin, height as i32 - 2 * margin)
}

/// The quotient, or 0 if there is none. A Cortex-M0 divides in software, so it is used sparingly.
pub fn divide(dividend: u32, divisor: u32) -> u32 {
    dividend.checked_div(divisor).unwrap_or(0)
}
