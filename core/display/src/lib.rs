//! Draws either game, and a move part-way through, on any `embedded-graphics` target.
//!
//! Like the core, it needs no `std` and no allocator, and cannot panic.
//!
//! ```
//! use embedded_graphics::{mock_display::MockDisplay, prelude::*, primitives::Rectangle};
//! use tilefall_core::tiles::{Board5, Direction};
//! use tilefall_core::{Puzzle, Trace};
//! use tilefall_display::{Painter, Palette};
//!
//! let board = Board5::from_rows(&[[2, 2], [0, 4]])?;
//! let painter = Painter::new(Rectangle::new(Point::zero(), Size::new(64, 64)), Palette::MONO);
//! let trace = Trace::new(&board, Direction::Left)?;
//! for frame in 0..=8 {
//!     let mut display = MockDisplay::new();
//! #   display.set_allow_overdraw(true);
//!     painter.draw_move(&trace, frame, 8, &mut display)?;
//! }
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod label;
mod painter;
mod palette;
mod pixels;

pub use painter::Painter;
pub use palette::{Colors, Palette};
