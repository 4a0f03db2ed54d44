//! Sends a display the rectangles in which two pictures differ, with no frame buffer.
//!
//! First, the cells that a changed tile or brick touches are marked. Each marked cell is then
//! painted from the old picture and from the new, one *patch* of 16×8 pixels at a time, to find the
//! pixels that differ. Neighbouring changes are joined into one rectangle, which is painted once
//! more while it is sent.

use embedded_graphics_core::prelude::*;
use tilefall_core::tiles::Board;
use tilefall_core::{Cell, Puzzle};

use crate::area::{Area, divide};
use crate::picture::Picture;

const PATCH_WIDTH: i32 = 16;
const PATCH_HEIGHT: i32 = 8;
/// The number of pixels that are painted at a time. A larger patch takes more stack, and a smaller
/// one takes more calls to paint.
const PATCH: usize = (PATCH_WIDTH * PATCH_HEIGHT) as usize;
/// How many unsent rectangles are kept, in case later changes can join them. Keeping more takes
/// more stack, and keeping fewer sends more rectangles.
const OPEN_RECTANGLES: usize = 16;

/// Turns a display that shows `old` into one that shows `new`. Both pictures must have their cells
/// in the same places.
pub fn draw<P: Puzzle, D: DrawTarget>(
    old: &Picture<'_, P, D::Color>,
    new: &Picture<'_, P, D::Color>,
    target: &mut D,
) -> Result<(), D::Error> {
    let bounds = Area::from_rectangle(target.bounding_box());
    let mut open = Rectangles::default();
    for (row, columns) in marked_cells(old, new).iter().enumerate() {
        for column in (0..P::MAX_SIDE).filter(|column| columns >> column & 1 == 1) {
            let Some(cell) = new.grid.cell(Cell::new(row, column)).within(bounds) else { continue };
            for top in (cell.top..cell.bottom).step_by(PATCH_HEIGHT as usize) {
                for left in (cell.left..cell.right).step_by(PATCH_WIDTH as usize) {
                    let patch = Area::new(left, top, PATCH_WIDTH, PATCH_HEIGHT).within(cell);
                    if let Some(change) = patch.and_then(|patch| difference(old, new, patch))
                        && let Some(closed) = open.add(change)
                    {
                        send(new, closed, target)?;
                    }
                }
            }
        }
    }
    open.0.iter().flatten().try_for_each(|change| send(new, change.area, target))
}

/// A rectangle of the display that holds pixels which differ between the old and new pictures.
#[derive(Clone, Copy)]
struct Change {
    area: Area,
    /// How many pixels differ between the old and new pictures. In each row of a compared block of
    /// pixels, all from the first changed pixel to the last are counted.
    pixels: i32,
}

/// The rectangles of changed pixels that have not been sent to the display yet, the latest first.
#[derive(Default)]
struct Rectangles([Option<Change>; OPEN_RECTANGLES]);

impl Rectangles {
    /// Stores a change, joined with each waiting rectangle that [`join`] accepts. If the list is
    /// then too long, removes and returns the oldest rectangle, which the caller must send.
    fn add(&mut self, mut change: Change) -> Option<Area> {
        for slot in &mut self.0 {
            if let Some(joined) = slot.and_then(|other| join(change, other)) {
                change = joined;
                *slot = None;
            }
        }
        let mut carried = change;
        for slot in &mut self.0 {
            carried = slot.replace(carried)?;
        }
        Some(carried.area)
    }
}

/// Joins two touching changes into one, as each rectangle costs an SPI display several
/// transactions. Returns `None` unless the joined rectangle has no more pixels than the two apart,
/// or at most an eighth more than the pixels that change. A looser rule sends over 24,000 pixels
/// for the busiest frames of a 4×4 slide on a 240×240 display.
fn join(a: Change, b: Change) -> Option<Change> {
    let joined = Change { area: a.area.union(b.area), pixels: a.pixels + b.pixels };
    let is_near = a.area.inset(-1).within(b.area).is_some();
    let apart = a.area.pixels() + b.area.pixels();
    (is_near && joined.area.pixels() <= apart.max(joined.pixels + joined.pixels / 8))
        .then_some(joined)
}

