//! Pointing the files that a program opens at two in its scratch folder.
//!
//! The whole argument is replaced, so it does not matter what path it names or how it is computed.
//! Calls that delete, move or copy a file are taken out.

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
        SourceLanguage::Python => r"\b(?:open|Path)\s*\(".into(),
    }
}

/// The calls that change a file without opening it. Java's all need a `File` or a `Path` first.
fn changers(language: SourceLanguage) -> Option<String> {
    let (owner, names) = match language {
        SourceLanguage::C | SourceLanguage::Cpp => {
            (r"(?:\w*::)*", "remove|remove_all|unlink|rmdir|rename|truncate|resize_file|copy_file")
        }
        SourceLanguage::Python => (
            r"(?:(?:os|shutil)\.)?",
            r"remove|unlink|rm(?:dir|tree)|rename|truncate|os\.replace|shutil\.(?:move|copy\w*)",
        ),
        SourceLanguage::JavaScript => (
            r"(?:(?:fs|require\([^)]*\))(?:\.promises)?\.)?",
            r"(?:unlink|rmdir|rename|truncate|copyFile)(?:Sync)?|(?:rm|cp)Sync|fs\.(?:rm|cp)",
        ),
        SourceLanguage::Java => return None,
    };
    // Not a method, such as a list's `remove`.
    Some(format!(r"(?:^|[^\w.>:]|\w:)({owner}\b(?:{names})\s*\()"))
}

/// Returns whether any call now reads [`INPUT_FILE`].
pub fn redirect(code: &mut Code) -> bool {
    edit_calls(code, &openers(code.language), open_ours);
    if let Some(changers) = changers(code.language) {
        edit_calls(code, &changers, do_nothing);
    }
    edit_calls(code, r"(?:\bstd::|\bos\.|\b)system\s*\(", never_pause);
    code.text.contains(INPUT_FILE)
}

type Edit = (Range<usize>, String);

/// Leaves out calls to the program's own functions, which may have any name.
fn edit_calls(code: &mut Code, pattern: &str, edit: fn(&Code, Range<usize>) -> Option<Edit>) {
    let is_own = |call: &Range<usize>| {
        let name = regex_lite::escape(code.bare[call.start..call.end - 1].trim());
        let declared =
            format!(r"(?:\b(?:def|function|void|int|bool|define)|\w>+)[ \t]+{name}\s*\(");
        let defined = format!(r"\b{name}\s*(?:\([^;()]*\)\s*\{{|=\s*(?:[(\[]|function|lambda))");
        !code.bare[..call.start].ends_with('.')
            && !code.find(&format!("{declared}|{defined}")).is_empty()
    };
    let calls = code.find(pattern).into_iter().filter(|call| !is_own(call));
    let edits: Vec<_> = calls.filter_map(|call| edit(code, call)).collect();
    code.replace(edits);
}

/// The call becomes 0, which in C means that it worked.
fn do_nothing(code: &Code, call: Range<usize>) -> Option<Edit> {
    let (first, all) = code.arguments(call.end)?;
    // C++ has an algorithm called `remove` too, which takes more arguments.
    let is_algorithm = first != all
        && regex(r"^(?:std::)?(?:ranges::)?remove\b").is_match(&code.bare[call.clone()]);
    (!is_algorithm).then(|| (call.start..all.end + 1, "0".into()))
}

/// On Windows, `system("pause")` prints a line and waits for a key. On a judge it does neither.
fn never_pause(code: &Code, call: Range<usize>) -> Option<Edit> {
    let (command, _) = code.arguments(call.end)?;
    let pauses = code.text[command].trim().eq_ignore_ascii_case(r#""pause""#);
    do_nothing(code, call).filter(|_| pauses)
}

fn open_ours(code: &Code, call: Range<usize>) -> Option<Edit> {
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
    if is_standard_stream || wraps_stream {
        return None;
    }

    let writes = regex(r"Output|Writ|write|append|Print|ofstream").is_match(name)
        || regex(r#"["'][wax][bt+]*["']|::(?:out|app)"#).is_match(&code.text[first.end..all.end])
        || name.split_once(".open").is_some_and(|(stream, _)| is_declared("ofstream", stream));
    // Such programs often choose between it and a file by platform. Windows has only the number.
    let names_stdin = code.text.contains("/dev/stdin");
    let takes_number = !regex("^(?:create|Path|openSync)").is_match(name);
    let new = match code.language {
        _ if writes => format!("{OUTPUT_FILE:?}"),
        SourceLanguage::JavaScript | SourceLanguage::Python if names_stdin && takes_number => {
            "0".into()
        }
        _ => format!("{INPUT_FILE:?}"),
    };
    // These join all their arguments into one path.
    let joins =
        regex(r"\bFile\s*\(|Path").is_match(name) && code.language != SourceLanguage::JavaScript;
    Some((if joins { all } else { first }, new))
}
