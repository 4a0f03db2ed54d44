//! Rectangles whose arithmetic cannot overflow, wherever a caller puts them.

use embedded_graphics_core::prelude::*;
use embedded_graphics_core::primitives::Rectangle;

/// The limit on a coordinate or a side, in pixels. No display is larger, and the limit keeps
/// products of lengths from overflowing.
const LARGEST: i32 = 1 << 15;

/// A rectangle of pixels. `left` and `top` are inside it; `right` and `bottom` are just outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    /// The empty area from which to start a union: `NOWHERE.union(area)` is `area`.
    pub const NOWHERE: Self =
        Self { left: i32::MAX, top: i32::MAX, right: i32::MIN, bottom: i32::MIN };

    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn from_rectangle(Rectangle { top_left, size }: Rectangle) -> Self {
        let place = |place: i32| place.clamp(-LARGEST, LARGEST);
        let side = |side: u32| side.min(LARGEST as u32) as i32;
        Self::new(place(top_left.x), place(top_left.y), side(size.width), side(size.height))
    }

    pub fn to_rectangle(self) -> Rectangle {
        let size = Size::new(self.width().max(0) as u32, self.height().max(0) as u32);
        Rectangle::new(Point::new(self.left, self.top), size)
    }

    pub const fn width(self) -> i32 {
        self.right - self.left
    }

    pub const fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub const fn pixels(self) -> i32 {
        self.width() * self.height()
    }

    /// The smallest area that holds both this area and `other`.
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// The area less a margin on every side.
    pub const fn inset(self, margin: i32) -> Self {
        Self {
            left: self.left + margin,
            top: self.top + margin,
            right: self.right - margin,
            bottom: self.bottom - margin,
        }
    }

    /// The part of this area that lies inside `other`, or `None` if they do not overlap.
    pub fn within(self, other: Self) -> Option<Self> {
        let part = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (part.width() > 0 && part.height() > 0).then_some(part)
    }
}

/// Divides two lengths and never panics. A negative dividend or a divisor of 0 gives 0.
pub fn divide(dividend: i32, divisor: i32) -> i32 {
    (dividend.max(0) as u32).checked_div(divisor as u32).unwrap_or(0) as i32
}
