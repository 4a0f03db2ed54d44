//! What the scanner hands on.

use std::rc::Rc;

use crate::fault::{Fault, Spot};

#[derive(Clone, Debug)]
pub enum Record {
    Row(Rc<Row>),
    /// `=> 16`, or with a case, `#1 12`.
    Answer {
        case: Option<u32>,
        number: Number,
    },
    /// A row with a slip in it, or text that cannot be read. Nothing follows.
    Fault(Fault),
    /// The end of the input: the place just after its last number, and any title since.
    End {
        spot: Spot,
        title: Option<Spot>,
    },
}

#[derive(Clone, Debug)]
pub struct Number {
    pub value: u32,
    pub spot: Spot,
}

/// The numbers of a line, or of one pair of brackets. There is at least one.
#[derive(Debug)]
pub struct Row {
    pub numbers: Vec<Number>,
    pub gap: Gap,
    /// Whether a closing bracket ended it.
    pub enclosed: bool,
    /// A very long row comes in pieces: whether one came before this, and whether one follows.
    pub continued: bool,
    pub continues: bool,
}

impl Row {
    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    pub fn first(&self) -> &Number {
        &self.numbers[0]
    }

    pub fn last(&self) -> &Number {
        &self.numbers[self.len() - 1]
    }

    pub fn values(&self) -> Vec<u32> {
        self.numbers.iter().map(|number| number.value).collect()
    }
}

/// What stands between a row and the record before it.
#[derive(Clone, Debug, Default)]
pub enum Gap {
    #[default]
    None,
    Blank,
    Title {
        spot: Spot,
        /// As `Output` does.
        announces_answer: bool,
    },
}

impl Gap {
    pub fn is_none(&self) -> bool {
        matches!(self, Self::None)
    }

    pub fn title(&self) -> Option<&Spot> {
        match self {
            Self::Title { spot, .. } => Some(spot),
            _ => None,
        }
    }
}
