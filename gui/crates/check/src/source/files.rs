//! Rewriting the calls that open files, so that a program reads [`INPUT_FILE`] and writes
//! [`OUTPUT_FILE`] in its scratch folder.
//!
//! The whole argument is replaced, so it does not matter what path it names or how it is computed.

use std::ops::Range;

use super::code::{Code, NAME};
use super::language::SourceLanguage;
use super::pattern::regex;

/// The file in the scratch folder that holds the input of each run.
pub const INPUT_FILE: &str = "tilefall.in";
/// The file in the scratch folder that counts as the program's output if it prints nothing.
pub const OUTPUT_FILE: &str = "tilefall.out";

/// A pattern for the calls whose first argument is a file to open, up to the opening bracket.
fn openers(language: SourceLanguage) -> String {
    match language {
        SourceLanguage::C | SourceLanguage::Cpp => {
            let function = format!(r"\b(?:f(?:re)?open(?:_s\s*\([^,]*,|\s*\()|{NAME}\.open\s*\()");
            format!(r"{function}|\b[io]?fstream(?:\s+{NAME})?\s*[({{]")
        }
        SourceLanguage::Java => [
            r"\bnew\s+(?:java\.io\.)?(?:File(?:InputStream|OutputStream|Reader|Writer)?",
            r"|RandomAccessFile|Print(?:Stream|Writer))\s*\(",
            r"|\b(?:Paths\.get|Path\.of|getResourceAsStream)\s*\(",
        ]
        .concat(),
        SourceLanguage::JavaScript => {
            r"\b(?:(?:read|write|append)File(?:Sync)?|openSync|create(?:Read|Write)Stream)\s*\("
                .into()
        }
        SourceLanguage::Python => r"\b(?:(?:io|os|codecs|pathlib)\.)?(?:open|Path)\s*\(".into(),
    }
}

/// Redirects the files that the code opens, and disables `system("pause")`. Returns whether any
/// call now reads [`INPUT_FILE`].
pub fn redirect(code: &mut Code) -> bool {
    edit_calls(code, &openers(code.language), redirect_path);
    edit_calls(code, r"(?:\bstd::|\bos\.|\b)system\s*\(", never_pause);
    code.text.contains(INPUT_FILE)
}

/// A span of the source, and the text to put in its place.
type Replacement = (Range<usize>, String);

fn edit_calls(
    code: &mut Code,
    pattern: &str,
    edit: fn(&Code, Range<usize>) -> Option<Replacement>,
) {
    let calls = code.find(pattern).into_iter().filter(|call| is_library_call(code, call));
    let edits: Vec<_> = calls.filter_map(|call| edit(code, call)).collect();
    code.replace(edits);
}

/// Whether a call goes to the standard library, and not to something of the same name that the
/// source defines.
fn is_library_call(code: &Code, call: &Range<usize>) -> bool {
    let text = code.bare[call.clone()].trim_start_matches("new").trim_start();
    let Some(name) = regex(NAME).find(text).map(|name| name.as_str()) else { return true };
    let is_method = code.bare[..call.start].ends_with('.');
    match code.language {
        SourceLanguage::C | SourceLanguage::Cpp if text.contains(".open") => {
            is_declared(code, "[io]?fstream", name)
        }
        SourceLanguage::Python if is_method => false,
        // `fs.readFileSync` is the library's, even beside a function of that name.
        SourceLanguage::JavaScript if is_method => true,
        _ => !code.defines(name),
    }
}

/// Whether a variable is declared with one of these types.
fn is_declared(code: &Code, types: &str, name: &str) -> bool {
    let name = regex_lite::escape(name);
    !code.find(&format!(r"\b(?:{types})[\s&](?:[^;(]*[\s,&])?{name}\b")).is_empty()
}

/// Replaces `system("pause")` with `0`. On Windows the call prints a line and waits for a key, but
/// on a judge it does neither.
fn never_pause(code: &Code, call: Range<usize>) -> Option<Replacement> {
    let (command, all) = code.arguments(call.end)?;
    let pauses = code.text[command].trim().eq_ignore_ascii_case(r#""pause""#);
    pauses.then(|| (call.start..all.end + 1, "0".into()))
}

/// Replaces the path in a call that opens a file. `None` if the call opens a stream instead.
fn redirect_path(code: &Code, call: Range<usize>) -> Option<Replacement> {
    let (first, all) = code.arguments(call.end)?;
    let name = &code.bare[call];
    let path = code.bare[first.clone()].trim();
    let is_standard_stream =
        regex(r"^(?:\d?|NULL|nullptr)$|FileDescriptor|std(?:in|out)\.f").is_match(path);
    // Java's `PrintStream` and `PrintWriter` take either a path or another stream.
    let wraps_stream = name.contains("Print")
        && !regex(r#"^"|^new\s+File\s*\("#).is_match(path)
        && !is_declared(code, "String|File", path);
    if is_standard_stream || wraps_stream {
        return None;
    }

    let writes = regex(r"Output|Writ|write|append|Print|ofstream").is_match(name)
        || regex(r#"["'][wax][bt+]*["']|::(?:out|app)"#).is_match(&code.text[first.end..all.end])
        || name
            .split_once(".open")
            .is_some_and(|(stream, _)| is_declared(code, "ofstream", stream));
    // A program that names `/dev/stdin` often chooses between that and a file by platform. It is
    // given the file descriptor 0 where the call accepts one, as Windows has no `/dev/stdin`.
    let names_stdin = code.text.contains("/dev/stdin");
    let takes_number = !regex(r"^(?:create|openSync|os\.)|Path").is_match(name);
    let new = match code.language {
        _ if writes => format!("{OUTPUT_FILE:?}"),
        SourceLanguage::JavaScript | SourceLanguage::Python if names_stdin && takes_number => {
            "0".into()
        }
        _ => format!("{INPUT_FILE:?}"),
    };
    // `File` and `Path` join all their arguments into one path, so all of them are replaced.
    let joins =
        regex(r"\bFile\s*\(|Path").is_match(name) && code.language != SourceLanguage::JavaScript;
    Some((if joins { all } else { first }, new))
}
