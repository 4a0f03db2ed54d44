//! Help and usage errors in the user's language. clap's own are always English.
//!
//! Help texts are looked up by message id. For example, `solve` is described by `help_solve`, its
//! examples by `help_solve_examples`, and its flag `--time-limit` by `help_solve_time_limit`. A
//! flag that several commands have can fall back on a shared message, such as `help_lang`.

use std::error::Error as _;
use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};
use tilefall_messages::{Language, printable, say};

use super::status::{Status, tell, tell_error};
use super::values::Expected;

/// The language that `--lang` names in a command line that clap has refused.
pub fn language_in(words: &[OsString]) -> Option<Language> {
    let before_dashes = words.iter().take_while(|&word| word != "--");
    let mut words = before_dashes.flat_map(|word| word.to_str().unwrap_or_default().split('='));
    words.find(|&word| word == "--lang")?;
    Language::from_tag(words.next()?)
}

/// Prints the help or the version that was asked for, or says what is wrong with the command line.
pub fn explain(command: Command, words: &[OsString], language: Language) -> Status {
    let Err(error) = with_help(command, language).try_get_matches_from(words) else {
        return Status::BadInput;
    };
    if !error.use_stderr() {
        _ = error.print();
        return Status::Done;
    }
    let cause = cause(&error, language).unwrap_or_else(|| say!(language, usage_not_understood));
    tell_error(language, cause);
    tell(say!(language, usage_try_help));
    Status::BadInput
}

/// Adds the help texts in `language` to a command, its flags and its subcommands.
pub fn with_help(mut command: Command, language: Language) -> Command {
    // Building adds `--help`, `--version` and the `help` command.
    command.build();
    add_help(command, language)
}

fn add_help(mut command: Command, language: Language) -> Command {
    let id = format!("help_{}", command.get_name());
    let describe = |arg: Arg| {
        let own = format!("{id}_{}", arg.get_id());
        let shared = format!("help_{}", arg.get_id());
        let Some(help) = language.look_up(&own).or_else(|| language.look_up(&shared)) else {
            return arg;
        };
        let heading = match arg.is_positional() {
            true => say!(language, usage_arguments),
            false => say!(language, usage_options),
        };
        let takes_value = arg.get_action().takes_values();
        let arg = arg.help(help).long_help(None).help_heading(heading);
        arg.hide_default_value(takes_value).hide_possible_values(takes_value)
    };
    command = command.mut_args(describe);
    if let Some(about) = language.look_up(&id) {
        command = command.about(about);
    }
    if let Some(examples) = language.look_up(&format!("{id}_examples")) {
        command = command.after_help(examples);
    }
    let style = *command.get_styles().get_usage();
    let usage = say!(language, usage_heading);
    command
        .help_template(format!(
            "{{about}}\n\n{style}{usage}:{style:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(say!(language, usage_commands))
        .mut_subcommands(|command| add_help(command, language))
}

/// Describes a clap error in `language`. Returns `None` for the rare kinds of error that tilefall
/// has no message for.
fn cause(error: &clap::Error, language: Language) -> Option<String> {
    let get = |kind| error.get(kind).map(|value| printable(&value.to_string()));
    if error.kind() == ErrorKind::InvalidUtf8 {
        return Some(say!(language, usage_not_text));
    }
    let flag = get(ContextKind::InvalidArg).or_else(|| get(ContextKind::InvalidSubcommand))?;
    let value = get(ContextKind::InvalidValue);
    Some(match error.kind() {
        ErrorKind::InvalidValue if value.as_deref() == Some("") => {
            say!(language, usage_no_value, flag = flag)
        }
        ErrorKind::InvalidValue => {
            let expected = say!(language, expected_one_of, values = get(ContextKind::ValidValue)?);
            say!(language, usage_bad_value, flag = flag, value = value?, expected = expected)
        }
        ErrorKind::ValueValidation => {
            let expected = error.source()?.downcast_ref::<Expected>()?.describe(language);
            say!(language, usage_bad_value, flag = flag, value = value?, expected = expected)
        }
        ErrorKind::TooManyValues => say!(language, usage_takes_no_value, flag = flag),
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => {
            match get(ContextKind::SuggestedArg) {
                Some(similar) => say!(language, usage_misspelt, word = flag, similar = similar),
                None => say!(language, usage_unknown, word = flag),
            }
        }
        ErrorKind::ArgumentConflict => match get(ContextKind::PriorArg)? {
            other if other == flag => say!(language, usage_repeated, flag = flag),
            other => say!(language, usage_conflict, flag = flag, other = other),
        },
        ErrorKind::MissingRequiredArgument => say!(language, usage_missing, flag = flag),
        _ => return None,
    })
}
