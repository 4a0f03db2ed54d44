//! What the user is being told.

use crate::action::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Offer,
    Warning,
    Error,
}

/// A card over the board.
#[derive(Debug)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
    /// The line of input that it is about: before the place, the place, and after it.
    pub quote: Option<[String; 3]>,
    pub hint: Option<String>,
    /// Buttons. Each also dismisses it.
    pub suggestions: Vec<(String, Action)>,
    /// Whether it stays until it is dismissed. Others go when the user gets on with something.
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

    pub fn with(mut self, label: String, action: impl Into<Action>) -> Self {
        self.suggestions.push((label, action.into()));
        self
    }
}

#[derive(Debug, Default)]
pub struct Notices {
    /// Oldest first, each with its number.
    cards: Vec<(u64, Notice)>,
    count: u64,
    /// A passing word above the board, until the next action.
    pub remark: Option<String>,
    /// The card which says that work cannot be stored, from the first failure until all is well.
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

    /// Replaces any passing notices with an error.
    pub fn complain(&mut self, text: String) {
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

    pub fn tell(&mut self, text: String) {
        self.remark = Some(text);
    }

    /// Keeps the lasting ones.
    pub fn clear(&mut self) {
        self.cards.retain(|(_, notice)| notice.lasting);
    }

    pub fn dismiss(&mut self, number: u64) {
        self.cards.retain(|&(other, _)| other != number);
    }

    /// False if there is none.
    pub fn dismiss_newest(&mut self) -> bool {
        self.cards.pop().is_some()
    }
}
