/// A memory-mapped register. It is private to `board`, whose addresses come from data sheets.
#[derive(Clone, Copy)]
pub(super) struct Register<T = u32>(*mut T);

impl<T> Register<T> {
    pub const fn at(address: usize) -> Self {
        Self(core::ptr::with_exposed_provenance_mut(address))
    }

    pub fn read(self) -> T {
        // SAFETY: the address is a register of this width on the board that is being built.
        unsafe { self.0.read_volatile() }
    }

    pub fn write(self, value: T) {
        // SAFETY: as for `read`, and none of these peripherals can reach memory by DMA.
        unsafe { self.0.write_volatile(value) }
    }
}
