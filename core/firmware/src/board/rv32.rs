//! A RISC-V processor in machine mode, behind a platform-level interrupt controller.

pub use riscv::asm::wfi as sleep;
use riscv::interrupt::Interrupt;
pub use riscv_rt::entry;

use super::register::Register;

const PLIC: usize = 0x0c00_0000;
const ENABLE: Register = Register::at(PLIC + 0x2000);
const THRESHOLD: Register = Register::at(PLIC + 0x20_0000);
const CLAIM: Register = Register::at(PLIC + 0x20_0004);

pub fn enable_interrupt(number: u32) {
    let priority: Register = Register::at(PLIC + 4 * number as usize);
    priority.write(1);
    ENABLE.write(1 << number);
    THRESHOLD.write(0);
    // SAFETY: this is called outside any critical section, and the handler is below.
    unsafe {
        riscv::interrupt::enable_interrupt(Interrupt::MachineExternal);
        riscv::interrupt::enable();
    }
}

// The UART's is the only interrupt that is ever enabled.
#[riscv_rt::core_interrupt(Interrupt::MachineExternal)]
fn external() {
    let source = CLAIM.read();
    super::interrupt::dispatch();
    CLAIM.write(source);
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
