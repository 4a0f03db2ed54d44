//! Which reading of the records ahead wins. `order` has the rules, first to last.

mod context;
mod flowed;
mod in_rows;
mod order;

pub use context::{Context, Step};
pub use in_rows::starts_case;
pub use order::choose;
