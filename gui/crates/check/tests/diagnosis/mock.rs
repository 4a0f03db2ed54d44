//! The flaws that are switched on in a mock solution, and the debug output that it has printed.

use std::cell::RefCell;

pub struct Flaws {
    pub names: Vec<&'static str>,
    pub printed: RefCell<String>,
}

impl Flaws {
    pub fn has(&self, flaw: &str) -> bool {
        self.names.contains(&flaw)
    }

    /// Prints a board for debugging, as Python or Java's `Arrays.toString` would.
    pub fn print(&self, rows: &[Vec<usize>]) {
        let mut printed = self.printed.borrow_mut();
        if printed.len() < 300_000 {
            printed.extend(rows.iter().map(|row| format!("{row:?}\n")).chain(["\n".into()]));
        }
    }
}
