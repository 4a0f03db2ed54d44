//! The positions that the beam search has kept, in *layers* by the number of moves that reach them.
//!
//! A position's hash picks a bucket of eight slots in its layer, where it replaces the lowest rated
//! position. That keeps nearly the best positions of the layer with no sorting, and a duplicate
//! lands in the same bucket, where it is noticed. The layers form a ring, as only the next few are
//! ever in use.
//!
//! ```text
//! memory   the head of every slot, then the body of every slot
//! head     rating (0 if vacant), hash
//! body     the path's length and edges, key...
//! ```

use super::table::hash;
use super::tree::Path;
use crate::MAX_MOVES;

/// The number of positions that one hash bucket of the beam search's store holds.
const BUCKET: usize = 8;
/// The words in the head of a position that the beam search has stored: its rating and its hash.
const HEAD: usize = 2;
/// The words in which the beam search stores the path to a position: one for its length, then its
/// edges (a byte for each branch taken in the search tree), four to a word.
const PATH: usize = 1 + MAX_MOVES / 4;
/// The factor by which the beam search widens each time it starts again from the root. A larger
/// factor repeats less work, but waits longer for each round's line of moves.
const GROWTH: usize = 3;

#[derive(Debug)]
pub struct Layers {
    /// The number of layers held at once, in a ring. A layer is the positions that the beam search
    /// keeps after one number of moves.
    ring: usize,
    /// The words in the body of a stored position: the path to it, and the position encoded as a
    /// key.
    body: usize,
    /// The number of hash buckets in each layer: the positions that the beam search keeps after one
    /// number of moves.
    buckets: usize,
    /// The number of positions that the beam search has stored and not yet expanded, at all depths.
    held: usize,
    /// The number of moves made to reach the positions that the beam search is now expanding.
    made: u8,
    /// The hash bucket, among those for the current number of moves, from which the beam search
    /// takes the next position to expand.
    bucket: usize,
}

impl Layers {
    /// Makes an empty store for the beam search, with a layer of positions for each number of
    /// moves. `max_cost` is the most moves from a position to its child, and so the most layers
    /// that a child can lie ahead. `key_words` is the length of an encoded position.
    pub fn new(max_cost: u8, key_words: usize) -> Self {
        let ring = usize::from(max_cost) + 1;
        let body = PATH + key_words;
        Self { ring, body, buckets: 0, held: 0, made: 0, bucket: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.held == 0
    }

    /// The number of moves made to reach the position that `take` last gave the beam search.
    pub fn made(&self) -> u8 {
        self.made
    }

    /// Empties the beam search's store and lets it hold more positions, for a new round from the
    /// root. Returns `None` if it is already as large as the memory allows.
    pub fn widen(&mut self, memory: &mut [u32]) -> Option<()> {
        let most = memory.len().checked_div(self.ring * BUCKET * (HEAD + self.body))?;
        let buckets = (self.buckets * GROWTH).max(1).min(most);
        if buckets <= self.buckets {
            return None;
        }
        self.buckets = buckets;
        self.made = 0;
        self.bucket = 0;
        self.split(memory)?.0.as_flattened_mut().fill([0; HEAD]);
        Some(())
    }

    /// Keeps a position for the beam search to expand, `cost` moves deeper than the current ones,
    /// unless its hash bucket has it already or is full of positions that rate at least as well.
    #[inline]
    pub fn offer(&mut self, memory: &mut [u32], cost: u8, rating: u32, path: &Path, key: &[u32]) {
        let rating = rating.max(1);
        let hash = hash(key);
        let bucket = ((u64::from(hash) * self.buckets as u64) >> 32) as usize;
        let bucket = self.first_bucket(self.made + cost) + bucket;
        let Some((heads, bodies)) = self.split(memory) else { return };
        let Some(heads) = heads.get_mut(bucket).filter(|heads| !heads.contains(&[rating, hash]))
        else {
            return;
        };
        let weakest = heads.iter_mut().enumerate().min_by_key(|(_, head)| head[0]);
        let Some((slot, head)) = weakest.filter(|(_, head)| head[0] < rating) else { return };
        let start = (bucket * BUCKET + slot) * self.body;
        let Some([length, body @ ..]) = bodies.get_mut(start..start + self.body) else { return };
        self.held += usize::from(head[0] == 0);
        *head = [rating, hash];
        *length = path.len() as u32;
        let mut edges = [0; MAX_MOVES];
        edges.iter_mut().zip(path).for_each(|(to, from)| *to = *from);
        let edges = edges.as_chunks().0.iter().map(|&four| u32::from_le_bytes(four));
        body.iter_mut().zip(edges).for_each(|(to, from)| *to = from);
        body.iter_mut().skip(PATH - 1).zip(key).for_each(|(to, from)| *to = *from);
    }

    /// Removes the beam search's next position from the current hash bucket, and returns the path
    /// to it and its encoding. If the bucket is empty, moves on to the next and returns `None`.
    #[inline]
    pub fn take<'a>(&mut self, memory: &'a mut [u32]) -> Option<(Path, &'a [u32])> {
        let bucket = self.first_bucket(self.made) + self.bucket;
        let (heads, bodies) = self.split(memory)?;
        let mut slots = heads.get_mut(bucket)?.iter_mut().enumerate();
        let Some((slot, head)) = slots.find(|(_, head)| head[0] != 0) else {
            self.bucket += 1;
            if self.bucket == self.buckets {
                self.made += 1;
                self.bucket = 0;
            }
            return None;
        };
        *head = [0; HEAD];
        self.held -= 1;
        let body = bodies.get((bucket * BUCKET + slot) * self.body..)?.get(..self.body)?;
        let ([length, words @ ..], key) = body.split_first_chunk::<PATH>()?;
        let mut path = Path::from_array::<MAX_MOVES>(core::array::from_fn(|index| {
            words[index / 4].to_le_bytes()[index % 4]
        }));
        path.truncate(*length as usize);
        Some((path, key))
    }

    #[inline]
    fn first_bucket(&self, made: u8) -> usize {
        usize::from(made).checked_rem(self.ring).unwrap_or(0) * self.buckets
    }

    /// Divides the beam search's memory in two: the stored positions' heads (rating and hash),
    /// grouped in hash buckets, and their bodies (path and encoded position).
    #[inline]
    fn split<'a>(&self, memory: &'a mut [u32]) -> Option<(&'a mut [Bucket], &'a mut [u32])> {
        let (heads, bodies) =
            memory.split_at_mut_checked(self.ring * self.buckets * BUCKET * HEAD)?;
        Some((heads.as_chunks_mut().0.as_chunks_mut().0, bodies))
    }
}

type Bucket = [[u32; HEAD]; BUCKET];
