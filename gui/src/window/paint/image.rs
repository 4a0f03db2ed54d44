//! Pictures made off screen, so that they depend on neither the window's size nor a GPU.

use eframe::egui::epaint::{ImageData, Primitive, Vertex};
use eframe::egui::{
    Color32, ColorImage, Context, IconData, LayerId, Painter, Pos2, RawInput, Rect, TextureId,
    Theme, Vec2, pos2, vec2,
};

use super::theme::{self, Palette};
use super::{Grid, icons};
use crate::window::state::motion::Motion;
use tilefall_model::AnyPuzzle;

/// The board alone, up to about 1600 pixels on its longer side.
pub fn board_png(
    puzzle: &AnyPuzzle,
    motion: Option<&Motion>,
    theme: Theme,
) -> Result<Vec<u8>, png::EncodingError> {
    let palette = Palette::of(theme);
    let mut grid =
        Grid::fit(Rect::from_min_size(Pos2::ZERO, Vec2::splat(1560.0)), puzzle, 240.0, 1.0);
    let frame = grid.tray().expand(20.0);
    grid.area = grid.area.translate(-frame.min.to_vec2().round());
    let image = render(frame.size(), theme, palette.desk, |painter| match motion {
        Some(motion) => super::motion(painter, palette, &grid, motion),
        None => super::position(painter, palette, &grid, puzzle),
    });
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&unmultiplied(&image))?;
    writer.finish()?;
    Ok(bytes)
}

pub fn window_icon() -> IconData {
    const SIDE: u32 = 128;
    let rect = Rect::from_min_size(Pos2::ZERO, Vec2::splat(SIDE as f32));
    let image = render(rect.size(), Theme::Light, Color32::TRANSPARENT, |painter| {
        icons::logo(painter, Palette::of(Theme::Light), rect.shrink(8.0));
    });
    IconData { rgba: unmultiplied(&image), width: SIDE, height: SIDE }
}

fn unmultiplied(image: &ColorImage) -> Vec<u8> {
    image.pixels().iter().flat_map(Color32::to_srgba_unmultiplied).collect()
}

/// egui turns shapes into triangles with soft edges; what is left is to fill them.
fn render(size: Vec2, theme: Theme, background: Color32, paint: impl Fn(&Painter)) -> ColorImage {
    let ctx = Context::default();
    theme::install(&ctx);
    ctx.set_theme(theme);
    let screen = Rect::from_min_size(Pos2::ZERO, size);
    let input = RawInput { screen_rect: Some(screen), ..RawInput::default() };
    let mut output = ctx.run_ui(input, |ui| paint(&ui.ctx().layer_painter(LayerId::background())));
    // A new context sends its glyphs whole, and once.
    let glyphs = output.textures_delta.set.get(&TextureId::default()).and_then(|set| set.last());
    let glyphs = glyphs.map(|delta| delta.image.clone());
    output.textures_delta.clear();
    let mut image = ColorImage::filled([size.x as usize, size.y as usize], background);
    let Some(ImageData::Color(glyphs)) = glyphs else { return image };
    for clipped in ctx.tessellate(std::mem::take(&mut output.shapes), 1.0) {
        let Primitive::Mesh(mesh) = clipped.primitive else { continue };
        for corners in mesh.triangles() {
            fill(&mut image, &glyphs, corners.map(|index| mesh.vertices[index as usize]));
        }
    }
    image
}

fn fill(image: &mut ColorImage, texture: &ColorImage, [a, b, c]: [Vertex; 3]) {
    let cross = |u: Vec2, v: Vec2| u.x * v.y - u.y * v.x;
    let area = cross(b.pos - a.pos, c.pos - a.pos);
    if area == 0.0 {
        return;
    }
    let texel = |uv: Pos2| {
        let at = |share: f32, length: usize| ((share * length as f32) as usize).min(length - 1);
        texture[(at(uv.x, texture.width()), at(uv.y, texture.height()))]
    };
    let is_flat = [b, c].iter().all(|other| other.color == a.color && other.uv == a.uv);
    let flat = is_flat.then(|| a.color * texel(a.uv));
    let bounds = Rect::from_points(&[a.pos, b.pos, c.pos]);
    for row in bounds.top() as usize..(bounds.bottom().ceil() as usize).min(image.height()) {
        // Both ends are half open, so that triangles that share an edge share no pixel.
        let y = row as f32 + 0.5;
        let mut crossings = [(a, b), (b, c), (c, a)].into_iter().filter_map(|(from, to)| {
            let (top, end) =
                if from.pos.y < to.pos.y { (from.pos, to.pos) } else { (to.pos, from.pos) };
            (top.y..end.y).contains(&y).then(|| top.lerp(end, (y - top.y) / (end.y - top.y)).x)
        });
        let (Some(one), Some(other)) = (crossings.next(), crossings.next()) else { continue };
        let column_at = |x: f32| ((x - 0.5).ceil() as usize).min(image.width());
        for column in column_at(one.min(other))..column_at(one.max(other)) {
            let colour = flat.unwrap_or_else(|| {
                let offset = pos2(column as f32 + 0.5, y) - a.pos;
                let shares =
                    vec2(cross(offset, c.pos - a.pos), cross(b.pos - a.pos, offset)) / area;
                let mix = |a: f32, b: f32, c: f32| a + (b - a) * shares.x + (c - a) * shares.y;
                let [red, green, blue, alpha] = std::array::from_fn(|channel| {
                    let [a, b, c] = [a, b, c].map(|corner| f32::from(corner.color[channel]));
                    mix(a, b, c).round() as u8
                });
                let uv = pos2(mix(a.uv.x, b.uv.x, c.uv.x), mix(a.uv.y, b.uv.y, c.uv.y));
                Color32::from_rgba_premultiplied(red, green, blue, alpha) * texel(uv)
            });
            let pixel = &mut image[(column, row)];
            *pixel = if colour.is_opaque() { colour } else { pixel.blend(colour) };
        }
    }
}
