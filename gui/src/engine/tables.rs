//! The memory for transposition tables, lent to one search at a time.

use std::sync::{Arc, Mutex};

use super::lock;

#[derive(Debug)]
pub struct Tables {
    words: usize,
    /// An empty one has not been allocated yet.
    free: Mutex<Vec<Vec<u32>>>,
}

/// A table on loan. It is empty if all were out.
#[derive(Debug)]
pub struct Loan {
    words: Option<Vec<u32>>,
    lender: Arc<Tables>,
}

impl Tables {
    pub fn new(bytes: usize, count: usize) -> Self {
        Self { words: bytes / count / size_of::<u32>(), free: Mutex::new(vec![Vec::new(); count]) }
    }

    /// The system maps zeroed memory only as it is touched, so a large table is free until it
    /// fills. If the system refuses that much, a smaller one gives the same answers.
    pub fn lend(self: &Arc<Self>) -> Loan {
        let mut words = lock(&self.free).pop();
        if let Some(words) = words.as_mut().filter(|words| words.is_empty()) {
            let mut sizes = std::iter::successors(Some(self.words), |size| Some(size / 2));
            *words = sizes.find_map(|size| bytemuck::try_zeroed_vec(size).ok()).unwrap_or_default();
        }
        Loan { words, lender: self.clone() }
    }
}

impl AsMut<[u32]> for Loan {
    #[inline]
    fn as_mut(&mut self) -> &mut [u32] {
        self.words.as_deref_mut().unwrap_or_default()
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        lock(&self.lender.free).extend(self.words.take());
    }
}
