//! Frames side by side as a PNG.

use std::io::{self, Write};

use resvg::tiny_skia::Transform;

use crate::frame::Frame;
use crate::panel::Panels;
use crate::{pause, raster};

const MAX_PIXELS: f32 = 16e6;
const BYTES_IN_A_SLICE: usize = 1 << 20;

/// Twice the drawing's size, for dense screens, unless that would be huge.
pub async fn png(panels: &Panels, frames: &[Frame]) -> io::Result<Vec<u8>> {
    let (width, height) = panels.sheet_size(frames.len());
    let scale = (MAX_PIXELS / (width * height)).sqrt().min(2.0);
    let mut pixmap = raster::blank((width, height), scale)?;
    for layer in panels.layers(frames) {
        let scaled = Transform::from_scale(scale, scale);
        resvg::render(&raster::parse(&layer)?, scaled, &mut pixmap.as_mut());
        pause().await;
    }
    // Every pixel is opaque, so premultiplied colours are the plain ones.
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    // Most rows of pixels repeat the one above, so trying every filter on each row gains little.
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    for bytes in pixmap.data().chunks(BYTES_IN_A_SLICE) {
        stream.write_all(bytes)?;
        pause().await;
    }
    stream.finish()?;
    writer.finish()?;
    Ok(file)
}
