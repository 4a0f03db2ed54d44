//! The messages that the window shows the user: cards over the board, and a short remark above it.

use crate::action::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Offer,
    Warning,
    Error,
}

/// A message that is shown as a card over the board.
#[derive(Debug)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
    /// The line of input that the notice is about, in three parts: the text before the marked part,
    /// the marked part, and the text after it.
    pub quote: Option<[String; 3]>,
    pub hint: Option<String>,
    /// The notice's buttons, each as a label and an action. Any of them also dismisses the notice.
    pub suggestions: Vec<(String, Action)>,
    /// Whether the notice stays until it is dismissed. Other notices go when the user plays, edits
    /// or opens something.
    lasting: bool,
}

impl Notice {
    pub fn new(tone: Tone, text: String) -> Self {
        Self { tone, text, quote: None, hint: None, suggestions: Vec::new(), lasting: false }
    }

    pub fn error(text: String) -> Self {
        Self::new(Tone::Error, text)
    }

    pub fn lasting(self) -> Self {
        Self { lasting: true, ..self }
    }

    /// Adds a button.
    pub fn with(mut self, label: String, action: impl Into<Action>) -> Self {
        self.suggestions.push((label, action.into()));
        self
    }
}

#[derive(Debug, Default)]
pub struct Notices {
    /// The notices on show, oldest first, each with the number that identifies it.
    cards: Vec<(u64, Notice)>,
    /// How many notices have been posted, which is also the number of the newest.
    count: u64,
    /// A short message above the board, which stays until the next action.
    pub remark: Option<String>,
    /// The number of the notice which says that the user's unsaved changes cannot be autosaved. It
    /// is set from the first failure until all are stored, so that the warning is posted only once.
    storage_warning: Option<u64>,
}

impl Notices {
    pub fn cards(&self) -> &[(u64, Notice)] {
        &self.cards
    }

    pub fn post(&mut self, notice: Notice) {
        self.count += 1;
        self.cards.push((self.count, notice));
    }

    /// Posts an error, and removes all other notices but those that stay until they are dismissed.
    pub fn show_error(&mut self, text: String) {
        self.clear();
        self.post(Notice::error(text));
    }

    pub fn warn_of_storage(&mut self, notice: Notice) {
        if self.storage_warning.is_none() {
            self.post(notice.lasting());
            self.storage_warning = Some(self.count);
        }
    }

    pub fn withdraw_storage_warning(&mut self) {
        if let Some(number) = self.storage_warning.take() {
            self.dismiss(number);
        }
    }

    /// Shows a remark above the board.
    pub fn tell(&mut self, text: String) {
        self.remark = Some(text);
    }

    /// Removes all notices but the lasting ones, which stay until they are dismissed.
    pub fn clear(&mut self) {
        self.cards.retain(|(_, notice)| notice.lasting);
    }

    pub fn dismiss(&mut self, number: u64) {
        self.cards.retain(|&(other, _)| other != number);
    }

    /// Dismisses the newest notice, and returns whether there was one.
    pub fn dismiss_newest(&mut self) -> bool {
        self.cards.pop().is_some()
    }
}
