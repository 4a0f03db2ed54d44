//! Words for the progress of checking a learner's program, and for how one run of that program, or
//! the whole check, ended.

use tilefall_check::{
    ANSWER_TIME, Advice, Exit, Flaw, Oddity, Progress, SourceLanguage, Stop, Verdict,
};

use super::note::note;
use crate::language::Language;
use crate::printable::printable;
use crate::{Describe, say};

impl Describe for Progress {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::Compiling => say!(language, check_compiling),
            Self::Trying { input } => say!(language, check_trying, input = input),
            Self::Shrinking { cells } => say!(language, check_shrinking, cells = cells),
            Self::Probing { puzzles } => say!(language, check_probing, puzzles = puzzles),
        }
    }
}

impl Describe for Verdict {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Passed => say!(language, check_passed),
            Self::WrongAnswer => say!(language, check_wrong_answer),
            Self::WrongFormat => say!(language, check_wrong_format),
            Self::Crash => say!(language, check_crash),
            Self::TooSlow => say!(language, check_too_slow),
            Self::TooMuchMemory => say!(language, check_too_much_memory),
        }
    }
}

/// Describes in one line why a check stopped. The compiler's own output is in [`Stop::output`].
impl Describe for Stop {
    fn describe(&self, language: Language) -> String {
        let cause = match self {
            Self::Cancelled => return say!(language, check_cancelled),
            Self::Unproven => {
                return say!(language, check_unproven, seconds = ANSWER_TIME.as_secs());
            }
            Self::CompileError { cause: None, .. } => return say!(language, check_compile_error),
            Self::CompileError { cause: Some(cause), .. } => {
                let cause = note(cause, None, language);
                return format!("{} {cause}", say!(language, check_compile_error));
            }
            Self::UnknownGame => say!(language, check_unknown_game),
            Self::NotLoaded { .. } => say!(language, check_not_loaded),
            Self::NotSource { name } => say!(language, check_not_source, name = printable(name)),
            Self::NoCompiler(source) => {
                let system = std::env::consts::OS;
                match source {
                    SourceLanguage::C | SourceLanguage::Cpp => {
                        say!(language, check_install_gcc, name = source.name(), system = system)
                    }
                    SourceLanguage::Java => say!(language, check_install_java),
                    SourceLanguage::JavaScript => say!(language, check_install_node),
                    SourceLanguage::Python => say!(language, check_install_python),
                }
            }
            Self::System { name, error, advice } => {
                let name = printable(name);
                let cause = format!("`{name}`: {}", printable(error));
                match advice {
                    None => cause,
                    Some(Advice::GiveAsSource) => {
                        say!(language, check_give_as_source, cause = cause)
                    }
                    Some(Advice::Unquote) => say!(language, check_unquote, cause = cause),
                    Some(Advice::AddFolder) => {
                        say!(language, check_add_folder, cause = cause, name = name)
                    }
                }
            }
        };
        say!(language, check_could_not_start, cause = cause)
    }
}

impl Describe for Exit {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::Status(status) => say!(language, check_exit_status, status = status),
            Self::Signal(signal) => say!(language, check_exit_signal, signal = signal),
            Self::MemoryFault => say!(language, check_exit_memory),
        }
    }
}

impl Describe for Flaw {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::Empty => say!(language, check_flaw_empty),
            Self::TooFew { found, cases } => {
                say!(language, check_flaw_few, found = found, cases = cases)
            }
            Self::ExtraLine { line } => say!(language, check_flaw_extra, line = line),
            Self::Malformed { line, ref model } => {
                say!(language, check_flaw_malformed, line = line, model = model.as_str())
            }
        }
    }
}

impl Describe for Oddity {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Width => say!(language, check_odd_width),
            Self::Height => say!(language, check_odd_height),
            Self::Value => say!(language, check_odd_value),
            Self::Empty => say!(language, check_odd_empty),
            Self::Marbles => say!(language, check_odd_marbles),
            Self::Floating => say!(language, check_odd_floating),
        }
    }
}
