//! Interrupts, faults and instruction counting for the two Arm boards, the micro:bit and the MPS2.

pub use cortex_m::asm::wfi as sleep;
use cortex_m::interrupt::InterruptNumber;
use cortex_m::peripheral::NVIC;
pub use cortex_m_rt::entry;
use cortex_m_rt::{ExceptionFrame, exception};

pub fn enable_interrupt(interrupt: impl InterruptNumber) {
    // SAFETY: no critical section here relies on masking one interrupt.
    unsafe { NVIC::unmask(interrupt) };
}

// The UART's receive interrupt is the only device interrupt that is ever enabled.
#[exception]
unsafe fn DefaultHandler(_number: i16) {
    super::interrupt::dispatch();
}

#[exception]
unsafe fn HardFault(_frame: &ExceptionFrame) -> ! {
    super::halt::halt(&"the processor faulted")
}

/// An instruction counter made from SysTick, which QEMU gives even to the nRF51.
#[cfg(feature = "emulator")]
pub mod counter {
    use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

    use cortex_m::peripheral::SYST;
    use cortex_m::peripheral::syst::SystClkSource;

    use super::exception;
    use crate::board::port::CLOCK_HZ;

    const PERIOD: u32 = 1 << 24;

    static WRAPS: AtomicU32 = AtomicU32::new(0);

    #[exception]
    fn SysTick() {
        WRAPS.store(WRAPS.load(Relaxed) + 1, Relaxed);
    }

    pub fn start() {
        // SAFETY: nothing else uses SysTick.
        let mut timer = unsafe { cortex_m::Peripherals::steal() }.SYST;
        timer.set_reload(PERIOD - 1);
        timer.clear_current();
        timer.set_clock_source(SystClkSource::Core);
        timer.enable_interrupt();
        timer.enable_counter();
    }

    /// Converts SysTick's ticks to instructions. With `-icount shift=0`, QEMU takes one nanosecond
    /// for an instruction.
    pub fn instructions(ticks: u64) -> u64 {
        ticks * 1000 / u64::from(CLOCK_HZ / 1_000_000)
    }

    pub fn ticks() -> u64 {
        loop {
            let wraps = WRAPS.load(Relaxed);
            let left = SYST::get_current();
            // Read again if the timer is at 0, as its wrap may or may not have been counted yet.
            if left != 0 && wraps == WRAPS.load(Relaxed) {
                return u64::from(wraps) * u64::from(PERIOD) + u64::from(PERIOD - left);
            }
        }
    }
}

#[cfg(feature = "emulator")]
pub fn stack_pointer() -> usize {
    cortex_m::register::msp::read() as usize
}
