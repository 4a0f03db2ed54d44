//! Pointing the files that a program opens at two in its scratch folder.
//!
//! The whole argument is replaced, so it does not matter what path it names or how it is computed.

use std::ops::Range;

use super::code::{Code, NAME, regex};
use super::language::SourceLanguage;

/// Holds the input of each run.
pub const INPUT_FILE: &str = "tilefall.in";
/// Counts as standard output.
pub const OUTPUT_FILE: &str = "tilefall.out";

/// The calls that open a file by its first argument, up to their bracket.
fn openers(language: SourceLanguage) -> String {
    match language {
        SourceLanguage::C | SourceLanguage::Cpp => {
            format!(r"\b(?:freopen|fopen|{NAME}\.open)\s*\(|\b[io]?fstream(?:\s+{NAME})?\s*[({{]")
        }
        SourceLanguage::Java => [
            r"\bnew\s+(?:java\.io\.)?(?:File(?:InputStream|OutputStream|Reader|Writer)?",
            r"|Print(?:Stream|Writer))\s*\(|\b(?:Paths\.get|Path\.of|getResourceAsStream)\s*\(",
        ]
        .concat(),
        SourceLanguage::JavaScript => {
            r"\b(?:(?:read|write|append)File(?:Sync)?|create(?:Read|Write)Stream)\s*\(".into()
        }
        SourceLanguage::Python => r"(?:\bdef\s+)?\b(?:open|Path)\s*\(".into(),
    }
}

/// Returns whether any call now reads [`INPUT_FILE`].
pub fn redirect(code: &mut Code) -> bool {
    let calls = code.find(&openers(code.language));
    let edits: Vec<_> = calls.into_iter().filter_map(|call| edit(code, call)).collect();
    code.replace(edits);
    code.text.contains(INPUT_FILE)
}

fn edit(code: &Code, call: Range<usize>) -> Option<(Range<usize>, String)> {
    let (first, all) = code.arguments(call.end)?;
    let (name, path) = (&code.bare[call], code.bare[first.clone()].trim());
    let is_declared = |types: &str, name: &str| {
        let name = regex_lite::escape(name);
        !code.find(&format!(r"\b(?:{types})\s(?:[^;(]*[\s,])?{name}\b")).is_empty()
    };
    let is_standard_stream =
        regex(r"^(?:\d?|NULL|nullptr)$|FileDescriptor|std(?:in|out)\.f").is_match(path);
    // These also wrap streams.
    let wraps_stream = name.contains("Print")
        && !regex(r#"^"|^new\s+File\s*\("#).is_match(path)
        && !is_declared("String|File", path);
    if is_standard_stream || wraps_stream || name.starts_with("def") {
        return None;
    }

    let writes = regex(r"Output|Writ|write|append|Print|ofstream").is_match(name)
        || regex(r#"["'][wax][bt+]*["']|::(?:out|app)"#).is_match(&code.text[first.end..all.end])
        || name.split_once(".open").is_some_and(|(stream, _)| is_declared("ofstream", stream));
    // Such programs often choose between it and a file by platform. Windows has only the number.
    let names_stdin = code.text.contains("/dev/stdin");
    let new = match code.language {
        _ if writes => format!("{OUTPUT_FILE:?}"),
        SourceLanguage::JavaScript | SourceLanguage::Python if names_stdin => match name {
            _ if name.starts_with("create") || name.starts_with("Path") => return None,
            _ => "0".into(),
        },
        _ => format!("{INPUT_FILE:?}"),
    };
    // These join all their arguments into one path.
    let joins =
        regex(r"File\s*\(|Path").is_match(name) && code.language != SourceLanguage::JavaScript;
    Some((if joins { all } else { first }, new))
}
