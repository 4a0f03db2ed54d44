//! Asks for paths and saves files. The user is asked before a save that would destroy anything.

use std::path::{Path, PathBuf};

use tilefall_check::{Program, SourceLanguage};
use tilefall_messages::{Describe, printable, say};

use crate::action::{Action, Dialog, FileAction, Open};
use crate::document::{File, Loss, Name, file_name, fingerprint};
use crate::host::{FileDialog, HostEvent, Request};
use crate::purpose::Purpose;
use crate::state::State;
use crate::storage::Preference;

impl State {
    pub fn handle(&mut self, event: HostEvent) {
        let action = match event {
            HostEvent::Files(paths) if paths.is_empty() => return,
            HostEvent::Files(paths) => Open::Files(paths).into(),
            HostEvent::Received(files) if files.is_empty() => return,
            HostEvent::Received(files) => Open::Received(files).into(),
            HostEvent::Link(fragment) => match fragment.trim_start_matches('#') {
                "" => return,
                fragment => return self.open_link(fragment),
            },
            HostEvent::Clipboard(Some(text)) => Action::Paste(text),
            HostEvent::Clipboard(None) => Dialog::Paste(String::new(), None).into(),
            HostEvent::Chosen(request, _) | HostEvent::NoDialog(request)
                if !self.return_to_requester(request) =>
            {
                return self.notices.show_error(say!(self.language(), ui_saved_nothing));
            }
            // The extension that is added makes this another file than the one that the system's
            // dialog asked about replacing, so check for an overwrite again.
            HostEvent::Chosen(Request { purpose, .. }, path)
                if with_format_extension(purpose, &path) != path =>
            {
                FileAction::Use(purpose, path).into()
            }
            HostEvent::Chosen(request, path) => FileAction::Confirm(request.purpose, path).into(),
            HostEvent::NoDialog(request) => FileAction::Type(request.purpose).into(),
        };
        self.apply(action);
    }

    /// If a file dialog was opened to save or export a session, shows that session again. Returns
    /// false if the session is no longer in memory.
    fn return_to_requester(&mut self, Request { purpose, session }: Request) -> bool {
        matches!(purpose, Purpose::Open | Purpose::Check) || self.return_to(session)
    }

    pub(super) fn use_file(&mut self, action: FileAction) {
        self.dialog = None;
        match action {
            FileAction::Save => self.use_file(match &self.session.document.file {
                Some(file) => FileAction::Use(Purpose::Save, file.path.clone()),
                None => FileAction::Choose(Purpose::Save),
            }),
            FileAction::Choose(purpose) => self.choose(purpose),
            FileAction::Type(purpose) => {
                let path = self
                    .suggested_name(purpose)
                    .map(|name| self.folder().unwrap_or_default().join(name));
                let text = path.unwrap_or_default().to_string_lossy().into_owned();
                self.dialog = self.host.disk().map(|_| Dialog::Path(purpose, text));
            }
            FileAction::Use(purpose, path) => {
                let path = with_format_extension(purpose, &path);
                let path = self.host.disk().map(|disk| disk.resolve(&path)).unwrap_or(path);
                match self.loss(purpose, &path) {
                    Some(loss) => self.dialog = Some(Dialog::Overwrite(purpose, path, loss)),
                    None => self.use_file(FileAction::Confirm(purpose, path)),
                }
            }
            FileAction::Confirm(Purpose::Open, path) => self.apply(Open::Files(vec![path]).into()),
            FileAction::Confirm(Purpose::Check, path) => self.offer_check(Program::File(path)),
            FileAction::Confirm(Purpose::Save, path) => self.save(path),
            FileAction::Confirm(Purpose::SavePlain, path) => {
                self.write(&path, self.session.document.content().plain_text().as_bytes());
            }
            FileAction::Confirm(Purpose::Export(export), path) => self.export(export, path),
        }
    }

    fn choose(&mut self, purpose: Purpose) {
        let language = self.language();
        let save_as = self.suggested_name(purpose);
        if self.host.disk().is_none()
            && let Some(download) = save_as
        {
            return self.use_file(FileAction::Confirm(purpose, download.into()));
        }
        let filters = match purpose {
            Purpose::Export(export) => {
                vec![(export.format.extension().to_uppercase(), vec![export.format.extension()])]
            }
            Purpose::Check => {
                let kinds = SourceLanguage::ALL.iter().flat_map(|it| it.extensions()).copied();
                vec![(say!(language, ui_filter_sources), kinds.collect())]
            }
            _ => vec![
                (say!(language, ui_filter_puzzles), vec!["txt", "in", "csv"]),
                (say!(language, ui_filter_all), vec!["*"]),
            ],
        };
        self.host.choose(FileDialog {
            request: Request { purpose, session: self.session.id },
            title: self.words().purpose(purpose),
            folder: self.folder(),
            save_as,
            filters,
        });
    }

