//! Draws a sequence of moves as an animated GIF.

use std::collections::HashMap;
use std::io;

use color_quant::NeuQuant;
use tilefall_core::{Effect, Motion};

use crate::canvas::Canvas;
use crate::frame::Frame;
use crate::panel::Panels;
use crate::pause;
use crate::pieces::{self, Piece};

/// How long each kind of image stays, in hundredths of a second.
const POSITION: u16 = 110;
const LAST_POSITION: u16 = 300;
const WAVE: u16 = 35;
const TRAVEL: u16 = 4;
/// How far the pieces have travelled in the images of a slide or a fall.
const TRAVELLED: [f32; 5] = [0.1, 0.3, 0.6, 0.85, 1.0];
/// The transparent palette index, for a pixel that is the same as in the image before. All lower
/// indices are colours.
const UNCHANGED: u8 = 255;
/// The palette is learnt from about this many pixels. A board has only some dozens of colours.
const PIXELS_TO_LEARN: usize = 30_000;

struct Image {
    frame: Frame,
    pieces: Vec<Piece>,
    delay: u16,
}

pub async fn gif(panels: &Panels, frames: &[Frame]) -> io::Result<Vec<u8>> {
    let images: Vec<_> = (0..frames.len()).flat_map(|index| images(&frames[index..])).collect();
    let (_, height) = panels.size();
    let mut canvas = Canvas::new(panels, if height < 540.0 { 1.5 } else { 1.0 })?;
    let mut palette = GifPalette::of(&images, &mut canvas).await?;
    let (width, height) = canvas.size();
    // No drawn pixel is transparent, so all of the first image counts as changed.
    let mut shown = vec![0; 4 * (width * height) as usize];
    let (width, height) = (width as u16, height as u16);

    let mut encoder =
        gif::Encoder::new(Vec::new(), width, height, &palette.colours.color_map_rgb())
            .map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
    for image in &images {
        pause().await;
        let pixmap = canvas.draw(&image.frame, &image.pieces)?;
        let pairs = pixmap.data().as_chunks().0.iter().zip(shown.as_chunks().0);
        let changes: Vec<u8> = pairs
            .map(|(&pixel, &old)| if pixel == old { UNCHANGED } else { palette.index_of(pixel) })
            .collect();
        shown = pixmap.take();
        let frame = gif::Frame::from_indexed_pixels(width, height, changes, Some(UNCHANGED));
        let frame = gif::Frame { delay: image.delay, dispose: gif::DisposalMethod::Keep, ..frame };
        encoder.write_frame(&frame).map_err(io::Error::other)?;
    }
    encoder.into_inner().map_err(io::Error::other)
}

/// The images for `frames[0]`: its position at rest, and then its move in progress. The moving
/// images have the caption and note of the next frame, which describe that move.
fn images(frames: &[Frame]) -> Vec<Image> {
    let [frame, later @ ..] = frames else { return Vec::new() };
    let delay = if frame.next.is_some() { POSITION } else { LAST_POSITION };
    let pieces = pieces::at_rest(&frame.puzzle);
    let mut images = vec![Image { frame: frame.clone(), pieces, delay }];
    let motions = frame.next.map(|mv| pieces::motions(&frame.puzzle, mv)).unwrap_or_default();
    let moving = Frame { next: frame.next, ..later.first().unwrap_or(frame).clone() };
    for stage in motions.chunk_by(|a, b| a.stage == b.stage) {
        let image = |fraction, delay| Image {
            frame: moving.clone(),
            pieces: pieces::in_motion(&motions, stage[0].stage, fraction),
            delay,
        };
        if stage[0].effect == Effect::Breaks {
            images.push(image(0.0, WAVE));
        } else if stage.iter().any(|Motion { from, to, .. }| from != to) {
            images.extend(TRAVELLED.map(|fraction| image(fraction, TRAVEL)));
        }
    }
    images
}

/// One palette for all the images, so that colours do not flicker.
struct GifPalette {
    colours: NeuQuant,
    /// The palette index of each colour that has been looked up.
    known: HashMap<[u8; 4], u8>,
    /// The last pixel that was looked up, and its index. Most pixels are the same as the one
    /// before.
    last: Option<([u8; 4], u8)>,
}

impl GifPalette {
    async fn of(images: &[Image], canvas: &mut Canvas<'_>) -> io::Result<Self> {
        // Sample only the positions at rest and the first wave of a blast. A slide or a fall has no
        // colours that the position before it lacks.
        let positions = images.iter().filter(|image| image.delay >= POSITION);
        let mut sample = Vec::new();
        let wave = images.iter().find(|image| image.delay == WAVE);
        for image in positions.chain(wave).collect::<Vec<_>>() {
            let pixmap = canvas.draw(&image.frame, &image.pieces)?;
            let mut pixels = pixmap.data().as_chunks::<4>().0.to_vec();
            // Count each run of equal pixels once, or the wide flat areas would crowd out the
            // colour of a single tile.
            pixels.dedup();
            sample.extend(pixels.into_flattened());
            pause().await;
        }
        // `NeuQuant::new` cannot pause, so to keep it short it skips more pixels of a larger
        // sample.
        let stride = (sample.len() / 4 / PIXELS_TO_LEARN).clamp(3, 30);
        let colours = NeuQuant::new(stride as i32, UNCHANGED.into(), &sample);
        Ok(Self { colours, known: HashMap::new(), last: None })
    }

    fn index_of(&mut self, pixel: [u8; 4]) -> u8 {
        let index = match self.last {
            Some((last, index)) if last == pixel => index,
            _ => *self.known.entry(pixel).or_insert_with(|| self.colours.index_of(&pixel) as u8),
        };
        self.last = Some((pixel, index));
        index
    }
}

#[cfg(test)]
mod tests {
    use tilefall_core::Game;
    use tilefall_model::{AnyMove, AnyPuzzle};

    use super::*;

    #[test]
    fn a_move_is_shown_under_its_own_caption() {
        let wall = AnyPuzzle::from_rows(Game::Bricks, &[[1, 1]]).unwrap();
        let line = ["1", "2"].map(|word| AnyMove::parse(word).unwrap());
        let frames = Frame::of_line(&wall, &line, |made, _| made.len().to_string());
        let captions: Vec<_> =
            images(&frames[1..]).into_iter().map(|it| it.frame.caption).collect();
        assert_eq!(captions, ["1", "2"]);
    }
}
