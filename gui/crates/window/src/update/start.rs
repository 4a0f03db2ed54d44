//! The first state, and the parts of it that are stored.

use std::rc::Rc;

use tilefall_core::text::DEFAULT_MOVES;
use tilefall_messages::{Describe, printable, say};

use crate::action::{Action, Open};
use crate::document::{EXAMPLES, Name, Reading, Source};
use crate::host::Host;
use crate::notice::{Notice, Tone};
use crate::search::Searches;
use crate::session::Session;
use crate::state::{Setup, State};
use crate::storage::{Preference, Recovery, StorageProblem, Unsaved};
use crate::tasks::Tasks;

impl State {
    pub fn new(host: Rc<dyn Host>, setup: Setup) -> Self {
        let source = Source::text(Name::Example(&EXAMPLES[0]), EXAMPLES[0].text);
        let document =
            Reading::of(source, DEFAULT_MOVES).document.expect("the example is a puzzle");
        let mut state = Self {
            setup,
            session: Session::new(document),
            comparison: None,
            searches: Searches::new(host.cores()),
            checker: Default::default(),
            files: Default::default(),
            preferences: Default::default(),
            recovery: Default::default(),
            notices: Default::default(),
            dialog: None,
            tasks: Tasks::new(host.clone()),
            effects: Vec::new(),
            host,
        };
        state.session.set_moves(state.default_moves());
        state.refresh_preferences();
        state.offer_abandoned_work();
        state
    }

    pub fn refresh_preferences(&mut self) {
        let problem = self.preferences.refresh(&*self.host);
        self.report(problem);
    }

    pub fn prefer(&mut self, preference: Preference) {
        self.setup.language.take_if(|_| matches!(preference, Preference::Language(_)));
        let problem = self.preferences.set(preference, &*self.host);
        self.report(problem);
    }

    fn report(&mut self, problem: Option<StorageProblem>) {
        let text = match problem {
            None => return,
            Some(StorageProblem::Damaged { kept_as }) => {
                say!(self.language(), ui_preferences_damaged, name = kept_as)
            }
            Some(StorageProblem::NotKept(error)) => {
                say!(self.language(), ui_preferences_not_kept, cause = error.to_string())
            }
        };
        self.notices.post(Notice::new(Tone::Warning, text).lasting());
    }

    fn offer_abandoned_work(&mut self) {
        let language = self.language();
        for (key, work) in Recovery::abandoned(&*self.host) {
            let text = say!(language, ui_recover_offer, name = printable(&work.name));
            let notice = Notice::new(Tone::Offer, text)
                .with(say!(language, ui_recover), Open::Unsaved(key.clone(), work))
                .with(say!(language, ui_recover_delete), Action::Forget(key));
            self.notices.post(notice.lasting());
        }
    }

    /// Brings the stored copy of unsaved work up to date.
    pub fn store_unsaved(&mut self) {
        let (unsaved, language, document) =
            (self.unsaved(), self.language(), &self.session.document);
        if !self.recovery.is_behind(unsaved) {
            return;
        }
        let work = || Unsaved {
            name: document.name.describe(language),
            path: document
                .file
                .as_ref()
                .map(|file| file.path.clone())
                .filter(|it| it.to_str().is_some()),
            case: document.current(),
            text: document.text(),
        };
        if let Err(error) = self.recovery.update(unsaved, work, &*self.host) {
            let text = say!(language, ui_recovery_failed, cause = error.to_string());
            self.notices.post(Notice::new(Tone::Warning, text).lasting());
        }
    }
}
