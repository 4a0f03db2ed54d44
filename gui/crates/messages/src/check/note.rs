//! The wording of the checker's side remarks on a learner's program, such as that it opens an input
//! file or prints debugging output.

use tilefall_check::{Basis, Note, Refusal, Report};
use tilefall_core::Game;

use super::excerpt::{seconds, shortened};
use crate::language::Language;
use crate::printable::printable;
use crate::{Describe, say};

/// Words a side remark on a learner's program. `report` is the check's result, or `None` if the
/// program did not compile.
pub fn note(note: &Note, report: Option<&Report>, language: Language) -> String {
    match note {
        Note::OpensInputFile => say!(language, check_note_input_file),
        Note::WritesFile => say!(language, check_note_output_file),
        Note::PackageLine => say!(language, check_note_package),
        Note::ClassName(name) => say!(language, check_note_class, name = *name),
        Note::ImportsSys => say!(language, check_note_import_sys),
        Note::VisualStudio(names) => {
            say!(language, check_note_visual_studio, names = printable(&names.join(", ")))
        }
        Note::TooNew(Refusal { version, error }) => {
            say!(language, check_note_too_new, version = *version, error = shortened(error))
        }
        Note::TooOld(Refusal { version, error }) => {
            say!(language, check_note_too_old, version = *version, error = shortened(error))
        }
        Note::NoJavaScript => say!(language, check_note_no_javascript),
        Note::DebugPrints => say!(language, check_note_debug_prints),
        Note::LargeArray { line } => say!(language, check_note_large_array, line = *line),
        Note::OverTime(time) => {
            let seconds = seconds(*time);
            let limit = report.and_then(|it| it.judge.time).unwrap_or_default().as_secs();
            if report.is_some_and(|it| it.game == Game::Bricks && it.seed.is_some()) {
                return say!(language, check_note_estimate, seconds = seconds, limit = limit);
            }
            say!(language, check_note_time, seconds = seconds, limit = limit)
        }
        Note::NoBreakSpace { line } => say!(language, check_note_no_break_space, line = *line),
        Note::CppInC => say!(language, check_note_cpp_in_c),
        Note::NeedsNewJava => say!(language, check_note_new_java),
        Note::NeverReads => say!(language, check_note_never_reads),
        Note::Erratic => say!(language, check_note_erratic),
        Note::Format(flaw) => say!(language, check_note_format, flaw = flaw.describe(language)),
        Note::CutShort => say!(language, check_note_cut_short),
        Note::GuessedProblem(basis) => {
            let problem = report.map(|it| it.judge.problem.to_string()).unwrap_or_default();
            let basis = match basis {
                Basis::Name => "name",
                Basis::Class => "class",
                Basis::Program => "program",
            };
            say!(language, check_note_guessed_problem, problem = problem, basis = basis)
        }
    }
}
