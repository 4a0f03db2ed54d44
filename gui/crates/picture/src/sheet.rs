//! Draws the positions of a sequence of moves side by side, as one PNG.

use std::io::{self, Write};

use crate::canvas::Canvas;
use crate::frame::Frame;
use crate::panel::{Panels, grid};
use crate::pause;

/// The most pixels in a PNG. A larger picture is scaled down to this, which trades sharpness for
/// time and memory.
const MAX_PIXELS: f32 = 16e6;
/// How many rows of pixels the PNG export compresses before it yields to its caller: some
/// milliseconds' work.
const ROWS_IN_A_SLICE: usize = 64;

/// Draws the frames as a PNG at twice the SVG's size, for dense screens, or smaller if that would
/// exceed [`MAX_PIXELS`].
pub async fn png(panels: &Panels, frames: &[Frame]) -> io::Result<Vec<u8>> {
    let (across, down) = grid(frames.len());
    let (width, height) = panels.size();
    let scale = (MAX_PIXELS / (width * height * (across * down) as f32)).sqrt().min(2.0);
    let mut canvas = Canvas::new(panels, scale)?;
    let (width, height) = canvas.size();

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width * across as u32, height * down as u32);
    // Every pixel is opaque, so premultiplied colours are the plain ones.
    encoder.set_color(png::ColorType::Rgba);
    // Most rows of pixels repeat the one above, so trying every filter on each row gains little.
    encoder.set_filter(png::Filter::Up);
    // For a line of moves on a 20×20 board, the default compression level adds 40% to the time, for
    // a file that is 4% smaller.
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    let row_bytes = 4 * width as usize;
    for side_by_side in frames.chunks(across) {
        let mut pixmaps = Vec::new();
        for frame in side_by_side {
            pixmaps.push(canvas.draw_still(frame)?);
            pause().await;
        }
        let desk = pixmaps[0].data()[..4].repeat(width as usize * (across - pixmaps.len()));
        for row in 0..height as usize {
            for pixmap in &pixmaps {
                stream.write_all(&pixmap.data()[row * row_bytes..][..row_bytes])?;
            }
            stream.write_all(&desk)?;
            if row % ROWS_IN_A_SLICE == 0 {
                pause().await;
            }
        }
    }
    stream.finish()?;
    writer.finish()?;
    Ok(file)
}