    /// The folder that a file dialog starts in: the document's, or else the latest recent file's.
    fn folder(&self) -> Option<PathBuf> {
        let own = self.session.document.file.as_ref().map(|file| file.path.clone());
        let near = own.or_else(|| self.preferences.recent().into_iter().next());
        let folder = near.as_ref().and_then(|path| path.parent()).unwrap_or(Path::new("."));
        Some(self.host.disk()?.resolve(folder))
    }

    /// The name to suggest for a new file, or `None` if the purpose is to read a file.
    fn suggested_name(&self, purpose: Purpose) -> Option<String> {
        let document = &self.session.document;
        let name = document.name.describe(self.language());
        let stem = match document.name {
            Name::Given(_) => Path::new(&name).file_stem()?.to_string_lossy().into_owned(),
            _ => dashed(&name),
        };
        Some(match purpose {
            Purpose::Open | Purpose::Check => return None,
            Purpose::Save if document.file.is_some() => format!("{stem}-copy.txt"),
            Purpose::Save => format!("{stem}.txt"),
            Purpose::SavePlain => format!("{stem}-plain.txt"),
            Purpose::Export(export) => format!("{stem}.{}", export.format.extension()),
        })
    }

    /// What would be lost by writing to `path`, if anything.
    fn loss(&self, purpose: Purpose, path: &Path) -> Option<Loss> {
        let own = self.session.document.file.as_ref();
        let own = own.filter(|file| purpose == Purpose::Save && file.path == path);
        // In a browser the disk cannot be checked, but the download may replace the file that was
        // opened, so report what saving over that file would lose.
        let Some(disk) = self.host.disk() else { return own?.loss };
        if self.suggested_name(purpose).is_none() || !disk.is_file(path) {
            return None;
        }
        match own {
            Some(&File { fingerprint: Some(known), loss, .. }) => {
                let is_unchanged = disk.read(path).is_ok_and(|bytes| fingerprint(&bytes) == known);
                if is_unchanged { loss } else { Some(Loss::OutsideChanges) }
            }
            _ => Some(Loss::Everything),
        }
    }

    fn save(&mut self, path: PathBuf) {
        self.session.keep_attempt();
        let text = self.session.document.content().to_string();
        // A web page cannot tell whether its download arrived, so it never marks a document as
        // saved.
        if !self.write(&path, text.as_bytes()) || self.host.disk().is_none() {
            return;
        }
        self.prefer(Preference::Recent(path.clone()));
        let fingerprint = Some(fingerprint(text.as_bytes()));
        self.session.document.mark_saved(File { path, fingerprint, loss: None });
    }

    /// Writes a file, tells the user the outcome, and returns whether it succeeded.
    pub(super) fn write(&mut self, path: &Path, bytes: &[u8]) -> bool {
        if let Err(error) = self.host.write(path, bytes) {
            self.cannot_write(path, error.to_string());
            return false;
        }
        let name = file_name(path);
        self.notices.tell(match self.host.disk() {
            Some(_) => say!(self.language(), ui_saved, name = name),
            None => say!(self.language(), ui_downloading, name = name),
        });
        true
    }

    pub(super) fn cannot_write(&mut self, path: &Path, cause: String) {
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Closing));
        let name = printable(&path.to_string_lossy());
        self.notices.show_error(say!(self.language(), ui_cannot_save, name = name, cause = cause));
    }
}

/// Turns a title into a file name: `Easy, seed 7` becomes `easy-seed-7`.
fn dashed(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase()
}

/// Adds the picture format's extension to an export's path if it is missing. Other paths are
/// returned unchanged.
fn with_format_extension(purpose: Purpose, path: &Path) -> PathBuf {
    let Purpose::Export(export) = purpose else { return path.into() };
    let extension = export.format.extension();
    match path.extension() {
        Some(given) if given.eq_ignore_ascii_case(extension) => path.into(),
        _ => path.with_added_extension(extension),
    }
}
