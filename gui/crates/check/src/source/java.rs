//! Editing a Java source so that it compiles outside its project, under any file name.

use super::code::{Code, NAME};

/// Edits the code, and returns the name of the class that has `main`. `None` if there is no `main`,
/// or if it stands outside any class, as in a compact source file.
pub fn adapt(code: &mut Code) -> Option<String> {
    code.delete(code.find(r"\bpackage\s[^;]*;"));
    // Drop imports from outside `java.*`. Editors add them for the project's other files, and they
    // are rarely used.
    let mut imports = code.find(r"\bimport\s[^;]*;");
    imports.retain(|span| !code.bare[span.clone()].contains(" java."));
    code.delete(imports);
    // Drop `public` from classes, as a public class must be named after its file.
    code.delete(code.find(r"\b(public\s+)(?:(?:final|abstract)\s+)?(?:class|enum|interface)\s"));

    // Give classes ASCII names. Each class is compiled to a file of its name, and under some
    // locales Java cannot name a file in Korean.
    let declaration = format!(r"\b(?:class|enum|interface|record)\s+({NAME})");
    let names = code.find(&declaration).into_iter().map(|span| code.bare[span].to_owned());
    let foreign: Vec<String> = names.filter(|name| !name.is_ascii()).collect();
    let renames = code.find(NAME).into_iter().filter_map(|span| {
        let index = foreign.iter().position(|name| *name == code.bare[span.clone()])?;
        Some((span, format!("Class{index}")))
    });
    code.replace(renames.collect::<Vec<_>>());

    let main = code.find(r"\bvoid\s+main\s*\(").first()?.start;
    let is_outermost = |start: usize| {
        let before = &code.bare[..start];
        before.matches('{').count() == before.matches('}').count()
    };
    if is_outermost(main) {
        return None;
    }
    let mut classes = code.find(&declaration).into_iter();
    let class = classes.rfind(|span| span.start < main && is_outermost(span.start))?;
    Some(code.bare[class].to_owned())
}
