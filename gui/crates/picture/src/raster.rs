//! SVG to pixels.

use std::io;
use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::Source;
use resvg::usvg::{Options, Size, Tree};

use crate::fonts;

const MAX_PIXELS: f32 = 16e6;

static OPTIONS: LazyLock<Options> = LazyLock::new(|| {
    let mut options = Options::default();
    for font in fonts::REGULAR.into_iter().chain(fonts::BOLD) {
        options.fontdb_mut().load_font_source(Source::Binary(Arc::new(font)));
    }
    options
});

/// Renders at the scale that `scale` chooses for the drawing's size.
pub fn render(svg: &str, scale: impl FnOnce(Size) -> f32) -> io::Result<Pixmap> {
    let tree = Tree::from_str(svg, &OPTIONS).map_err(io::Error::other)?;
    let scale = scale(tree.size());
    // A pixel that the drawing covers only in part would show as a line along the edge.
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|side| (side * scale + 0.01) as u32);
    let mut pixmap = Pixmap::new(width, height).ok_or(io::ErrorKind::InvalidInput)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}

/// Twice the drawing's size, for dense screens, unless that would be huge.
pub fn png(svg: &str) -> io::Result<Vec<u8>> {
    let pixmap = render(svg, |size| (MAX_PIXELS / (size.width() * size.height())).sqrt().min(2.0))?;
    pixmap.encode_png().map_err(io::Error::other)
}
