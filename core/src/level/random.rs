//! The SplitMix64 random number generator. It is implemented here so that no update of a dependency
//! can change a seed's level.

#[derive(Clone, Debug)]
pub struct Random(pub u64);

impl Random {
    /// A random number in `0..limit`. `limit` must be from 1 to 65,535.
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (((bits >> 48) as u32 * limit as u32) >> 16) as usize
    }
}
