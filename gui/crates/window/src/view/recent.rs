//! The dialog that lists the user's unsaved puzzles and edits, which the window stores by itself.

use egui::{Align, Label, Layout, Rect, RichText, Sense, Ui, UiBuilder, Vec2, vec2};
use tilefall_messages::{Describe, printable, say};
use tilefall_model::{AnyPuzzle, Question};

use super::{View, widgets};
use crate::action::{Action, Open};
use crate::document::Name;
use crate::paint;
use crate::paint::theme::bold;
use crate::session::Session;
use crate::storage::Summary;

const ROW: f32 = 64.0;
const THUMBNAIL: f32 = 44.0;

/// One item in the dialog that lists the user's unsaved puzzles and edits.
enum RecentWork<'a> {
    /// A session that could not be stored, and so exists only in memory.
    Unstored(&'a Session),
    /// A stored copy of a session, with its key.
    Stored(&'a String, &'a Summary),
}

impl View<'_> {
    pub(super) fn recent(&mut self, ui: &mut Ui) {
        let language = self.language;
        self.dialog_heading(ui, say!(language, ui_work));
        let unstored = self.state.sessions().filter(|session| session.is_refused());
        let stored =
            self.state.autosave.list().map(|(key, summary)| RecentWork::Stored(key, summary));
        let entries: Vec<_> = unstored.map(RecentWork::Unstored).chain(stored).collect();
        widgets::note(ui, say!(language, ui_work_intro));
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = (ui.ctx().content_rect().height() - 170.0).clamp(ROW, 6.5 * ROW);
        let list = widgets::scroll_area(ui).max_height(height).min_scrolled_height(height);
        list.auto_shrink([false, true]).show_rows(ui, ROW, entries.len(), |ui, rows| {
            for entry in &entries[rows] {
                self.entry(ui, entry);
            }
        });
    }

    fn entry(&mut self, ui: &mut Ui, entry: &RecentWork) {
        let language = self.language;
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
        let builder = UiBuilder::new().max_rect(rect.shrink2(vec2(6.0, 0.0)));
        let mut side = ui.new_child(builder.layout(Layout::right_to_left(Align::Center)));
        match *entry {
            RecentWork::Unstored(session) => {
                let document = &session.document;
                let detail =
                    RichText::new(say!(language, ui_work_not_kept)).color(self.palette.bad);
                let row = WorkPreview {
                    name: &document.name,
                    puzzle: Some(&document.case().puzzle),
                    detail,
                    excerpt: None,
                };
                self.row(ui, rect, row, Some(Open::Session(session.id)));
            }
            RecentWork::Stored(key, summary) => {
                let name = summary.name.describe(language);
                let (detail, open) = if self.state.autosave.is_deleted(key) {
                    let undo = side.button(say!(language, ui_undo));
                    let undo = undo.accessible_name(say!(language, ui_work_undelete, name = name));
                    self.on_click(undo, Action::Undelete(key.clone()));
                    (say!(language, ui_work_deleted), None)
                } else {
                    let delete = side.button(say!(language, ui_delete_case));
                    let delete =
                        delete.accessible_name(say!(language, ui_work_delete, name = name));
                    self.on_click(delete, Action::Delete(key.clone()));
                    (self.facts(summary), Some(Open::Stored(key.clone())))
                };
                let detail = RichText::new(detail).weak();
                let puzzle = summary.question.as_ref().map(|question| &question.puzzle);
                let row = WorkPreview {
                    name: &summary.name,
                    puzzle,
                    detail,
                    excerpt: summary.excerpt.as_deref(),
                };
                self.row(ui, rect.with_max_x(side.cursor().right()), row, open);
            }
        }
    }

    fn row(&mut self, ui: &mut Ui, rect: Rect, row: WorkPreview, open: Option<Open>) {
        let name = row.name.describe(self.language);
        let builder = UiBuilder::new().max_rect(rect).sense(Sense::click());
        let mut ui = ui.new_child(builder);
        if open.is_none() {
            ui.disable();
        }
        ui.expand_to_include_rect(rect);
        let response = ui.response();
        if response.hovered() {
            ui.painter().rect_filled(rect, paint::theme::RADIUS, self.palette.control);
        }
        let centre = rect.left_center() + vec2(ROW / 2.0, 0.0);
        if let Some(puzzle) = row.puzzle {
            let room = Rect::from_center_size(centre, Vec2::splat(THUMBNAIL));
            paint::thumbnail(ui.painter(), self.palette, room, puzzle);
        }
        let words = rect.with_min_x(rect.left() + ROW + 6.0).shrink2(vec2(0.0, 5.0));
        let mut words = ui.new_child(UiBuilder::new().max_rect(words));
        words.spacing_mut().item_spacing.y = 2.0;
        let lines = [RichText::new(&name).font(bold(13.5)), row.detail.size(12.0)];
        let excerpt = row.excerpt.and_then(|text| text.lines().next()).map(printable);
        for text in lines.into_iter().chain(excerpt.map(|text| RichText::new(text).size(12.0))) {
            words.add(Label::new(text).truncate().selectable(false));
        }
        widgets::describe(&ui, &response, &say!(self.language, ui_work_open, name = name), None);
        if response.clicked() {
            self.actions.extend(open.map(Action::Open));
        }
    }

    /// Details that tell apart autosaved documents of the same name, such as `Just now · 2 cases ·
    /// 3×1 · 1 marble`.
    fn facts(&self, summary: &Summary) -> String {
        let mut facts = vec![self.age(summary)];
        if summary.cases > 1 {
            facts.push(say!(self.language, ui_count_cases, count = summary.cases));
        }
        if let Some(Question { puzzle, moves }) = &summary.question {
            facts.push(format!("{}×{}", puzzle.width(), puzzle.height()));
            facts.push(self.words.turns(puzzle.game(), *moves));
        }
        facts.join(" · ")
    }

    fn age(&self, summary: &Summary) -> String {
        let language = self.language;
        let Some(time) = summary.time else { return say!(language, ui_age_unknown) };
        match self.state.host.date().as_secs().saturating_sub(time) / 60 {
            0 => say!(language, ui_age_now),
            minutes @ ..60 => say!(language, ui_age_minutes, count = minutes),
            minutes @ ..1440 => say!(language, ui_age_hours, count = minutes / 60),
            minutes => say!(language, ui_age_days, count = minutes / 1440),
        }
    }
}

/// What one row of the list of unsaved puzzles and edits shows about its document.
struct WorkPreview<'a> {
    name: &'a Name,
    puzzle: Option<&'a AnyPuzzle>,
    detail: RichText,
    excerpt: Option<&'a str>,
}
