//! The memory for transposition tables and beams, lent to one search at a time.

use std::sync::{Arc, Mutex};

use crate::lock;

/// The most bytes for one beam search. A wider beam seldom finds a better sequence of moves.
const BEAM: usize = 16 << 20;

#[derive(Clone, Debug)]
pub struct Memory {
    pub tables: Arc<Pool>,
    pub beams: Arc<Pool>,
}

impl Memory {
    /// Divides `bytes` equally among `searches` searches. Up to an eighth of each share is for a
    /// beam, and the rest is for a transposition table.
    pub fn new(bytes: usize, searches: usize) -> Self {
        let each = bytes / searches;
        let beam = BEAM.min(each / 8);
        Self { tables: Pool::new(each - beam, searches), beams: Pool::new(beam, searches) }
    }
}

/// Blocks of memory of one size.
#[derive(Debug)]
pub struct Pool {
    /// The length of each block, in 32-bit words.
    words: usize,
    /// The blocks that are not lent out. An empty `Vec` stands for a block that is not allocated
    /// yet.
    free: Mutex<Vec<Vec<u32>>>,
}

/// A search's claim to a block of a pool. The block is taken only on first use, so a shallow
/// search, which never uses it, allocates nothing.
#[derive(Debug)]
pub struct Loan {
    block: Option<Vec<u32>>,
    lender: Arc<Pool>,
}

impl Pool {
    fn new(bytes: usize, count: usize) -> Arc<Self> {
        let free = Mutex::new(vec![Vec::new(); count]);
        Arc::new(Self { words: bytes / size_of::<u32>(), free })
    }

    pub fn lend(self: &Arc<Self>) -> Loan {
        Loan { block: None, lender: self.clone() }
    }

    /// Takes a free block, or returns an empty `Vec` if all are lent out.
    ///
    /// The system maps zeroed memory only as it is touched, so a large block costs nothing until it
    /// fills. If the system refuses that much, the size is halved until it agrees, as a smaller
    /// block gives the same answers.
    #[cold]
    fn take(&self) -> Vec<u32> {
        match lock(&self.free).pop() {
            Some(block) if block.is_empty() => {
                let mut sizes = std::iter::successors(Some(self.words), |size| Some(size / 2));
                sizes.find_map(|size| bytemuck::try_zeroed_vec(size).ok()).unwrap_or_default()
            }
            block => block.unwrap_or_default(),
        }
    }
}

impl AsMut<[u32]> for Loan {
    #[inline]
    fn as_mut(&mut self) -> &mut [u32] {
        self.block.get_or_insert_with(|| self.lender.take())
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        if let Some(block) = self.block.take().filter(|block| !block.is_empty()) {
            lock(&self.lender.free).push(block);
        }
    }
}
