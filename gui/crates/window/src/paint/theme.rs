//! The window's colours, fonts and spacing.

use std::sync::Arc;

use egui::style::{ScrollStyle, WidgetVisuals};
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow,
    Stroke, Style, TextStyle, Theme, vec2,
};
use tilefall_core::Game;
use tilefall_picture::colours::{self, Colours};
use tilefall_picture::fonts::{BOLD, REGULAR};

/// The corner radius of controls, in points.
pub const RADIUS: u8 = 7;

/// One theme's colours. A `_wash` colour is a background tint of the colour that it is named after.
#[derive(Debug)]
pub struct Palette {
    /// The background of the area that holds the board.
    pub desk: Color32,
    pub panel: Color32,
    pub control: Color32,
    pub hover: Color32,
    /// Separators and outlines.
    pub rule: Color32,
    /// Ordinary text.
    pub ink: Color32,
    /// Secondary text.
    pub faint: Color32,
    /// The colour that marks whatever is best, proven or chosen.
    pub accent: Color32,
    pub accent_wash: Color32,
    pub on_accent: Color32,
    pub caution: Color32,
    pub caution_wash: Color32,
    pub bad: Color32,
    pub bad_wash: Color32,
    /// The background between and around the cells.
    pub tray: Color32,
    /// An empty cell.
    pub hollow: Color32,
    pub blast: Color32,
    pieces: &'static Colours,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

static LIGHT: Palette = Palette {
    desk: rgb(colours::LIGHT.desk),
    panel: rgb(0xFFFEFC),
    control: rgb(0xF0EDE6),
    hover: rgb(0xE6E2D9),
    rule: rgb(0xE2DED5),
    ink: rgb(colours::LIGHT.ink),
    faint: rgb(colours::LIGHT.faint),
    accent: rgb(colours::LIGHT.accent),
    accent_wash: rgb(0xDDF0EB),
    on_accent: rgb(0xFFFFFF),
    caution: rgb(0x8F5A00),
    caution_wash: rgb(0xFBEFD3),
    bad: rgb(0xB5302A),
    bad_wash: rgb(0xFBE4E0),
    tray: rgb(colours::LIGHT.tray),
    hollow: rgb(colours::LIGHT.hollow),
    blast: rgb(colours::LIGHT.blast),
    pieces: &colours::LIGHT,
};

static DARK: Palette = Palette {
    desk: rgb(colours::DARK.desk),
    panel: rgb(0x1B1E25),
    control: rgb(0x282C35),
    hover: rgb(0x343945),
    rule: rgb(0x2C303A),
    ink: rgb(colours::DARK.ink),
    faint: rgb(colours::DARK.faint),
    accent: rgb(colours::DARK.accent),
    accent_wash: rgb(0x1C3837),
    on_accent: rgb(0x0B2320),
    caution: rgb(0xEDB95A),
    caution_wash: rgb(0x3A301B),
    bad: rgb(0xFF8D82),
    bad_wash: rgb(0x422527),
    tray: rgb(colours::DARK.tray),
    hollow: rgb(colours::DARK.hollow),
    blast: rgb(colours::DARK.blast),
    pieces: &colours::DARK,
};

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
        }
    }

    pub fn piece(&self, game: Game, value: u32) -> Color32 {
        rgb(self.pieces.piece(game, value))
    }
}

/// Whichever of dark and white text has more contrast on this colour.
pub fn ink_on(fill: Color32) -> Color32 {
    rgb(colours::ink_on(u32::from_be_bytes([0, fill.r(), fill.g(), fill.b()])))
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// Installs the fonts and both themes. Call it before the first frame, which needs the fonts.
pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (family, faces) in [(FontFamily::Proportional, REGULAR), (bold(0.0).family, BOLD)] {
        let names = ["Latin", "Hangul"].map(|script| format!("{family} {script}"));
        for (name, bytes) in names.iter().zip(faces) {
            fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(bytes)));
        }
        if family == FontFamily::Proportional {
            fonts.families.entry(FontFamily::Monospace).or_default().push(names[1].clone());
        }
        fonts.families.insert(family, [&names[..], &fallbacks].concat());
    }
    ctx.set_fonts(fonts);
    ctx.options_mut(|options| options.fallback_theme = Theme::Light);
    for theme in [Theme::Light, Theme::Dark] {
        ctx.style_mut_of(theme, |style| {
            set_metrics(style);
            set_colours(style, Palette::of(theme));
        });
    }
}

fn set_metrics(style: &mut Style) {
    style.text_styles = [
        (TextStyle::Small, regular(12.0)),
        (TextStyle::Body, regular(13.5)),
        (TextStyle::Button, regular(13.5)),
        (TextStyle::Heading, bold(17.0)),
        (TextStyle::Monospace, FontId::monospace(12.5)),
    ]
    .into();
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(6.0, 6.0);
    spacing.button_padding = vec2(10.0, 5.0);
    spacing.interact_size = vec2(36.0, 28.0);
    spacing.menu_margin = Margin::same(6);
    spacing.slider_rail_height = 4.0;
    spacing.tooltip_width = 300.0;
    spacing.scroll = ScrollStyle {
        dormant_handle_opacity: 0.35,
        handle_min_length: 28.0,
        ..ScrollStyle::floating()
    };
    style.interaction.selectable_labels = false;
    // A blinking cursor would keep an idle window drawing.
    style.visuals.text_cursor.blink = false;
}

fn set_colours(style: &mut Style, palette: &Palette) {
    let widget = |fill, outline| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: Stroke::new(1.0, outline),
        corner_radius: CornerRadius::same(RADIUS),
        fg_stroke: Stroke::new(1.5, palette.ink),
        expansion: 0.0,
    };
    let visuals = &mut style.visuals;
    visuals.widgets.noninteractive = widget(palette.panel, palette.rule);
    visuals.widgets.inactive = widget(palette.control, Color32::TRANSPARENT);
    visuals.widgets.inactive.bg_fill = palette.hover;
    visuals.widgets.hovered = widget(palette.hover, Color32::TRANSPARENT);
    visuals.widgets.open = visuals.widgets.hovered;
    visuals.widgets.active = widget(palette.hover, palette.accent);
    visuals.selection.bg_fill = palette.accent.gamma_multiply(0.3);
    visuals.selection.stroke = Stroke::new(1.0, palette.accent);
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent);
    visuals.weak_text_color = Some(palette.faint);
    visuals.extreme_bg_color = palette.desk;
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.panel;
    visuals.window_stroke = Stroke::new(1.0, palette.rule);
    visuals.menu_corner_radius = CornerRadius::same(10);
    visuals.slider_trailing_fill = true;
    visuals.disabled_alpha = 0.4;
    visuals.popup_shadow =
        Shadow { offset: [0, 6], blur: 20, spread: 0, color: Color32::from_black_alpha(36) };
}
