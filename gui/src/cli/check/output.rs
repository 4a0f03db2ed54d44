//! Writes the report of `tilefall check`: to standard output as it is made, or to the `--out` file
//! once it is complete.

use std::io::{ErrorKind, Write};
use std::path::Path;

use anstream::adapter::strip_str;
use anyhow::{Context, bail};
use same_file::is_same_file;
use tilefall_check::Program;
use tilefall_messages::{Language, printable, say};

use crate::host::files;

pub struct Output<'a> {
    /// The `--out` file and the text collected for it so far, or `None` for standard output.
    file: Option<(&'a Path, String)>,
    language: Language,
}

impl<'a> Output<'a> {
    /// Prepares to write to `path`, or to standard output if it is `None`. Fails at once if the
    /// file cannot be written, or would replace one of the `programs` or the `input` file.
    pub fn open(
        path: Option<&'a Path>,
        programs: &[Program],
        input: Option<&Path>,
        language: Language,
    ) -> anyhow::Result<Self> {
        if let Some(path) = path {
            let sources = programs.iter().flat_map(|program| match program {
                Program::File(source) => vec![source.as_path()],
                Program::Command { path, arguments } => {
                    [path].into_iter().chain(arguments).map(Path::new).collect()
                }
                Program::Text(..) => Vec::new(),
            });
            if sources.chain(input).any(|source| is_same_file(source, path).unwrap_or(false)) {
                bail!(say!(
                    language,
                    check_out_is_input,
                    name = printable(&path.to_string_lossy())
                ));
            }
            files::check_writable(path).with_context(|| unwritten(path, language))?;
        }
        Ok(Self { file: path.map(|path| (path, String::new())), language })
    }

    pub fn write(&mut self, text: &str) -> anyhow::Result<()> {
        if let Some((_, whole)) = &mut self.file {
            whole.extend(strip_str(text));
            return Ok(());
        }
        let mut stdout = anstream::stdout();
        match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
            // A closed pipe, as after `| head`, is ignored, so the exit status is still the
            // verdict.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            written => written.with_context(|| say!(self.language, check_unreported)),
        }
    }

    pub fn finish(self) -> anyhow::Result<()> {
        let Some((path, text)) = self.file else { return Ok(()) };
        files::write(path, text.as_bytes()).with_context(|| unwritten(path, self.language))
    }
}

fn unwritten(path: &Path, language: Language) -> String {
    say!(language, file_unwritten, name = printable(&path.to_string_lossy()))
}
