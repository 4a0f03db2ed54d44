//! Measures the firmware's instructions and stack use in QEMU, and reports them by semihosting.

use core::cell::Cell;
use core::ptr;

use critical_section::Mutex;
use semihosting::experimental::env::args;
use semihosting::io::{Write, stdout};
use semihosting::{eprintln, process};

use crate::board::cpu::{counter, stack_pointer};

/// The free stack is *painted* (filled) with this word, so that the words which change show how
/// deep the stack went.
const PAINT: u32 = 0xc5c5_5c5c;

unsafe extern "C" {
    /// The end of the statics: the lowest address that the stack may reach.
    static __sheap: u32;
    static _stack_start: u32;
}

#[derive(Clone, Copy)]
struct Totals {
    slice_began: u64,
    ticks: u64,
    longest: u64,
    jobs_left: u32,
    failed: bool,
}

// The running counts of instructions are static, and the functions that update them are not
// inlined, so that they add nothing to the stack use that is being measured.
static TOTALS: Mutex<Cell<Totals>> = Mutex::new(Cell::new(Totals {
    slice_began: 0,
    ticks: 0,
    longest: 0,
    jobs_left: 0,
    failed: false,
}));

fn update(change: impl FnOnce(&mut Totals)) -> Totals {
    critical_section::with(|section| {
        let mut totals = TOTALS.borrow(section).get();
        change(&mut totals);
        TOTALS.borrow(section).set(totals);
        totals
    })
}

/// Counts the firmware's instructions and stack use, and exits QEMU after the last job (one input
/// of puzzles).
pub struct Meter(());

impl Meter {
    /// Fills the free stack with a known word and starts to count. Call it before any interrupt is
    /// enabled.
    #[inline(never)]
    pub fn start() -> Self {
        let jobs = argument();
        update(|totals| totals.jobs_left = jobs);
        paint_stack();
        counter::start();
        Self(())
    }

    /// Runs `work` and adds its instructions to the totals, including those of any interrupts
    /// meanwhile.
    pub fn slice<T>(&mut self, work: impl FnOnce() -> T) -> T {
        begin_slice();
        let result = core::hint::black_box(work());
        end_slice();
        result
    }

    /// Runs `work`, and returns its result and the number of instructions that it took.
    pub fn count<T>(&mut self, work: impl FnOnce() -> T) -> (T, u64) {
        let before = update(|_| ()).ticks;
        let result = self.slice(work);
        (result, counter::instructions(update(|_| ()).ticks - before))
    }

    /// Writes bytes to QEMU's standard output.
    #[inline(never)]
    pub fn dump(bytes: &[u8]) {
        stdout().and_then(|mut out| out.write_all(bytes)).ok();
    }

    /// Notes that a job (one input of puzzles) is over. After the last job, prints the measurements
    /// and exits QEMU, with the status 2 if any job failed.
    #[inline(never)]
    pub fn finish(&mut self, failed: bool) {
        let totals = update(|totals| {
            totals.failed |= failed;
            totals.jobs_left = totals.jobs_left.saturating_sub(1);
        });
        if totals.jobs_left == 0 {
            exit(&totals, peak_stack());
        }
    }
}

#[inline(never)]
fn begin_slice() {
    let now = counter::ticks();
    update(|totals| totals.slice_began = now);
}

#[inline(never)]
fn end_slice() {
    let now = counter::ticks();
    update(|totals| {
        totals.ticks += now - totals.slice_began;
        totals.longest = totals.longest.max(now - totals.slice_began);
    });
}

#[inline(never)]
fn exit(totals: &Totals, stack: usize) -> ! {
    eprintln!(
        "emulated: {} instructions of search, longest slice {}, peak stack {stack} bytes",
        counter::instructions(totals.ticks),
        counter::instructions(totals.longest),
    );
    process::exit(if totals.failed { 2 } else { 0 })
}

/// The number given as QEMU's semihosting argument, or 1 if there is none. `Meter` takes it as the
/// number of inputs of puzzles after which to exit QEMU.
#[inline(never)]
pub fn argument() -> u32 {
    let Ok(args) = args::<16>() else { return 1 };
    (&args).next().and_then(|count| count.ok()?.parse().ok()).unwrap_or(1)
}

/// The bytes of stack that a call takes. This function repaints the stack, so a [`Meter`]'s peak is
/// wrong afterwards.
#[inline(never)]
pub fn stack_of(call: &mut dyn FnMut()) -> usize {
    paint_stack();
    core::hint::black_box(call)();
    peak_stack() - ((&raw const _stack_start).addr() - stack_pointer())
}

#[inline(always)]
fn paint_stack() {
    for word in stack_up_to(stack_pointer()) {
        // SAFETY: nothing lives between the statics and the stack pointer.
        unsafe { word.write_volatile(PAINT) };
    }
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