/// The cells in which the two pictures may differ: a word for each row, with a bit for each column.
fn marked_cells<P: Puzzle, C: PixelColor>(
    old: &Picture<'_, P, C>,
    new: &Picture<'_, P, C>,
) -> [u32; Board::MAX_SIDE] {
    let mut marks = [0; _];
    for (cell, _) in new.scene.puzzle().cells() {
        let shapes = [old.shape(cell), new.shape(cell)];
        if shapes[0] == shapes[1] && old.grid.labels == new.grid.labels {
            continue;
        }
        for &area in shapes.iter().flatten().flat_map(|shape| shape.areas()) {
            let [rows, columns] = new.grid.touched_by(area);
            let columns = columns.fold(0, |bits, column| bits | 1 << (column % 32));
            marks.iter_mut().take(rows.end).skip(rows.start).for_each(|marks| *marks |= columns);
        }
    }
    marks
}

/// The pixels that differ between `old` and `new` within the small rectangle `patch`, if any do.
// Not inlined, so that this function's pixel buffers and `send`'s are never on the stack together.
#[inline(never)]
fn difference<P: Puzzle, C: PixelColor>(
    old: &Picture<'_, P, C>,
    new: &Picture<'_, P, C>,
    patch: Area,
) -> Option<Change> {
    let mut before = [old.background(); PATCH];
    let mut after = before;
    paint(old, patch, &mut before);
    paint(new, patch, &mut after);
    let width = patch.width().max(1) as usize;
    let rows = before.chunks(width).zip(after.chunks(width));
    let mut change = Change { area: Area::NOWHERE, pixels: 0 };
    for (y, (before, after)) in (patch.top..patch.bottom).zip(rows) {
        let mut differs = before.iter().zip(after).map(|(before, after)| before != after);
        let Some(first) = differs.position(|differs| differs) else { continue };
        let length = differs.rposition(|differs| differs).map_or(1, |last| last as i32 + 2);
        change.area = change.area.union(Area::new(patch.left + first as i32, y, length, 1));
        change.pixels += length;
    }
    (change.pixels > 0).then_some(change)
}

/// Sends a rectangle of any size in one call, and paints its pixels as the target asks for them.
#[inline(never)]
fn send<P: Puzzle, D: DrawTarget>(
    picture: &Picture<'_, P, D::Color>,
    area: Area,
    target: &mut D,
) -> Result<(), D::Error> {
    // A strip is as many whole rows as fit the buffer, or else a part of one row.
    let strip_rows = divide(PATCH as i32, area.width()).max(1);
    let mut buffer = [picture.background(); PATCH];
    let mut unsent = 0..0;
    let (mut left, mut top) = (area.left, area.top);
    let mut colors = core::iter::from_fn(|| {
        if unsent.is_empty() {
            let strip = Area::new(left, top, PATCH as i32, strip_rows).within(area)?;
            (left, top) = if strip.right < area.right {
                (strip.right, top)
            } else {
                (area.left, strip.bottom)
            };
            buffer.fill(picture.background());
            paint(picture, strip, &mut buffer);
            unsent = 0..strip.pixels() as usize;
        }
        buffer.get(unsent.next()?).copied()
    });
    target.fill_contiguous(&area.to_rectangle(), &mut colors)
}

/// Paints an area of at most `PATCH` pixels into `pixels`, row after row. The buffer must already
/// hold the background colour.
fn paint<P: Puzzle, C: PixelColor>(
    picture: &Picture<'_, P, C>,
    area: Area,
    pixels: &mut [C; PATCH],
) {
    picture.paint(area, &mut |part, color| {
        for y in part.top..part.bottom {
            let start = ((y - area.top) * area.width() + part.left - area.left) as usize;
            pixels.get_mut(start..start + part.width() as usize).unwrap_or_default().fill(color);
        }
    });
}
