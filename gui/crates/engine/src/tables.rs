//! The memory for transposition tables, lent to one search at a time.

use std::sync::{Arc, Mutex};

use crate::lock;

#[derive(Debug)]
pub struct Tables {
    /// The length of each.
    words: usize,
    /// An empty one has not been allocated yet.
    free: Mutex<Vec<Vec<u32>>>,
}

/// A search's claim to a table. A shallow search never looks at it, and so allocates nothing.
#[derive(Debug)]
pub struct Loan {
    table: Option<Vec<u32>>,
    lender: Arc<Tables>,
}

impl Tables {
    pub fn new(bytes: usize, count: usize) -> Self {
        Self { words: bytes / count / size_of::<u32>(), free: Mutex::new(vec![Vec::new(); count]) }
    }

    pub fn lend(self: &Arc<Self>) -> Loan {
        Loan { table: None, lender: self.clone() }
    }

    /// A free table, or an empty one if all are out.
    ///
    /// The system maps zeroed memory only as it is touched, so a large table costs nothing until it
    /// fills. If the system refuses that much, a smaller one gives the same answers.
    #[cold]
    fn take(&self) -> Vec<u32> {
        match lock(&self.free).pop() {
            Some(table) if table.is_empty() => {
                let mut sizes = std::iter::successors(Some(self.words), |size| Some(size / 2));
                sizes.find_map(|size| bytemuck::try_zeroed_vec(size).ok()).unwrap_or_default()
            }
            table => table.unwrap_or_default(),
        }
    }
}

impl AsMut<[u32]> for Loan {
    #[inline]
    fn as_mut(&mut self) -> &mut [u32] {
        self.table.get_or_insert_with(|| self.lender.take())
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        if let Some(table) = self.table.take().filter(|table| !table.is_empty()) {
            lock(&self.lender.free).push(table);
        }
    }
}
