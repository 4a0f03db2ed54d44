//! Draws a puzzle's positions as pixels. Laying out a number's glyphs costs far more than copying
//! them, and a board has few different tiles or bricks, so each is drawn once and then stamped
//! wherever it stands.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io;

use resvg::tiny_skia::{Pixmap, Transform};

use crate::frame::Frame;
use crate::panel::{Look, Panels};
use crate::pieces::{self, Piece};
use crate::raster;

pub struct Canvas<'a> {
    stamps: Stamps<'a>,
    /// What all frames share: the backdrop, the coordinates and the empty cells.
    background: Pixmap,
}

impl<'a> Canvas<'a> {
    pub fn new(panels: &'a Panels, scale: f32) -> io::Result<Self> {
        let mut stamps = Stamps { panels, scale, drawn: HashMap::new() };
        let mut background = raster::render(&panels.background(), |_| scale)?;
        for cell in panels.cells() {
            stamps.stamp(&mut background, Look::Hollow, cell.row as f32, cell.column as f32)?;
        }
        Ok(Self { stamps, background })
    }

    /// The width and height of a frame.
    pub fn size(&self) -> (u32, u32) {
        (self.background.width(), self.background.height())
    }

    /// A frame with its pieces in the given places.
    pub fn draw(&mut self, frame: &Frame, pieces: &[Piece]) -> io::Result<Pixmap> {
        let Stamps { panels, scale, .. } = self.stamps;
        let mut pixmap = self.background.clone();
        for piece in pieces {
            self.stamps.stamp(&mut pixmap, piece.into(), piece.row, piece.column)?;
        }
        let words = raster::parse(&panels.foreground(frame))?;
        resvg::render(&words, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        Ok(pixmap)
    }

    /// Draws a position before its move begins, with a ring on each brick that the move will break.
    pub fn draw_still(&mut self, frame: &Frame) -> io::Result<Pixmap> {
        let mut pixmap = self.draw(frame, &pieces::at_rest(&frame.puzzle))?;
        for cell in pieces::cells_to_break(frame) {
            self.stamps.stamp(&mut pixmap, Look::Ring, cell.row as f32, cell.column as f32)?;
        }
        Ok(pixmap)
    }
}

/// A cache of small images, or stamps: one for each kind of cell drawn so far, such as a tile of 8
/// or an empty cell.
struct Stamps<'a> {
    panels: &'a Panels,
    scale: f32,
    drawn: HashMap<Look, Pixmap>,
}

impl Stamps<'_> {
    /// Draws one cell's stamp over an opaque picture, at the nearest whole pixel.
    fn stamp(&mut self, picture: &mut Pixmap, look: Look, row: f32, column: f32) -> io::Result<()> {
        let stamp = match self.drawn.entry(look) {
            Entry::Occupied(drawn) => drawn.into_mut(),
            Entry::Vacant(new) => {
                new.insert(raster::render(&self.panels.stamp(look), |_| self.scale)?)
            }
        };
        let (x, y) = self.panels.stamp_corner(row, column);
        let [left, top] = [x, y].map(|length| (length * self.scale).round() as usize);
        let rows = stamp.data().chunks(4 * stamp.width() as usize);
        let row_bytes = 4 * picture.width() as usize;
        for (from, to) in rows.zip(picture.data_mut().chunks_mut(row_bytes).skip(top)) {
            let pixels = to.as_chunks_mut().0.iter_mut().skip(left);
            pixels.zip(from.as_chunks().0).for_each(|(below, above)| blend(below, *above));
        }
        Ok(())
    }
}

/// Lays one premultiplied pixel over another. Most of a stamp is opaque, and is only copied.
fn blend(below: &mut [u8; 4], above: [u8; 4]) {
    match above[3] {
        0 => {}
        u8::MAX => *below = above,
        alpha => {
            let showing = u16::from(u8::MAX - alpha);
            for (below, above) in below.iter_mut().zip(above) {
                *below = above + ((u16::from(*below) * showing + 127) / 255) as u8;
            }
        }
    }
}
