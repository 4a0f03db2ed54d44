//! The cases that are open, and where they came from.

mod case;
mod cases;
mod examples;
mod file;
mod grade;
mod name;
mod open;
mod reading;

pub use case::{Case, Outcome};
pub use examples::{EXAMPLES, Example};
pub use file::{File, Loss, fingerprint};
pub use grade::{Grade, Level};
pub use name::{Name, file_name};
pub use open::{Change, Document};
pub use reading::{Reading, Source};
