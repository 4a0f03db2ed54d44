//! The few controls that every view shares.

use std::ops::RangeInclusive;

use egui::os::OperatingSystem;
use egui::scroll_area::ScrollSource;
use egui::text::LayoutJob;
use egui::{
    Align2, Button, Color32, Context, DragValue, FontId, Id, Label, Rect, Response, RichText, Role,
    ScrollArea, Sense, Stroke, StrokeKind, TextFormat, TextStyle, Ui, Vec2, WidgetInfo, vec2,
};
use tilefall_messages::{Language, say};

use super::layout::PHONE;
use crate::paint::icons::Icon;
use crate::paint::theme::{Palette, RADIUS, bold, regular};
use crate::words::capitalised;

/// The height of a standard control, in points.
pub const CONTROL: f32 = 28.0;

fn palette(ui: &Ui) -> &'static Palette {
    Palette::of(ui.ctx().theme())
}

/// Whether the screen is probably a touch screen. egui finds out only at the first touch, too late
/// to scroll with that touch, so a mobile system or a narrow window counts as well.
pub fn is_touch_screen(ctx: &Context) -> bool {
    matches!(ctx.os(), OperatingSystem::Android | OperatingSystem::IOS)
        || ctx.content_rect().width() < PHONE
        || ctx.input(egui::InputState::has_touch_screen)
}

pub fn scroll_area(ui: &Ui) -> ScrollArea {
    let area = ScrollArea::vertical();
    if is_touch_screen(ui.ctx()) { area.scroll_source(ScrollSource::ALL) } else { area }
}

/// Labels a hand-drawn control for screen readers, and outlines it while it has the focus.
pub fn describe(ui: &Ui, response: &Response, label: &str, selected: Option<bool>) {
    response.widget_info(|| WidgetInfo {
        selected,
        ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), label)
    });
    if response.has_focus() {
        let stroke = Stroke::new(2.0, palette(ui).ink);
        ui.painter().rect_stroke(response.rect, RADIUS, stroke, StrokeKind::Inside);
    }
}

/// Labels something hand-drawn that is not a control, such as a cell, for screen readers.
pub fn caption(ui: &Ui, rect: Rect, id: Id, label: impl Fn() -> String) -> Response {
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, label()));
    response
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(bold(12.5)).color(palette(ui).faint));
}

/// A short verdict in bold, perhaps with an icon.
pub fn verdict(ui: &mut Ui, icon: Option<Icon>, text: String, colour: Color32) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 22.0;
        ui.horizontal(|ui| {
            if let Some(icon) = icon {
                let (rect, _) = ui.allocate_exact_size(vec2(12.0, 22.0), Sense::hover());
                icon.paint(ui.painter(), rect.center(), colour);
            }
            ui.add(Label::new(RichText::new(text).font(bold(12.5)).color(colour)).wrap());
        });
    });
}

/// The large number at the top of the side panel.
pub fn figure(ui: &mut Ui, text: &str, label: String, colour: Color32) {
    let size = (ui.available_width() / (0.68 * text.chars().count() as f32)).min(46.0).floor();
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 52.0));
    ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, text, bold(size), colour);
    caption(ui, rect, id, || label.clone());
}

/// Centres a row of controls, using the width that the row had in the last frame.
pub fn centred_row(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let id = ui.scope_id().with("centred row");
    let known = ui.data(|data| data.get_temp::<f32>(id)).unwrap_or_default();
    ui.horizontal_centered(|ui| {
        ui.add_space(((ui.available_width() - known) / 2.0).max(0.0).floor());
        let width = ui.scope(contents).response.rect.width();
        if (width - known).abs() > 1.0 {
            ui.data_mut(|data| data.insert_temp(id, width));
            ui.ctx().request_repaint();
        }
    });
}

pub fn note(ui: &mut Ui, text: impl Into<String>) {
    prose(ui, &text.into(), TextStyle::Small.resolve(ui.style()), palette(ui).faint);
}

/// Draws a message, with any text between backticks set as code.
pub fn prose(ui: &mut Ui, text: &str, font: FontId, colour: Color32) {
    let mut job = LayoutJob::default();
    let parts: Vec<_> = text.split('`').collect();
    let plain = TextFormat::simple(font.clone(), colour);
    // An odd number of backticks means that one comes from the user's text, so none is markup.
    if parts.len().is_multiple_of(2) {
        job.append(text, 0.0, plain);
    } else {
        let mut code = TextFormat::simple(FontId::monospace(font.size - 1.0), colour);
        code.background = colour.gamma_multiply(0.1);
        for (part, format) in parts.into_iter().zip([plain, code].into_iter().cycle()) {
            job.append(part, 0.0, format);
        }
    }
    ui.label(job);
}

pub fn icon_button(ui: &mut Ui, icon: Icon, label: &str, enabled: bool) -> Response {
    let button = ui.add_enabled_ui(enabled, |ui| {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(CONTROL), Sense::click());
        if response.hovered() {
            ui.painter().rect_filled(rect, RADIUS, palette(ui).hover);
        }
        icon.paint(ui.painter(), rect.center(), palette(ui).ink);
        describe(ui, &response, label, None);
        response
    });
    button.inner
}

