//! Words for what is wrong with a text, and for what might mend it.

use tilefall_input::{Cause, Hint, Part};

use crate::{Describe, Language, printable, say};

impl Describe for Cause {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::Unreadable(ref reason) => {
                say!(language, input_unreadable, reason = printable(reason))
            }
            Self::Binary => say!(language, input_binary),
            Self::LongLine { limit_mib } => say!(language, input_long_line, limit = limit_mib),
            Self::Empty => say!(language, input_empty),
            Self::NoPuzzle => say!(language, input_no_puzzle),
            Self::OnlyComments => say!(language, input_only_comments),
            Self::NotANumber(ref text) => {
                say!(language, input_not_a_number, text = printable(text))
            }
            Self::HugeNumber(ref text) => {
                say!(language, input_huge_number, text = printable(text), limit = u32::MAX)
            }
            Self::EmptyCell => say!(language, input_empty_cell),
            Self::Puzzle(error) => error.describe(language),
            Self::TooManyMarbles { found, limit } => {
                say!(language, input_too_many_marbles, found = found, limit = limit)
            }
            Self::WrongLength { part: Part::Row { row, .. }, found, expected } => {
                say!(language, input_row_length, row = row, found = found, expected = expected)
            }
            Self::WrongLength { part, found, expected } => {
                let part = part.describe(language);
                say!(language, input_part_length, part = part, found = found, expected = expected)
            }
            Self::Missing { part, found: None } => {
                say!(language, input_ends_early, part = part.describe(language))
            }
            Self::Missing { part, found: Some(ref text) } => {
                say!(
                    language,
                    input_missing,
                    part = part.describe(language),
                    text = printable(text)
                )
            }
            Self::TwoWays => say!(language, input_two_ways),
            Self::RowsBetweenCases { after } => say!(language, input_rows_between, case = after),
            Self::TypoOrOtherGame { game, ref typo } => {
                let (game, typo) = (game.describe(language), typo.describe(language));
                say!(language, input_typo_or_other_game, game = game, typo = typo)
            }
            Self::SplitSquare { side } => say!(language, input_split_square, side = side),
            Self::UnheadedRows => say!(language, input_unheaded_rows),
            Self::ReadAsRows => say!(language, input_read_as_rows),
            Self::ReadAsWrapped => say!(language, input_read_as_wrapped),
            Self::HeaderOrRow { is_header: true } => say!(language, input_read_as_header),
            Self::HeaderOrRow { .. } => say!(language, input_read_as_top_row),
            Self::SheetMargin => say!(language, input_sheet_margin),
            Self::SkippedCells => say!(language, input_skipped_cells),
            Self::StrayNumber => say!(language, input_stray_number),
            Self::WrongCount { count, found } => {
                say!(language, input_wrong_count, count = count, found = found)
            }
            Self::StrayRows { count } => say!(language, input_stray_rows, count = count),
            Self::FloatingBricks { case, is_last_warning: false } => {
                say!(language, input_floating, case = case)
            }
            Self::FloatingBricks { case, .. } => say!(language, input_floating_last, case = case),
            Self::AnswerBeforePuzzle => say!(language, input_answer_before_puzzle),
            Self::NoSuchCase { case } => say!(language, input_no_such_case, case = case),
            Self::WrongAnswer { case, stated, value } => {
                say!(language, input_wrong_answer, case = case, stated = stated, value = value)
            }
            Self::UncheckedAnswers { count, distance } => {
                say!(language, input_unchecked_answers, count = count, distance = distance)
            }
            Self::SomeWrongAnswer { count } => {
                say!(language, input_some_wrong_answer, count = count)
            }
        }
    }
}

impl Describe for Part {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::Size => say!(language, input_part_size),
            Self::Header => say!(language, input_part_header),
            Self::Row { row, height } => say!(language, input_part_row, row = row, height = height),
            Self::Number { number, width, height } => {
                say!(language, input_part_number, number = number, width = width, height = height)
            }
            Self::Case => say!(language, input_part_case),
        }
    }
}

impl Describe for Hint {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::NameTheGame => say!(language, hint_name_the_game),
            Self::ReadAs(game) => say!(language, hint_read_as, game = game.describe(language)),
            Self::Formats => say!(language, hint_formats),
            Self::SaveAsUtf8 => say!(language, hint_save_as_utf8),
            Self::Uncomment => say!(language, hint_uncomment),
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
            Self::AddSize { size } => say!(language, hint_add_size, size = size),
            Self::MustBeSquare => say!(language, hint_must_be_square),
            Self::SheetShape => say!(language, hint_sheet_shape),
            Self::OwnLines => say!(language, hint_own_lines),
            Self::CheckSize { case } => say!(language, hint_check_size, case = case),
            Self::FloatingBricksFall => say!(language, hint_floating_bricks_fall),
        }
    }
}
