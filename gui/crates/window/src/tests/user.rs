//! The simulated user of the randomised window test, who picks actions at random.

use fastrand::Rng;
use tilefall_core::tiles::Direction;
use tilefall_core::{Cell, Game};
use tilefall_model::Grade;
use tilefall_picture::Format;

use crate::action::{Action, Dialog, FileAction, Open};
use crate::document::EXAMPLES;
use crate::purpose::{Export, Purpose};
use crate::session::{Advice, Edit, Mode, Play, Variation};
use crate::state::State;

pub const FILES: [(&str, &str); 3] = [
    ("board.txt", "2\n2 2\n4 0\n"),
    ("walls.txt", "3\n1 2 1\n1 1\n2 3 1\n1 2 1\n1 1 2\n1\n3\n"),
    ("both.txt", "2\n8 8\n0 0\n1\n2 2 2\n1 0\n1 1\n"),
];

pub fn pick<T: Clone>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())].clone()
}

/// Something typed into a field of the case on show.
pub fn typing(rng: &mut Rng, game: Game) -> Action {
    let side = rng.usize(1..4);
    let height = if game == Game::Tiles { side } else { rng.usize(1..4) };
    let texts = ["1\n4\n", "1 2 1\n3 1\n", "2\n2 O\n", "", "1 2 2\n1 1\n"];
    match rng.u8(..4) {
        0 => Action::Moves(rng.usize(..4)),
        1 => Edit::Resize { width: side, height }.into(),
        2 => Edit::Text(pick(rng, &texts).into()).into(),
        _ => Variation::Note(format!("메모 {}", rng.u16(..))).into(),
    }
}

pub fn editing(rng: &mut Rng) -> Action {
    let direction = pick(rng, &[Direction::Left, Direction::Right, Direction::Down]);
    match rng.u8(..12) {
        0..6 => Play::Arrow(direction).into(),
        6 => pick(rng, &[Play::Back, Play::GoTo(0), Play::Ask(Advice::Hint)]).into(),
        7 => pick(rng, &[Variation::Promote, Variation::Delete]).into(),
        8 => Edit::Paint(Cell::new(0, 0), 1 << rng.u8(..4)).into(),
        9 => pick(rng, &[Edit::AddCase, Edit::DuplicateCase, Edit::DeleteCase]).into(),
        10 => pick(rng, &[Edit::Clear, Edit::DropDraft, Edit::Lift]).into(),
        _ => pick(rng, &[Mode::Analyse, Mode::Edit, Mode::Practise]).into(),
    }
}

/// An action that is not an edit, such as opening, pasting, saving or undoing.
pub fn other(rng: &mut Rng, state: &State) -> Action {
    let pastes = ["2\n4 4\n0 8\n", "2\n4 4\n0 8\n2\n2 7\n", "#1 3\n", "4\n", "left up", FILES[1].1];
    let export = Export { format: Format::Svg, whole_line: false, dark: false };
    let purposes = [Purpose::Open, Purpose::Save, Purpose::SavePlain, Purpose::Export(export)];
    let keys: Vec<_> = state.autosave.list().map(|(key, _)| key.clone()).collect();
    let cards = state.notices.cards().iter();
    let suggestions: Vec<_> = cards.flat_map(|(_, notice)| notice.suggestions.clone()).collect();
    match rng.u8(..18) {
        0 | 1 => Action::Paste(pick(rng, &pastes).into()),
        2 => Open::Files(vec![pick(rng, &FILES).0.into()]).into(),
        3 => Open::Example(&EXAMPLES[pick(rng, &[1, 9])]).into(),
        4 => Open::Level(pick(rng, &[Game::Tiles, Game::Bricks]), Grade::Easy).into(),
        5 | 6 => Action::Undo,
        7 => Action::Redo,
        8 => FileAction::Save.into(),
        9 | 10 => FileAction::Choose(pick(rng, &purposes)).into(),
        11 | 12 => Dialog::Recent.into(),
        13 | 14 if !keys.is_empty() => Open::Stored(pick(rng, &keys)).into(),
        15 if !keys.is_empty() => pick(rng, &[Action::Delete, Action::Undelete])(pick(rng, &keys)),
        16 if !suggestions.is_empty() => pick(rng, &suggestions).1,
        _ => Action::Escape,
    }
}