pub fn primary_button(ui: &mut Ui, text: &str, enabled: bool) -> Response {
    let text = RichText::new(text).font(bold(13.5)).color(palette(ui).on_accent);
    let response = ui.add_enabled(enabled, Button::new(text).fill(palette(ui).accent));
    if response.has_focus() {
        let stroke = Stroke::new(2.0, palette(ui).ink);
        ui.painter().rect_stroke(response.rect, RADIUS, stroke, StrokeKind::Outside);
    }
    response
}

/// A row of a list, with its background painted. The caller paints the rest, and describes it.
pub fn row(ui: &mut Ui, height: f32, selected: bool) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    let fill = match (selected, response.hovered()) {
        (true, _) => palette(ui).accent_wash,
        (false, true) => palette(ui).control,
        (false, false) => Color32::TRANSPARENT,
    };
    ui.painter().rect_filled(rect, RADIUS, fill);
    response
}

/// Whether `value` differs from the value passed under the same `name` in the previous call.
pub fn changed(ctx: &Context, name: &str, value: u64) -> bool {
    let id = Id::unique(name);
    ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, value), value) != value)
}

/// Spells a keyboard shortcut for this system: `Ctrl+S` becomes `Cmd+S` on a Mac.
pub fn shortcut(ctx: &Context, keys: &str) -> String {
    if ctx.os().is_mac() { keys.replace("Ctrl", "Cmd") } else { keys.into() }
}

pub fn segments_width<T>(ui: &Ui, choices: &[(T, String)]) -> f32 {
    let measure = |text: &str| ui.painter().layout_no_wrap(text.into(), bold(13.0), Color32::WHITE);
    let widest = choices.iter().map(|(_, text)| measure(text).size().x).fold(36.0, f32::max);
    (widest.ceil() + 22.0) * choices.len() as f32
}

/// Draws a row of joined buttons with `current` highlighted. Returns the choice that was clicked.
pub fn segments<T: Copy + PartialEq>(
    ui: &mut Ui,
    current: T,
    choices: &[(T, String)],
) -> Option<T> {
    let width = segments_width(ui, choices) / choices.len() as f32;
    let palette = palette(ui);
    let (id, all) = ui.allocate_space(vec2(width * choices.len() as f32, CONTROL));
    ui.painter().rect_filled(all, RADIUS, palette.control);
    let mut clicked = None;
    for (index, &(choice, ref label)) in choices.iter().enumerate() {
        let rect =
            Rect::from_min_size(all.min + vec2(width * index as f32, 0.0), vec2(width, CONTROL));
        let response = ui.interact(rect, id.with(index), Sense::click());
        let (font, colour) = if choice == current {
            ui.painter().rect_filled(rect.shrink(2.0), RADIUS - 1, palette.accent);
            (bold(13.0), palette.on_accent)
        } else {
            (regular(13.0), if response.hovered() { palette.ink } else { palette.faint })
        };
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, label, font, colour);
        describe(ui, &response, label, Some(choice == current));
        clicked = clicked.or(response.clicked().then_some(choice));
    }
    clicked
}

/// Draws a number field between − and + buttons, in a left-to-right row. Returns the new value at
/// each key press, so that no typed value is still pending when another case is chosen.
pub fn stepper(
    ui: &mut Ui,
    language: Language,
    name: &str,
    value: usize,
    range: RangeInclusive<usize>,
) -> Option<usize> {
    let mut new = value;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        ui.spacing_mut().button_padding.x = 4.0;
        let label = say!(language, ui_decrease, name = name);
        new -= usize::from(icon_button(ui, Icon::Minus, &label, value > *range.start()).clicked());
        let field = DragValue::new(&mut new).range(range.clone()).speed(0.05);
        let field = ui.add(field).accessible_name(capitalised(name));
        if field.has_focus() {
            ui.data_mut(|data| data.insert_temp(Id::unique("stepper"), field.id));
        }
        field.on_hover_text(format!("{}–{}", range.start(), range.end()));
        let label = say!(language, ui_increase, name = name);
        new += usize::from(icon_button(ui, Icon::Plus, &label, value < *range.end()).clicked());
    });
    (new != value).then_some(new)
}

/// The id of the [`stepper`] field that last had the focus.
pub fn last_stepper(ctx: &Context) -> Option<Id> {
    ctx.data(|data| data.get_temp(Id::unique("stepper")))
}

/// A row of a form: a name, then its control. On the narrowest screens the name is above it.
pub fn field<R>(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    if ui.ctx().content_rect().width() < 375.0 {
        if !name.is_empty() {
            heading(ui, name);
            ui.add_space(2.0 - ui.spacing().item_spacing.y);
        }
        return ui.horizontal_wrapped(control).inner;
    }
    let row = ui.horizontal(|ui| {
        let taken = ui.label(name).rect.width();
        ui.add_space((64.0 - taken).max(0.0));
        control(ui)
    });
    row.inner
}
