//! Exports pictures of the position on show, or of the whole sequence of moves.

use std::path::PathBuf;

use tilefall_messages::say;
use tilefall_model::{AnyMove, AnyPuzzle};
use tilefall_picture::{Frame, Style, colours, export_in_slices, missing_glyph};

use crate::notice::{Notice, Tone};
use crate::purpose::Export;
use crate::state::State;
use crate::transfer::Transfer;

impl State {
    pub(super) fn export(&mut self, Export { format, whole_line, dark }: Export, path: PathBuf) {
        let words = self.words();
        let line = &self.session.line;
        let study = &self.session.document.case().study;
        let caption = |made: &[AnyMove], position: &AnyPuzzle| words.caption(made, position);
        let mut frames = Frame::of_line(&line.start().puzzle, line.moves(), caption);
        for (made, frame) in frames.iter_mut().enumerate() {
            frame.note = study.note(&line.moves()[..made]).into();
        }
        if !whole_line {
            frames = vec![Frame { next: None, ..frames.swap_remove(line.cursor()) }];
        }
        if let Some(letter) = missing_glyph(&frames, format) {
            let text = say!(words.language, ui_missing_glyph, letter = letter.to_string());
            self.notices.post(Notice::new(Tone::Warning, text));
        }
        let colours = if dark { &colours::DARK } else { &colours::LIGHT };
        let style = Style { colours, count_from: words.count_from };
        let picture = self.tasks.run_in_slices(async move {
            export_in_slices(&frames, style, format).await.map_err(|it| it.to_string())
        });
        self.transfers.push(Transfer::Export(path, picture));
        self.notices.tell(say!(words.language, ui_exporting));
    }
}
