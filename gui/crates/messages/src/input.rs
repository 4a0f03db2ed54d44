//! Words for what is wrong with a text, and for what might mend it.

use tilefall_input::link::BadLink;
use tilefall_input::{Cause, Hint, Part, Sketch};

use crate::{Describe, Language, printable, say};

impl Describe for Cause {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::Unreadable(ref reason) => {
                say!(language, input_unreadable, reason = printable(reason))
            }
            Self::Binary => say!(language, input_binary),
            Self::TooLarge { limit_mib } => say!(language, input_too_large, limit = limit_mib),
            Self::Link(BadLink::Damaged) => say!(language, input_link_damaged),
            Self::Link(BadLink::OtherVersion) => say!(language, input_link_other_version),
            Self::Link(BadLink::TooLarge) => say!(language, input_link_too_large),
            Self::Empty => say!(language, input_empty),
            Self::NoPuzzle => say!(language, input_no_puzzle),
            Self::RunTogether(ref text) => say!(language, input_run_together, text = text),
            Self::RowNumbers => say!(language, input_row_numbers),
            Self::NotANumber(ref text) => {
                say!(language, input_not_a_number, text = printable(text))
            }
            Self::HugeNumber(ref text) => {
                say!(language, input_huge_number, text = printable(text), limit = u32::MAX)
            }
            Self::Puzzle(error) => error.describe(language),
            Self::TooManyMarbles { found, limit } => {
                say!(language, input_too_many_marbles, found = found, limit = limit)
            }
            Self::RowLength { row, found, expected } => {
                say!(language, input_row_length, row = row, found = found, expected = expected)
            }
            Self::NoHeader { found } => say!(language, input_no_header, found = found),
            Self::PartOfHeader => say!(language, input_part_of_header),
            Self::EndsEarly(part) => {
                say!(language, input_ends_early, part = part.describe(language))
            }
            Self::Interrupted(part) => {
                say!(language, input_interrupted, part = part.describe(language))
            }
            Self::ExtraRow { height } => say!(language, input_extra_row, height = height),
            Self::StrayNumber => say!(language, input_stray_number),
            Self::TwoWays(ref sketches) => {
                let [first, second] = sketches.each_ref().map(|sketch| sketch.describe(language));
                say!(language, input_two_ways, first = first, second = second)
            }
            Self::BoardOrWall { size } => say!(language, input_board_or_wall, size = size),
            Self::LateMoves { moves } => say!(language, input_late_moves, moves = moves),
            Self::OtherMoves { moves, before } => {
                say!(language, input_other_moves, moves = moves, before = before)
            }
            Self::DamagedMoves { limit } => say!(language, input_damaged_moves, limit = limit),
            Self::WrongCount { count, found } => {
                say!(language, input_wrong_count, count = count, found = found)
            }
            Self::Scratch => say!(language, input_scratch),
            Self::FloatingBricks { case, row, column, is_last_warning: false } => {
                say!(language, input_floating, case = case, row = row, column = column)
            }
            Self::FloatingBricks { case, row, column, .. } => {
                say!(language, input_floating_last, case = case, row = row, column = column)
            }
            Self::AnswerBeforePuzzle => say!(language, input_answer_before_puzzle),
            Self::NoSuchCase { case } => say!(language, input_no_such_case, case = case),
            Self::WrongAnswer { case, stated, value } => {
                say!(language, input_wrong_answer, case = case, stated = stated, value = value)
            }
            Self::UncheckedAnswers { distance } => {
                say!(language, input_unchecked_answers, distance = distance)
            }
        }
    }
}

impl Describe for Part {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::Header => say!(language, input_part_header),
            Self::Row { row, height } => say!(language, input_part_row, row = row, height = height),
            Self::Number { number, width, height } => {
                say!(language, input_part_number, number = number, width = width, height = height)
            }
        }
    }
}

impl Describe for Sketch {
    fn describe(&self, language: Language) -> String {
        let game = self.game.describe(language);
        say!(language, input_sketch, game = game, cases = self.cases, text = &self.text)
    }
}

impl Describe for Hint {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::Formats => say!(language, hint_formats),
            Self::JudgesForm => say!(language, hint_judges_form),
            Self::SaveAsUtf8 => say!(language, hint_save_as_utf8),
            Self::Spaces => say!(language, hint_spaces),
            Self::RemoveNumbering => say!(language, hint_remove_numbering),
            Self::MarkRemarks => say!(language, hint_mark_remarks),
            Self::LetterForDigit => say!(language, hint_letter_for_digit),
            Self::NoNegatives => say!(language, hint_no_negatives),
            Self::WholeNumbers => say!(language, hint_whole_numbers),
            Self::Swapped { width, height } => {
                say!(language, hint_swapped, width = width, height = height)
            }
            Self::WrongSize { size, width } => {
                say!(language, hint_wrong_size, size = size, width = width)
            }
            Self::MustBeSquare => say!(language, hint_must_be_square),
            Self::SheetShape => say!(language, hint_sheet_shape),
            Self::CheckSize => say!(language, hint_check_size),
            Self::MovesFirst => say!(language, hint_moves_first),
            Self::FloatingBricksFall => say!(language, hint_floating_bricks_fall),
        }
    }
}
