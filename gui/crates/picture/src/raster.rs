//! SVG to pixels.

use std::io;
use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::Source;
use resvg::usvg::{Options, Size, Tree};

use crate::fonts;

static OPTIONS: LazyLock<Options> = LazyLock::new(|| {
    let mut options = Options::default();
    for font in fonts::REGULAR.into_iter().chain(fonts::BOLD) {
        options.fontdb_mut().load_font_source(Source::Binary(Arc::new(font)));
    }
    options
});

pub fn parse(svg: &str) -> io::Result<Tree> {
    Tree::from_str(svg, &OPTIONS).map_err(io::Error::other)
}

/// Renders at the scale that `scale` chooses for the drawing's size.
pub fn render(svg: &str, scale: impl FnOnce(Size) -> f32) -> io::Result<Pixmap> {
    let tree = parse(svg)?;
    let scale = scale(tree.size());
    // Round the size down, as a pixel that the drawing covers only in part would show as a line
    // along the edge.
    let pixels = |side: f32| (side * scale + 0.01) as u32;
    let pixmap = Pixmap::new(pixels(tree.size().width()), pixels(tree.size().height()));
    let mut pixmap = pixmap.ok_or(io::ErrorKind::InvalidInput)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}
