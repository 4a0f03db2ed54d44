//! Measures the firmware's instructions and stack use in QEMU. Without the `emulator` feature the
//! calls cost nothing and do nothing.

cfg_select! {
    feature = "emulator" => {
        mod emulated;
        pub use emulated::{Meter, argument, stack_of};
    }
    _ => {
        /// Stands in for the counter of instructions and stack use outside QEMU, and measures
        /// nothing.
        pub struct Meter(());

        impl Meter {
            /// Makes a meter that does nothing. In QEMU, this call starts to count instructions.
            pub fn start() -> Self {
                Self(())
            }

            /// Runs `work`. In QEMU, this call also counts its instructions.
            pub fn slice<T>(&mut self, work: impl FnOnce() -> T) -> T {
                work()
            }

            /// Keeps the optimiser from removing whatever made these bytes.
            pub fn dump(bytes: &[u8]) {
                core::hint::black_box(bytes);
            }

            /// Does nothing. In QEMU, this call notes that one input of puzzles is over.
            pub fn finish(&mut self, _failed: bool) {}
        }
    }
}
