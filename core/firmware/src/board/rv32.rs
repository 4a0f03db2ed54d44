//! A RISC-V processor in machine mode, behind a platform-level interrupt controller.

use riscv::PriorityNumber;
pub use riscv::asm::wfi as sleep;
use riscv::interrupt::Interrupt;
pub use riscv_rt::entry;

use super::port::{Plic, UartInterrupt};

/// Interrupt priority 1, the only priority that the firmware uses.
#[derive(Clone, Copy)]
struct Priority;

// SAFETY: every interrupt controller of this kind has the priority 1.
unsafe impl PriorityNumber for Priority {
    const MAX_PRIORITY_NUMBER: usize = 1;

    fn number(self) -> usize {
        1
    }

    fn from_number(_: usize) -> riscv::result::Result<Self> {
        Ok(Self)
    }
}

pub fn enable_interrupt(source: UartInterrupt) {
    let plic = Plic::new();
    // SAFETY: this is called outside any critical section, and the handler is below.
    unsafe {
        plic.priorities().set_priority(source, Priority);
        plic.ctx0().enables().enable(source);
        riscv::interrupt::enable_interrupt(Interrupt::MachineExternal);
        riscv::interrupt::enable();
    }
    // Reset the threshold last, as that makes QEMU notice an interrupt that is already pending.
    plic.ctx0().threshold().reset();
}

// The UART's receive interrupt is the only interrupt that is ever enabled.
#[riscv_rt::core_interrupt(Interrupt::MachineExternal)]
fn external() {
    let claims = Plic::new().ctx0().claim();
    if let Some(source) = claims.claim::<UartInterrupt>() {
        super::interrupt::dispatch();
        claims.complete(source);
    }
}

#[unsafe(export_name = "ExceptionHandler")]
extern "C" fn exception(_frame: &riscv_rt::TrapFrame) -> ! {
    super::halt::halt(&"the processor faulted")
}

/// An instruction counter, which this processor has built in.
#[cfg(feature = "emulator")]
pub mod counter {
    pub use riscv::register::minstret::read64 as ticks;

    pub fn start() {}

    pub fn instructions(ticks: u64) -> u64 {
        ticks
    }
}

#[cfg(feature = "emulator")]
pub fn stack_pointer() -> usize {
    let pointer;
    // SAFETY: this only copies a register.
    unsafe { core::arch::asm!("mv {}, sp", out(reg) pointer, options(nomem, nostack)) };
    pointer
}
