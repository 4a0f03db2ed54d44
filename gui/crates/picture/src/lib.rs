//! Pictures of a position or a sequence of moves, drawn as SVG. PNG and GIF are made from that.
//!
//! The fonts, the colours and the icon are here too, so that the window matches its exports.

mod animation;
mod canvas;
pub mod colours;
pub mod fonts;
mod frame;
mod note;
mod panel;
mod pieces;
mod raster;
mod sheet;

use std::future::poll_fn;
use std::io;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

pub use frame::{Frame, Style};
use panel::Panels;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Svg,
    Gif,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Png, Self::Svg, Self::Gif];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Gif => "gif",
        }
    }

    /// The format of a file with this extension, in any case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }
}

/// Draws the frames, and returns the bytes of the file. PNG and SVG show the frames side by side,
/// and GIF plays them.
pub fn export(frames: &[Frame], style: Style, format: Format) -> io::Result<Vec<u8>> {
    let mut drawing = pin!(export_in_slices(frames, style, format));
    loop {
        if let Poll::Ready(file) = drawing.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return file;
        }
    }
}

/// As [`export`], for a caller with no thread to spare. Each poll draws about one image.
pub async fn export_in_slices(
    frames: &[Frame],
    style: Style,
    format: Format,
) -> io::Result<Vec<u8>> {
    let mut frames = frames.to_vec();
    if format != Format::Svg {
        frames.iter_mut().for_each(|frame| frame.note = note::drawable(&frame.note));
    }
    let frames = &frames;
    let panels = Panels::new(frames, style).ok_or(io::ErrorKind::InvalidInput)?;
    match format {
        Format::Svg => Ok(panels.sheet(frames).into_bytes()),
        Format::Png => sheet::png(&panels, frames).await,
        Format::Gif => animation::gif(&panels, frames).await,
    }
}

/// The first character of the user's notes that the built-in fonts lack, and that a picture in this
/// format would therefore show as a box.
pub fn missing_glyph(frames: &[Frame], format: Format) -> Option<char> {
    let mut letters = frames.iter().flat_map(|frame| frame.note.chars());
    letters.find(|&letter| format != Format::Svg && note::is_missing(letter))
}

/// Yields once to whoever polls the export, so that the caller can do other work.
async fn pause() {
    let mut has_paused = false;
    poll_fn(|context| {
        context.waker().wake_by_ref();
        if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }
    })
    .await;
}

/// The program's icon as RGBA bytes, `side` pixels square.
pub fn icon(side: u32) -> io::Result<Vec<u8>> {
    let icon =
        raster::render(include_str!("../assets/icon.svg"), |size| side as f32 / size.width())?;
    Ok(icon.take_demultiplied())
}
