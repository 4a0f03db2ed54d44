//! Writes and reads numbers of any bit width in a byte buffer, highest bit first, with a checksum
//! at the end.

/// A bit position in the buffer, and the CRC-16/IBM-3740 of all the bits before it.
struct Cursor {
    position: usize,
    crc: u16,
}

impl Cursor {
    const START: Self = Self { position: 0, crc: 0xffff };

    /// The index of the current byte, and the mask of the current bit.
    fn place(&self) -> (usize, u8) {
        (self.position / 8, 0x80 >> (self.position % 8))
    }

    fn advance(&mut self, bit: bool) {
        self.crc = self.crc << 1 ^ if (self.crc >> 15 == 1) != bit { 0x1021 } else { 0 };
        self.position += 1;
    }

    /// The number of bits from here to the next byte boundary.
    fn padding(&self) -> u32 {
        (self.position.wrapping_neg() % 8) as u32
    }
}

pub struct BitWriter<'a> {
    bytes: &'a mut [u8],
    cursor: Cursor,
}

impl<'a> BitWriter<'a> {
    pub fn new(bytes: &'a mut [u8]) -> Self {
        Self { bytes, cursor: Cursor::START }
    }

    /// Writes the low `width` bits of `value`. Bits past the end of the buffer are dropped.
    pub fn write(&mut self, value: u32, width: u32) {
        for shift in (0..width).rev() {
            let bit = value.wrapping_shr(shift) & 1 == 1;
            let (index, mask) = self.cursor.place();
            if let Some(byte) = self.bytes.get_mut(index) {
                *byte = if bit { *byte | mask } else { *byte & !mask };
            }
            self.cursor.advance(bit);
        }
    }

    /// Fills the last byte and adds the checksum.
    pub fn finish(mut self) {
        self.write(0, self.cursor.padding());
        self.write(self.cursor.crc.into(), 16);
    }
}

pub struct BitReader<'a> {
    bytes: &'a [u8],
    cursor: Cursor,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, cursor: Cursor::START }
    }

    pub fn read(&mut self, width: u32) -> Option<u32> {
        (0..width).try_fold(0, |value, _| {
            let (index, mask) = self.cursor.place();
            let bit = self.bytes.get(index)? & mask != 0;
            self.cursor.advance(bit);
            Some(value << 1 | u32::from(bit))
        })
    }

    /// Skips the rest of the current byte, and returns whether the right checksum follows.
    pub fn finish(mut self) -> bool {
        self.read(self.cursor.padding()).is_some() && Some(self.cursor.crc.into()) == self.read(16)
    }
}
