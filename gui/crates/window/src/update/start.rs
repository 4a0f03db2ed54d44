//! Makes the state that the window starts with, and reads and changes the preferences.

use std::rc::Rc;

use tilefall_core::text::DEFAULT_MOVES;
use tilefall_messages::{Describe, say};

use crate::action::{Dialog, Open};
use crate::document::EXAMPLES;
use crate::host::Host;
use crate::notice::{Notice, Tone};
use crate::search::Searches;
use crate::session::Session;
use crate::state::{Setup, State};
use crate::storage::{Autosave, Preference, StorageProblem};
use crate::tasks::Tasks;

impl State {
    pub fn new(host: Rc<dyn Host>, setup: Setup) -> Self {
        let document = EXAMPLES[0].open(setup.moves.unwrap_or(DEFAULT_MOVES));
        let mut state = Self {
            setup,
            session: Session::new(document).untouched(),
            past_sessions: Default::default(),
            autosave: Autosave::new(&*host),
            listed: Vec::new(),
            comparison: None,
            searches: Searches::new(host.cores()),
            checker: Default::default(),
            preferences: Default::default(),
            notices: Default::default(),
            dialog: None,
            transfers: Vec::new(),
            tasks: Tasks::new(host.clone()),
            host_commands: Vec::new(),
            host,
        };
        state.refresh_preferences();
        state.offer_last_work();
        state
    }

    pub fn refresh_preferences(&mut self) {
        let problem = self.preferences.refresh(&*self.host);
        self.report(problem);
    }

    pub fn prefer(&mut self, preference: Preference) {
        if matches!(preference, Preference::Language(_)) {
            self.setup.language = None;
        }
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
                let cause = self.words().storage_error(&error);
                say!(self.language(), ui_preferences_not_kept, cause = cause)
            }
        };
        self.notices.post(Notice::new(Tone::Warning, text).lasting());
    }

    fn offer_last_work(&mut self) {
        let Some((key, name)) = Autosave::newest(&*self.host) else { return };
        let language = self.language();
        let text = say!(language, ui_last_work, name = name.describe(language));
        let notice = Notice::new(Tone::Offer, text)
            .with(say!(language, ui_continue), Open::Stored(key))
            .with(say!(language, ui_work), Dialog::Recent);
        self.notices.post(notice);
    }
}
