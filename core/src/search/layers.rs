//! The positions that a beam has kept, in layers by the moves made to reach them.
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

/// The slots in a bucket.
const BUCKET: usize = 8;
/// The words in a slot's head: the rating and the hash.
const HEAD: usize = 2;
/// The words of the path that starts a slot's body: its length, then four edges to a word.
const PATH: usize = 1 + MAX_MOVES / 4;
/// The factor by which a layer grows from one round of the beam to the next. A larger factor
/// repeats less work, but waits longer for each round's line.
const GROWTH: usize = 3;

#[derive(Debug)]
pub struct Layers {
    /// The number of layers that are held at once.
    ring: usize,
    /// The words in a slot's body: the path and the key.
    body: usize,
    /// The number of buckets in each layer.
    buckets: usize,
    /// The number of positions held, in all the layers together.
    held: usize,
    /// The layer that positions are being taken from, as the number of moves made to reach it.
    made: u8,
    /// The bucket of the current layer that the next position is taken from.
    bucket: usize,
}

impl Layers {
    /// Makes an empty set of layers. `max_cost` is the most moves that one edge stands for, and so
    /// the most layers that a child can lie ahead of its parent.
    pub fn new(max_cost: u8, key_words: usize) -> Self {
        let ring = usize::from(max_cost) + 1;
        let body = PATH + key_words;
        Self { ring, body, buckets: 0, held: 0, made: 0, bucket: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.held == 0
    }

    /// The moves made to reach the position taken last.
    pub fn made(&self) -> u8 {
        self.made
    }

    /// Empties the layers and makes them larger, for a new round from the root. Returns `None` if
    /// they are already as large as the memory allows.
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

    /// Stores a position in the layer `cost` moves after the current one, unless its bucket has it
    /// already or is full of positions that rate as well.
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

    /// Removes a position from the current bucket, and returns its path and key. If the bucket is
    /// empty, moves on to the next bucket and returns `None`.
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

    /// Divides the memory into the slots' heads, grouped in buckets, and the slots' bodies.
    #[inline]
    fn split<'a>(&self, memory: &'a mut [u32]) -> Option<(&'a mut [Bucket], &'a mut [u32])> {
        let (heads, bodies) =
            memory.split_at_mut_checked(self.ring * self.buckets * BUCKET * HEAD)?;
        Some((heads.as_chunks_mut().0.as_chunks_mut().0, bodies))
    }
}

type Bucket = [[u32; HEAD]; BUCKET];
