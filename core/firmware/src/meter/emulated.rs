use core::ptr;

use semihosting::experimental::env::args;
use semihosting::{eprintln, process};

use crate::board::cpu::{counter, stack_pointer};

const PAINT: u32 = 0xc5c5_5c5c;

unsafe extern "C" {
    /// The end of the statics: the lowest address that the stack may reach.
    static __sheap: u32;
    static _stack_start: u32;
}

/// Counts instructions and stack, and ends the emulation after the last job.
pub struct Meter {
    ticks: u64,
    longest: u64,
    jobs_left: u32,
    failed: bool,
}

impl Meter {
    /// Paints the free stack and starts to count. Call it before any interrupt is enabled.
    pub fn start() -> Self {
        let jobs_left = jobs();
        for word in stack_up_to(stack_pointer()) {
            // SAFETY: nothing lives between the statics and the stack pointer.
            unsafe { word.write_volatile(PAINT) };
        }
        counter::start();
        Self { ticks: 0, longest: 0, jobs_left, failed: false }
    }

    /// Does a slice of work, and counts it along with any interrupts that it suffers.
    pub fn slice<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = counter::ticks();
        let result = core::hint::black_box(work());
        let ticks = counter::ticks() - start;
        self.ticks += ticks;
        self.longest = self.longest.max(ticks);
        result
    }

    /// The instructions in all slices so far.
    pub fn instructions(&self) -> u64 {
        counter::instructions(self.ticks)
    }

    /// Notes that a job is over. After the last, reports and exits: with 2 if any failed.
    pub fn finish(&mut self, failed: bool) {
        self.failed |= failed;
        self.jobs_left = self.jobs_left.saturating_sub(1);
        if self.jobs_left == 0 {
            self.exit(peak_stack());
        }
    }

    // Inlined, its buffers would count toward the stack that is being measured.
    #[inline(never)]
    fn exit(&self, stack: usize) -> ! {
        eprintln!(
            "emulated: {} instructions of search, longest slice {}, peak stack {stack} bytes",
            self.instructions(),
            counter::instructions(self.longest),
        );
        process::exit(if self.failed { 2 } else { 0 })
    }
}

/// The number of jobs is QEMU's semihosting argument.
#[inline(never)]
fn jobs() -> u32 {
    let Ok(args) = args::<16>() else { return 1 };
    (&args).next().and_then(|count| count.ok()?.parse().ok()).unwrap_or(1)
}

fn stack_up_to(top: usize) -> impl Iterator<Item = *mut u32> {
    ((&raw const __sheap).addr()..top).step_by(4).map(ptr::with_exposed_provenance_mut)
}

fn peak_stack() -> usize {
    let top = (&raw const _stack_start).addr();
    // SAFETY: the words are aligned RAM, and the scan stops before it reaches a live frame.
    let deepest = stack_up_to(top).find(|word| unsafe { word.read_volatile() } != PAINT);
    deepest.map_or(0, |word| top - word.addr())
}
