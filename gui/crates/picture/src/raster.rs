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

/// Room for a drawing of this size and scale.
pub fn blank((width, height): (f32, f32), scale: f32) -> io::Result<Pixmap> {
    // A pixel that the drawing covers only in part would show as a line along the edge.
    let [width, height] = [width, height].map(|side| (side * scale + 0.01) as u32);
    Ok(Pixmap::new(width, height).ok_or(io::ErrorKind::InvalidInput)?)
}

/// Renders at the scale that `scale` chooses for the drawing's size.
pub fn render(svg: &str, scale: impl FnOnce(Size) -> f32) -> io::Result<Pixmap> {
    let tree = parse(svg)?;
    let scale = scale(tree.size());
    let mut pixmap = blank((tree.size().width(), tree.size().height()), scale)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}
